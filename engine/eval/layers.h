#pragma once

// The arithmetic of `Network`, once for each vector unit. All give the same whole numbers.
#include "engine/eval/network.h"

#include <array>
#include <cstring>

#if defined(SOWSTONE_HAS_AVX2)
#include <immintrin.h>
#elif defined(SOWSTONE_HAS_NEON)
#include <arm_neon.h>
#endif

namespace sowstone::detail {

using Heads = std::array<std::int32_t, Network::heads>;

/// The operations of the two layers, as loops that a compiler can give to any vector unit.
template<int Units>
struct PlainLayers {
    std::array<std::int16_t, Units> sums;

    void load(const std::int16_t* row) { std::memcpy(sums.data(), row, sizeof sums); }
    void add(const std::int16_t* row, int sign)
    {
        std::array<std::int16_t, Units> copy; // which cannot overlap the sums
        std::memcpy(copy.data(), row, sizeof copy);
        for (int unit = 0; unit < Units; ++unit) {
            sums[unit] = static_cast<std::int16_t>(sums[unit] + (sign * copy[unit]));
        }
    }
    void store(std::int16_t* row) const { std::memcpy(row, sums.data(), sizeof sums); }

    [[nodiscard]] Heads heads(const std::int16_t* rows) const
    {

        const auto rectified = [this](int unit) {
            return std::clamp<std::int16_t>(sums[unit], 0, Network::maxUnit);
        };
        Heads totals{};
        for (int pair = 0; pair < Units / 2; ++pair) {
            const std::int16_t* weights = rows + (std::ptrdiff_t{pair} * 2 * Network::heads);
            const std::int16_t first = rectified(2 * pair);
            const std::int16_t second = rectified((2 * pair) + 1);
            for (int head = 0; head < Network::heads; ++head) {
                totals[head] += (first * weights[2 * head]) + (second * weights[(2 * head) + 1]);
            }
        }
        return totals;
    }
};

#ifdef SOWSTONE_HAS_AVX2
// NOLINTBEGIN(portability-simd-intrinsics, cppcoreguidelines-pro-type-reinterpret-cast)
/// The same with the sums in registers.
template<int Units>
struct WideLayers {
    static constexpr int registers = Units * sizeof(std::int16_t) / sizeof(__m256i);
    __m256i sums[registers];

    static const __m256i* vectorsOf(const std::int16_t* row) { return reinterpret_cast<const __m256i*>(row); }

    SOWSTONE_WIDE_INSTRUCTIONS void load(const std::int16_t* row)
    {
#pragma GCC unroll 8
        for (int index = 0; index < registers; ++index) {
            sums[index] = vectorsOf(row)[index];
        }
    }
    SOWSTONE_WIDE_INSTRUCTIONS void add(const std::int16_t* row, int sign)
    {
#pragma GCC unroll 8
        for (int index = 0; index < registers; ++index) {
            sums[index] = sign > 0 ? _mm256_add_epi16(sums[index], vectorsOf(row)[index])
                                   : _mm256_sub_epi16(sums[index], vectorsOf(row)[index]);
        }
    }
    SOWSTONE_WIDE_INSTRUCTIONS void store(std::int16_t* row) const
    {
#pragma GCC unroll 8
        for (int index = 0; index < registers; ++index) {
            reinterpret_cast<__m256i*>(row)[index] = sums[index];
        }
    }

    [[nodiscard]] SOWSTONE_WIDE_INSTRUCTIONS Heads heads(const std::int16_t* rows) const
    {
        alignas(__m256i) std::array<std::int32_t, Units / 2> pairs;
#pragma GCC unroll 8
        for (int index = 0; index < registers; ++index) {
            reinterpret_cast<__m256i*>(pairs.data())[index] = _mm256_min_epi16(
                _mm256_max_epi16(sums[index], _mm256_setzero_si256()), _mm256_set1_epi16(Network::maxUnit));
        }
        __m256i totals[4]{}; // the low and high heads, twice, so that additions need not wait for each other
        const __m256i* weights = vectorsOf(rows);
#pragma GCC unroll 32
        for (std::size_t pair = 0; pair < pairs.size(); pair += 2, weights += 4) {
#pragma GCC unroll 4
            for (int part = 0; part < 4; ++part) {
                const __m256i units = _mm256_set1_epi32(pairs[pair + (part / 2)]);
                totals[part] = _mm256_add_epi32(totals[part], _mm256_madd_epi16(units, weights[part]));
            }
        }
        Heads result;
        _mm256_storeu_si256(reinterpret_cast<__m256i*>(result.data()), _mm256_add_epi32(totals[0], totals[2]));
        _mm256_storeu_si256(reinterpret_cast<__m256i*>(&result[Network::heads / 2]),
                            _mm256_add_epi32(totals[1], totals[3]));
        return result;
    }
};
// NOLINTEND(portability-simd-intrinsics, cppcoreguidelines-pro-type-reinterpret-cast)
#elif defined(SOWSTONE_HAS_NEON)
/// The same with the sums in registers.
template<int Units>
struct WideLayers {
    static constexpr int lanes = 8;
    static constexpr int registers = Units / lanes;
    int16x8_t sums[registers];

    static int16x8_t vectorOf(const std::int16_t* row, int index) { return vld1q_s16(row + (index * lanes)); }

    void load(const std::int16_t* row)
    {
#pragma GCC unroll 16
        for (int index = 0; index < registers; ++index) {
            sums[index] = vectorOf(row, index);
        }
    }
    void add(const std::int16_t* row, int sign)
    {
#pragma GCC unroll 16
        for (int index = 0; index < registers; ++index) {
            sums[index] = sign > 0 ? vaddq_s16(sums[index], vectorOf(row, index))
                                   : vsubq_s16(sums[index], vectorOf(row, index));
        }
    }
    void store(std::int16_t* row) const
    {
#pragma GCC unroll 16
        for (int index = 0; index < registers; ++index) {
            vst1q_s16(row + (index * lanes), sums[index]);
        }
    }

    [[nodiscard]] Heads heads(const std::int16_t* rows) const
    {
        // NEON cannot add neighbouring products as it multiplies, so a pair's two units stay apart to the end.
        constexpr int parts = 2 * Network::heads / lanes;
        int32x4_t low[parts]{};
        int32x4_t high[parts]{};
#pragma GCC unroll 16
        for (int index = 0; index < registers; ++index) {
            const int32x4_t pairs = vreinterpretq_s32_s16(
                vminq_s16(vmaxq_s16(sums[index], vdupq_n_s16(0)), vdupq_n_s16(Network::maxUnit)));
            const int32x4_t spread[]{vdupq_laneq_s32(pairs, 0), vdupq_laneq_s32(pairs, 1),
                                     vdupq_laneq_s32(pairs, 2), vdupq_laneq_s32(pairs, 3)};
#pragma GCC unroll 16
            for (int run = 0; run < 4 * parts; ++run) {
                const int16x8_t units = vreinterpretq_s16_s32(spread[run / parts]);
                const int16x8_t weights = vectorOf(rows, (index * 4 * parts) + run);
                low[run % parts] = vmlal_s16(low[run % parts], vget_low_s16(units), vget_low_s16(weights));
                high[run % parts] = vmlal_high_s16(high[run % parts], units, weights);
            }
        }
        Heads result;
#pragma GCC unroll 4
        for (int part = 0; part < parts; ++part) {
            vst1q_s32(&result[part * Network::heads / parts], vpaddq_s32(low[part], high[part]));
        }
        return result;
    }
};
#else
template<int Units>
using WideLayers = PlainLayers<Units>;
#endif

[[nodiscard]] inline Forecast outputsOf(const Heads& totals, const std::int16_t* weights)
{
    static constexpr Heads floors = [] {
        Heads least{};
        std::fill_n(least.begin(), Network::linearHeads, -Network::maxHead);
        return least;
    }();
    Forecast forecast{0, 0};
    for (int head = 0; head < Network::heads; ++head) {
        const int sum = (totals[head] >> Network::oneBits) + weights[Network::HeadBias + head];
        const int value = std::min(std::max(sum, floors[head]), Network::maxHead);
        forecast.toCome += value * weights[Network::ToCome + head];
        forecast.logOdds += value * weights[Network::LogOdds + head];
    }
    return {forecast.toCome / Network::one, forecast.logOdds / Network::one};
}

} // namespace sowstone::detail
