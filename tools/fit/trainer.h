#pragma once

#include "engine/knowledge/network.h"
#include "tools/fit/self_play.h"

#include <span>

namespace sowstone::fit {

/// A `Network` in floating point, which learns by stochastic gradient descent.
class Trainer {
public:
    Trainer(int inputs, detail::Random& random);

    /// Takes a step for each sample. Returns the mean error before those steps, in stones.
    double learn(std::span<const Sample> samples, float rate);

    /// For `Network::rows`.
    [[nodiscard]] std::vector<detail::Network::Weights> rounded() const;

private:
    using Weights = std::array<float, detail::Network::units>;

    float learn(const Sample& sample, float rate);

    Weights m_output{};
    Weights m_ownStone{};
    Weights m_opponentStone{};
    std::vector<Weights> m_pitStates;
};

} // namespace sowstone::fit
