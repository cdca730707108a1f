#pragma once

#include "engine/search/search.h"

namespace sowstone {

/// One move in the tree of those to come.
struct TreeNode {
    MoveValue value;
    int gain = 0;         ///< for the mover's store
    int opponentGain = 0; ///< from a tuzdyk or the final sweep
    bool extraTurn = false;
    bool endsGame = false;
    bool best = false; ///< the one of its siblings that the best line follows
};
/// The moves of the present position in the order of their pits. `values` has them best first.
[[nodiscard]] std::vector<TreeNode> treeNodes(const Game& game, std::span<const MoveValue> values);

/// Values the moves of a position, best first, given how many levels of the tree are left.
using MoveValuer = std::function<std::vector<MoveValue>(const Game&, int levelsLeft)>;

/// The valuer of a search that looks exactly as far as the tree goes and counts the stores, as `cpu:depth=N`
/// does.
[[nodiscard]] MoveValuer lookAheadValuer();

/// Visits every move to `depth` levels, each before those that follow it. `level` counts from 1.
/// It holds one line at a time, so a large tree takes little memory.
void walkTree(const Game& game, int depth, const MoveValuer& valuer,
              const std::function<void(const TreeNode&, int level, bool onBestLine)>& visit);

} // namespace sowstone
