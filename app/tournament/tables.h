#pragma once

#include "app/tournament/score_card.h"

namespace sowstone {

struct Table {
    QString title{};
    QStringList headings{};
    QList<QStringList> rows{};
    QList<int> entrants{}; ///< whose each row is, in a table of players; nobody's for a group's
};

/// A tournament in words, for the screen, for paper and for spreadsheets.
class TournamentTables {
    Q_DECLARE_TR_FUNCTIONS(TournamentTables)

public:
    /// Of one round, from 0, with those who sit out.
    [[nodiscard]] static Table pairings(const Tournament& tournament, int round);
    /// Of every round.
    [[nodiscard]] static Table pairings(const Tournament& tournament);
    /// These begin with a number, a name and the points.
    [[nodiscard]] static Table standings(const Tournament& tournament);
    /// A round robin has a column for each opponent. The others have one for each round, with the points and
    /// the opponent's row.
    [[nodiscard]] static Table crossTable(const Tournament& tournament);
    /// Each group, and its players beneath it. Points that do not count for it are in parentheses.
    [[nodiscard]] static Table groups(const Tournament& tournament);

    /// `1`, `½` or `0`; `+` or `−` for a forfeit; empty while it is open.
    [[nodiscard]] static QString pointsOf(const Tournament& tournament, const Pairing& pairing, int entrant);
    /// Such as `3½`.
    [[nodiscard]] static QString withHalf(double points);
    /// Why an entrant has no game in a round.
    [[nodiscard]] static QString whyIdle(const Tournament& tournament, int round, int entrant);
    [[nodiscard]] static QString roundName(int round);
    [[nodiscard]] static QString startingSide();
    /// By `Tournament::System`.
    [[nodiscard]] static QStringList systemNames();
    [[nodiscard]] static QString gameName(const Tournament& tournament);
    /// `Finished`, or which round it is.
    [[nodiscard]] static QString progress(const Tournament& tournament);
    /// The system, the rules, the clock and how far it has come.
    [[nodiscard]] static QString summary(const Tournament& tournament);
    [[nodiscard]] static QString datedSummary(const Tournament& tournament);
    /// What the columns of the tie-breaks mean.
    [[nodiscard]] static QString legend(const Tournament& tournament);
};

/// RFC 4180, as `standingsAsCsv`.
[[nodiscard]] QString asCsv(const Table& table);

} // namespace sowstone
