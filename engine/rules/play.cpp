#include "engine/rules/play.h"

#include "engine/language/definition.h"
#include "engine/machine/machine.h"
#include "engine/rules/rounds.h"

#include <algorithm>

namespace sowstone {
namespace {

using detail::perform;

bool maySwap(const Position& position)
{
    return position.swapOpen && position.mover == Side::North;
}

/// Either direction will do if the other is forbidden.
tl::expected<Move, Refusal> withDirection(const detail::Machine& machine, const Position& position, Move move)
{
    move.direction = Direction::Left;
    const auto left = machine.refusal(position, move);
    move.direction = Direction::Right;
    const auto right = machine.refusal(position, move);
    if (left.has_value() == right.has_value()) {
        // That one way is the wrong one says less than what is wrong with the other.
        const bool leftIsBeside = left == Refusal::WrongKichwa || left == Refusal::LoneKichwa;
        return tl::unexpected((leftIsBeside ? right : left).value_or(Refusal::NeedsDirection));
    }
    move.direction = left ? Direction::Right : Direction::Left;
    return move;
}

Position playHeeding(detail::Heeded heeded, const Rules& rules, const Position& position, const Move& move,
                     Events* events, std::span<const Position> earlier)
{
    const detail::Machine& machine = rules.machine();
    Position next = position;
    if (move.isSwap()) {
        perform(rules, {.kind = Event::Kind::Swapped}, next, events);
        perform(rules, {.kind = Event::Kind::TurnEnded, .side = Side::South}, next, events);
        machine.settle(next, position.mover, events);
    } else if (position.secretPit()) {
        machine.playTogether(next, move.pit, events);
    } else if (position.together) {
        perform(rules, {.kind = Event::Kind::Chosen, .from = move.pit}, next, events);
        perform(rules, {.kind = Event::Kind::TurnEnded, .side = opponent(position.mover)}, next, events);
    } else {
        if (maySwap(position)) {
            perform(rules, {.kind = Event::Kind::SwapLapsed}, next, events);
        }
        machine.play(next, move, events, heeded);
    }
    if (!next.isOver() && machine.endsByRepetition(next, earlier)) {
        machine.endByRepetition(next, events);
    }
    if (next.isOver()) {
        detail::concludeRound(rules, next, position.mover, events);
    }
    return next;
}

} // namespace

std::vector<Move> legalMoves(const Rules& rules, const Position& position)
{
    std::vector<Move> moves;
    if (position.isOver()) {
        return moves;
    }
    rules.machine().forEachChild(
        position, [&moves](const Move& move, const Position& /*child*/) { moves.push_back(move); });
    if (rules.hasDirections()) {
        std::ranges::stable_sort(moves, {},
                                 [](const Move& move) { return std::pair(move.pit.id(), move.direction); });
    }
    if (maySwap(position)) {
        moves.push_back(Move::swap());
    }
    return moves;
}

tl::expected<Move, Refusal> validateMove(const Rules& rules, const Position& position, Move move)
{
    if (position.isOver()) {
        return tl::unexpected(Refusal::GameOver);
    }
    if (move.isSwap() && rules.opening().pie) {
        return maySwap(position) ? tl::expected<Move, Refusal>(Move::swap()) : tl::unexpected(Refusal::NoSwap);
    }
    if (!position.shape.hasPit(move.pit)) {
        const bool square = position.shape.contains(move.pit) && !move.pit.isStore();
        return tl::unexpected(square ? Refusal::Square : Refusal::OutOfRange);
    }
    move.mover = position.mover;
    move.onFourRows = position.shape.hasFourRows();
    if (!rules.goesEitherWay(move.pit)) {
        move.direction = Direction::Fixed;
    } else if (move.direction == Direction::Fixed) {
        return withDirection(rules.machine(), position, move);
    }
    const auto refusal = rules.machine().refusal(position, move);
    return refusal ? tl::unexpected(*refusal) : tl::expected<Move, Refusal>(move);
}

Position play(const Rules& rules, const Position& position, const Move& move, Events* events,
              std::span<const Position> earlier)
{
    return playHeeding(detail::Heeded::EveryEnd, rules, position, move, events, earlier);
}

Position playOn(const Rules& rules, const Position& position, const Move& move, Events* events)
{
    return playHeeding(detail::Heeded::NoCounts, rules, position, move, events, {});
}

Position settled(const Rules& rules, const Position& position, Events* events)
{
    Position next = position;
    if (position.resultIsWritten) {
        return next;
    }
    next.result = GameResult::Unfinished;
    if (next.together && (next.stonesInRow(Side::South) == 0 || next.stonesInRow(Side::North) == 0)) {
        next.together = false;
        next.secret = 0;
    }
    if (rules.definition().hasShortNotation() && rules.rounds().count > 1 && position.stonesInPlay() == 0) {
        // Only the last round leaves the board empty, and it has been counted.
        perform(rules, {.kind = Event::Kind::Ended, .reason = EndReason::BoardEmpty}, next, events);
        perform(rules, {.kind = Event::Kind::Decided, .result = detail::resultOfRounds(rules, next)}, next,
                events);
        return next;
    }
    rules.machine().settle(next, opponent(position.mover), events);
    if (next.isOver()) {
        next.together = false;
        next.secret = 0;
        detail::concludeRound(rules, next, opponent(position.mover), events);
    }
    return next;
}

} // namespace sowstone
