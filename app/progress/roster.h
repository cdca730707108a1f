#pragma once

#include "app/progress/progress.h"

#include <QStringList>

namespace sowstone {

/// Someone who plays at this computer. The library knows their games and ratings by the same name.
struct Person {
    /// Empty for the first person until they have played, so that their default name follows the language.
    QString name{};
    QString picture{};
    bool asksName = false; ///< they play under the default name, and have not been asked for their own

    // What they chose last. Each is empty until then.
    QString rules{};
    QString computer{}; ///< any `cpu:rating=N` stands for the one that matches their rating
    QString clock{};    ///< against the computer
    QString companion{};
    QString friendClock{};   ///< against a person, or in a family game
    bool familyGame = false; ///< against a person
    bool familyAgainstComputer = false;
    int headStart = 0;    ///< theirs, in that game
    bool coached = false; ///< their last game against the computer was with the coach
    qint64 lastGame = 0;  ///< the library's id of the game that they left on the board, whoever is in it

    Progress progress{};

    friend bool operator==(const Person&, const Person&) = default;
};

/// The people of this computer's account. A name finds its person in any spelling that `Player::isSameAs`.
struct Roster {
    QList<Person> people{};
    QString current{}; ///< who was chosen last

    /// It leaves out what it cannot read.
    [[nodiscard]] static Roster fromJson(const QJsonObject& json);
    [[nodiscard]] QJsonObject toJson() const;

    [[nodiscard]] static const QStringList& pictures();
    /// For an empty name, the default one.
    [[nodiscard]] static QString shownName(const QString& name);

    [[nodiscard]] const Person* find(const QString& name) const;
    /// One who has not chosen a picture has one that follows from the name.
    [[nodiscard]] QString pictureOf(const QString& name) const;
    /// The person of that name, who is added if need be.
    Person& enrol(const QString& name);
    void choose(const QString& name);
    /// Gives the first person their default name for good, since something is about to be kept under it.
    void fixDefaultName();
    /// All that is `name`'s becomes `heir`'s: a renaming, or a merge if there is such a person. An empty one
    /// forgets the person.
    void handOver(const QString& name, const QString& heir);

    friend bool operator==(const Roster&, const Roster&) = default;
};

} // namespace sowstone
