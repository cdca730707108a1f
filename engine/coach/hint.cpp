#include "engine/coach/hint.h"

#include "engine/game/move_summary.h"

#include <algorithm>

namespace sowstone {
namespace {

/// What `move` would capture if it were its mover's turn.
int captureBy(const Rules& rules, Position position, const Move& move)
{
    position.mover = move.side();
    return validateMove(rules, position, move) ? summaryOf(rules, position, move).captured : 0;
}

/// `played` has the line behind it from the ply `from` on.
Reason preparedCapture(const Game& played, std::size_t from)
{
    const std::span<const Move> line = played.moves().subspan(from);
    const Side mover = line.front().side();
    // The first move of the mover's next turn is as far as a sentence can follow.
    const auto next = std::ranges::find(line.subspan(1), mover, &Move::side);
    if (next == line.end() || next == line.begin() + 1) {
        return {};
    }
    const int stones = summaryOf(played, from + (next - line.begin())).captured;
    if (stones == 0 || captureBy(played.rules(), played.positionAt(from), *next) > 0) {
        return {};
    }
    return {.kind = Reason::Kind::CapturePrepared, .stones = stones, .moves = {line.begin() + 1, next + 1}};
}

} // namespace

Reason largestThreat(const Rules& rules, Position position, Side attacker)
{
    position.mover = attacker;
    Reason threat{.kind = Reason::Kind::ThreatParried};
    for (const Move& move : legalMoves(rules, position)) {
        if (const int stones = captureBy(rules, position, move); stones > threat.stones) {
            threat.stones = stones;
            threat.moves = {move};
        }
    }
    return threat;
}

Reason reasonFor(const Game& game, std::span<const Move> line)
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
    if (game.position().together) {
        return {.kind = Reason::Kind::Guess};
    }

    const Side mover = game.position().toMove();
    const MoveSummary move = summaryOf(played, from);
    if (move.captured > 0) {
        return {.kind = Reason::Kind::Capture, .stones = move.captured};
    }
    if (move.extraTurn) {
        const std::span<const Move> rest = played.moves().subspan(from);
        const std::vector turn(rest.begin(), std::ranges::find(rest, opponent(mover), &Move::side));
        int banked = 0;
        for (std::size_t index = from; index < from + turn.size(); ++index) {
            banked += gainOf(played, index, mover);
        }
        return {.kind = Reason::Kind::ExtraTurns, .stones = banked, .moves = turn};
    }

    const Position& next = played.positionAt(from + 1);
    Reason threat = largestThreat(game.rules(), game.position(), opponent(mover));
    const bool parried = threat.stones > 0 && !move.ended && !move.move.isSwap() &&
                         captureBy(game.rules(), next, threat.moves.front()) == 0 &&
                         largestThreat(game.rules(), next, opponent(mover)).stones < threat.stones;
    Reason prepared = preparedCapture(played, from);
    return parried && threat.stones >= prepared.stones ? std::move(threat) : std::move(prepared);
}

} // namespace sowstone
