#pragma once

#include "engine/eval/network.h"
#include "engine/training/samples.h"

namespace sowstone::detail {

/// A `Network` in floating point, which learns by Adam.
class Trainer {
public:
    struct Design {
        int units;
        std::vector<int> inputRuns; ///< the length of each
        float stonesPerOutput;      ///< up to 10; a larger error in the margin counts no more (Huber's loss)
        float marginWeight;         ///< in the loss
        float resultWeight;
    };

    Trainer(Design design, Random& random);

    /// Adds the gradient of the loss on `count` samples from `first`.
    void backpropagate(const Samples& samples, int first, int count);
    /// Follows the gradient since the last step.
    void step(float rate);

    [[nodiscard]] Network rounded(Selectivity selectivity) const;

    /// In the order of a network's weights, but with a row for each head. One row for each run's slope follows.
    struct Parameters {
        std::span<float> weights;
        std::span<float> gradient;
        std::span<float> meanGradient;
        std::span<float> meanSquare;
    };

private:
    Design m_design;
    std::size_t m_networkSize;
    LargeMemory m_memory;
    Parameters m_parameters;
    Instructions m_instructions = bestInstructions();
};

} // namespace sowstone::detail
