#pragma once

// The model behind the fitted evaluation, shared with the tool that fits it.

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
    static constexpr int markedState = countedStones + 2;
    static constexpr int statesPerPit = markedState + 1;

    /// The whole number that stands for 1 in the weights of the inputs.
    static constexpr int one = 256;
    /// These keep a unit's sum within 16 bits, and the output within 32, in any position.
    static constexpr int maxPitWeight = 3 * one;
    static constexpr int maxStoneWeight = 2 * one / 7;
    static constexpr int maxOutputWeight = 2000;
    static constexpr int mostInputsOnTwoRows = 18;
    static_assert((mostInputsOnTwoRows * maxPitWeight) + (maxStones * maxStoneWeight) <= INT16_MAX);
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
    [[nodiscard]] static const Network* fittedTo(const Rules& rules);

    /// How many inputs a network for this game has.
    [[nodiscard]] static int inputsOf(const Rules& rules);

    /// Calls `use` with the number of an input for each pit, the mover's first. A mark is an input too, and so
    /// are the stones in the mover's hand.
    template<class Use>
    static void forEachInput(const Position& position, Use use)
    {
        const Position::Marks& marks = position.marks;
        const std::uint32_t marked = marks.closed | marks.won | marks.pieces | marks.barred;
        const int length = position.shape.rowLength();
        const int stride = position.shape.hasFourRows() ? 2 * statesPerPit : statesPerPit;
        int first = 0;
        for (const Side side : {position.mover, opponent(position.mover)}) {
            for (int id = Cell::pit(side, 0).id(), end = id + length; id < end; ++id, first += stride) {
                const bool isMarked = (marked >> id & 1U) != 0;
                if (isMarked) [[unlikely]] {
                    use(first + markedState);
                }
                if (!isMarked || (marks.closed >> id & 1U) == 0) {
                    use(first + stateOf(position.cells[id]));
                }
                if (stride > statesPerPit) {
                    use(first + statesPerPit + stateOf(position.cells[id + Cell::firstBackPit]));
                }
            }
        }
        if (position.shape.ends == Shape::Ends::Hands) {
            use(first + std::min(position.store(position.mover), statesPerPit - 1));
        }
    }

    /// The stones that `OwnStone` or `OpponentStone` counts.
    [[nodiscard]] static int stonesOf(const Position& position, Side side)
    {
        return position.shape.hasStores() ? position.stonesInRow(side) : position.tally(side);
    }

    /// In hundredths of a stone.
    [[nodiscard]] int predict(const Position& position) const;

private:
    static int stateOf(int stones) { return stones < countedStones ? stones : countedStones + (stones % 2); }
};

} // namespace sowstone::detail
