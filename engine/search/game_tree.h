#pragma once
// Not part of the stable interface.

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

/// The selective search follows a move one move less far for each `step` by which it looks worse than the best
/// so far, after `handicap` is taken from it. With the small networks, half of this step played worse at equal
/// work, and so did twice as much; in the games beyond the first family, three and eight times as much gained
/// nothing.
struct Selectivity {
    int step = 110;
    int handicap = 0;
};

/// What the search asks of a round of a game. Scores are for the side to move, in hundredths of a stone.
template<class Tree>
concept GameTree = requires(const Tree tree, const typename Tree::Board board, typename Tree::Move move,
                            typename Tree::Branches branches, const typename Tree::Branch branch,
                            std::span<const typename Tree::Board> line, std::uint8_t tag) {
    // The legal moves, each with whatever the tree wants to keep for playing it.
    { tree.branchesOf(board) } -> std::same_as<typename Tree::Branches>;
    { tree.moveOf(branch) } -> std::same_as<typename Tree::Move>;
    { tree.after(board, branch) } -> std::same_as<typename Tree::Board>;
    { tree.play(board, move) } -> std::same_as<typename Tree::Board>;
    // The table remembers a move by a byte. `take` removes a branch with that tag.
    { tree.tagOf(move) } -> std::same_as<std::uint8_t>;
    { tree.take(branches, tag) } -> std::same_as<std::optional<typename Tree::Branch>>;
    { tree.keyOf(board) } -> std::same_as<std::uint64_t>;
    // The part of the score that the key leaves out.
    { tree.secured(board) } -> std::same_as<int>;
    // It is told whether an earlier position could come back.
    { tree.rangeOf(board, true) } -> std::same_as<ScoreRange>;
    { tree.guess(board) } -> std::same_as<int>;
    // Whether the parent of a board, or anything before it, could come back.
    { tree.mayRecur(board, board) } -> std::same_as<bool>;
    // The final score, if the board ends the round by repeating one of the line.
    { tree.repetition(board, line) } -> std::same_as<std::optional<int>>;
    { Tree::selectivity } -> std::convertible_to<Selectivity>;
    // Whether extra turns are few enough to be searched for free.
    { tree.hasShortTurns() } -> std::same_as<bool>;
    // Tells apart moves that look alike; the higher is tried first.
    { tree.precedenceOf(branch) } -> std::same_as<int>;
};

} // namespace sowstone::detail
