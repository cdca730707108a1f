#include "app/ui/board/game_controller.h"

#include "app/library/game_store.h"
#include "app/records/stored_record.h"
#include "app/text/player_words.h"
#include "app/text/strings.h"
#include "app/ui/board/place_id.h"

namespace sowstone {

using namespace std::chrono_literals;

GameController::GameController(QObject* parent) : GameState(parent)
{
    const auto setMoveDelay = [this] {
        m_session.pacer().setMoveDelay(std::chrono::round<std::chrono::milliseconds>(450ms * m_board.pace()));
    };
    setMoveDelay();
    m_session.setLongestThought(10s);
    connect(&m_board, &BoardModel::paceChanged, this, setMoveDelay);
    connect(&m_board, &BoardModel::animationFinished, this, [this] {
        m_session.proceed();
        publish();
    });
    connect(m_board.picker(), &MovePicker::picked, this, &GameController::playPicked);
    for (const auto asked : {&MovePicker::changed, &MovePicker::pointedChanged}) {
        connect(m_board.picker(), asked, this, [this] {
            setRefusal({});
            pointOnBoard();
            emit pointedChanged();
        });
    }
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
    connect(&m_session, &Session::hurried, &m_board, &BoardModel::finishAnimation);
    connect(&m_session, &Session::waitingChanged, this, &GameController::publish);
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

QString GameController::playOnFrom(GameController* board, const QString& south, const QString& north)
{
    return errorOf(PlayerWords::readPlayers(south, north).map([&](const Players& both) {
        open(playedOnFrom(board->game().upTo(board->game().ply()), board->subject().record, both));
    }));
}

void GameController::resume(qint64 id)
{
    m_session.keepTime();
    stopResuming();
    if (isLinked() && id == gameId()) {
        emit opened(); // the other machine may move while the library is being read
    } else if (const auto waiting = m_saver ? m_saver->waiting(id) : std::nullopt) {
        takeUp(waiting->stored, waiting->ticket);
    } else if (m_library) {
        m_resuming = std::make_unique<QObject>();
        m_library->read(
            m_resuming.get(), [id](Sql& sql) { return GameStore(sql).load(id); },
            [this](const std::optional<StoredGame>& stored) {
                stored ? takeUp(*stored, {}) : emit gameNotFound();
            });
    }
}

void GameController::takeUp(StoredGame stored, std::optional<GameSaver::Ticket> ticket)
{
    for (Player* player : {&stored.south, &stored.north}) {
        player->engine = player->engine == QString() ? commandOf(*player) : player->engine;
    }
    m_started = true;
    m_session.open(std::move(stored), ticket);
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

void GameController::play(int cell)
{
    const auto pit = cellWithId(cell);
    if (!m_started || !pit) {
        return;
    }
    if (isSaveAhead()) {
        m_earlyCell = cell;
    } else if (m_board.isAnimating()) {
        m_board.finishAnimation();
    } else if (isBrowsing() && ratingAtStake() && personToMove() &&
               (m_board.picker()->offers(*pit) || cell == m_board.picker()->swapCell())) {
        emit consentNeeded(cell);
    } else {
        m_board.picker()->choose(*pit);
    }
}

void GameController::playPicked(const Move& move)
{
    if (const auto played = m_session.play(game().ply(), move); !played) {
        setRefusal(std::pair(played.error(), move));
    }
}

void GameController::playNumber(int number, bool back)
{
    play(idOfNumber(game().rules(), (isSaveAhead() ? m_session.game() : game()).position(), number, back));
}

void GameController::undo()
{
    const auto target = players().turnBefore(game());
    if (!target || isSaveAhead()) {
        return;
    }
    if (isLinked()) {
        emit takeBackWanted();
    } else if (!players().hasPerson() || isRemote()) {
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
        m_session.pacer().step();
    }
}

void GameController::retry()
{
    emit reconnectionWanted();
    m_session.retry(commandOf(players()[m_session.game().position().toMove()]));
}

void GameController::showMove(int ply)
{
    if (ply >= 0 && !isSaveAhead() && m_shown.goTo(static_cast<std::size_t>(ply))) {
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
    return game().ply() == m_livePly ? m_liveOutcome : game().outcome();
}

Side GameController::concedingSide() const
{
    return players().onlyPerson().value_or(m_session.game().position().toMove());
}

std::optional<MoveSummary> GameController::preview() const
{
    const bool isNamed = m_pointedMove && m_pointedMove->pit.id() == m_pointedCell;
    const auto move = isNamed ? m_pointedMove : m_board.previewedMove(m_pointedCell);
    return move && personToMove() && m_previews && validateMove(game().rules(), game().position(), *move)
               ? std::optional(previewOf(game(), *move))
               : std::nullopt;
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
        m_session.pacer().setPaused(paused);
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

void GameController::pointAtMove(const Move& move)
{
    m_pointedMove = move;
    m_pointedCell = -1;
    pointAt(move.pit.id());
}

QString GameController::commandOf(const Player& engine) const
{
    const QList<Player> known = m_settings ? m_settings->engines() : QList<Player>();
    const auto found = std::ranges::find_if(known, [&](const Player& other) { return other.isSameAs(engine); });
    return found == known.end() ? QString() : *found->engine;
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
    stopResuming();
    m_started = m_started || players().remoteSide(); // a guest's game is opened by its host's word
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

void GameController::showMoved(const Move& move)
{
    m_board.finishAnimation();
    const bool wasBrowsing = game().ply() != m_livePly; // another machine's move does not wait for that to end
    takeGame();
    if (wasBrowsing) {
        m_board.show(game().rules(), game().earlier().back());
    }
    emit moved(move.pit.id());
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

void GameController::setRefusal(std::optional<std::pair<Refusal, Move>> refusal)
{
    if (std::exchange(m_refusal, refusal) || refusal) {
        emit refusalChanged();
    }
}

void GameController::pointOnBoard()
{
    m_board.picker()->offer(personToMove() ? game().legalMoves() : std::vector<Move>());
    m_board.point({.lastMoves = pitsOfLastTurn(game(), isBrowsing() ? std::nullopt : players().onlyPerson()),
                   .preview = preview()});
}

} // namespace sowstone
