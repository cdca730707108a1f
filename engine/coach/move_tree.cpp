#include "engine/coach/move_tree.h"

#include "engine/game/move_summary.h"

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
    const Position& before = game.position();
    const Side mover = before.toMove();
    std::vector<TreeNode> nodes;
    for (const MoveValue& value : values) {
        const Events events = game.preview(value.move).value();
        Position after = before;
        for (const Event& event : events) {
            replay(event, after);
        }
        nodes.push_back({.value = value,
                         .gain = after.store(mover) - before.store(mover),
                         .opponentGain = after.store(opponent(mover)) - before.store(opponent(mover)),
                         .extraTurn = summarize(events).extraTurn,
                         .endsGame = after.isOver(),
                         .best = nodes.empty()});
    }
    std::ranges::sort(nodes, {}, [](const TreeNode& node) { return node.value.move.id(); });
    return nodes;
}

MoveValuer lookAheadValuer()
{
    return [](const Game& game, int levelsLeft) {
        // A table of its own for each search, since deeper results from another would change the values.
        const std::size_t tableBytes = std::size_t{1024} << std::min(levelsLeft, 13);
        return Searcher(Evaluation(), Horizon::Even, tableBytes)
            .search(game, {.depth = levelsLeft, .tolerance = SearchOptions::everyMove})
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
