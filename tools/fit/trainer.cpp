#include "tools/fit/trainer.h"

#include "engine/search/evaluation.h"

#include <algorithm>
#include <cmath>

namespace sowstone::fit {
namespace {

using detail::Network;

/// A larger error, in stones, pulls no harder (Huber's loss): some games swing on one long capture.
constexpr float largestPull = 3;

/// A row's count is an input some twenty times the size of the others, and an output weight is in every sample.
constexpr float stoneRateShare = 1.0F / 256;
constexpr float outputRateShare = 1.0F / 4;

constexpr float initialSpread = 0.1F;

constexpr float pitLimit = static_cast<float>(Network::maxPitWeight) / Network::one;
constexpr float stoneLimit = static_cast<float>(Network::maxStoneWeight) / Network::one;
constexpr float outputLimit = static_cast<float>(Network::maxOutputWeight) / scorePerStone;

template<class Weights>
void step(Weights& weights, const Weights& direction, float size, float limit)
{
    for (std::size_t unit = 0; unit < weights.size(); ++unit) {
        weights[unit] = std::min(std::max(weights[unit] + (size * direction[unit]), -limit), limit);
    }
}

Network::Weights whole(const auto& weights, float scale)
{
    Network::Weights result;
    std::ranges::transform(weights, result.begin(),
                           [scale](float weight) { return static_cast<std::int16_t>(weight * scale); });
    return result;
}

} // namespace

Trainer::Trainer(int inputs, detail::Random& random) : m_pitStates(inputs)
{
    constexpr int steps = 1000;
    for (Weights& weights : m_pitStates) {
        for (float& weight : weights) {
            weight = initialSpread * static_cast<float>(random.below((2 * steps) + 1) - steps) / steps;
        }
    }
    // Half of the units start out speaking for the mover, and half against.
    for (std::size_t unit = 0; unit < m_output.size(); ++unit) {
        m_output[unit] = unit % 2 == 0 ? 0.5F : -0.5F;
    }
}

double Trainer::learn(std::span<const Sample> samples, float rate)
{
    double total = 0;
    for (const Sample& sample : samples) {
        total += std::abs(learn(sample, rate));
    }
    return total / static_cast<double>(samples.size());
}

float Trainer::learn(const Sample& sample, float rate)
{
    const auto own = static_cast<float>(sample.ownStones);
    const auto others = static_cast<float>(sample.opponentStones);

    // A row's count multiplies the rounding of its weights, so the rest must learn to make up for that.
    const Network::Weights ownStone = whole(m_ownStone, Network::one);
    const Network::Weights opponentStone = whole(m_opponentStone, Network::one);
    Weights active;
    for (int unit = 0; unit < Network::units; ++unit) {
        active[unit] = ((own * ownStone[unit]) + (others * opponentStone[unit])) / Network::one;
    }
    for (const int input : sample.active()) {
        std::ranges::transform(active, m_pitStates[input], active.begin(), std::plus());
    }
    float error = sample.toCome;
    Weights slopes;
    for (int unit = 0; unit < Network::units; ++unit) {
        slopes[unit] = static_cast<float>(active[unit] > 0) * m_output[unit];
        active[unit] = std::max(active[unit], 0.0F);
        error -= active[unit] * m_output[unit];
    }

    const float pull = rate * std::clamp(error, -largestPull, largestPull);
    step(m_output, active, pull * outputRateShare, outputLimit);
    step(m_ownStone, slopes, pull * own * stoneRateShare, stoneLimit);
    step(m_opponentStone, slopes, pull * others * stoneRateShare, stoneLimit);
    for (const int input : sample.active()) {
        step(m_pitStates[input], slopes, pull, pitLimit);
    }
    return error;
}

std::vector<Network::Weights> Trainer::rounded() const
{
    std::vector rows{whole(m_output, scorePerStone), whole(m_ownStone, Network::one),
                     whole(m_opponentStone, Network::one)};
    for (const Weights& weights : m_pitStates) {
        rows.push_back(whole(weights, Network::one));
    }
    return rows;
}

} // namespace sowstone::fit
