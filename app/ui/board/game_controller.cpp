#include "app/ui/board/game_controller.h"

#include "app/library/game_store.h"
#include "app/records/stored_record.h"
#include "app/support/follow.h"
#include "app/support/language.h"
#include "app/text/player_words.h"
#include "app/text/strings.h"
#include "app/ui/board/place_id.h"
#include "engine/search/evaluation.h"
#include "engine/search/levels.h"

#include <QScopedValueRollback>

namespace sowstone {

using namespace std::chrono_literals;

namespace {

/// A low level only counts, so no network is trained for its sake. Where one serves already, all that is left
/// is to measure the levels, and that makes its games rated.
bool wantsLearning(const StoredGame& stored)
{
    const auto wants = [&stored](const std::optional<Cpu>& cpu) {
        return cpu && (cpu->kind == Cpu::Kind::Rating ||
                       (cpu->kind == Cpu::Kind::Level && (cpu->strength >= Ladder::firstLevelWithNetwork ||
                                                          !Evaluation::fitted(stored.game.rules()).isBare())));
    };
    return stored.policy().coaches || wants(stored.south.cpu) || wants(stored.north.cpu);
}

} // namespace

GameController::GameController(QObject* parent) : BoardPresenter(parent)
{
    const auto setMoveDelay = [this] {
        m_session.pacer().setMoveDelay(std::chrono::round<std::chrono::milliseconds>(450ms * board()->pace()));
    };
    setMoveDelay();
    m_session.setLongestThought(10s);
    connect(board(), &BoardModel::paceChanged, this, setMoveDelay);
    connect(board(), &BoardModel::animationFinished, &m_session, &Session::proceed);

    connect(&m_session, &Session::opened, this, &GameController::showOpened);
    connect(&m_session, &Session::moved, this, &GameController::showSaved);
    connect(&m_session, &Session::rewound, this, [this] {
        take(m_session.game(), subject().outcome());
        showPosition();
    });
    connect(&m_session, &Session::ended, this, [this] {
        const bool wasBrowsing = isBrowsing();
        m_earlyCell.reset();
        take(m_session.game(), subject().outcome());
        wasBrowsing ? showPosition() : publish();
        if (subject().declared) {
            emit endedEarly();
        }
    });
    for (const auto news : {&Session::savingBegan, &Session::identityChanged, &Session::waitingChanged}) {
        connect(&m_session, news, this, &GameController::publish);
    }
    connect(&m_session, &Session::hurried, board(), &BoardModel::finishAnimation);
    connect(&m_session, &Session::drawOffered, this, &GameController::drawOffered);
    connect(&m_session, &Session::drawDeclined, this, &GameController::drawDeclined);
    connect(LanguageWatcher::instance(), &LanguageWatcher::changed, this, &GameController::changed);
}

QString GameController::begin(GameSetup* setup)
{
    return errorOf(setup->read().map([this](const StoredGame& stored) {
        open(stored);
        emit begun();
    }));
}

QString GameController::start(const QString& rules, const QString& south, const QString& north, bool southFirst,
                              const QString& position)
{
    GameSetup setup;
    std::tie(setup.rules, setup.south, setup.north, setup.southFirst, setup.position) =
        std::tie(rules, south, north, southFirst, position);
    return begin(&setup);
}

QString GameController::playOnFrom(BoardPresenter* board, const QString& south, const QString& north)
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
        open(waiting->stored, waiting->ticket);
    } else if (m_library) {
        const auto takeUp = [this](const std::optional<StoredGame>& stored) {
            if (!stored) {
                emit gameNotFound();
            } else if (stored->imported) {
                emit recordFound({*stored});
            } else {
                open(*stored);
            }
        };
        m_resuming = std::make_unique<QObject>();
        m_library->read(m_resuming.get(), [id](Sql& sql) { return GameStore(sql).load(id); }, takeUp);
    }
}

void GameController::restore(const GameSnapshot& earlier)
{
    earlier.stored.id != 0 ? resume(earlier.stored.id) : open(earlier.stored);
}

void GameController::open(StoredGame stored, std::optional<GameSaver::Ticket> ticket)
{
    for (Player* player : {&stored.south, &stored.north}) {
        player->engine = player->engine == QString() ? commandOf(*player) : player->engine;
    }
    m_openedOver = stored.outcome().has_value();
    m_session.open(std::move(stored), ticket);
}

Players GameController::players() const
{
    Players both = subject().players();
    if (const auto person = both.onlyPerson();
        person && m_openedOver && m_session.isOver() && !m_viewer.isEmpty()) {
        both.areOthers = !both[*person].isSameAs({.name = m_viewer});
    }
    return both;
}

void GameController::close()
{
    const QScopedValueRollback closing(m_closing, true);
    m_session.open({});
}

void GameController::restart()
{
    if (canRestart()) {
        open(subject().again(game().start().toMove()));
    }
}

void GameController::play(int cell)
{
    const auto pit = cellWithId(cell);
    const MovePicker& picker = *board()->picker();
    if (pit && isSaving()) {
        m_earlyCell = cell;
    } else if (pit && isBrowsing() && ratingAtStake() && personToMove() &&
               (picker.offers(*pit) || cell == picker.swapCell())) {
        emit consentNeeded(cell);
    } else {
        BoardPresenter::play(cell);
    }
}

void GameController::undo()
{
    const auto target = players().turnBefore(game());
    if (!target || isSaving()) {
        return;
    }
    if (isLinked()) {
        emit takeBackWanted();
    } else if (!players().hasPerson() || isRemote() || !subject().policy().allowsTakeBack) {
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
    target <= livePly() ? showMove(static_cast<int>(target)) : m_session.goTo(target);
}

void GameController::resign()
{
    if (canConcede()) {
        board()->finishAnimation();
        m_session.resign(concedingSide());
    }
}

void GameController::offerDraw()
{
    if (canConcede()) {
        board()->finishAnimation();
        m_session.offerDraw(concedingSide());
    }
}

void GameController::step()
{
    if (game().canRedo()) {
        showMove(ply() + 1);
    } else if (isWatching()) {
        board()->finishAnimation();
        setHalted(true);
        m_session.pacer().step();
    }
}

void GameController::retry()
{
    emit reconnectionWanted();
    m_session.retry(commandOf(players()[m_session.game().position().toMove()]));
}

void GameController::setHalted(bool halted)
{
    if (std::exchange(m_halted, halted) != halted) {
        publish();
    }
}

std::optional<int> GameController::provenMargin() const
{
    // A child need not hear at every move that the game is lost.
    return isAfterCpuMove() && !subject().isFriendly() ? m_session.provenMargin() : std::nullopt;
}

void GameController::setLibrary(Library* library)
{
    follow(m_library, library, &m_session);
    if (library != nullptr) {
        connect(library, &Library::personRenamed, &m_session, &Session::renamePlayer);
    }
    emit libraryChanged();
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

QString GameController::tournament() const
{
    return subject().tournament.isNull() ? QString() : subject().tournament.toString();
}

QString GameController::kindName() const
{
    switch (subject().kind) {
    case GameKind::Coached:
        //: Follows the name of a game, as in "Kalah · with the coach"
        return tr("with the coach");
    case GameKind::Family:
        //: Follows the name of a game, as in "Kalah · family game"
        return tr("family game");
    case GameKind::Tournament:
        //: Follows the name of a game, as in "Kalah · tournament game"
        return tr("tournament game");
    case GameKind::Standard:
        break;
    }
    //: Follows the name of a game whose result will move a rating, as in "Kalah · rated"
    return ratingAtStake() ? tr("rated") : QString();
}

bool GameController::isAfterCpuMove() const
{
    return personToMove() && game().ply() > 0 && !players()[game().moves().back().side()].isPerson();
}

QString GameController::helpRefusal() const
{
    if (subject().policy().allowsHelp) {
        return {};
    }
    return isRemote() ? tr("The coach is off during a game with another machine.")
                      : tr("The coach is off during a tournament game.");
}

bool GameController::canConcede() const
{
    const Players both = players();
    return goesOn() && both.hasPerson() && (!both.remoteSide() || !both[*both.remoteSide()].name.isEmpty());
}

bool GameController::canPlayOn() const
{
    return isStarted() && !goesOn() && !game().positionAt(livePly()).isOver() &&
           subject().policy().allowsTakeBack;
}

QString GameController::conceder() const
{
    return PlayerWords::name(players(), concedingSide());
}

QString GameController::concedersOpponent() const
{
    return PlayerWords::name(players(), opponent(concedingSide()));
}

void GameController::showPosition()
{
    BoardPresenter::showPosition();
    m_session.proceed(); // an animation may have been cut short
}

void GameController::publish()
{
    m_session.pacer().setHeld(m_halted || isBrowsing());
    BoardPresenter::publish();
}

bool GameController::awaitsMove() const
{
    const bool isFixed = isBrowsing() && !subject().policy().allowsTakeBack;
    const bool awaitsLink = isLinked() && m_session.phase() == Session::Phase::Waiting;
    return BoardPresenter::awaitsMove() && !isSaving() && !isFixed && !awaitsLink;
}

Side GameController::concedingSide() const
{
    return players().onlyPerson().value_or(m_session.game().position().toMove());
}

QString GameController::commandOf(const Player& engine) const
{
    const QList<Player> known = m_settings ? m_settings->engines() : QList<Player>();
    const auto found = std::ranges::find_if(known, [&](const Player& other) { return other.isSameAs(engine); });
    return found == known.end() ? QString() : *found->engine;
}

void GameController::showOpened()
{
    stopResuming();
    m_earlyCell.reset();
    m_halted = false;
    take(m_session.game(), subject().outcome(), !m_closing);
    showPosition();
    if (isStarted()) {
        emit opened();
    }
    constexpr Cpu topLevel{.strength = Cpu::maxLevel};
    // A child with the coach is not asked about disks.
    if (goesOn() && subject().kind != GameKind::Coached &&
        (players().south.cpu == topLevel || players().north.cpu == topLevel)) {
        emit tablesWanted(rules());
    }
    if (goesOn() && wantsLearning(subject())) {
        emit learningWanted(rules());
    }
}

void GameController::showSaved()
{
    showMoved(m_session.game(), subject().outcome());
    if (const auto cell = std::exchange(m_earlyCell, std::nullopt); cell && personToMove()) {
        play(*cell);
    }
}

} // namespace sowstone
