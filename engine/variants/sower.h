#pragma once
// Not part of the stable interface.

#include "engine/variants/move.h"
#include "engine/variants/step.h"
#include "engine/variants/variant.h"

namespace sowstone::detail {

/// The hands that every family moves stones with. It changes a state in place, and writes down each step if
/// there is a list for them.
class Sower {
public:
    /// `forks` gathers the moves that choose otherwise somewhere along the one that is sown.
    Sower(const Variant& rules, State& changed, Steps* steps = nullptr, std::vector<Move>* forks = nullptr)
        : variant(rules), state(changed), m_state(changed), m_steps(steps), m_forks(forks)
    {
    }

    const Variant& variant;
    const State& state;

    void perform(const Step& step)
    {
        replay(variant, step, m_state);
        note(step);
    }

    /// Counts a sowing, and returns whether the move may still have one.
    [[nodiscard]] bool beginSowing() { return ++m_sowings <= longestMove; }
    [[nodiscard]] int sowings() const { return m_sowings; }

    /// Takes up all the stones of a pit, as the move's first or as a relay, and returns how many.
    int lift(Place pit)
    {
        const int stones = state[pit];
        m_state.set(pit, 0);
        note({.kind = m_hasSown ? Step::Kind::Relayed : Step::Kind::Lifted, .from = pit, .stones = stones});
        return stones;
    }

    void drop(Place place)
    {
        m_state.add(place, 1);
        m_hasSown = true;
        note({.kind = Step::Kind::Sown, .to = place, .stones = 1});
    }

    /// Takes an opponent's stones into the hand, and returns how many.
    int seize(Place pit)
    {
        const int stones = state[pit];
        perform({.kind = Step::Kind::Seized, .from = pit, .stones = stones});
        return stones;
    }

    /// Moves all the stones of a pit, if it has any, to a store.
    void bank(Step::Kind kind, Place pit, Side taker)
    {
        if (state[pit] > 0) {
            perform({.kind = kind, .from = pit, .to = Place::store(taker), .stones = state[pit]});
        }
    }
    void capture(Place pit) { bank(Step::Kind::Captured, pit, state.mover); }

    void mark(Place pit, Mark given) { perform({.kind = Step::Kind::Marked, .from = pit, .mark = given}); }
    void endTurn() { perform({.kind = Step::Kind::TurnEnded, .side = opponent(state.mover)}); }
    void end(Finish reason, Side side) { perform({.kind = Step::Kind::Ended, .side = side, .reason = reason}); }
    void decide(GameResult result) { perform({.kind = Step::Kind::Decided, .result = result}); }

    /// Makes a change that the first family works out: `change(position)`, or `change(position, events)`.
    template<class Change>
    void follow(Change change)
    {
        if (m_steps == nullptr) {
            m_state.setPosition(change(state.position()));
            return;
        }
        Events events;
        m_state.setPosition(change(state.position(), events));
        std::ranges::transform(events, std::back_inserter(*m_steps), Step::of);
    }

    void fork(const Move& other)
    {
        if (m_forks != nullptr) {
            m_forks->push_back(other);
        }
    }

private:
    void note(const Step& step)
    {
        if (m_steps != nullptr) {
            m_steps->push_back(step);
        }
    }

    State& m_state;
    Steps* m_steps;
    std::vector<Move>* m_forks;
    int m_sowings = 0;
    bool m_hasSown = false;
};

} // namespace sowstone::detail
