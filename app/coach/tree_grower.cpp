#include "app/coach/tree_grower.h"

#include "engine/rules/notation.h"

#include <algorithm>

namespace sowstone {

TreeGrower::TreeGrower(const Game& game, const std::filesystem::path& tablesFolder)
    : m_rules(game.rules()), m_start(game.start()), m_analyst(game.rules(), tablesFolder)
{
}

void TreeGrower::grow(const Game& game, std::size_t root, int depth, const std::stop_token& stop,
                      const std::function<void(const std::vector<TreeLevel>&)>& report)
{
    const std::size_t end = std::max(root + depth, game.ply() + 1);
    // Each round shows the tree, then studies one more of its positions, which may change the best line.
    while (!stop.stop_requested()) {
        std::vector<TreeLevel> levels;
        std::optional<Game> unstudied;
        Game at = game;
        for (at.goTo(root); at.ply() < end && !at.isOver() && !stop.stop_requested();) {
            const Valued& known = valued(at, false, stop);
            if (!known.studied && (!unstudied || at.ply() == game.ply())) {
                unstudied = at;
            }
            const Cell followed = at.ply() < game.ply() ? game.line()[at.ply()] : known.values.front().move;
            levels.push_back(
                {.nodes = treeNodes(at, known.values), .best = known.values.front(), .followed = followed});
            std::ignore = at.play(followed);
        }
        report(levels);
        if (!unstudied) {
            return;
        }
        valued(*unstudied, true, stop);
    }
}

const TreeGrower::Valued& TreeGrower::valued(const Game& game, bool study, const std::stop_token& stop)
{
    Valued& known = m_valued[toString(game.moves())];
    if (known.values.empty()) {
        known.values = m_analyst.valueMoves(game, Effort::glance()); // too short to need stopping
        known.studied = std::ranges::all_of(known.values, &MoveValue::proven);
    } else if (study) {
        std::vector<MoveValue> values = m_analyst.valueMoves(game, Effort::study(), stop);
        if (!stop.stop_requested()) {
            known = {.values = std::move(values), .studied = true};
        }
    }
    return known;
}

} // namespace sowstone
