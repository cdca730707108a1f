#include "engine/coach/move_tree.h"

#include "engine/game/move_summary.h"
#include "engine/search/engine.h"

#include <algorithm>

namespace sowstone {
namespace {

struct Walk {
    int depth;
    const MoveValuer& valuer;
    const std::function<void(const TreeNode&, int, bool)>& visit;

    void from(Game& game, int level, bool onBestLine) const
    {
        if (level > depth || game.isOver()) {
            return;
        }
        for (const TreeNode& node : treeNodes(game, valuer(game, depth - level + 1))) {
            visit(node, level, onBestLine && node.best);
            if (game.play(node.value.move)) {
                from(game, level + 1, onBestLine && node.best);
                game.undo();
            }
        }
    }
};

} // namespace

std::vector<TreeNode> treeNodes(const Game& game, std::span<const MoveValue> values)
{
    const Side mover = game.position().toMove();
    const std::vector<Move> order = game.legalMoves();
    Game next = game;
    std::vector<TreeNode> nodes;
    for (const MoveValue& value : values) {
        std::ignore = next.play(value.move);
        nodes.push_back({.value = value,
                         .gain = gainOf(next, game.ply(), mover),
                         .opponentGain = gainOf(next, game.ply(), opponent(mover)),
                         .extraTurn = summaryOf(next, game.ply()).extraTurn,
                         .endsGame = next.isOver(),
                         .best = nodes.empty()});
        next.undo();
    }
    std::ranges::sort(nodes, {},
                      [&order](const TreeNode& node) { return std::ranges::find(order, node.value.move); });
    return nodes;
}

MoveValuer lookAheadValuer()
{
    return [](const Game& game, int levelsLeft) {
        // A table of its own for each search, since deeper results from another would change the values.
        const std::size_t tableBytes = std::size_t{1024} << std::min(levelsLeft, 13);
        return Engine({.rules = game.rules(), .searchBytes = tableBytes, .countsStores = true})
            .go(game, {.search = {.depth = levelsLeft, .tolerance = SearchOptions::everyMove}})
            .moves;
    };
}

void walkTree(const Game& game, int depth, const MoveValuer& valuer,
              const std::function<void(const TreeNode&, int, bool)>& visit)
{
    Game walked = game;
    Walk{.depth = depth, .valuer = valuer, .visit = visit}.from(walked, 1, true);
}

} // namespace sowstone
