#include "app/ui/coach/analysis.h"

#include "app/support/application.h"
#include "app/support/language.h"
#include "app/ui/board/cell_id.h"
#include "app/ui/coach/study.h"
#include "app/words/coach_words.h"
#include "app/words/error_words.h"
#include "app/words/player_words.h"
#include "app/words/strings.h"

namespace sowstone {
namespace {

constexpr int deepest = 20;

} // namespace

Analysis::Analysis(QObject* parent) : QObject(parent)
{
    connect(&m_controller, &GameController::plyChanged, this, &Analysis::followBoard);
    connect(&m_controller, &GameController::positionChanged, this, &Analysis::followBoard);
    connect(LanguageWatcher::instance(), &LanguageWatcher::changed, this, &Analysis::publish);
}

void Analysis::explore(GameController* source, bool lastTurn)
{
    const Game& game = source->game();
    std::size_t root = game.ply();
    while (lastTurn && root > 0 && game.line()[root - 1].side() == game.moves().back().side()) {
        --root;
    }
    open(studyOf(game, source->players()), root);
}

void Analysis::explorePosition(const QString& rules, const QString& position)
{
    if (const auto start = readGame(rules, position)) {
        open(studyOf(*start, {}), 0);
    }
}

void Analysis::open(StoredGame study, std::size_t root)
{
    m_moves.assign(study.game.moves().begin(), study.game.moves().end());
    m_root = root;
    m_levels.clear();
    m_controller.open(std::move(study));
    regrow();
}

void Analysis::select(int level, int cell)
{
    const auto pit = cellWithId(cell);
    if (!pit || level < 0 || level >= std::ssize(m_levels)) {
        return;
    }
    std::vector<Cell> line(level, *pit);
    std::ranges::transform(std::span(m_levels).first(level), line.begin(), &TreeLevel::followed);
    line.push_back(*pit);
    if (Game game = m_controller.game().upTo(m_root); game.playAll(line)) {
        m_controller.open(studyOf(std::move(game), m_controller.players()));
    }
}

void Analysis::selectSibling(int step)
{
    if (level() == 0 || level() > std::ssize(m_levels)) {
        descend();
        return;
    }
    const std::vector<TreeNode>& siblings = m_levels[level() - 1].nodes;
    const auto shown =
        std::ranges::find(siblings, m_moves.back(), [](const TreeNode& node) { return node.value.move; });
    const auto next = std::clamp<std::ptrdiff_t>(shown - siblings.begin() + step, 0, std::ssize(siblings) - 1);
    select(level() - 1, siblings[next].value.move.id());
}

void Analysis::descend()
{
    if (const TreeLevel* here = present()) {
        select(level(), here->best.move.id());
    }
}

void Analysis::ascend()
{
    m_controller.showMove(m_controller.ply() - 1);
}

void Analysis::setDepth(int depth)
{
    m_depth = std::clamp(depth, 1, deepest);
    emit depthChanged();
    regrow();
}

void Analysis::setPaused(bool paused)
{
    if (std::exchange(m_paused, paused) != paused) {
        regrow();
    }
}

QString Analysis::verdict() const
{
    const Position& position = m_controller.game().position();
    if (const auto outcome = Outcome::of(position)) {
        return PlayerWords::gameOver(m_controller.players(), *outcome);
    }
    const TreeLevel* here = present();
    if (here == nullptr) {
        return {};
    }
    const bool proven =
        std::ranges::all_of(here->nodes, [](const TreeNode& node) { return node.value.proven; });
    return CoachWords::verdict(here->best.score, proven, position.toMove(), m_controller.players());
}

QString Analysis::bestLine() const
{
    const TreeLevel* here = present();
    if (here == nullptr) {
        return {};
    }
    constexpr std::size_t repliesShown = 6;
    const std::span<const Cell> line(here->best.line);
    const auto turn = static_cast<std::size_t>(
        std::ranges::find(line, opponent(here->best.move.side()), &Cell::side) - line.begin());
    if (turn == line.size()) {
        return tr("Best turn: %1.").arg(CoachWords::line(line));
    }
    return tr("Best turn: %1. Then: %2.")
        .arg(CoachWords::line(line.first(turn)),
             CoachWords::line(line.subspan(turn, std::min(repliesShown, line.size() - turn))));
}

void Analysis::followBoard()
{
    const std::span<const Cell> moves = m_controller.game().moves();
    if (std::ranges::equal(moves, m_moves)) {
        return;
    }
    // The levels down to where the old and the new line part are still right, and stay on show.
    const auto shared = static_cast<std::size_t>(std::ranges::mismatch(moves, m_moves).in1 - moves.begin());
    if (shared < m_root || moves.size() > m_root + deepest) {
        m_root = moves.size();
        m_levels.clear();
    }
    m_moves.assign(moves.begin(), moves.end());
    for (std::size_t above = 0; above < m_levels.size() && m_root + above < moves.size(); ++above) {
        if (std::exchange(m_levels[above].followed, moves[m_root + above]) != moves[m_root + above]) {
            m_levels.resize(above + 1);
        }
    }
    regrow();
}

void Analysis::regrow()
{
    m_task.cancel();
    m_thinking = !m_paused && m_controller.isStarted();
    publish();
    if (!m_thinking) {
        return;
    }
    m_task.start([this, game = m_controller.game(), root = m_root, depth = m_depth,
                  folder = tablesFolder()](const auto& stop, const auto& post) {
        if (!m_grower || !m_grower->suits(game)) {
            m_grower.emplace(game, folder);
        }
        m_grower->grow(game, root, depth, stop, [&](const std::vector<TreeLevel>& levels) {
            post([this, levels] {
                m_levels = levels;
                publish();
            });
        });
        post([this] {
            m_thinking = false;
            emit changed();
        });
    });
}

const TreeLevel* Analysis::present() const
{
    return level() < std::ssize(m_levels) ? &m_levels[level()] : nullptr;
}

void Analysis::publish()
{
    QList<PitValueEntry> pits;
    QList<TreeLevelEntry> movers;
    QList<TreeNodeEntry> nodeRows;
    double parentColumn = (columns() - 1) / 2.0;
    for (int index = 0; index < std::ssize(m_levels); ++index) {
        const TreeLevel& row = m_levels[index];
        const auto count = static_cast<double>(row.nodes.size());
        const double above = parentColumn;
        double column = std::clamp(above - ((count - 1) / 2), 0.0, columns() - count);
        movers.append(TreeLevelEntry{PlayerWords::name(m_controller.players(), row.followed.side())});
        for (const TreeNode& node : row.nodes) {
            const auto& [move, score, proven, line] = node.value;
            const bool followed = move == row.followed;
            const QString outcome = CoachWords::outcome(score, proven);
            nodeRows.append({index, column, above, move.id(), toQString(move), CoachWords::gains(node), outcome,
                             node.best, followed, followed && index == level() - 1});
            if (index == level()) {
                pits.append({m_controller.board()->layout().handSpot(move), CoachWords::figure(score, proven),
                             outcome, score == row.best.score});
            }
            parentColumn = followed ? column : parentColumn;
            ++column;
        }
    }
    m_pitValues.set(pits);
    m_levelRows.set(movers);
    m_nodes.set(nodeRows);
    emit changed();
}

} // namespace sowstone
