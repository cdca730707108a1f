#pragma once

#include "app/tournament/tournament.h"

namespace sowstone {

struct Table {
    QString title{};
    QStringList headings{};
    QList<QStringList> rows{};
    QList<int> entrants{}; ///< whose each row is, in a table of players
};

/// A tournament in words, for the screen, for paper and for spreadsheets.
class TournamentTables {
    Q_DECLARE_TR_FUNCTIONS(TournamentTables)

public:
    /// Of every round.
    [[nodiscard]] static Table pairings(const Tournament& tournament);
    /// These two have a row for each of `ranking`, and begin with a number and the name.
    [[nodiscard]] static Table standings(const Tournament& tournament);
    /// A round robin has a column for each opponent. The others have one for each round, with the points and
    /// the opponent's row.
    [[nodiscard]] static Table crossTable(const Tournament& tournament);

    [[nodiscard]] static QString nameOf(const Player& player);
    /// `1`, `½` or `0`; `+` or `−` for a forfeit; empty while it is open.
    [[nodiscard]] static QString pointsOf(const Tournament& tournament, const Pairing& pairing, int entrant);
    /// By `Tournament::System`.
    [[nodiscard]] static QStringList systemNames();
    /// The system, the rules, the clock and how far it has come.
    [[nodiscard]] static QString summary(const Tournament& tournament);
};

/// RFC 4180, as `standingsAsCsv`.
[[nodiscard]] QString asCsv(const Table& table);

} // namespace sowstone
