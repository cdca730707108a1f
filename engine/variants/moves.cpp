#include "engine/variants/moves.h"

#include "engine/variants/family.h"
#include "engine/variants/rounds.h"

namespace sowstone {
namespace {

bool maySwap(const State& state)
{
    return state.swapOpen && state.mover == Side::North;
}

std::optional<Obstacle> obstacleTo(const Variant& variant, const State& state, const Move& move)
{
    const detail::Family& family = variant.family();
    if (const auto obstacle = family.obstacleBeforeSowing(variant, state, move)) {
        return obstacle;
    }
    if (variant.isOfFirstFamily()) {
        return std::nullopt;
    }
    State scratch = state;
    detail::Sower sower(variant, scratch);
    return family.sow(sower, move);
}

/// Either direction will do if the other is forbidden.
tl::expected<Move, Obstacle> withDirection(const Variant& variant, const State& state, Move move)
{
    move.way = Way::Left;
    const auto left = obstacleTo(variant, state, move);
    move.way = Way::Right;
    const auto right = obstacleTo(variant, state, move);
    if (left.has_value() == right.has_value()) {
        // That one way is the wrong one says less than what is wrong with the other.
        const bool leftIsBeside = left == Obstacle::WrongKichwa || left == Obstacle::LoneKichwa;
        return tl::unexpected((leftIsBeside ? right : left).value_or(Obstacle::NeedsDirection));
    }
    move.way = left ? Way::Right : Way::Left;
    return move;
}

} // namespace

std::vector<Move> legalMoves(const Variant& variant, const State& state)
{
    std::vector<Move> moves;
    if (state.isOver()) {
        return moves;
    }
    for (const detail::Branch& branch : variant.family().branches(variant, state)) {
        moves.push_back(branch.move);
    }
    if (maySwap(state)) {
        moves.push_back(Move::swap());
    }
    return moves;
}

tl::expected<Move, Obstacle> checked(const Variant& variant, const State& state, Move move)
{
    if (state.isOver()) {
        return tl::unexpected(Obstacle::GameOver);
    }
    if (move.isSwap() && variant.pie) {
        return maySwap(state) ? tl::expected<Move, Obstacle>(Move::swap()) : tl::unexpected(Obstacle::NoSwap);
    }
    move.mover = state.mover;
    if (variant.hasDirections() && move.way == Way::Fixed) {
        return withDirection(variant, state, move);
    }
    const auto obstacle = obstacleTo(variant, state, move);
    return obstacle ? tl::unexpected(*obstacle) : tl::expected<Move, Obstacle>(move);
}

State play(const Variant& variant, const State& state, const Move& move, Steps* steps,
           std::span<const State> earlier)
{
    const detail::Family& family = variant.family();
    State next = state;
    detail::Sower sower(variant, next, steps);
    if (move.isSwap()) {
        sower.perform({.kind = Step::Kind::Swapped});
        sower.endTurn();
        return next;
    }
    if (maySwap(state)) {
        sower.perform({.kind = Step::Kind::SwapLapsed});
    }
    std::ignore = family.sow(sower, move);
    family.settle(sower);
    if (!next.isOver() && family.isLastRepetition(next, earlier)) {
        family.endByRepetition(sower);
    }
    if (next.isOver()) {
        detail::concludeRound(sower);
    }
    return next;
}

State settled(const Variant& variant, const State& state, Steps* steps)
{
    State next = state;
    detail::Sower sower(variant, next, steps);
    if (state.resultIsWritten) {
        return next;
    }
    next.result = GameResult::Unfinished;
    if (variant.rounds > 1 && state.stonesInPlay() == 0) {
        // Only the last round leaves the board empty, and it has been counted.
        sower.end(Finish::BoardEmpty, Side::South);
        sower.decide(detail::resultOfRounds(variant, state));
        return next;
    }
    variant.family().settle(sower);
    if (next.isOver()) {
        detail::concludeRound(sower);
    }
    return next;
}

} // namespace sowstone
