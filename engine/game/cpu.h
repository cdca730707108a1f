#pragma once

#include <tl/expected.hpp>

#include <cstdint>
#include <string>
#include <string_view>

namespace sowstone {

/// A computer player, as the command line and saved games name it.
struct Cpu {
    enum class Kind : std::uint8_t {
        Level,  ///< `cpu:1` to `cpu:8`
        Depth,  ///< `cpu:depth=N`
        Random, ///< `cpu:random`
        Rating  ///< `cpu:rating=N`
    };
    static constexpr int maxLevel = 8;
    static constexpr int maxDepth = 64;
    /// No game's ladder goes beyond these, and most end sooner.
    static constexpr int minRating = 1;
    static constexpr int maxRating = 6000;

    Kind kind = Kind::Level;
    int strength = 3; ///< the level, the depth or the rating

    friend bool operator==(const Cpu&, const Cpu&) = default;
};

enum class CpuError : std::uint8_t { UnknownKind, LevelOutOfRange, DepthOutOfRange, RatingOutOfRange };

/// Whether `text` sets out to name a computer player, rightly or not. No person can have such a name.
[[nodiscard]] bool namesCpu(std::string_view text);
[[nodiscard]] tl::expected<Cpu, CpuError> parseCpu(std::string_view text);
[[nodiscard]] std::string toString(const Cpu& cpu);

} // namespace sowstone
