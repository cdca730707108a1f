#pragma once
#include "engine/eval/network.h"
#include "engine/machine/machine.h"
#include "engine/search/evaluation.h"

#include <concepts>
#include <optional>
#include <span>

namespace sowstone::detail {

/// What a position's score is sure to lie within. The two are equal when the round is over.
struct ScoreRange {
    int least;
    int most;
};

/// Of the first eight pits of two rows.
[[nodiscard]] inline std::uint64_t roughKeyOfRows(const std::uint8_t* first, const std::uint8_t* second)
{
    std::uint64_t one = 0;
    std::uint64_t other = 0;
    std::memcpy(&one, first, sizeof one);
    std::memcpy(&other, second, sizeof other);
    return (one * 0x9E3779B97F4A7C15) + (other * 0xBF58476D1CE4E5B9);
}

/// What the search asks of a round of a game. Scores are for the side to move, in hundredths of a stone.
template<class Tree>
concept GameTree = requires(const Tree tree, const typename Tree::Board board, typename Tree::Board room,
                            typename Tree::Move move, std::span<const typename Tree::Board> line) {
    // As `Machine` has them. The table remembers a move by the number of its start.
    { tree.startsOf(board) } -> std::same_as<Starts>;
    {
        tree.anyChild(board, 0, room, [](const auto& /*move*/, const auto& /*child*/) { return true; })
    } -> std::same_as<bool>;
    { tree.play(board, move) } -> std::same_as<typename Tree::Board>;
    // The first board, which came of the second, where it turns out to have no move.
    { tree.settled(board, board) } -> std::same_as<typename Tree::Board>;
    { tree.keyOf(board) } -> std::same_as<std::uint64_t>;
    // Quicker, and the same for equal boards. Its upper bits are well mixed.
    { Tree::roughKeyOf(board) } -> std::same_as<std::uint64_t>;
    // The part of the score that the key leaves out.
    { tree.secured(board) } -> std::same_as<int>;
    // It is told whether an earlier position could come back.
    { tree.rangeOf(board, true) } -> std::same_as<ScoreRange>;
    { tree.guess(board) } -> std::same_as<int>;
    // Whether the parent of a board, or anything before it, could come back.
    { tree.mayRecur(board, board) } -> std::same_as<bool>;
    // The final score, if the board ends the round by repeating one of the line.
    { tree.repetition(board, line) } -> std::same_as<std::optional<int>>;
    { tree.selectivity() } -> std::convertible_to<Selectivity>;
    // Whether a move from the first board to the second is part of a turn that is searched for free.
    { tree.isFreeMove(board, board) } -> std::same_as<bool>;
    // Tells apart moves that look alike; the higher is tried first.
    { tree.precedenceOf(move) } -> std::same_as<int>;
};

} // namespace sowstone::detail
