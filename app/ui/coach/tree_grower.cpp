#include "app/ui/coach/tree_grower.h"

#include "app/ui/common/endgame_tables.h"
#include "engine/rules/notation.h"

#include <algorithm>
#include <ranges>

namespace sowstone {
namespace {

constexpr int looksInAll = 5;

/// The order in which positions are looked at again, once each has had its glance.
enum class Turn : std::uint8_t { StudyPresent, StudyOthers, PersistWithPresent, Never };

Turn turnOf(int looks, bool present)
{
    if (looks == 1) {
        return present ? Turn::StudyPresent : Turn::StudyOthers;
    }
    return present && looks < looksInAll ? Turn::PersistWithPresent : Turn::Never;
}

/// A proof gives a value and no line, so the line of the look before stands in.
void keepLongerLines(std::vector<MoveValue>& values, const std::vector<MoveValue>& earlier)
{
    for (MoveValue& value : values | std::views::drop(1)) {
        const auto before = std::ranges::find(earlier, value.move, &MoveValue::move);
        if (value.line.size() <= 1 && before != earlier.end()) {
            value.line = before->line;
        }
    }
}

} // namespace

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
        Turn earliest = Turn::Never;
        Game at = game;
        for (at.goTo(root); at.ply() < end && !at.isOver() && !stop.stop_requested();) {
            const Valued& known = valued(at, false, stop);
            if (const Turn turn = turnOf(known.looks, at.ply() == game.ply()); turn < earliest) {
                earliest = turn;
                unstudied = at;
            }
            const Move followed = at.ply() < game.ply() ? game.line()[at.ply()] : known.values.front().move;
            levels.push_back(
                {.nodes = treeNodes(at, known.values), .values = known.values, .followed = followed});
            std::ignore = at.play(followed);
        }
        report(levels);
        if (!unstudied) {
            return;
        }
        valued(*unstudied, true, stop);
    }
}

const TreeGrower::Valued& TreeGrower::valued(const Game& game, bool lookAgain, const std::stop_token& stop)
{
    Valued& known = m_valued[toString(game.moves())];
    if (known.looks == 0 || lookAgain) {
        const Effort persistence = EndgameTables::persistence(m_rules);
        const std::array<Effort, looksInAll> efforts{Effort::glance(), Effort::study(), persistence,
                                                     Effort{4 * persistence.searchNodes, {}},
                                                     Effort{16 * persistence.searchNodes, {}}};
        // A glance is too short to need stopping, and must give values.
        std::vector<MoveValue> values =
            m_analyst.valueMoves(game, efforts.at(known.looks), lookAgain ? stop : std::stop_token());
        if (!lookAgain || !stop.stop_requested()) {
            keepLongerLines(values, known.values);
            known.looks = std::ranges::all_of(values, &MoveValue::proven) ? looksInAll : known.looks + 1;
            known.values = std::move(values);
        }
    }
    return known;
}

} // namespace sowstone
