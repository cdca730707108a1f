// Two moves that are sown at the same time.
#pragma once

#include "engine/machine/captures.h"

namespace sowstone::detail {

/// The hands drop their stones in step, and each stops where it would alone. Neither gains on the other,
/// so they never meet in a pit. Nothing here favours a side.
template<unsigned Features>
class JointTurn {
public:
    /// `events` may be null.
    JointTurn(const Ring& ring, Position& position, Events* events)
        : m_hands{Hand{{ring, position, Side::South, events}}, Hand{{ring, position, Side::North, events}}},
          m_events(events)
    {
    }

    /// Returns who moves next, or nothing if they are still level.
    std::optional<Side> play(Cell one, Cell other)
    {
        for (const Cell pit : {one, other}) {
            lift(m_hands.at(indexOf(pit.side())), Event::Kind::Lifted, pit.id());
        }
        auto& [south, north] = m_hands;
        while (south.stones + north.stones > 0) {
            step();
        }
        if (south.isHome() != north.isHome()) {
            return south.isHome() ? Side::South : Side::North;
        }
        if (south.isHome() || south.steps == north.steps) {
            return std::nullopt;
        }
        return south.steps < north.steps ? Side::South : Side::North;
    }

private:
    struct Hand {
        Board<Features> board;
        std::optional<SowingPath<Features>> path{};
        int at = nowhere;
        int stones = 0;
        int steps = 0;
        bool hasLapped = false;
        bool isLanding = false; ///< its last stone fell in this step

        [[nodiscard]] bool isHome() const { return at >= Cell::firstStore; }
    };

    /// Does something, and names the hand in its events.
    void with(const Hand& hand, auto act)
    {
        const std::size_t first = hand.board.reported();
        act();
        for (std::size_t index = first; index < hand.board.reported(); ++index) {
            (*m_events)[index].side = hand.board.mover;
        }
    }

    void lift(Hand& hand, Event::Kind kind, int pit)
    {
        with(hand, [&] { hand.stones = hand.board.lift(kind, pit); });
        hand.path.emplace(hand.board,
                          Handful{.from = pit, .stones = hand.stones, .backward = false, .lifts = true});
        hand.isLanding = false;
    }

    void step()
    {
        for (Hand& hand : m_hands) {
            hand.isLanding = hand.stones == 1;
            if (hand.stones > 0) {
                hand.at = hand.path.value().next();
                with(hand, [&hand] { hand.board.drop(hand.at); });
                hand.hasLapped = hand.hasLapped || hand.isHome();
                --hand.stones;
                ++hand.steps;
            }
        }
        std::ranges::for_each(m_hands, [this](Hand& hand) { relay(hand); });

        auto& [south, north] = m_hands;
        const bool areOpposite = south.isLanding && north.isLanding && !south.isHome() &&
                                 south.board.ring.facing[south.at] == north.at;
        for (Hand& hand : m_hands) {
            if (hand.isLanding) {
                with(hand, [&] { stop(hand, !areOpposite); });
            }
        }
    }

    void relay(Hand& hand)
    {
        if (hand.isLanding && !hand.isHome() && hand.board[hand.at] > 1 &&
            hand.board.rules().sow.relay == Relay::Last) {
            lift(hand, Event::Kind::Relayed, hand.at);
        }
    }

    static void stop(const Hand& hand, bool mayCapture)
    {
        const bool liesAlone = !hand.isHome() && hand.board[hand.at] == 1;
        for (int number = 0; mayCapture && liesAlone && number < hand.board.ring.captureCount; ++number) {
            if (Capture capture(hand.board, number, {hand.at, 1, false, hand.steps, hand.hasLapped});
                capture.applies()) {
                capture.takeAll();
                break;
            }
        }
        hand.board.report({.kind = Event::Kind::Stopped, .to = Cell::fromId(hand.at)});
    }

    std::array<Hand, 2> m_hands;
    Events* m_events;
};

} // namespace sowstone::detail
