#pragma once

#include "engine/game/game.h"

namespace sowstone {

/// Why one move is worse than another: the first difference between the lines that follow them which is large
/// enough to matter, and is not undone at once.
struct Explanation {
    enum class Kind : std::uint8_t {
        None,      ///< the lines show no such difference
        Capture,   ///< of `stones`
        Captures,  ///< of `stones` in all, where the other line has `otherwise`
        Claim,     ///< a tuzdyk, or any pit that is won for good
        House,     ///< one is lost
        Starving,  ///< a row runs out, which ends the game
        Leftovers, ///< the stones that are on the board at the end
        ExtraTurn,
        Store,   ///< stones that are sown into it
        Reserve, ///< moves that wait, and give nothing away
    };

    /// How many turns of each line are compared.
    static constexpr std::size_t turnsCompared = 28;

    Kind kind = Kind::None;
    /// The worse move allows it to the opponent. Otherwise the better move wins it for the mover.
    bool isAllowed = false;
    int stones = 0;
    int otherwise = 0;
    bool isLater = false; ///< the capture, claim or loss of a house is not by the better move itself, nor in
                          ///< the answer to the worse
    bool laps = false;    ///< the capture is by a pile that goes all round the board
    /// Each from its move on, as far as is needed to see the difference.
    std::vector<Move> worseLine{};
    std::vector<Move> betterLine{};
};

/// Each line is legal from the present position and not empty. It has `Explanation::turnsCompared` turns, or
/// stops at the end of the round. `loss` is what the worse move is judged to cost, in stones.
[[nodiscard]] Explanation explain(const Game& game, std::span<const Move> worse, std::span<const Move> better,
                                  int loss);

} // namespace sowstone
