#pragma once

#include "app/support/player.h"

#include <QMap>

namespace sowstone {

/// A round for which a player is not paired, by what it is worth.
enum class Absence : std::uint8_t { NoPoint, HalfPoint, FullPoint };

struct Entrant {
    static constexpr int mostRating = 9999;
    static constexpr int longestGroup = 64;

    Player player;
    int rating = 0;  ///< as the organiser gave it; 0 for none
    QString group{}; ///< a school, a class or a team
    bool withdrawn = false;
    QMap<int, Absence> absences{}; ///< by round, from 0

    /// From what was typed. The error is a sentence.
    [[nodiscard]] static tl::expected<Entrant, QString> parse(const QString& name, const QString& rating = {},
                                                              const QString& group = {});
    /// As a spreadsheet may write it: `1850`, `1,850` or `1850.0`. A blank or a dash is 0.
    [[nodiscard]] static std::optional<int> ratingFrom(const QString& text);

    [[nodiscard]] QString name() const;
    /// With or without a mark in parentheses that tells it from a namesake.
    [[nodiscard]] bool isCalled(const Player& listed) const
    {
        return player.isSameAs(listed) || player.key().startsWith(listed.key() + " (");
    }
    /// Without the group, where that only tells it from a namesake's.
    [[nodiscard]] QString nameBesideGroup() const;
    /// The same for all spellings of the group.
    [[nodiscard]] QString groupKey() const { return group.toCaseFolded(); }

    friend bool operator==(const Entrant&, const Entrant&) = default;

    Q_DECLARE_TR_FUNCTIONS(Entrant)
};

/// The index of the entrant who is `player`, or -1.
[[nodiscard]] qsizetype indexOf(const QList<Entrant>& entrants, const Player& player);
/// A name for the namesake of one of `others` that tells the two apart: with the group, or else a number.
[[nodiscard]] QString distinctName(const Entrant& namesake, const QList<Entrant>& others);
/// Who `listed` may be, of `namesakes` who have played before, the latest first: those of its group, or without
/// a group any. It is empty for someone who has no namesake there.
[[nodiscard]] QStringList namesFor(const Entrant& listed, const QList<Entrant>& namesakes);
/// A few names and groups by which to judge the encoding of a file, as one line.
[[nodiscard]] QString namesBeyondAscii(const QList<Entrant>& entrants);

} // namespace sowstone
