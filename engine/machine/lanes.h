#pragma once

#include <cstdint>
#include <cstring>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

namespace sowstone::detail {

/// A row of sixteen pits in one vector register. A comparison gives all ones in each lane where it holds.
using Lanes [[gnu::vector_size(16)]] = std::uint8_t;

[[nodiscard]] inline Lanes loadLanes(const std::uint8_t* row)
{
    Lanes lanes;
    std::memcpy(&lanes, row, sizeof lanes);
    return lanes;
}

inline void storeLanes(std::uint8_t* row, Lanes lanes)
{
    std::memcpy(row, &lanes, sizeof lanes);
}

[[nodiscard]] inline Lanes inEachLane(int value)
{
    return Lanes{} + static_cast<std::uint8_t>(value);
}

/// A bit for each lane in which a comparison holds.
[[nodiscard]] inline std::uint32_t bitsOf(auto comparison)
{
#ifdef __SSE2__
    return static_cast<std::uint32_t>(_mm_movemask_epi8(reinterpret_cast<__m128i>(comparison)));
#else
    // The multiplication gathers one bit of each byte in the highest.
    std::uint64_t halves[2];
    std::memcpy(halves, &comparison, sizeof halves);
    const auto gathered = [](std::uint64_t half) {
        return (half & 0x8040201008040201) * 0x0101010101010101 >> 56U;
    };
    return static_cast<std::uint32_t>(gathered(halves[0]) | gathered(halves[1]) << 8U);
#endif
}

/// It must not pass 255.
[[nodiscard]] inline int sumOf(Lanes lanes)
{
    std::uint64_t halves[2];
    std::memcpy(halves, &lanes, sizeof halves);
    return static_cast<int>((halves[0] + halves[1]) * 0x0101010101010101 >> 56U);
}

} // namespace sowstone::detail
