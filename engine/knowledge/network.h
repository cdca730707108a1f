#pragma once

// The model behind the fitted evaluation, shared with the tool that fits it. Not part of the stable interface.

#include "engine/variants/variant.h"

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

    /// Four rows have more inputs, and so room for fewer stones.
    static constexpr int mostInputs = 36;
    static constexpr int mostStonesOnFourRows = 70;
    static_assert((mostInputs * maxPitWeight) + (mostStonesOnFourRows * maxStoneWeight) <= INT16_MAX);

    /// The first rows of weights, which are followed by one for each input.
    enum Row : std::uint8_t {
        Output,        ///< in hundredths of a stone
        OwnStone,      ///< for each stone on the mover's side
        OpponentStone, ///< for each stone on the other
        FirstInput,
    };
    std::span<const Weights> rows;

    /// The network that is part of the engine; null where none suits the rules, and for Oware and Toguz,
    /// which have a `TournamentNetwork`.
    [[nodiscard]] static const Network* fittedTo(const Variant& variant);

    /// How many inputs a network for this game has.
    [[nodiscard]] static int inputsOf(const Variant& variant);

    /// Calls `use` with the number of an input for each pit, the mover's first.
    template<class Use>
    static void forEachInput(const Position& position, Use use)
    {
        int first = 0;
        for (const Side side : {position.toMove(), opponent(position.toMove())}) {
            const auto tuzdyk = position.tuzdyk(opponent(side));
            const int tuzdykIndex = tuzdyk ? tuzdyk->index() : -1;
            for (int index = 0; index < position.pits(); ++index, first += statesPerPit) {
                use(first + (index == tuzdykIndex ? tuzdykState : stateOf(position[Cell::pit(side, index)])));
            }
        }
    }

    /// The same beyond the first family. A mark is an input too, and so are the stones in the mover's hand.
    template<class Use>
    static void forEachInput(const State& state, Use use)
    {
        int first = 0;
        for (const Side side : {state.mover, opponent(state.mover)}) {
            for (int index = 0; index < state.shape.rowLength(); ++index, first += statesPerPit) {
                const Place pit = Place::pit(side, index);
                if (state.mark(pit) != Mark::Closed) {
                    use(first + stateOf(state[pit]));
                }
                if (state.mark(pit) != Mark::None) {
                    use(first + tuzdykState);
                }
                if (state.shape.hasFourRows()) {
                    first += statesPerPit;
                    use(first + stateOf(state[Place::backPit(side, index)]));
                }
            }
        }
        if (state.shape.plan == Shape::Plan::Houses) {
            use(first + std::min(state.store(state.mover), statesPerPit - 1));
        }
    }

    /// The stones that `OwnStone` or `OpponentStone` counts.
    [[nodiscard]] static int stonesOf(const Position& position, Side side)
    {
        return position.stonesInRow(side);
    }
    [[nodiscard]] static int stonesOf(const State& state, Side side)
    {
        return state.shape.hasFourRows() ? state.tally(side) : state.stonesInRow(side);
    }

    /// In hundredths of a stone.
    [[nodiscard]] int predict(const Position& position) const;
    [[nodiscard]] int predict(const State& state) const;

private:
    static int stateOf(int stones) { return stones < countedStones ? stones : countedStones + (stones % 2); }
};

} // namespace sowstone::detail
