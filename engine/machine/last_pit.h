// Songo's rule for a last pit with few stones.
#pragma once

#include "engine/machine/captures.h"

namespace sowstone::detail {

/// Whether one sowing of a pit would win stones.
template<unsigned Features>
[[nodiscard]] [[gnu::noinline]] bool wouldCapture(const Ring& ring, Position position, int pit)
{
    const Board<Features> board(ring, position, position.mover, nullptr);
    const Handful hand{.from = pit, .stones = board[pit], .backward = false, .lifts = true};
    Played played;
    const auto [last, stones] = sow(board, hand, played);
    for (int number = 0; last != nowhere && number < ring.captureCount; ++number) {
        if (Capture capture(board, number, {last, stones, false, hand.stones}); capture.applies()) {
            capture.takeAll();
            return ring.rules.turn.grandSlam == GrandSlam::Allowed || !board.isRowEmpty(opponent(board.mover));
        }
    }
    return false;
}

/// Whether the mover's last pit waits for want of stones, and goes to a store unsown if it must be played.
template<unsigned Features>
[[nodiscard]] bool lastPitIsHeld(const BoardView<Features>& board)
{
    const LiftRules& lift = board.rules().lift;
    const int pit = Cell::pit(board.mover, board.rules().board.pits - 1).id();
    return board[pit] > 0 && board[pit] <= lift.lastPit &&
           !(lift.lastPitRule == LastPit::UnlessCapture &&
             wouldCapture<Features>(board.ring, board.position, pit));
}

} // namespace sowstone::detail
