#pragma once

#include "app/library/people.h"
#include "app/progress/progress_file.h"
#include "app/ui/board/game_controller.h"
#include "app/ui/common/app.h"

namespace sowstone {

/// The people who play at this computer, and which of them is playing. They are those of the `Roster` and all
/// who have a game in the library. Trouble with the file goes to `App::notice`.
class Profiles : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(QString current READ current NOTIFY changed)
    /// Whether that person has played under the default name, and has not been asked for their own.
    Q_PROPERTY(bool asksName READ asksName NOTIFY changed)
    /// Of everyone, in alphabetical order.
    Q_PROPERTY(QList<QString> names READ names NOTIFY namesChanged)
    Q_PROPERTY(QList<QString> pictures READ pictures CONSTANT)
    /// What the current person chose last, as in `Person`, or else what a newcomer is offered.
    Q_PROPERTY(QString rules READ rules WRITE setRules NOTIFY changed)
    Q_PROPERTY(QString computer READ computer NOTIFY changed)
    Q_PROPERTY(QString clock READ clock NOTIFY changed)
    Q_PROPERTY(QString companion READ companion NOTIFY changed)
    Q_PROPERTY(QString friendClock READ friendClock NOTIFY changed)
    Q_PROPERTY(bool familyGame READ familyGame NOTIFY changed)
    Q_PROPERTY(bool familyAgainstComputer READ familyAgainstComputer NOTIFY changed)
    Q_PROPERTY(int headStart READ headStart NOTIFY changed)
    Q_PROPERTY(bool coached READ isCoached NOTIFY changed)
    Q_PROPERTY(double lastGame READ lastGame NOTIFY changed)

public:
    explicit Profiles(App& app);
    [[nodiscard]] static Profiles* create(QQmlEngine* engine, QJSEngine* scripts);
    [[nodiscard]] static Profiles& of(QQmlEngine& engine);

    [[nodiscard]] QString current() const { return spelled(Roster::shownName(m_current)); }
    [[nodiscard]] bool asksName() const { return person().asksName && hasPlayed(); }
    [[nodiscard]] QStringList names() const { return m_names; }
    [[nodiscard]] static QStringList pictures() { return Roster::pictures(); }
    [[nodiscard]] QString rules() const;
    void setRules(const QString& rules);
    [[nodiscard]] QString computer() const;
    [[nodiscard]] QString clock() const;
    [[nodiscard]] QString companion() const;
    [[nodiscard]] QString friendClock() const;
    [[nodiscard]] bool isCoached() const { return person().coached; }
    [[nodiscard]] bool familyGame() const { return person().familyGame; }
    [[nodiscard]] bool familyAgainstComputer() const { return person().familyAgainstComputer; }
    [[nodiscard]] int headStart() const { return person().headStart; }
    [[nodiscard]] double lastGame() const { return static_cast<double>(person().lastGame); }

    [[nodiscard]] Q_INVOKABLE QString pictureOf(const QString& name) const { return roster().pictureOf(name); }
    /// One that as few people have as can be.
    [[nodiscard]] Q_INVOKABLE QString freePicture() const;
    /// Why that cannot be the name of the person `name`, or of a new one; empty if it can.
    [[nodiscard]] Q_INVOKABLE QString problemOf(const QString& typed, const QString& name) const;
    /// Returns the name as it is kept. Someone who has it already stays as they are.
    Q_INVOKABLE QString add(const QString& typed, const QString& picture);
    Q_INVOKABLE void choose(const QString& name);
    Q_INVOKABLE void markNameAsked();

    /// These end in `edited`.
    Q_INVOKABLE void rename(const QString& name, const QString& typed, const QString& picture);
    Q_INVOKABLE void merge(const QString& name, const QString& into);
    Q_INVOKABLE void remove(const QString& name);

    /// Remembers the rules of a game that has come onto the board.
    Q_INVOKABLE void noteGame(sowstone::GameController* game);
    /// Remembers the opponent and the clock of a game that has been set up, for each person in it.
    Q_INVOKABLE void noteSetup(sowstone::GameController* game);

    /// Makes a game that is saved and goes on the one to continue, for whoever is playing and all who are in
    /// it.
    Q_INVOKABLE void noteSaved(sowstone::GameController* game);

    /// Takes up what reviews and other running copies have added.
    Q_INVOKABLE void refresh() { take(m_file.load()); }
    void change(ProgressFile::Change edit) { take(m_file.update(std::move(edit))); }
    void changeCurrent(const std::function<void(Person&)>& edit);
    [[nodiscard]] const Roster& roster() const { return m_file.roster(); }
    [[nodiscard]] const Person& person() const;
    /// Whether the library has a game of theirs, as far as it has answered.
    [[nodiscard]] bool hasPlayed() const { return m_app.overview().names().contains(current()); }
    [[nodiscard]] App& app() const { return m_app; }

signals:
    void changed();
    void namesChanged();
    /// `heir` is who `name` now is, or empty after a removal. `problem` is why the edit was refused, or empty.
    void edited(const QString& name, const QString& heir, const QString& problem);

private:
    /// The spelling that a known person has, or else `name`.
    [[nodiscard]] QString spelled(const QString& name) const;
    /// The roster follows once the library has made `edit`, which is left out for a person without a row there.
    void handOver(const QString& name, const QString& heir, const QString& picture,
                  const std::function<People::Edit(People)>& edit);
    void take(const QString& error);
    void list();

    App& m_app;
    ProgressFile m_file;
    QString m_current; // not the file's, which another running copy may change
    QStringList m_names;
    QString m_lastError;
};

} // namespace sowstone
