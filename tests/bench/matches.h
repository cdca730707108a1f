#pragma once

// What the benchmarks of playing strength share.

#include "engine/search/any_think.h"

#include <QStringList>

namespace sowstone::bench {

/// `--full`, and any rules and numbers that narrow a run. `world` stands for `worldRules()`.
struct Request {
    bool full = false;
    std::vector<Variant> rules;
    QList<int> numbers;

    /// Aborts on anything else.
    Request(int argc, char** argv, const QStringList& usualRules);
};

/// The games that `games()` lacks, and Congkak in rounds.
[[nodiscard]] QStringList worldRules();

/// Adds up the time that a player takes.
class Stopwatch {
public:
    /// The stopwatch must outlive the result.
    [[nodiscard]] any::MoveChooser timing(any::MoveChooser chooser);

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
[[nodiscard]] any::ThinkOptions withTables(const Variant& rules);

[[nodiscard]] any::MoveChooser chooserOf(const Cpu& cpu, any::ThinkOptions options = {});

/// Prints a match on one line, and `remark` after it.
void printMatch(const Variant& rules, const QString& players, const MatchResult& result, const QString& remark);

/// Says whether the targets were met, and returns the exit status.
[[nodiscard]] int verdict(bool met);

} // namespace sowstone::bench
