#include "app/ui/board/game_controller.h"

#include "app/support/application.h"
#include "app/ui/board/cell_id.h"
#include "app/words/error_words.h"
#include "app/words/player_words.h"
#include "app/words/strings.h"
#include "engine/search/evaluation.h"

#include <QRandomGenerator>
#include <spdlog/spdlog.h>

namespace sowstone {
namespace {

/// The computer lets the eye rest on a position this long, at the normal pace, before it moves.
constexpr int cpuPauseMs = 450;
/// "Look ahead 64 moves" would never end, so a set depth gets this long and plays what it has.
constexpr std::chrono::milliseconds longestThought(10'000);
constexpr Cpu topLevel{.strength = Cpu::maxLevel};

} // namespace

GameController::GameController(QObject* parent)
    : QObject(parent), m_seed(QRandomGenerator::global()->generate64())
{
    m_cpuPause.setSingleShot(true);
    connect(&m_cpuPause, &QTimer::timeout, this, &GameController::offerCpuMove);
    connect(&m_board, &BoardModel::animationFinished, this, [this] {
        startCpuPause();
        publish();
    });
}

QString GameController::start(const QString& rules, const QString& south, const QString& north, bool southFirst)
{
    const auto chosenRules = readRules(rules);
    if (!chosenRules) {
        return chosenRules.error();
    }
    return startFrom(rules, toQString(chosenRules->start(southFirst ? Side::South : Side::North)), south,
                     north);
}

QString GameController::startFrom(const QString& rules, const QString& position, const QString& south,
                                  const QString& north)
{
    const auto chosenRules = readRules(rules);
    const auto start =
        chosenRules.and_then([&](const Rules& parsed) { return readPosition(position, parsed); });
    const auto chosen = PlayerWords::readPlayers(south, north);
    if (!start || !chosen) {
        return start ? chosen.error() : start.error();
    }
    open({.game = Game(*chosenRules, *start), .south = chosen->south, .north = chosen->north});
    return {};
}

bool GameController::resume(qint64 id)
{
    auto stored = m_library ? m_library->load(id) : std::nullopt;
    if (stored) {
        open(std::move(*stored));
    }
    return stored.has_value();
}

void GameController::open(StoredGame stored)
{
    m_stored = std::move(stored);
    m_livePly = game().ply();
    m_started = true;
    spdlog::info("Game of {} from {}, at move {}", toString(game().rules()), toString(game().start()),
                 m_livePly);
    showPosition();
    emit opened();
}

void GameController::restart()
{
    startAgain(game().start().toMove());
}

void GameController::rematch()
{
    startAgain(opponent(game().start().toMove()));
}

void GameController::startAgain(Side first)
{
    Position start = game().start();
    start.setToMove(first);
    open({.game = Game(game().rules(), start), .south = m_stored.south, .north = m_stored.north});
}

void GameController::play(int cell)
{
    const auto pit = cellWithId(cell);
    if (!m_started || !pit) {
        return;
    }
    if (m_board.isAnimating()) {
        m_board.finishAnimation();
        return;
    }
    auto fault = sowstone::refusal(game().rules(), game().position(), *pit);
    if (!fault && !personToMove()) {
        fault = Refusal::OpponentsPit;
    }
    if (fault) {
        m_refusal = {*fault, *pit};
        emit changed();
        return;
    }
    if (isBrowsing()) {
        if (ratingAtStake()) {
            emit consentNeeded(cell);
            return;
        }
        m_stored.assisted = true;
    }
    commit(*pit);
}

void GameController::playNumber(int number)
{
    if (number >= 1 && number <= maxPits) {
        play(Cell::pit(game().position().toMove(), number - 1).id());
    }
}

void GameController::undo()
{
    const auto target = undoTarget();
    if (!target) {
        return;
    }
    if (!hasPerson()) {
        showMove(static_cast<int>(*target));
    } else if (ratingAtStake()) {
        emit consentNeeded(-1);
    } else {
        m_stored.assisted = true;
        moveLivePly(*target);
    }
}

void GameController::redo()
{
    if (!canRedo()) {
        return;
    }
    std::size_t target = game().ply() + 1;
    while (hasPerson() && target < game().line().size() && !isPerson(game().line()[target].side())) {
        ++target;
    }
    if (target <= m_livePly) {
        showMove(static_cast<int>(target));
    } else {
        moveLivePly(target);
    }
}

void GameController::waiveRating()
{
    if (!m_stored.assisted && !game().positionAt(m_livePly).isOver()) {
        m_stored.assisted = true;
        save();
        emit changed();
    }
}

void GameController::showMove(int ply)
{
    if (ply >= 0 && m_stored.game.goTo(static_cast<std::size_t>(ply))) {
        showPosition();
    }
}

void GameController::replayMove()
{
    if (game().ply() > 0) {
        m_board.show(game().rules(), game().earlier().back());
        m_board.animate(game().eventsOf(game().ply() - 1));
        publish();
    }
}

std::optional<MoveSummary> GameController::preview() const
{
    const auto pit = cellWithId(m_pointedCell);
    if (!pit || !personToMove()) {
        return std::nullopt;
    }
    const auto events = game().preview(*pit);
    return events ? std::optional(summarize(*events)) : std::nullopt;
}

void GameController::setPaused(bool paused)
{
    if (std::exchange(m_paused, paused) != paused) {
        startCpuPause();
        emit pausedChanged();
    }
}

void GameController::pointAt(int cell)
{
    if (std::exchange(m_pointedCell, cell) != cell) {
        pointOnBoard();
        emit pointedChanged();
    }
}

QString GameController::rules() const
{
    return toQString(game().rules());
}

QString GameController::position() const
{
    return toQString(game().position());
}

bool GameController::southToMove() const
{
    const bool stillMoving = m_board.isAnimating() && game().ply() > 0;
    return (stillMoving ? game().moves().back().side() : game().position().toMove()) == Side::South;
}

bool GameController::personToMove() const
{
    return m_started && !game().isOver() && !m_board.isAnimating() && isPerson(game().position().toMove());
}

bool GameController::ratingAtStake() const
{
    return m_started && m_stored.isRated() && !game().positionAt(m_livePly).isOver();
}

bool GameController::isAfterCpuMove() const
{
    return personToMove() && game().ply() > 0 && !isPerson(game().moves().back().side());
}

bool GameController::cpuToMove() const
{
    return m_started && !game().isOver() && !isBrowsing() && !isPerson(game().position().toMove());
}

std::optional<std::size_t> GameController::undoTarget() const
{
    for (std::size_t ply = game().ply(); ply-- > 0;) {
        if (!hasPerson() || isPerson(game().line()[ply].side())) {
            return ply;
        }
    }
    return std::nullopt;
}

CellSet GameController::lastTurn() const
{
    // Against the computer it is the computer's turn that stays marked, through a person's extra turns.
    const bool againstCpu = isAgainstCpu() && !isBrowsing();
    auto move = game().moves().rbegin();
    const auto none = game().moves().rend();
    while (againstCpu && move != none && isPerson(move->side())) {
        ++move;
    }
    CellSet pits;
    for (const auto last = move; move != none && move->side() == last->side(); ++move) {
        pits = pits.with(*move);
    }
    return pits;
}

void GameController::commit(Cell pit)
{
    if (!m_stored.game.play(pit)) {
        return;
    }
    m_livePly = game().ply();
    save();
    emit moved(pit.id());
    restartCpu();
    spdlog::debug("Showing move {}", m_livePly);
    m_board.animate(game().eventsOf(m_livePly - 1));
    publish();
}

void GameController::moveLivePly(std::size_t ply)
{
    m_stored.game.goTo(ply);
    m_livePly = ply;
    save();
    showPosition();
}

void GameController::save()
{
    if (m_library && !game().line().empty()) {
        const std::size_t shown = game().ply();
        m_stored.game.goTo(m_livePly);
        m_library->save(m_stored);
        m_stored.game.goTo(shown);
    }
}

void GameController::showPosition()
{
    m_provenMargin.reset();
    m_board.show(game().rules(), game().position());
    restartCpu();
    startCpuPause();
    publish();
}

void GameController::restartCpu()
{
    m_thought.reset();
    m_search.cancel();
    if (!cpuToMove()) {
        return;
    }
    const Cpu cpu = *players()[game().position().toMove()].cpu;
    if (cpu == topLevel) {
        emit tablesWanted(rules());
    }
    ThinkOptions options;
    options.seed = m_seed++;
    options.tablesFolder = tablesFolder();
    options.timeLimit = cpu.kind == Cpu::Kind::Depth ? std::optional(longestThought) : std::nullopt;
    const bool solverInUse = m_stored.south.cpu == topLevel || m_stored.north.cpu == topLevel;
    m_search.start([this, game = game(), cpu, options, solverInUse](const auto& stop,
                                                                    const auto& post) mutable {
        if (!m_thinker || !solverInUse) {
            m_thinker.emplace(); // gives back the memory of a solver from an earlier game
        }
        options.stop = stop;
        post([this, thought = m_thinker->think(game, cpu, options)] {
            spdlog::debug("Thought: score {}, depth {}, {} nodes", thought.score, thought.depth, thought.nodes);
            m_thought = thought;
            offerCpuMove();
        });
    });
}

void GameController::startCpuPause()
{
    m_cpuPause.start(qRound(cpuPauseMs * m_board.pace()));
}

void GameController::offerCpuMove()
{
    if (!m_thought || !m_thought->move || m_paused || m_board.isAnimating() || m_cpuPause.isActive()) {
        return;
    }
    // A lower level would not follow its proof through, and the verdict would be a hint.
    const bool announced = m_thought->proven && players()[m_thought->move->side()].cpu == topLevel;
    m_provenMargin = announced ? std::optional(m_thought->score / scorePerStone) : std::nullopt;
    commit(*m_thought->move);
}

void GameController::pointOnBoard()
{
    m_refusal.reset();
    m_board.point({.playable = personToMove() ? game().legalMoves() : CellSet(),
                   .lastMoves = lastTurn(),
                   .preview = preview()});
}

void GameController::publish()
{
    pointOnBoard();
    emit changed();
}

} // namespace sowstone
