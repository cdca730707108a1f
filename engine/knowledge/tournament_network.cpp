#include "engine/knowledge/tournament_network.h"

#ifdef SOWSTONE_HAS_WIDE_INSTRUCTIONS
#include <immintrin.h>
#endif

namespace sowstone::detail {
namespace {

using Net = TournamentNetwork;
using Heads = std::array<std::int32_t, Net::heads>;

/// The operations of the two layers, as loops that a compiler can give to any vector unit.
struct PlainLayers {
    Net::Row sums;

    void load(const Net::Row& row) { sums = row; }
    void add(const Net::Row& row, int sign)
    {
        const Net::Row copy = row; // which cannot overlap the sums
        for (int unit = 0; unit < Net::units; ++unit) {
            sums.weights[unit] = static_cast<std::int16_t>(sums.weights[unit] + (sign * copy.weights[unit]));
        }
    }
    void store(Net::Row& row) const { row = sums; }

    [[nodiscard]] Heads heads(const Net::Row* rows) const
    {
        constexpr int pairsPerRow = Net::units / (2 * Net::heads);
        const auto rectified = [this](int unit) {
            return std::clamp<std::int16_t>(sums.weights[unit], 0, Net::maxUnit);
        };
        Heads totals{};
        for (int pair = 0; pair < Net::units / 2; ++pair) {
            const std::int16_t* weights =
                &rows[pair / pairsPerRow].weights[pair % pairsPerRow * 2 * Net::heads];
            const std::int16_t first = rectified(2 * pair);
            const std::int16_t second = rectified((2 * pair) + 1);
            for (int head = 0; head < Net::heads; ++head) {
                totals[head] += (first * weights[2 * head]) + (second * weights[(2 * head) + 1]);
            }
        }
        return totals;
    }
};

#ifdef SOWSTONE_HAS_WIDE_INSTRUCTIONS
// NOLINTBEGIN(portability-simd-intrinsics, cppcoreguidelines-pro-type-reinterpret-cast)
/// The same with the sums in eight registers.
struct WideLayers {
    static constexpr int registers = sizeof(Net::Row) / sizeof(__m256i);
    __m256i sums[registers];

    static const __m256i* vectorsOf(const Net::Row& row) { return reinterpret_cast<const __m256i*>(&row); }

    SOWSTONE_WIDE_INSTRUCTIONS void load(const Net::Row& row)
    {
#pragma GCC unroll 8
        for (int index = 0; index < registers; ++index) {
            sums[index] = vectorsOf(row)[index];
        }
    }
    SOWSTONE_WIDE_INSTRUCTIONS void add(const Net::Row& row, int sign)
    {
#pragma GCC unroll 8
        for (int index = 0; index < registers; ++index) {
            sums[index] = sign > 0 ? _mm256_add_epi16(sums[index], vectorsOf(row)[index])
                                   : _mm256_sub_epi16(sums[index], vectorsOf(row)[index]);
        }
    }
    SOWSTONE_WIDE_INSTRUCTIONS void store(Net::Row& row) const
    {
#pragma GCC unroll 8
        for (int index = 0; index < registers; ++index) {
            reinterpret_cast<__m256i*>(&row)[index] = sums[index];
        }
    }

    [[nodiscard]] SOWSTONE_WIDE_INSTRUCTIONS Heads heads(const Net::Row* rows) const
    {
        alignas(__m256i) std::array<std::int32_t, Net::units / 2> pairs;
#pragma GCC unroll 8
        for (int index = 0; index < registers; ++index) {
            reinterpret_cast<__m256i*>(pairs.data())[index] = _mm256_min_epi16(
                _mm256_max_epi16(sums[index], _mm256_setzero_si256()), _mm256_set1_epi16(Net::maxUnit));
        }
        __m256i totals[4]{}; // the low and high heads, twice, so that additions need not wait for each other
        const __m256i* weights = vectorsOf(*rows);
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
        _mm256_storeu_si256(reinterpret_cast<__m256i*>(&result[Net::heads / 2]),
                            _mm256_add_epi32(totals[1], totals[3]));
        return result;
    }
};
// NOLINTEND(portability-simd-intrinsics, cppcoreguidelines-pro-type-reinterpret-cast)
#else
using WideLayers = PlainLayers;
#endif

Forecast outputsOf(const Heads& totals, const Net::Row& runs)
{
    static constexpr Heads floors = [] {
        Heads least{};
        std::fill_n(least.begin(), Net::linearHeads, -Net::maxHead);
        return least;
    }();
    Forecast forecast{0, 0};
    for (int head = 0; head < Net::heads; ++head) {
        const int sum = (totals[head] >> Net::oneBits) + runs.weights[(Net::HeadBias * Net::heads) + head];
        const int value = std::min(std::max(sum, floors[head]), Net::maxHead);
        forecast.toCome += value * runs.weights[(Net::ToCome * Net::heads) + head];
        forecast.logOdds += value * runs.weights[(Net::LogOdds * Net::heads) + head];
    }
    return {forecast.toCome / Net::one, forecast.logOdds / Net::one};
}

template<class Layers, TournamentGame Game>
Forecast forecastWith(const Net::Row* rows, const TournamentBoard<Game>& board, auto& kept)
{
    const auto inputs = TournamentInputs<Game>::of(board);
    const Net::Row* inputRows = rows + Net::firstInputRow;
    Layers layers;
    unsigned changed = 0;
#pragma GCC unroll 25
    for (std::size_t slot = 0; slot < inputs.size(); ++slot) {
        changed |= (inputs[slot] != kept.inputs[slot] ? 1U : 0U) << slot;
    }
    // A change costs two rows, so after a long sowing it is quicker to start afresh.
    if (2 * static_cast<std::size_t>(std::popcount(changed)) < inputs.size()) {
        layers.load(kept.units);
        for (; changed != 0; changed &= changed - 1) {
            const int slot = std::countr_zero(changed);
            layers.add(inputRows[inputs[slot]], 1);
            layers.add(inputRows[kept.inputs[slot]], -1);
        }
    } else {
        layers.load(inputRows[inputs.front()]);
#pragma GCC unroll 24
        for (std::size_t slot = 1; slot < inputs.size(); ++slot) {
            layers.add(inputRows[inputs[slot]], 1);
        }
    }
    layers.store(kept.units);
    kept.inputs = inputs;
    return outputsOf(layers.heads(rows + Net::firstHeadRow), rows[0]);
}

template<TournamentGame Game>
SOWSTONE_WIDE_INSTRUCTIONS SOWSTONE_FLAT Forecast forecastWidely(const Net::Row* rows,
                                                                 const TournamentBoard<Game>& board, auto& kept)
{
    return forecastWith<WideLayers>(rows, board, kept);
}

} // namespace

template<TournamentGame Game>
Forecast Forecaster<Game>::forecastPlain(const TournamentBoard<Game>& board)
{
    return forecastWith<PlainLayers>(m_rows, board, m_sums[board.own[BoardHalf::Owner]]);
}

template<TournamentGame Game>
Forecast Forecaster<Game>::forecastWide(const TournamentBoard<Game>& board)
{
    return forecastWidely(m_rows, board, m_sums[board.own[BoardHalf::Owner]]);
}

template class Forecaster<TournamentGame::Oware>;
template class Forecaster<TournamentGame::Toguz>;

} // namespace sowstone::detail
