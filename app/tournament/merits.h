#pragma once

#include "app/tournament/score_card.h"

namespace sowstone {

/// The points and the tie-breaks of a tournament's entrants. Articles are those of FIDE's regulation C.07.
class Merits {
public:
    explicit Merits(const Tournament& tournament);

    /// In a knock-out, the rounds won.
    [[nodiscard]] double score(int entrant) const;
    /// For each of those whom nothing has told apart so far.
    [[nodiscard]] QList<double> of(const QList<int>& tied, TieBreak tieBreak) const;

private:
    [[nodiscard]] double of(int entrant, TieBreak tieBreak) const;
    [[nodiscard]] bool isGame(const CardLine& line) const;
    [[nodiscard]] double opposition(int entrant, const CardLine& line) const;
    [[nodiscard]] double buchholz(int entrant, TieBreak variant) const;
    [[nodiscard]] QList<QList<int>> splitByEncounters(const QList<int>& tied) const;
    [[nodiscard]] QList<double> directEncounter(const QList<int>& tied) const;

    Tournament::System m_system;
    bool m_allHaveMet;
    QList<ScoreCard> m_cards; ///< only the lines that count
    QList<double> m_adjusted; ///< each entrant's points, as they count for opponents
};

} // namespace sowstone
