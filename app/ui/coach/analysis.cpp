#include "app/ui/coach/analysis.h"

#include "app/support/application.h"
#include "app/support/follow.h"
#include "app/support/language.h"
#include "app/text/coach_words.h"
#include "app/text/notation_words.h"
#include "app/text/piece_words.h"
#include "app/text/player_words.h"

namespace sowstone {
namespace {

constexpr int deepest = 20;

/// The board has room for one value at each pit.
bool isBestOfItsPit(const TreeNode& node, std::span<const TreeNode> siblings)
{
    const auto merit = [&node](const TreeNode& other) {
        return std::pair(other.value.move.pit == node.value.move.pit, other.value.score);
    };
    return !node.value.move.isSwap() && &*std::ranges::max_element(siblings, {}, merit) == &node;
}

bool isProven(const TreeLevel& level)
{
    return std::ranges::all_of(level.nodes, [](const TreeNode& node) { return node.value.proven; });
}

} // namespace

Analysis::Analysis(QObject* parent) : QObject(parent)
{
    connect(LanguageWatcher::instance(), &LanguageWatcher::changed, this, &Analysis::publish);
}

void Analysis::setStudy(Study* study)
{
    follow(m_study, study, this);
    if (study != nullptr) {
        connect(study, &Study::changed, this, &Analysis::followBoard);
        connect(study->game()->board(), &BoardModel::turnedChanged, this, &Analysis::publish);
    }
}

void Analysis::begin(bool lastTurn)
{
    if (board().game().isOver()) {
        m_study->back();
    }
    const Game& game = board().game();
    m_root = game.ply();
    while (lastTurn && m_root > 0 && game.line()[m_root - 1].side() == game.moves().back().side()) {
        --m_root;
    }
    m_moves.assign(game.moves().begin(), game.moves().end());
    m_levels.clear();
    regrow();
}

std::vector<MoveValue> Analysis::bestLines() const
{
    constexpr std::size_t mostLines = 3;
    const std::size_t longestLine = board().game().rules().hasLongMoves() ? 5
                                    : board().board()->isNumbered()       ? 8
                                                                          : 10;
    std::vector<MoveValue> values = present() != nullptr ? present()->values : std::vector<MoveValue>();
    values.resize(std::min(values.size(), mostLines));
    for (MoveValue& value : values) {
        value.line.resize(std::min(value.line.size(), longestLine));
    }
    return values;
}

void Analysis::playLine(int row)
{
    if (const std::vector<MoveValue> values = bestLines(); row >= 0 && row < std::ssize(values)) {
        m_study->addLine(values[row].line);
    }
}

void Analysis::select(int level, int branch)
{
    if (level < 0 || level >= std::ssize(m_levels) || branch < 0 ||
        branch >= std::ssize(m_levels[level].nodes)) {
        return;
    }
    std::vector<Move> line(level);
    std::ranges::transform(std::span(m_levels).first(level), line.begin(), &TreeLevel::followed);
    line.push_back(m_levels[level].nodes[branch].value.move);
    if (Game game = board().game().upTo(m_root); game.playAll(line)) {
        m_study->look(game);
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
    select(level() - 1, static_cast<int>(next));
}

void Analysis::descend()
{
    if (const TreeLevel* here = present()) {
        select(level(),
               static_cast<int>(std::ranges::find(here->nodes, true, &TreeNode::best) - here->nodes.begin()));
    }
}

void Analysis::ascend()
{
    m_study->back();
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
    if (!m_study) {
        return {};
    }
    if (const auto outcome = board().game().outcome()) {
        return PlayerWords::gameOver(board().players(), *outcome);
    }
    const TreeLevel* here = present();
    if (here == nullptr || !m_failure.isEmpty()) {
        return m_failure;
    }
    MoveValue best = here->values.front();
    best.proven =
        isProven(*here) || (best.proven && best.score >= CoachWords::winningScore(board().game().rules()));
    const Rewording pieces = PieceWords::of(board().game().rules());
    return CoachWords::verdict(best, board().players(), board().game().rules());
}

QString Analysis::bestLine() const
{
    const TreeLevel* here = present();
    if (here == nullptr) {
        return {};
    }
    constexpr std::size_t repliesShown = 6;
    const std::span<const Move> line(here->values.front().line);
    const auto turn = static_cast<std::size_t>(
        std::ranges::find(line, opponent(here->values.front().move.side()), &Move::side) - line.begin());
    Game game = board().game();
    const QString bestTurn = NotationWords::line(game, line.first(turn));
    if (turn == line.size() || !game.playAll(line.first(turn))) {
        return tr("Best turn: %1.").arg(bestTurn);
    }
    return tr("Best turn: %1. Then: %2.")
        .arg(bestTurn,
             NotationWords::line(game, line.subspan(turn, std::min(repliesShown, line.size() - turn))));
}

void Analysis::followBoard()
{
    const std::span<const Move> moves = board().game().moves();
    const bool isSameGame =
        m_start.rules() == board().game().rules() && m_start.start() == board().game().start();
    if (isSameGame && std::ranges::equal(moves, m_moves)) {
        return;
    }
    m_start = board().game().upTo(0);
    // The levels down to where the old and the new line part are still right, and stay on show.
    const auto shared = static_cast<std::size_t>(std::ranges::mismatch(moves, m_moves).in1 - moves.begin());
    if (!isSameGame || shared < m_root || moves.size() > m_root + deepest) {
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
    m_failure.clear();
    m_thinking = !m_paused && m_study && board().isStarted();
    publish();
    if (!m_thinking) {
        return;
    }
    const auto grow = [this, game = board().game(), root = m_root, depth = m_depth,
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
            if (present() != nullptr && !isProven(*present())) {
                emit tablesWanted(board().rules());
            }
        });
    };
    m_task.start(grow, [this](const QString& cause) {
        m_thinking = false;
        m_failure = joinSentences({tr("The analysis has stopped."), cause});
        emit changed();
    });
}

const TreeLevel* Analysis::present() const
{
    return level() < std::ssize(m_levels) ? &m_levels[level()] : nullptr;
}

int Analysis::columns() const
{
    std::size_t widest = 9; // so that the usual boards all have nodes of one size
    for (const TreeLevel& row : m_levels) {
        widest = std::max(widest, row.nodes.size());
    }
    return static_cast<int>(widest);
}

PitValueEntry Analysis::valueOnBoard(const MoveValue& value, bool best)
{
    const Rules& rules = board().game().rules();
    const BoardLayout& layout = board().board()->layout();
    const Move& move = value.move;
    QString figure = CoachWords::figure(value, rules);
    if (move.direction != Direction::Fixed) {
        const bool rightOfScreen = (move.direction == Direction::Right) == (move.side() == layout.bottomSide());
        figure = rightOfScreen ? figure + u'›' : u'‹' + figure;
    }
    // Only two rows of round pits have room between them.
    const bool between = rules.countsStones() && layout.board() != Look::Board::Slots;
    return {between ? layout.handSpot(move.pit) : layout.area(move.pit).center(), figure,
            NotationWords::move(board().game(), move) + ' ' + CoachWords::outcome(value, rules), best};
}

void Analysis::publish()
{
    if (!m_study) {
        return;
    }
    const Rules& rules = board().game().rules();
    QList<PitValueEntry> pits;
    QList<TreeLevelEntry> movers;
    QList<TreeNodeEntry> nodeRows;
    Game atLevel = board().game().upTo(m_root);
    double parentColumn = (columns() - 1) / 2.0;
    for (int index = 0; index < std::ssize(m_levels); ++index) {
        const TreeLevel& row = m_levels[index];
        const auto count = static_cast<double>(row.nodes.size());
        const double above = parentColumn;
        double column = std::clamp(above - ((count - 1) / 2), 0.0, columns() - count);
        movers.append(TreeLevelEntry{PlayerWords::name(board().players(), row.followed.side())});
        for (const TreeNode& node : row.nodes) {
            const Move& move = node.value.move;
            const bool followed = move == row.followed;
            const QString outcome = CoachWords::outcome(node.value, rules);
            nodeRows.append({index, column, above, static_cast<int>(&node - row.nodes.data()),
                             NotationWords::move(atLevel, move), CoachWords::gains(node),
                             CoachWords::figure(node.value, rules), outcome, node.best, followed,
                             followed && index == level() - 1});
            if (index == level() && isBestOfItsPit(node, row.nodes)) {
                pits.append(valueOnBoard(node.value, node.value.score == row.values.front().score));
            }
            parentColumn = followed ? column : parentColumn;
            ++column;
        }
        std::ignore = atLevel.playRecorded(row.followed);
    }
    QList<LineEntry> lines;
    for (const MoveValue& value : bestLines()) {
        lines.append({CoachWords::figure(value, rules), CoachWords::outcome(value, rules),
                      NotationWords::line(board().game(), value.line)});
    }
    m_lines.set(lines);
    m_pitValues.set(pits);
    m_levelRows.set(movers);
    m_nodes.set(nodeRows);
    emit changed();
}

} // namespace sowstone
