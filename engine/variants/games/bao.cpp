#include "engine/variants/four_rows.h"
#include "engine/variants/games/games.h"

#include <utility>

namespace sowstone::detail {
namespace {

class Bao final : public FourRows {
public:
    void setUp(State& start) const override
    {
        constexpr int stonesInHand = 22;
        for (const Side side : {Side::South, Side::North}) {
            if (start.shape.plan == Shape::Plan::Houses) {
                start.set(houseOf(side), workingHouse);
                start.setMark(houseOf(side), Mark::House);
                start.set(Place::pit(side, Shape::houseIndex + 1), 2);
                start.set(Place::pit(side, Shape::houseIndex + 2), 2);
                start.setStore(side, stonesInHand);
            }
        }
    }

    [[nodiscard]] bool hasDirections() const override { return true; }

    [[nodiscard]] std::optional<Obstacle> forbids(const Variant& /*variant*/, const State& state,
                                                  const Move& move) const override
    {
        if (isNamua(state) ? move.pit.isBack() : state[move.pit] < 2) {
            return isNamua(state) ? Obstacle::FrontRowFirst : Obstacle::NeedsTwo;
        }
        if (const auto captor = firstCaptor(state, move.pit, stepOf(move))) {
            const bool entersRightly =
                !isNamua(state) || stepAfterCapture(*captor, entryOf(move)) == entryOf(move);
            return entersRightly ? std::nullopt : std::optional(Obstacle::WrongKichwa);
        }
        return canCapture(state, state.mover) ? Obstacle::MustCapture : forbidsTakasa(state, move);
    }

    [[nodiscard]] std::optional<Obstacle> sow(Sower& sower, const Move& move) const override
    {
        Turn turn{.move = move,
                  .namua = isNamua(sower.state),
                  .capturing = firstCaptor(sower.state, move.pit, stepOf(move)).has_value(),
                  .step = stepOf(move)};
        begin(sower, turn);
        do {
            if (!sower.beginSowing()) {
                return Obstacle::Endless;
            }
        } while (goesOn(sower, turn, sowRound(sower, turn.from, turn.step, turn.hand)));
        if (move.safari != turn.wentOnSafari) {
            return Obstacle::NoSafari;
        }
        renewTakasia(sower, turn);
        sower.endTurn();
        return std::nullopt;
    }

    void settle(Sower& sower) const override
    {
        for (const Side side : {sower.state.mover, opponent(sower.state.mover)}) {
            if (!sower.state.isOver() && sower.state.stonesInRow(side) == 0) {
                finish(sower, Finish::FrontRowEmpty, side, opponent(side));
            }
        }
        FourRows::settle(sower);
    }

private:
    static constexpr int workingHouse = 6;

    /// A move under way: `hand` is sown next, from the pit after `from`.
    struct Turn {
        Move move;
        bool namua;
        bool capturing;
        int step;
        int from = 0;
        int hand = 0;
        bool wentOnSafari = false;
    };

    static Place houseOf(Side side) { return Place::pit(side, Shape::houseIndex); }
    static bool isNamua(const State& state) { return state.store(state.mover) > 0; }
    static bool works(const State& state, Place pit)
    {
        return state.mark(pit) == Mark::House && state[pit] >= workingHouse;
    }
    static bool facesStones(const State& state, Place pit)
    {
        return !pit.isBack() && state[state.shape.opposite(pit)] > 0;
    }

    static int stepOf(const Move& move)
    {
        return (move.way == Way::Right) != move.pit.isBack() ? clockwise : -clockwise;
    }
    /// A namua capture is lettered by the kichwa that it enters, and goes on away from that.
    static int entryOf(const Move& move) { return -stepOf(move); }
    /// A kichwa or a kimbi enters at its own end.
    static int stepAfterCapture(Place captor, int step)
    {
        if (captor.index() < 2) {
            return clockwise;
        }
        return captor.index() >= columns - 2 ? -clockwise : step;
    }

    /// How many front pits of a side hold at least so many stones.
    static int frontPitsWith(const State& state, Side side, int stones)
    {
        int pits = 0;
        for (int index = 0; index < columns; ++index) {
            pits += state[Place::pit(side, index)] >= stones ? 1 : 0;
        }
        return pits;
    }

    /// The pit from which a move that starts so makes its first capture; nothing for a takasa.
    static std::optional<Place> firstCaptor(const State& state, Place pit, int step)
    {
        const bool namua = state.store(pit.side()) > 0;
        if (!namua && (state[pit] < 2 || state[pit] >= ringLength)) {
            return std::nullopt;
        }
        const Place last = namua ? pit : pitAt(pit.side(), turnOf(pit) + (step * state[pit]));
        return state[last] > 0 && facesStones(state, last) ? std::optional(last) : std::nullopt;
    }

    /// Calls `use` with the first captor of each capturing move of a side, until it returns true.
    template<class Use>
    static bool anyCaptor(const State& state, Side side, Use use)
    {
        for (int turn = 0; turn < ringLength; ++turn) {
            for (const int step : {clockwise, -clockwise}) {
                if (const auto captor = firstCaptor(state, pitAt(side, turn), step); captor && use(*captor)) {
                    return true;
                }
            }
        }
        return false;
    }

    static bool canCapture(const State& state, Side side)
    {
        return anyCaptor(state, side, [](Place /*captor*/) { return true; });
    }

    static std::optional<Obstacle> forbidsTakasa(const State& state, const Move& move)
    {
        const Place pit = move.pit;
        const bool hasFullerPit = frontPitsWith(state, state.mover, 2) > 0;
        if (pit.isBack()) {
            return hasFullerPit ? std::optional(Obstacle::FrontRowFirst) : std::nullopt;
        }
        if (state.mark(pit) == Mark::Takasia) {
            return Obstacle::Takasia;
        }
        if (frontPitsWith(state, state.mover, 1) == 1) {
            const bool leavesRow = pitAt(state.mover, turnOf(pit) + stepOf(move)).isBack();
            return leavesRow ? std::optional(Obstacle::LoneKichwa) : std::nullopt;
        }
        if (isNamua(state) && works(state, pit)) {
            return Obstacle::HouseStays;
        }
        const bool ownsHouse = state.mark(houseOf(state.mover)) == Mark::House;
        return state[pit] == 1 && hasFullerPit && !ownsHouse ? std::optional(Obstacle::SingleStone)
                                                             : std::nullopt;
    }

    static void loseHouseIn(Sower& sower, Place pit)
    {
        if (sower.state.mark(pit) == Mark::House) {
            sower.mark(pit, Mark::None);
        }
    }

    static void liftFor(Sower& sower, Turn& turn, Place pit)
    {
        turn.from = turnOf(pit);
        turn.hand = sower.lift(pit);
        loseHouseIn(sower, pit);
    }

    static void captureFor(Sower& sower, Turn& turn, Place captor)
    {
        const Place taken = sower.state.shape.opposite(captor);
        turn.step = stepAfterCapture(captor, turn.step);
        turn.from = turn.step == clockwise ? -1 : columns;
        turn.hand = sower.seize(taken);
        loseHouseIn(sower, taken);
    }

    static void begin(Sower& sower, Turn& turn)
    {
        constexpr int tax = 2;
        const Place pit = turn.move.pit;
        const bool taxed = turn.namua && works(sower.state, pit);
        if (turn.namua) {
            sower.perform(
                {.kind = Step::Kind::Placed, .from = Place::store(pit.side()), .to = pit, .stones = 1});
        }
        if (turn.namua && turn.capturing) {
            turn.step = entryOf(turn.move);
            captureFor(sower, turn, pit);
        } else if (taxed) {
            sower.perform({.kind = Step::Kind::Taxed, .from = pit});
            sower.perform({.kind = Step::Kind::Lifted, .from = pit, .stones = tax});
            turn.from = turnOf(pit);
            turn.hand = tax;
        } else {
            liftFor(sower, turn, pit);
        }
        if (!turn.namua && turn.capturing) {
            loseHouseIn(sower, houseOf(pit.side()));
        }
    }

    /// Takes up the next handful, unless the move stops at `last`.
    static bool goesOn(Sower& sower, Turn& turn, Place last)
    {
        const State& state = sower.state;
        if (state[last] == 1 || (turn.capturing && state.stonesInRow(opponent(state.mover)) == 0)) {
            return false;
        }
        if (turn.capturing && facesStones(state, last)) {
            captureFor(sower, turn, last);
            return true;
        }
        if (turn.namua && works(state, last) && !takesSafari(sower, turn, last)) {
            return false;
        }
        if (!turn.capturing && state.mark(last) == Mark::Takasia) {
            return false;
        }
        liftFor(sower, turn, last);
        return true;
    }

    static bool takesSafari(Sower& sower, Turn& turn, Place house)
    {
        turn.wentOnSafari = turn.capturing && turn.move.safari;
        if (turn.wentOnSafari) {
            sower.perform({.kind = Step::Kind::Safari, .from = house});
        } else if (turn.capturing) {
            Move onwards = turn.move;
            onwards.safari = true;
            sower.fork(onwards);
        }
        return turn.wentOnSafari;
    }

    static void renewTakasia(Sower& sower, const Turn& turn)
    {
        const State& state = sower.state;
        for (int index = 0; index < columns; ++index) {
            if (state.mark(Place::pit(state.mover, index)) == Mark::Takasia) {
                sower.mark(Place::pit(state.mover, index), Mark::None);
            }
        }
        const bool applies = state.shape.plan == Shape::Plan::Houses && !turn.namua && !turn.capturing &&
                             state.store(opponent(state.mover)) == 0;
        if (const auto pit = applies ? pitUnderTakasia(state) : std::nullopt) {
            sower.mark(*pit, Mark::Takasia);
        }
    }

    static std::optional<Place> pitUnderTakasia(const State& state)
    {
        const Side other = opponent(state.mover);
        std::optional<Place> only;
        const bool several = anyCaptor(state, state.mover, [&only](Place captor) {
            return std::exchange(only, captor).value_or(captor) != captor;
        });
        if (!only || several || canCapture(state, other)) {
            return std::nullopt;
        }
        const Place pit = state.shape.opposite(*only);
        const bool exempt =
            state.mark(pit) == Mark::House || frontPitsWith(state, other, std::min(state[pit], 2)) == 1;
        return exempt ? std::nullopt : std::optional(pit);
    }
};

} // namespace

const Family& bao()
{
    static const Bao rules;
    return rules;
}

} // namespace sowstone::detail
