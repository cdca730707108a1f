#include "app/ui/board/game_controller.h"

#include "app/ui/board/cell_id.h"
#include "app/words/strings.h"

namespace sowstone {

using namespace std::chrono_literals;

GameController::GameController(QObject* parent) : GameState(parent)
{
    const auto setRest = [this] {
        m_session.setRest(std::chrono::round<std::chrono::milliseconds>(450ms * m_board.pace()));
    };
    setRest();
    m_session.setLongestThought(10s);
    connect(&m_board, &BoardModel::paceChanged, this, setRest);
    connect(&m_board, &BoardModel::animationFinished, this, [this] {
        m_session.proceed();
        publish();
    });
    connect(&m_session, &Session::opened, this, &GameController::showOpened);
    connect(&m_session, &Session::moved, this, &GameController::showMoved);
    connect(&m_session, &Session::rewound, this, [this] {
        takeGame();
        showPosition();
    });
    connect(&m_session, &Session::ended, this, [this] {
        takeGame();
        isBrowsing() ? showPosition() : publish();
        if (m_session.stored().declared) {
            emit endedEarly();
        }
    });
    connect(&m_session, &Session::savingBegan, this, &GameController::publish);
    connect(&m_session, &Session::identityChanged, this, &GameController::publish);
    connect(&m_session, &Session::failureChanged, this, &GameController::publish);
    connect(&m_session, &Session::drawOffered, this, &GameController::drawOffered);
    connect(&m_session, &Session::drawDeclined, this, &GameController::drawDeclined);
    connect(&m_session, &Session::clockChanged, this, &GameController::clockChanged);
    publish();
}

QString GameController::begin(GameSetup* setup)
{
    auto stored = setup->read();
    if (!stored) {
        return stored.error();
    }
    open(std::move(*stored));
    return {};
}

QString GameController::start(const QString& rules, const QString& south, const QString& north, bool southFirst)
{
    GameSetup setup;
    std::tie(setup.rules, setup.south, setup.north, setup.southFirst) =
        std::tie(rules, south, north, southFirst);
    return begin(&setup);
}

QString GameController::startFrom(const QString& rules, const QString& position, const QString& south,
                                  const QString& north)
{
    GameSetup setup;
    std::tie(setup.rules, setup.position, setup.south, setup.north) = std::tie(rules, position, south, north);
    return begin(&setup);
}

bool GameController::resume(qint64 id)
{
    m_session.keepTime();
    const auto waiting = m_saver ? m_saver->waiting(id) : std::nullopt;
    auto stored = waiting ? waiting->stored : m_library ? m_library->load(id) : std::nullopt;
    if (!stored) {
        return false;
    }
    for (Player* player : {&stored->south, &stored->north}) {
        player->engine = player->engine == QString() ? commandOf(*player) : player->engine;
    }
    m_started = true;
    m_session.open(std::move(*stored), waiting ? std::optional(waiting->ticket) : std::nullopt);
    return true;
}

void GameController::open(StoredGame stored)
{
    m_started = true;
    m_session.open(std::move(stored));
}

void GameController::close()
{
    m_started = false;
    m_session.open({});
}

void GameController::startAgain(Side first)
{
    const StoredGame& last = m_session.stored();
    Position start = game().start();
    start.setToMove(first);
    StoredGame next{.game = Game(game().rules(), start), .south = last.south, .north = last.north};
    if (last.clock && !last.imported) {
        next.clock = {.control = last.clock->control};
    }
    open(std::move(next));
}

void GameController::play(int cell)
{
    const auto pit = cellWithId(cell);
    if (!m_started || !pit) {
        return;
    }
    if (m_session.isSaving()) {
        m_earlyCell = cell;
    } else if (m_board.isAnimating()) {
        m_board.finishAnimation();
    } else if (isBrowsing() && ratingAtStake() && personToMove() && game().legalMoves().contains(*pit)) {
        emit consentNeeded(cell);
    } else if (const auto played = m_session.play(game().ply(), *pit); !played) {
        setRefusal(std::pair(played.error(), *pit));
    }
}

void GameController::playNumber(int number)
{
    play(idOfNumber((m_session.isSaving() ? m_session.game() : game()).position().toMove(), number));
}

void GameController::undo()
{
    const auto target = players().turnBefore(game());
    if (!target || m_session.isSaving()) {
        return;
    }
    if (!players().hasPerson()) {
        showMove(static_cast<int>(*target));
    } else if (ratingAtStake()) {
        emit consentNeeded(-1);
    } else {
        m_session.goTo(*target);
    }
}

void GameController::redo()
{
    if (!canRedo()) {
        return;
    }
    const Players both = players();
    std::size_t target = game().ply() + 1;
    while (both.hasPerson() && target < game().line().size() &&
           !both[game().line()[target].side()].isPerson()) {
        ++target;
    }
    if (target <= m_livePly) {
        showMove(static_cast<int>(target));
    } else {
        m_session.goTo(target);
    }
}

void GameController::resign()
{
    if (canConcede()) {
        m_board.finishAnimation();
        m_session.resign(concedingSide());
    }
}

void GameController::offerDraw()
{
    if (canConcede()) {
        m_board.finishAnimation();
        m_session.offerDraw(concedingSide());
    }
}

void GameController::step()
{
    if (game().canRedo()) {
        showMove(ply() + 1);
    } else if (isWatching()) {
        m_board.finishAnimation();
        setHalted(true);
        m_session.step();
    }
}

void GameController::retry()
{
    m_session.retry(commandOf(players()[m_session.game().position().toMove()]));
}

void GameController::showMove(int ply)
{
    if (ply >= 0 && !m_session.isSaving() && m_shown.goTo(static_cast<std::size_t>(ply))) {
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

std::optional<Outcome> GameController::outcome() const
{
    return game().ply() == m_livePly ? m_liveOutcome : Outcome::of(game().position());
}

Side GameController::concedingSide() const
{
    return players().onlyPerson().value_or(m_session.game().position().toMove());
}

std::optional<MoveSummary> GameController::preview() const
{
    const auto pit = cellWithId(m_pointedCell);
    if (!pit || !personToMove() || !m_previews) {
        return std::nullopt;
    }
    const auto events = game().preview(*pit);
    return events ? std::optional(summarize(*events)) : std::nullopt;
}

void GameController::setSaver(GameSaver* saver)
{
    m_saver = saver;
    m_session.setSaver(saver);
    emit libraryChanged();
}

void GameController::setPaused(bool paused)
{
    if (std::exchange(m_paused, paused) != paused) {
        m_session.setPaused(paused);
        emit pausedChanged();
    }
}

void GameController::setHalted(bool halted)
{
    if (std::exchange(m_halted, halted) != halted) {
        publish();
        emit haltedChanged();
    }
}

void GameController::setPreviews(bool previews)
{
    if (std::exchange(m_previews, previews) != previews) {
        pointOnBoard();
        emit pointedChanged();
    }
}

void GameController::pointAt(int cell)
{
    if (std::exchange(m_pointedCell, cell) != cell) {
        setRefusal({});
        pointOnBoard();
        emit pointedChanged();
    }
}

QString GameController::commandOf(const Player& engine) const
{
    const QList<Player> known = m_settings ? m_settings->engines() : QList<Player>();
    const auto found = std::ranges::find_if(known, [&](const Player& other) { return other.isSameAs(engine); });
    return found == known.end() ? QString() : *found->engine;
}

CellSet GameController::lastTurn() const
{
    // Against the computer it is the computer's turn that stays marked, through a person's extra turns.
    const bool againstCpu = isAgainstCpu() && !isBrowsing();
    auto move = game().moves().rbegin();
    const auto none = game().moves().rend();
    while (againstCpu && move != none && players()[move->side()].isPerson()) {
        ++move;
    }
    CellSet pits;
    for (const auto last = move; move != none && move->side() == last->side(); ++move) {
        pits = pits.with(*move);
    }
    return pits;
}

void GameController::takeGame()
{
    m_shown = m_session.game();
    m_livePly = m_shown.ply();
    m_liveOutcome = m_session.stored().outcome();
    m_earlyCell = m_session.isOver() ? std::nullopt : m_earlyCell;
    setRefusal({});
}

void GameController::showOpened()
{
    m_earlyCell.reset();
    takeGame();
    setHalted(false);
    showPosition();
    if (m_started) {
        emit opened();
    }
    constexpr Cpu topLevel{.strength = Cpu::maxLevel};
    if (!m_liveOutcome && (players().south.cpu == topLevel || players().north.cpu == topLevel)) {
        emit tablesWanted(rules());
    }
}

void GameController::showMoved(Cell pit)
{
    m_board.finishAnimation();
    takeGame();
    emit moved(pit.id());
    m_board.animate(game().eventsOf(m_livePly - 1));
    publish();
    if (const auto cell = std::exchange(m_earlyCell, std::nullopt); cell && personToMove()) {
        play(*cell);
    }
}

void GameController::showPosition()
{
    m_board.show(game().rules(), game().position());
    setRefusal({});
    publish();
    m_session.proceed(); // an animation may have been cut short
}

void GameController::setRefusal(std::optional<std::pair<Refusal, Cell>> refusal)
{
    if (std::exchange(m_refusal, refusal) || refusal) {
        emit refusalChanged();
    }
}

void GameController::pointOnBoard()
{
    m_board.point({.playable = personToMove() ? game().legalMoves() : CellSet(),
                   .lastMoves = lastTurn(),
                   .preview = preview()});
}

void GameController::publish()
{
    const StoredGame& stored = m_session.stored();
    const Players both = players();
    const bool animating = m_board.isAnimating();
    const bool browsing = game().ply() != m_livePly;
    const bool goesOn = m_started && !m_liveOutcome;
    const bool awaitsMove = m_started && !outcome() && !animating && !m_session.isSaving();
    const bool personsTurn = both[game().position().toMove()].isPerson();
    const bool hasMoves = game().ply() > 0;
    m_session.setHeld(m_halted || browsing);
    setValues({.started = m_started,
               .gameId = stored.id,
               .rules = toQString(game().rules()),
               .south = both.south.toString(),
               .north = both.north.toString(),
               .hotSeat = both.south.isPerson() && both.north.isPerson(),
               .againstCpu = both.isPersonAgainstCpu(),
               .watching = goesOn && !both.hasPerson(),
               .position = toQString(game().position()),
               .ply = static_cast<int>(game().ply()),
               .southToMove = (animating && hasMoves ? game().moves().back().side()
                                                     : game().position().toMove()) == Side::South,
               .personToMove = awaitsMove && personsTurn,
               .thinking = awaitsMove && !personsTurn && !browsing && m_session.failure().isEmpty(),
               .over = m_started && outcome() && !animating,
               .underWay = goesOn && m_livePly > 0,
               .browsing = browsing,
               .fromRecord = stored.imported,
               .replay = m_liveOutcome || stored.imported || !both.hasPerson(),
               .canConcede = goesOn && both.hasPerson(),
               .canPlayOn = m_liveOutcome && !game().positionAt(m_livePly).isOver(),
               .ratingAtStake = goesOn && stored.isRated(),
               .afterCpuMove =
                   awaitsMove && personsTurn && hasMoves && !both[game().moves().back().side()].isPerson(),
               .canUndo = both.turnBefore(game()).has_value(),
               .canRedo = game().canRedo(),
               .saving = m_session.isSaving(),
               .failure = m_session.failure()});
    pointOnBoard();
}

} // namespace sowstone
