#pragma once

#include "app/tournament/tournament.h"

namespace sowstone {

/// A tournament's papers, as PDF files. Rounds count from 0, and errors are sentences.
class PrintedTournament {
    Q_DECLARE_TR_FUNCTIONS(PrintedTournament)

public:
    using Written = tl::expected<void, QString>;

    /// The standings, the cross-table and every round.
    [[nodiscard]] static Written report(const Tournament& tournament, const QString& path);
    /// One round's pairings, for the wall.
    [[nodiscard]] static Written pairings(const Tournament& tournament, int round, const QString& path);
    /// One for each board of a round, to cut apart and fill in.
    [[nodiscard]] static Written slips(const Tournament& tournament, int round, const QString& path);
    /// A page for each person who has played, the winner's first.
    [[nodiscard]] static Written certificates(const Tournament& tournament, const QString& path);
};

} // namespace sowstone
