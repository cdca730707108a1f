#include "engine/variants/games/games.h"
#include "engine/variants/two_rows.h"

namespace sowstone::detail {
namespace {

class Oanquan final : public TwoRows {
public:
    void setUp(State& start) const override
    {
        for (const Side side : {Side::South, Side::North}) {
            start.setMark(Place::pit(side, fields), Mark::Mandarin);
        }
    }

    [[nodiscard]] bool hasDirections() const override { return true; }
    /// Stones go both ways, so a position that comes back once is ordinary play.
    [[nodiscard]] int freeRepetitions() const override { return 1; }

    [[nodiscard]] std::optional<Obstacle> sow(Sower& sower, const Move& move) const override
    {
        Place cell = move.pit;
        do {
            if (!sower.beginSowing()) {
                return Obstacle::Endless;
            }
            for (int hand = sower.lift(cell); hand > 0; --hand) {
                cell = beside(cell, move.way);
                sower.drop(cell);
            }
            cell = beside(cell, move.way);
        } while (cell.index() < fields && sower.state[cell] > 0);

        while (isEmpty(sower.state, cell) && canBeCaptured(sower, beside(cell, move.way))) {
            cell = beside(cell, move.way);
            captureAll(sower, cell);
            cell = beside(cell, move.way);
        }
        sower.endTurn();
        return std::nullopt;
    }

    void settle(Sower& sower) const override
    {
        constexpr int largestDebt = 25;
        const State& state = sower.state;
        if (isEmpty(state, Place::pit(Side::South, fields)) &&
            isEmpty(state, Place::pit(Side::North, fields))) {
            finish(sower, Finish::SquaresEmpty, Side::South);
            return;
        }
        if (state.stonesInRow(state.mover) == 0) {
            if (state.store(Side::South) + state.store(Side::North) < fields ||
                fields - state.store(state.mover) > largestDebt) {
                finish(sower, Finish::CannotReseed, state.mover);
                return;
            }
            reseed(sower);
        }
        TwoRows::settle(sower);
    }

private:
    static constexpr int fields = 5;

    static Place beside(Place cell, Way way)
    {
        const int index = cell.index() + (way == Way::Right ? 1 : -1);
        if (index >= 0 && index <= fields) {
            return Place::pit(cell.side(), index);
        }
        return Place::pit(opponent(cell.side()), index < 0 ? fields : 0);
    }

    static bool isEmpty(const State& state, Place cell)
    {
        return state[cell] == 0 && state.mark(cell) == Mark::None;
    }

    static bool canBeCaptured(const Sower& sower, Place cell)
    {
        constexpr int stonesOfAge = 5;
        const bool young = sower.state.mark(cell) == Mark::Mandarin && sower.state[cell] < stonesOfAge;
        return !isEmpty(sower.state, cell) && !(young && sower.variant.protectsYoungMandarins);
    }

    static void captureAll(Sower& sower, Place cell)
    {
        sower.capture(cell);
        if (sower.state.mark(cell) == Mark::Mandarin) {
            sower.perform({.kind = Step::Kind::MandarinTaken,
                           .from = cell,
                           .to = Place::store(sower.state.mover),
                           .stones = sower.state.mandarinWorth});
        }
    }

    static void reseed(Sower& sower)
    {
        const Side side = sower.state.mover;
        for (int index = 0; index < fields; ++index) {
            sower.perform({.kind = Step::Kind::Placed,
                           .from = Place::store(side),
                           .to = Place::pit(side, index),
                           .stones = 1});
        }
    }
};

} // namespace

const Family& oanquan()
{
    static const Oanquan rules;
    return rules;
}

} // namespace sowstone::detail
