#include "app/session/session.h"

#include "app/records/stored_record.h"
#include "app/support/follow.h"
#include "app/words/strings.h"

#include <QRandomGenerator>
#include <spdlog/spdlog.h>

namespace sowstone {

using namespace std::chrono_literals;

Session::Session(QObject* parent) : QObject(parent), m_seed(QRandomGenerator::global()->generate64())
{
    takeSeat(Side::South);
    takeSeat(Side::North);
    m_rest.setSingleShot(true);
    connect(&m_rest, &QTimer::timeout, this, &Session::playChoiceWhenDue);
    connect(&m_clock, &Clock::ranOut, this,
            [this] { declare({.winner = opponent(mover()), .reason = Outcome::Reason::Time}); });
    connect(&m_clock, &Clock::worthSaving, this, &Session::keepTime);
}

Session::~Session()
{
    blockSignals(true);
    saveClock();
}

void Session::setSaver(GameSaver* saver)
{
    follow(m_saver, saver, this);
    if (saver == nullptr) {
        return;
    }
    m_ticket = saver->newTicket();
    connect(saver, &GameSaver::attempted, this, &Session::announceOnceSaved);
    connect(saver, &GameSaver::attempted, this, &Session::advanced);
    connect(saver, &GameSaver::saved, this, [this](GameSaver::Ticket ticket, const StoredGame& saved) {
        if (ticket == m_ticket) {
            m_stored.identifyWith(saved);
            emit identityChanged();
        }
    });
    connect(saver, &GameSaver::notesSaved, this, [this](GameSaver::Ticket, const StoredGame& saved) {
        if (saved.uid == m_stored.uid) {
            m_stored.record = saved.record;
            m_stored.notesStamp = saved.notesStamp;
        }
    });
}

void Session::open(StoredGame stored, std::optional<GameSaver::Ticket> ticket)
{
    saveClock();
    leaveTurn();
    m_stored = std::move(stored);
    m_waiting.clear();
    if (m_stored.link.isEmpty() && !isOver()) {
        releaseRemoteSeat();
    }
    m_ticket = ticket.value_or(m_saver ? m_saver->newTicket() : 0);
    takeSeat(Side::South);
    takeSeat(Side::North);
    spdlog::info("Game of {} from {}, at move {}", toString(game().rules()), toString(game().start()),
                 game().ply());
    askMover();
    emit opened();
    beginTurn();
}

void Session::playOn()
{
    if (isOver() && !game().isOver()) {
        m_stored.clock.reset();
        reopen();
        open(m_stored);
    }
}

tl::expected<void, Obstacle> Session::play(std::size_t ply, const Move& move)
{
    const State& position = game().positionAt(ply);
    if (ply == game().ply() && isOver()) {
        return tl::unexpected(Obstacle::GameOver);
    }
    if (const auto legal = checked(game().rules(), position, move); !legal) {
        return tl::unexpected(legal.error());
    }
    if (m_phase != Phase::Playing || !m_stored.players()[position.toMove()].isPerson() ||
        (isLinked() && (ply != game().ply() || !m_waiting.isEmpty()))) {
        return tl::unexpected(Obstacle::OpponentsPit);
    }
    if (ply != game().ply()) {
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
    m_phase = Phase::Playing;
    if (isOver()) {
        emit ended();
    } else {
        beginTurn();
    }
    emit advanced();
}

void Session::goTo(std::size_t ply)
{
    if (ply > game().line().size() || isSaving() || isLinked()) {
        return;
    }
    leaveTurn();
    reopen();
    m_stored.game.goTo(ply);
    save();
    askMover();
    emit rewound();
    beginTurn();
}

void Session::waiveRating()
{
    if (!isOver() && !m_stored.imported && !std::exchange(m_stored.assisted, true)) {
        save();
        emit identityChanged();
    }
}

void Session::resign(Side side)
{
    declare({.winner = opponent(side), .reason = Outcome::Reason::Resignation});
}

void Session::offerDraw(Side side)
{
    if (isOver() || m_drawOffer) {
        return;
    }
    m_drawOffer = side;
    if (m_stored.players()[opponent(side)].isPerson()) {
        emit drawOffered();
    }
    seat(opponent(side)).considerDraw(game(), opponent(side));
}

void Session::answerDraw(bool accepts)
{
    if (!std::exchange(m_drawOffer, std::nullopt)) {
        return;
    }
    if (accepts) {
        declare({.reason = Outcome::Reason::Agreement});
    } else {
        emit drawDeclined();
    }
}

void Session::setPaused(bool paused)
{
    if (std::exchange(m_paused, paused) != paused) {
        saveClock();
        runClockIfDue();
        m_rest.start();
    }
}

void Session::setHeld(bool held)
{
    if (std::exchange(m_held, held) != held) {
        m_stepping = false;
        runClockIfDue();
        m_rest.start();
    }
}

void Session::step()
{
    m_stepping = m_held;
    m_rest.stop();
    runClockIfDue();
    playChoiceWhenDue();
}

void Session::retry(const QString& command)
{
    if (m_failure.isEmpty()) {
        return;
    }
    if (Player& player = mover() == Side::South ? m_stored.south : m_stored.north; player.engine == QString()) {
        player.engine = command;
        takeSeat(mover());
    }
    setFailure({});
    askMover();
    runClockIfDue();
}

void Session::takeSeat(Side side)
{
    auto& taken = m_seats.at(static_cast<std::size_t>(side));
    taken = seatFor(m_stored.players()[side], m_longestThought);
    connect(taken.get(), &Seat::answeredDraw, this, &Session::answerDraw);
    connect(taken.get(), &Seat::failed, this, &Session::setFailure);
    connect(taken.get(), &Seat::chose, this, [this](const Seat::Choice& choice) {
        m_choice = choice;
        runClockIfDue();
        QTimer::singleShot(0, this, &Session::playChoiceWhenDue);
    });
}

/// Drops all that belongs to the turn in hand.
void Session::leaveTurn()
{
    stopClock();
    for (const auto& taken : m_seats) {
        taken->cancel();
    }
    m_phase = Phase::Playing;
    m_unshownMove.reset();
    m_choice.reset();
    m_provenMargin.reset();
    m_drawOffer.reset();
    setFailure({});
}

/// Before the game is changed other than by its next move. A result is final and a record stays as it is, so
/// these go on as another game.
void Session::reopen()
{
    if (m_stored.imported) {
        m_stored = playedOnFrom(game(), m_stored.record, {}); // its players are not here
        m_ticket = m_saver ? m_saver->newTicket() : 0;
        takeSeat(Side::South);
        takeSeat(Side::North);
    } else if (isOver()) {
        m_stored = {.game = game(),
                    .south = m_stored.south,
                    .north = m_stored.north,
                    .clock = m_stored.clock,
                    .record = m_stored.record};
        m_ticket = m_saver ? m_saver->newTicket() : 0;
        releaseRemoteSeat();
    }
    m_stored.assisted = true;
    if (m_stored.clock) {
        m_stored.clock->spent = 0ms;
    }
    emit identityChanged();
}

void Session::commit(const Seat::Choice& choice)
{
    if (m_stored.imported) {
        reopen();
    }
    stopClock();
    if (auto& clock = m_stored.clock) {
        const std::chrono::milliseconds left = timeLeft(mover());
        if (left == 0ms && !choice.timeLeft) {
            declare({.winner = opponent(mover()), .reason = Outcome::Reason::Time});
            return;
        }
        clock->times.resize(game().ply(), clock->control.base);
        clock->times.push_back(choice.timeLeft.value_or(left + clock->control.increment));
        clock->spent = 0ms;
    }
    if (m_drawOffer && m_stored.players()[opponent(*m_drawOffer)].isPerson() && mover() != m_drawOffer) {
        answerDraw(false);
    }
    std::ignore = m_stored.game.play(choice.move);
    m_unshownMove = game().moves().back();
    m_provenMargin = choice.provenMargin;
    m_choice.reset();
    m_stepping = false;
    saveAndAnnounce();
}

void Session::declare(const Outcome& outcome)
{
    if (isOver()) {
        return;
    }
    const auto unshownMove = m_unshownMove;
    leaveTurn();
    if (m_stored.imported) {
        reopen();
    }
    m_stored.game = game().upTo(game().ply());
    m_stored.declared = outcome;
    if (outcome.reason == Outcome::Reason::Time) {
        m_stored.clock->spent = m_stored.clock->atLastMove(game(), mover());
    }
    m_unshownMove = unshownMove;
    saveAndAnnounce();
}

void Session::save()
{
    if (m_saver && (!game().line().empty() || m_stored.declared || m_stored.players().remoteSide())) {
        m_stored.started = m_stored.started.isValid() ? m_stored.started : QDateTime::currentDateTime();
        m_saver->save(m_ticket, m_stored);
    }
}

void Session::saveAndAnnounce()
{
    m_phase = Phase::Saving;
    save();
    askMover();
    emit savingBegan();
    announceOnceSaved();
}

void Session::announceOnceSaved()
{
    if (!isSaving() || (m_saver && m_saver->isWriting(m_ticket))) {
        return;
    }
    m_phase = Phase::Showing;
    if (const auto move = std::exchange(m_unshownMove, std::nullopt)) {
        spdlog::debug("Showing move {}", game().ply());
        emit moved(*move);
    } else {
        proceed();
    }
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
    m_rest.start();
    runClockIfDue();
    if (!isOver() && m_phase == Phase::Playing && m_stored.players()[mover()].isPerson() &&
        m_waiting.isEmpty()) {
        emit personsTurn();
    }
}

void Session::playChoiceWhenDue()
{
    const bool mayMove = m_stored.players()[mover()].remote ||
                         (!isPaused() && !isHeld() && !m_rest.isActive() && m_waiting.isEmpty());
    if (m_choice && m_phase == Phase::Playing && mayMove) {
        commit(*std::exchange(m_choice, std::nullopt));
    }
}

void Session::setFailure(const QString& sentence)
{
    if (std::exchange(m_failure, sentence) != sentence) {
        stopClock();
        emit failureChanged();
    }
}

} // namespace sowstone
