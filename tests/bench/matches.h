#pragma once

// What the benchmarks of playing strength share.

#include "engine/search/match.h"
#include "engine/search/think.h"

#include <QStringList>

namespace sowstone::bench {

/// `--full`, and any rules and numbers that narrow a run. `world` stands for `worldRules()`.
struct Request {
    bool full = false;
    std::vector<Rules> rules;
    QList<int> numbers;

    /// Aborts on anything else.
    Request(int argc, char** argv, const QStringList& usualRules);
};

/// The games after the first seven, and Congkak in rounds.
[[nodiscard]] QStringList worldRules();

/// Adds up the time that a player takes.
class Stopwatch {
public:
    /// The stopwatch must outlive the result.
    [[nodiscard]] MoveChooser timing(MoveChooser chooser);

    [[nodiscard]] double totalMs() const { return m_totalMs; }
    [[nodiscard]] double meanMs() const { return m_totalMs / std::max(m_moves, 1); }
    [[nodiscard]] double longestMs() const { return m_longestMs; }

private:
    double m_totalMs = 0;
    double m_longestMs = 0;
    int m_moves = 0;
};

/// A folder in the build tree, which lasts from one run to the next.
[[nodiscard]] std::filesystem::path workFolder(const char* name);

/// Options that name the recommended endgame tables, which are built first if need be.
[[nodiscard]] ThinkOptions withTables(const Rules& rules);

[[nodiscard]] MoveChooser chooserOf(const Cpu& cpu, ThinkOptions options = {});

/// Prints a match on one line, and `remark` after it.
void printMatch(const Rules& rules, const QString& players, const MatchResult& result, const QString& remark);

/// Says whether the targets were met, and returns the exit status.
[[nodiscard]] int verdict(bool met);

} // namespace sowstone::bench
