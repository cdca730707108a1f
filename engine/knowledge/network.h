#pragma once

// The model behind the fitted evaluation, shared with the tool that fits it. Not part of the stable interface.

#include "engine/rules/rules.h"

#include <array>
#include <cstdint>

namespace sowstone::detail {

/// Predicts the margin that the side to move has still to gain, through one layer of rectified units. It works
/// in whole numbers, so that it gives the same answer on every machine.
struct Network {
    static constexpr int units = 32;
    using Weights = std::array<std::int16_t, units>;

    /// A pit is an input for each count below this. A larger pile is known by its parity alone.
    static constexpr int countedStones = 18;
    static constexpr int tuzdykState = countedStones + 2;
    static constexpr int statesPerPit = tuzdykState + 1;

    /// The whole number that stands for 1 in the weights of the inputs.
    static constexpr int one = 256;
    /// These keep a unit's sum within 16 bits, and the output within 32, in any position.
    static constexpr int maxPitWeight = 3 * one;
    static constexpr int maxStoneWeight = 2 * one / 7;
    static constexpr int maxOutputWeight = 2000;
    static_assert((2 * maxPits * maxPitWeight) + (maxStones * maxStoneWeight) <= INT16_MAX);
    static_assert(std::int64_t{units} * INT16_MAX * maxOutputWeight <= INT32_MAX);

    Weights output;        ///< in hundredths of a stone
    Weights ownStone;      ///< for each stone in the mover's row
    Weights opponentStone; ///< for each stone in the other row
    std::array<Weights, 2 * maxPits * statesPerPit> pitStates;

    /// The network that is part of the engine; null where none suits the rules.
    [[nodiscard]] static const Network* fittedTo(const Rules& rules);

    /// Calls `use` with an index into `pitStates` for each pit, the mover's first.
    template<class Use>
    static void forEachInput(const Position& position, Use use)
    {
        int first = 0;
        for (const Side side : {position.toMove(), opponent(position.toMove())}) {
            const auto tuzdyk = position.tuzdyk(opponent(side));
            const int tuzdykIndex = tuzdyk ? tuzdyk->index() : -1;
            for (int index = 0; index < position.pits(); ++index, first += statesPerPit) {
                const int stones = position[Cell::pit(side, index)];
                const int state = stones < countedStones ? stones : countedStones + (stones % 2);
                use(first + (index == tuzdykIndex ? tuzdykState : state));
            }
        }
    }

    /// In hundredths of a stone.
    [[nodiscard]] int predict(const Position& position) const;
};

} // namespace sowstone::detail
