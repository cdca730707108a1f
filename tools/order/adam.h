#pragma once

#include "engine/search/random.h"

#include <cmath>

namespace sowstone::learning {

template<std::size_t Size>
void addTo(std::array<float, Size>& sums, const std::array<float, Size>& row, float times)
{
    for (std::size_t unit = 0; unit < Size; ++unit) {
        sums[unit] += times * row[unit];
    }
}

/// A row of weights that learns by Adam. It is plain bytes, to be saved as they are.
template<std::size_t Size>
struct alignas(64) AdamRow {
    using Units = std::array<float, Size>;

    Units weights{};
    Units pulls{}; ///< summed over the batch
    Units meanPulls{};
    Units meanSquares{};

    void randomise(detail::Random& random)
    {
        constexpr int steps = 1000;
        constexpr float spread = 0.1F;
        for (float& weight : weights) {
            weight = spread * static_cast<float>(random.below((2 * steps) + 1) - steps) / steps;
        }
    }

    /// Follows the batch's pulls, keeping each weight within `limit`.
    void step(float rate, float limit)
    {
        constexpr float pullMemory = 0.9F;
        constexpr float squareMemory = 0.998F;
        // It keeps an input that is seldom on from leaping when it is.
        constexpr float leastSpread = 0.05F;
        constexpr float decay = 0.01F;
        for (std::size_t unit = 0; unit < Size; ++unit) {
            const float pull = pulls[unit];
            meanPulls[unit] = pull + (pullMemory * (meanPulls[unit] - pull));
            meanSquares[unit] = (pull * pull) + (squareMemory * (meanSquares[unit] - (pull * pull)));
            const float move =
                (meanPulls[unit] / (std::sqrt(meanSquares[unit]) + leastSpread)) - (decay * weights[unit]);
            weights[unit] = std::min(std::max(weights[unit] + (rate * move), -limit), limit);
            pulls[unit] = 0;
        }
    }
};

[[nodiscard]] inline std::int16_t whole(float weight, float scale)
{
    return static_cast<std::int16_t>(std::lround(weight * scale));
}

} // namespace sowstone::learning
