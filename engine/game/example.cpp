#include "engine/game/example.h"

#include "engine/game/move_summary.h"
#include "engine/rules/play.h"

#include <cstdlib>
#include <limits>
#include <random>
#include <tuple>

namespace sowstone {
namespace {

constexpr int positionsTried = 1500;

bool shows(Feature feature, const MoveSummary& move, const Position& before)
{
    const bool capturesAtHome = move.captured > 0 && move.landing.side() == Side::South;
    switch (feature) {
    case Feature::Sowing:
        return true;
    case Feature::Relay:
        return move.relays > 0;
    case Feature::ExtraTurn:
        return move.extraTurn;
    case Feature::OwnPitCapture:
        return capturesAtHome && move.capturedPits.contains(before.opposite(move.landing));
    case Feature::LoneStoneCapture:
        return capturesAtHome && !move.capturedPits.contains(before.opposite(move.landing));
    case Feature::OpponentPitCapture:
        return move.captured > 0 && !capturesAtHome && !move.tuzdyk;
    case Feature::Tuzdyk:
        return move.tuzdyk.has_value();
    case Feature::GrandSlam:
        break;
    }
    return move.grandSlam;
}

/// How much there is to distract from the point: lower is clearer.
int clutter(Feature feature, const MoveSummary& move, const Position& before)
{
    constexpr int distraction = 100;
    const int surprises = move.relays + (move.captured > 0 ? 1 : 0) + (move.extraTurn ? 1 : 0) +
                          (move.grandSlam ? 1 : 0) + (move.passed ? 1 : 0) + (move.ended ? 1 : 0);
    // A few stones are easy to follow, and a capture of several, from two pits if it can be, makes its point.
    const int idealHand = feature == Feature::Sowing ? 4 : 3;
    const int unevenness = std::abs(move.lifted - idealHand) + std::abs(move.captured - 5) +
                           std::abs(move.capturedPits.size() - 2);
    const bool staysHome = feature == Feature::Sowing && move.landing.side() == Side::South;
    return (distraction * (surprises + (staysHome ? 1 : 0))) + (10 * unevenness) +
           (before.stonesInPlay() / before.pits());
}

Position scatter(int pits, std::mt19937& random)
{
    Position position(pits);
    // North's row is often nearly bare, or a grand slam would hardly ever turn up.
    const bool bareNorth = random() % 4 == 0;
    for (const Cell pit : position.allPits()) {
        if (pit.side() == Side::South) {
            position.set(pit, static_cast<int>(random() % 6));
        } else if (!bareNorth || pit.index() < 2) {
            position.set(pit, static_cast<int>(random() % 5));
        }
    }
    return position;
}

} // namespace

std::optional<Example> findExample(const Rules& rules, Feature feature)
{
    std::mt19937 random(static_cast<unsigned>(feature));
    std::optional<Example> clearest;
    int leastClutter = std::numeric_limits<int>::max();
    Events events;
    for (int tried = 0; tried < positionsTried; ++tried) {
        const Position position = scatter(rules.pits, random);
        if (settled(rules, position) != position) {
            continue;
        }
        for (const Cell pit : legalMoves(rules, position)) {
            events.clear();
            std::ignore = play(rules, position, pit, events);
            const MoveSummary move = summarize(events);
            if (shows(feature, move, position) && clutter(feature, move, position) < leastClutter) {
                leastClutter = clutter(feature, move, position);
                clearest = Example{.position = position, .move = pit};
            }
        }
    }
    return clearest;
}

} // namespace sowstone
