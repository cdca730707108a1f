#pragma once

// Endgame tables on disk: the value of every position with few stones in play. `Solver` reads them.

#include "engine/rules/rules.h"

#include <tl/expected.hpp>

#include <cstdint>
#include <filesystem>
#include <functional>
#include <stop_token>
#include <system_error>

namespace sowstone {

inline constexpr int maxEndgameStones = 30;

/// Any rules on two rows but those with mandarins. Rules that differ only in their number of stones share
/// theirs.
[[nodiscard]] bool hasEndgames(const Rules& rules);

/// On six pits and under their usual rules: Kalah, also with empty capture, Avalanche, Ayo and Mangala.
[[nodiscard]] bool playsPerfectlyWithEndgames(const Rules& rules);

/// Oware's take minutes to build, and the others about one.
[[nodiscard]] bool endgamesTakeLong(const Rules& rules);

/// `maxEndgameStones` in Kalah and its kin, and fewer in most others. 0 for rules without tables.
[[nodiscard]] int mostEndgameStones(const Rules& rules);

/// The size, in stones, that is worth building for play. 0 where none is.
[[nodiscard]] int recommendedEndgameStones(const Rules& rules);

/// What the tables up to `stones` take, on disk and in memory alike. The first is for Kalah and its kin.
[[nodiscard]] std::uint64_t endgameBytes(int stones);
[[nodiscard]] std::uint64_t endgameBytes(const Rules& rules, int stones);
/// The memory that building them takes, roughly.
[[nodiscard]] std::uint64_t endgameBytesToBuild(const Rules& rules, int stones);

/// The recommended size, or less if building it would take all the tables in `folder` beyond `budget` bytes.
[[nodiscard]] int endgameStonesWithin(const std::filesystem::path& folder, const Rules& rules,
                                      std::uint64_t budget);

/// Whether `folder` has the tables up to `stones`. It is quick, since it reads only their headers and sizes.
/// A solver that finds damage deeper in a file removes it, and this then turns false.
[[nodiscard]] bool endgamesReady(const std::filesystem::path& folder, const Rules& rules, int stones);

struct EndgameBuildOptions {
    int threads = 1; ///< for Kalah and its kin; the others are built on one
    std::stop_token stop{};
    /// Called on the calling thread with the share that is done, from 0 to 1.
    std::function<void(double)> onProgress{};
};

struct EndgameError {
    enum class Kind : std::uint8_t {
        NotForTheseRules,
        TooManyStones,
        Stopped,
        OutOfMemory,
        CannotWrite, ///< `path`, because of `cause`
    };
    Kind kind;
    std::filesystem::path path{};
    std::error_code cause{};
};

/// Checks the tables up to `stones` and builds those that are missing or damaged, making `folder` if need be.
/// A stop keeps the tables that are finished. Other programs may read or build in the folder meanwhile.
[[nodiscard]] tl::expected<void, EndgameError> buildEndgames(const std::filesystem::path& folder,
                                                             const Rules& rules, int stones,
                                                             const EndgameBuildOptions& options = {});

/// The size of all tables in `folder`, for any rules.
[[nodiscard]] std::uint64_t endgameBytesOnDisk(const std::filesystem::path& folder);

/// Removes tables from `folder`, those with most stones first, until the rest take at most `budget` bytes.
[[nodiscard]] tl::expected<void, EndgameError> trimEndgames(const std::filesystem::path& folder,
                                                            std::uint64_t budget);

/// Removes all tables from `folder`, and no other file.
[[nodiscard]] tl::expected<void, EndgameError> removeEndgames(const std::filesystem::path& folder);

} // namespace sowstone
