#include "app/session/session.h"

#include "app/text/strings.h"

#include <QRandomGenerator>
#include <spdlog/spdlog.h>

namespace sowstone {

using namespace std::chrono_literals;

Session::Session(QObject* parent) : QObject(parent), m_seed(QRandomGenerator::global()->generate64())
{
    takeSeat(Side::South);
    takeSeat(Side::North);
    connect(&m_autosave, &Autosave::attempted, this, &Session::showOnceSaved);
    connect(&m_autosave, &Autosave::attempted, this, &Session::saveAttempted);
    connect(&m_autosave, &Autosave::identityChanged, this, &Session::identityChanged);
    connect(&m_clock, &GameClock::changed, this, &Session::clockChanged);
    connect(&m_clock, &GameClock::worthSaving, &m_autosave, qOverload<>(&Autosave::save));
    connect(&m_clock, &GameClock::ranOut, this,
            [this] { declare({.winner = opponent(mover()), .reason = Outcome::Reason::Time}); });
    connect(&m_pacer, &Pacer::changed, this, [this] {
        const bool clockRan = m_clock.isRunning();
        pace();
        if (clockRan && m_pacer.isPaused()) {
            m_autosave.save();
        }
    });
}

Session::~Session()
{
    blockSignals(true);
    keepTime();
    leaveRemoteSeat();
}

void Session::open(StoredGame stored, std::optional<GameSaver::Ticket> ticket)
{
    leaveRemoteSeat();
    keepTime();
    leaveTurn();
    m_stored = std::move(stored);
    if (m_stored.link.isEmpty() && !isOver()) {
        unseatRemotePlayer();
    }
    m_autosave.beginGame(ticket);
    takeSeat(Side::South);
    takeSeat(Side::North);
    spdlog::info("Game of {} from {}, at move {}", toString(game().rules()), toString(game().start()),
                 game().ply());
    askMover();
    m_phase = restingPhase();
    emit opened();
    beginTurn();
}

void Session::playOn()
{
    if (isOver() && !game().isOver() && m_stored.policy().allowsTakeBack) {
        leaveRemoteSeat();
        m_stored.clock.reset();
        reopen();
        open(m_stored);
    }
}

tl::expected<void, Refusal> Session::play(std::size_t ply, const Move& move)
{
    const Position& position = game().positionAt(ply);
    if (ply == game().ply() && isOver()) {
        return tl::unexpected(Refusal::GameOver);
    }
    if (const auto legal = validateMove(game().rules(), position, move); !legal) {
        return tl::unexpected(legal.error());
    }
    if (isBusy() || !m_stored.players()[position.toMove()].isPerson() ||
        (isLinked() && m_phase != Phase::Playing) ||
        (ply != game().ply() && !m_stored.policy().allowsTakeBack)) {
        return tl::unexpected(Refusal::OpponentsPit);
    }
    if (ply != game().ply()) {
        leaveRemoteSeat();
        leaveTurn();
        reopen();
        m_stored.game.goTo(ply);
    }
    commit({move});
    return {};
}

void Session::proceed()
{
    if (m_phase != Phase::Showing) {
        return;
    }
    if (m_mirrored) {
        m_phase = Phase::Saving;
        showOnceSaved();
    } else if (isOver()) {
        m_phase = Phase::Over;
        emit ended();
    } else {
        m_phase = restingPhase();
        beginTurn();
    }
}

void Session::goTo(std::size_t ply)
{
    if (ply > game().line().size() || m_phase == Phase::Saving || !m_stored.policy().allowsTakeBack) {
        return;
    }
    leaveRemoteSeat();
    leaveTurn();
    reopen();
    m_stored.game.goTo(ply);
    m_autosave.save();
    askMover();
    m_phase = restingPhase();
    emit rewound();
    beginTurn();
}

void Session::waiveRating()
{
    if (!isOver() && m_stored.policy().allowsHelp && !std::exchange(m_stored.assisted, true)) {
        m_autosave.save();
        emit identityChanged();
    }
}

void Session::renamePlayer(const QString& name, const QString& heir)
{
    for (Player* player : {&m_stored.south, &m_stored.north}) {
        if (player->isPerson() && player->isSameAs({.name = name})) {
            player->name = heir;
            emit identityChanged();
        }
    }
}

void Session::resign(Side side)
{
    if (isMirroring()) {
        m_remote->resign();
    } else {
        declare({.winner = opponent(side), .reason = Outcome::Reason::Resignation});
    }
}

void Session::offerDraw(Side side)
{
    if (isMirroring() && !m_stored.players()[side].remote) {
        m_remote->offerDraw();
    } else if (!isOver() && !m_drawOffer) {
        m_drawOffer = side;
        if (m_stored.players()[opponent(side)].isPerson()) {
            emit drawOffered();
        }
        seat(opponent(side)).considerDraw(game(), opponent(side));
    }
}

void Session::answerDraw(bool accepts)
{
    if (!std::exchange(m_drawOffer, std::nullopt)) {
        return;
    }
    if (isMirroring()) {
        m_remote->answer(accepts);
    } else if (accepts) {
        declare({.reason = Outcome::Reason::Agreement});
    } else {
        emit drawDeclined();
    }
}

void Session::keepTime()
{
    if (isMirroring()) {
        m_remote->keepTime();
    } else if (m_clock.isRunning()) {
        m_clock.setRunning(false);
        m_autosave.save();
        m_clock.setRunning(true);
    }
}

void Session::retry(const QString& command)
{
    if (m_turn.failure.isEmpty()) {
        return;
    }
    if (Player& player = mover() == Side::South ? m_stored.south : m_stored.north; player.engine == QString()) {
        player.engine = command;
        takeSeat(mover());
    }
    m_turn.failure.clear();
    askMover();
    refresh();
}

void Session::releaseRemoteSeat(StoredGame last)
{
    m_remote = nullptr;
    m_mirrored.reset();
    m_stored.link = last.link;
    m_autosave.save(std::move(last));
}

void Session::mirror(StoredGame state)
{
    m_autosave.save(state);
    m_stored.link = state.link;
    m_stored.assisted = state.assisted;
    const Side remote = *state.players().remoteSide();
    if (Player& shown = remote == Side::South ? m_stored.south : m_stored.north;
        std::exchange(shown, state.players()[remote]) != state.players()[remote]) {
        emit identityChanged();
    }
    if (std::ranges::equal(state.game.moves(), game().moves()) && state.declared == m_stored.declared) {
        m_stored.clock = state.clock;
        m_mirrored.reset();
        return;
    }
    m_mirrored = std::move(state);
    if (!isBusy()) {
        m_phase = Phase::Saving;
        emit savingBegan();
    }
    showOnceSaved();
}

void Session::refresh()
{
    const Phase before = std::exchange(m_phase, isBusy() ? m_phase : restingPhase());
    if (std::exchange(m_announcedReason, waitingReason()) != waitingReason() || m_phase != before) {
        emit waitingChanged();
    }
    emit clockChanged();
    before == Phase::Waiting&& m_phase == Phase::Playing ? beginTurn() : pace();
}

std::chrono::milliseconds Session::timeLeft(Side side) const
{
    return isMirroring() ? m_remote->timeLeft(side) : m_clock.left(side);
}

std::optional<Side> Session::runningClock() const
{
    if (isMirroring()) {
        return m_remote->runningClock();
    }
    return m_clock.isRunning() ? std::optional(mover()) : std::nullopt;
}

QString Session::waitingReason() const
{
    return m_turn.failure.isEmpty() && isMirroring() && !isOver() ? m_remote->waiting().value_or(QString())
                                                                  : m_turn.failure;
}

void Session::takeSeat(Side side)
{
    auto& taken = m_seats.at(static_cast<std::size_t>(side));
    taken = seatFor(m_stored.players()[side], m_longestThought);
    connect(taken.get(), &Seat::answeredDraw, this, &Session::answerDraw);
    connect(taken.get(), &Seat::failed, this, [this](const QString& sentence) {
        m_turn.failure = sentence;
        refresh();
    });
    connect(taken.get(), &Seat::chose, this, [this](const Seat::Choice& choice) {
        m_turn.choice = choice;
        m_clock.setRunning(false);
        QTimer::singleShot(0, this, &Session::pace);
    });
}

void Session::leaveTurn()
{
    m_clock.setRunning(false);
    for (const auto& taken : m_seats) {
        taken->cancel();
    }
    m_turn = {};
    m_drawOffer.reset();
    m_announcedReason.clear();
}

void Session::leaveRemoteSeat()
{
    if (isMirroring()) {
        m_remote->leave();
    }
}

/// Before the game is changed other than by its next move. A result is final, so a finished one goes on as
/// another game.
void Session::reopen()
{
    if (isOver()) {
        m_stored = {.game = game(),
                    .south = m_stored.south,
                    .north = m_stored.north,
                    .kind = m_stored.kind,
                    .clock = m_stored.clock,
                    .record = m_stored.record};
        m_autosave.beginGame();
        unseatRemotePlayer();
    }
    m_stored.assisted = true;
    if (m_stored.clock) {
        m_stored.clock->spent = 0ms;
    }
    emit identityChanged();
}

/// In a game that goes on without the other machine, its side is moved by hand, and is nobody's.
void Session::unseatRemotePlayer()
{
    if (const auto side = m_stored.players().remoteSide()) {
        (side == Side::South ? m_stored.south : m_stored.north) = Player();
        m_stored.assisted = true;
    }
}

void Session::commit(const Seat::Choice& choice)
{
    if (isMirroring()) {
        m_remote->play(choice.move);
        return;
    }

    if (!m_clock.press()) {
        declare({.winner = opponent(mover()), .reason = Outcome::Reason::Time});
        return;
    }
    if (m_drawOffer && m_stored.players()[opponent(*m_drawOffer)].isPerson() && mover() != m_drawOffer) {
        answerDraw(false);
    }
    std::ignore = m_stored.game.play(choice.move);
    m_turn = {.unshownMove = game().moves().back(), .provenMargin = choice.provenMargin};
    m_pacer.endTurn();
    saveAndShow();
}

void Session::declare(const Outcome& outcome)
{
    if (isOver() || isLinked()) {
        return;
    }
    const auto unshownMove = m_turn.unshownMove;
    leaveTurn();

    m_stored.game = game().upTo(game().ply());
    m_stored.declared = outcome;
    if (outcome.reason == Outcome::Reason::Time) {
        m_stored.clock->spent = m_stored.clock->atLastMove(game(), mover());
    }
    m_turn.unshownMove = unshownMove;
    saveAndShow();
}

void Session::saveAndShow()
{
    m_phase = Phase::Saving;
    m_autosave.save();
    askMover();
    emit savingBegan();
    showOnceSaved();
}

void Session::showOnceSaved()
{
    if (!isSaved()) {
        return;
    }
    if (m_phase == Phase::Showing && m_mirrored && m_stored.clock) {
        emit hurried();
    } else if (m_phase == Phase::Saving) {
        m_phase = Phase::Showing;
        if (catchUp()) {
            const std::size_t ply = game().ply();
            emit rewound();
            if (game().ply() == ply) { // or else whoever heard that has gone on to the next move
                proceed();
            }
        } else if (const auto move = std::exchange(m_turn.unshownMove, std::nullopt)) {
            spdlog::debug("Showing move {}", game().ply());
            emit moved(*move);
        } else {
            proceed();
        }
    }
}

/// Takes one step towards the mirrored game: back to where the two part, on by a move, or all the way if it is
/// far off. Returns whether the board has jumped.
bool Session::catchUp()
{
    if (!m_mirrored) {
        return false;
    }
    constexpr std::size_t mostMovesShown = 16;
    const std::span<const Move> wanted = m_mirrored->game.moves();
    const std::size_t ply = game().ply();
    const auto shared =
        static_cast<std::size_t>(std::ranges::mismatch(wanted, game().moves()).in1 - wanted.begin());
    const bool isFarOff = wanted.size() - shared > mostMovesShown;
    const bool jumps = isFarOff || shared < ply || isOver();
    const std::size_t next = isFarOff ? wanted.size() : jumps ? shared : std::min(ply + 1, wanted.size());
    leaveTurn();
    m_stored.game = m_mirrored->game.upTo(next);
    m_stored.clock = m_mirrored->clock;
    m_stored.declared = next == wanted.size() ? m_mirrored->declared : std::nullopt;
    if (next == wanted.size()) {
        m_mirrored.reset();
        askMover();
    }
    if (!jumps && next > ply) {
        m_turn.unshownMove = game().moves().back();
    }
    return jumps;
}

void Session::askMover()
{
    if (isOver()) {
        m_drawOffer.reset();
        for (const auto& taken : m_seats) {
            taken->rest();
        }
    } else {
        seat(mover()).beginTurn(m_stored, m_seed++);
    }
}

void Session::beginTurn()
{
    m_pacer.beginTurn();
    pace();
    if (isMirroring()) {
        m_remote->moveShown();
    }
    if (m_phase == Phase::Playing && m_stored.players()[mover()].isPerson()) {
        emit personsTurn();
    }
}

Session::Phase Session::restingPhase() const
{
    if (isOver()) {
        return Phase::Over;
    }
    const bool awaitsRemote = isLinked() && (!isMirroring() || m_remote->waiting());
    return awaitsRemote || !m_turn.failure.isEmpty() ? Phase::Waiting : Phase::Playing;
}

/// Runs the clock, and plays a machine's choice, as far as either is due.
void Session::pace()
{
    const bool goesOn = m_phase == Phase::Playing && (isLinked() || !m_pacer.isPaused());
    const bool isHeld = m_pacer.isHeld() && !isLinked();
    const bool machineWaits = !m_stored.players()[mover()].isPerson() && (m_turn.choice || isHeld);
    m_clock.setRunning(goesOn && !machineWaits && !isLinked());
    if (goesOn && m_turn.choice && !isHeld && !m_pacer.isDelaying()) {
        commit(*std::exchange(m_turn.choice, std::nullopt));
    }
}

} // namespace sowstone
