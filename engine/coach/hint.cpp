#include "engine/coach/hint.h"

#include "engine/game/move_summary.h"

#include <algorithm>

namespace sowstone {
namespace {

/// What `pit` would capture if it were its owner's move.
int captureBy(const Rules& rules, Position position, Cell pit)
{
    position.setToMove(pit.side());
    if (refusal(rules, position, pit)) {
        return 0;
    }
    Events events;
    std::ignore = play(rules, position, pit, events);
    return summarize(events).captured;
}

Reason largestThreat(const Rules& rules, const Position& position, Side attacker)
{
    Reason threat{.kind = Reason::Kind::ThreatParried};
    for (const Cell pit : position.row(attacker)) {
        if (const int stones = captureBy(rules, position, pit); stones > threat.stones) {
            threat.stones = stones;
            threat.moves = {pit};
        }
    }
    return threat;
}

/// `played` has the line behind it from the ply `from` on.
Reason preparedCapture(const Game& played, std::size_t from)
{
    const std::span<const Cell> line = played.moves().subspan(from);
    const Side mover = line.front().side();
    // The first move of the mover's next turn is as far as a sentence can follow.
    const auto next = std::ranges::find(line.subspan(1), mover, &Cell::side);
    if (next == line.end() || next == line.begin() + 1) {
        return {};
    }
    const int stones = summarize(played.eventsOf(from + (next - line.begin()))).captured;
    if (stones == 0 || captureBy(played.rules(), played.positionAt(from), *next) > 0) {
        return {};
    }
    return {.kind = Reason::Kind::CapturePrepared, .stones = stones, .moves = {line.begin() + 1, next + 1}};
}

} // namespace

Reason reasonFor(const Game& game, std::span<const Cell> line)
{
    const std::size_t from = game.ply();
    Game played = game;
    for (std::size_t i = 0; i < line.size() && played.play(line[i]); ++i) {
    }
    if (played.ply() == from) {
        return {};
    }
    if (game.legalMoves().size() == 1) {
        return {.kind = Reason::Kind::OnlyMove};
    }

    const Side mover = game.position().toMove();
    const MoveSummary move = summarize(played.eventsOf(from));
    if (move.captured > 0) {
        return {.kind = Reason::Kind::Capture, .stones = move.captured};
    }
    if (move.extraTurn) {
        const std::span<const Cell> rest = played.moves().subspan(from);
        const std::vector turn(rest.begin(), std::ranges::find(rest, opponent(mover), &Cell::side));
        const int banked = played.positionAt(from + turn.size()).store(mover) - game.position().store(mover);
        return {.kind = Reason::Kind::ExtraTurns, .stones = banked, .moves = turn};
    }

    const Position& next = played.positionAt(from + 1);
    Reason threat = largestThreat(game.rules(), game.position(), opponent(mover));
    const bool parried = threat.stones > 0 && !next.isOver() &&
                         captureBy(game.rules(), next, threat.moves.front()) == 0 &&
                         largestThreat(game.rules(), next, opponent(mover)).stones < threat.stones;
    Reason prepared = preparedCapture(played, from);
    return parried && threat.stones >= prepared.stones ? std::move(threat) : std::move(prepared);
}

} // namespace sowstone
