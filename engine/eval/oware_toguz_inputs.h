#pragma once

// What the network of Oware or Toguz Kumalak sees of a board.

#include "engine/knowledge/oware_toguz_board.h"

namespace sowstone::detail {

/// Each thing seen has a run of inputs, of which one is on.
template<OwareToguzGame Game>
class OwareToguzInputs {
    using Board = OwareToguzBoard<Game>;
    using enum BoardHalf::Byte;

    static constexpr int lap = Board::isOware ? 11 : 18;
    /// A larger pile counts as one that is whole laps smaller, and so still lands where it does.
    static constexpr int countedStones = (3 * lap) + 1;
    static constexpr int pitStates = countedStones + 1; // and a tuzdyk
    static constexpr int rowStates = Board::isOware ? 48 : 96;
    static constexpr int waitingStates = Board::isOware ? 32 : 64;
    static constexpr int threatStates = Board::isOware ? 64 : 32;
    static constexpr int perSide = (Board::pits * pitStates) + rowStates + waitingStates + threatStates;
    static constexpr int largestLead = Board::isOware ? 24 : 64;
    static constexpr int seenPerSide = Board::pits + 3;

public:
    static constexpr int count = (2 * perSide) + (2 * largestLead) + 1;
    static constexpr int active = (2 * seenPerSide) + 1;
    using Active = std::array<std::uint16_t, active>;

    /// The length of each run.
    [[nodiscard]] static std::vector<int> runs()
    {
        std::vector<int> lengths;
        for (int side = 0; side < 2; ++side) {
            lengths.insert(lengths.end(), Board::pits, pitStates);
            lengths.insert(lengths.end(), {rowStates, waitingStates, threatStates});
        }
        lengths.push_back((2 * largestLead) + 1);
        return lengths;
    }

    [[nodiscard]] static Active of(const Board& board)
    {
        Active inputs{};
        see(board.own, board.other, 0, inputs.data());
        see(board.other, board.own, perSide, inputs.data() + seenPerSide);
        inputs.back() = static_cast<std::uint16_t>((2 * perSide) + largestLead +
                                                   std::clamp(board.lead(), -largestLead, largestLead));
        return inputs;
    }

private:
    static constexpr auto stateOfPile = [] {
        std::array<std::uint8_t, maxStones + 1> states{};
        for (int stones = 0; stones <= maxStones; ++stones) {
            states[stones] = static_cast<std::uint8_t>(stones < countedStones ? stones : states[stones - lap]);
        }
        return states;
    }();

    /// By the stones that a last one makes.
    static constexpr auto threatOfMade = [] {
        std::array<std::uint8_t, maxStones + 1> threats{};
        for (int made = 2; made <= maxStones; ++made) {
            const int pairs = made % 2 == 0 ? std::min(made / 2, threatStates - 1) : 0;
            threats[made] = static_cast<std::uint8_t>(Board::isOware ? int{made <= 3} : pairs);
        }
        return threats;
    }();

    /// A side's pits, its stones, its waiting moves, and what it could capture: in Oware which pits, and in
    /// Toguz how many pairs at most.
    static void see(const BoardHalf& half, const BoardHalf& opposite, int first, std::uint16_t* inputs)
    {
        int waiting = 0;
        int threat = 0;
#ifdef __GNUC__
#pragma GCC unroll 9
#endif
        for (int pit = 0; pit < Board::pits; ++pit) {
            const Landing& landing = Board::sowings().landings[half[pit]][pit];
            const int threatHere = threatOfMade[opposite[landing.pit] + landing.added];
            threat = Board::isOware ? threat | (threatHere << landing.pit) : std::max(threat, threatHere);
            waiting += landing.waiting;
            inputs[pit] = static_cast<std::uint16_t>(first + (pit * pitStates) + stateOfPile[half[pit]]);
        }
        if constexpr (!Board::isOware) {
            inputs[std::min(half[Tuzdyk], Board::pits)] += countedStones; // with none, the next line undoes it
        }
        first += Board::pits * pitStates;
        inputs[Board::pits] = static_cast<std::uint16_t>(first + std::min(half[InRow], rowStates - 1));
        first += rowStates;
        inputs[Board::pits + 1] = static_cast<std::uint16_t>(first + std::min(waiting, waitingStates - 1));
        inputs[Board::pits + 2] = static_cast<std::uint16_t>(first + waitingStates + threat);
    }
};

} // namespace sowstone::detail
