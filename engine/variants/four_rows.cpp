#include "engine/variants/four_rows.h"

namespace sowstone::detail {

void FourRows::settle(Sower& sower) const
{
    if (!sower.state.isOver() && !canMove(sower)) {
        finish(sower, Finish::NoMove, sower.state.mover, opponent(sower.state.mover));
    }
}

void FourRows::endByRepetition(Sower& sower) const
{
    sower.end(Finish::Drawn, Side::South);
    sower.decide(GameResult::Draw);
}

void FourRows::finish(Sower& sower, Finish reason, Side side, Side winner)
{
    sower.end(reason, side);
    sower.decide(winner == Side::South ? GameResult::SouthWon : GameResult::NorthWon);
}

} // namespace sowstone::detail
