#pragma once

#include "engine/search/evaluation.h"
#include "engine/search/levels.h"

#include <chrono>
#include <filesystem>
#include <system_error>

namespace sowstone {

/// What `learn` has found out about some rules.
struct Learned {
    Evaluation evaluation; ///< bare if no network beat counting, or if a built-in one serves
    Ladder ladder;         ///< not measured, if learning was stopped before that
    /// When the rules were first measured. A game that began before that is not rated.
    std::chrono::sys_time<std::chrono::milliseconds> measuredSince{};
};

/// Where this process keeps what it learns, and looks for what others have learned. At first it has no such
/// folder, and remembers only while it runs. Any thread may call these three.
void setLearnedFolder(std::filesystem::path folder);

/// Rules that differ only in name or look share it. A damaged file counts as none.
[[nodiscard]] std::optional<Learned> findLearned(const Rules& rules);

/// Every search and level takes it up from here on, even if it cannot be written.
[[nodiscard]] std::error_code keepLearned(const Rules& rules, const Learned& learned);

} // namespace sowstone
