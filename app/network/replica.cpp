#include "app/network/replica.h"

#include "app/text/strings.h"

namespace sowstone::network {
namespace {

/// About as long as the window takes to show the last move. Both machines must come to the same figure.
Time showingTime(const Game& game)
{
    return game.ply() == 0
               ? Time(0)
               : std::min<Time>(Time(600) + Time(160) * std::ssize(game.eventsOf(game.ply() - 1)), Time(5000));
}

Outcome withoutScore(Outcome outcome)
{
    outcome.score.reset();
    return outcome;
}

} // namespace

Replica::Replica(StoredGame stored, LinkState link, Time now)
    : m_stored(std::move(stored)), m_link(std::move(link)), m_setup(Setup::of(m_stored, m_link.hosts)),
      m_recorded(m_stored.outcome().has_value()), m_presence(m_link.absence, now)
{
    if (m_recorded) {
        terms().ending = withoutScore(*m_stored.outcome());
    }
    m_stored.declared.reset();
    if (const auto move = legalMove(std::exchange(m_link.lastMove, {}))) {
        std::ignore = m_stored.game.play(*move);
    }
    for (const Move& move : game().moves()) {
        m_moves << toQString(move);
    }
    if (game().position().secretPit() && ply() > 0 && !(terms().seal + terms().sealSeen).isEmpty()) {
        m_moves.removeLast();
    }
    if (auto& clock = m_stored.clock) {
        clock->times.resize(game().ply(), clock->control.base);
        beginTurn(clock->spent);
    }
}

void Replica::advance(Time now)
{
    const Time awake = m_presence.advance(now);
    if (ending() && !m_recorded) {
        m_unconfirmedFor += awake;
        m_recorded = m_unconfirmedFor >= longestAbsence;
    }
}

void Replica::markRestored()
{
    disconnect();
    dropUnreportedMove();
    forgetSecrets();
    terms().restored = true;
    terms().offer.reset();
    m_link.accepted.reset();
    m_presence.forgetAbsence();
}

void Replica::setRemoteName(const QString& name)
{
    Player& remote = remoteSide() == Side::South ? m_stored.south : m_stored.north;
    if (std::exchange(remote.name, name).isEmpty()) {
        m_presence.forgetAbsence();
    }
}

void Replica::disconnect()
{
    m_theirs.reset();
    m_echo = 0;
    m_presence.disconnect();
    if (m_clock) {
        m_presence.addWait(m_clock->disconnect());
    }
}

void Replica::receive(const Heartbeat& beat)
{
    if (!isConnected()) {
        return;
    }
    m_echo = beat.sent;
    const auto attended = m_presence.hearEcho(Time(beat.echo));
    if (m_clock) {
        m_presence.addWait(m_clock->hear(beat, attended, m_presence.now()));
        if (m_clock->hasFlagFallen()) {
            end({opponent(game().position().toMove()), Outcome::Reason::Time});
            declineWhatHasLapsed();
        }
    }
}

void Replica::play(const Move& move)
{
    if (isConnected() && !ending() && game().position().toMove() == localSide() &&
        validateMove(game().rules(), game().position(), move)) {
        if (const Time left = m_clock ? m_clock->leftAfterOwnMove(m_presence.now()) : Time(0);
            !playInSecret(move, left)) {
            append(move, left);
        }
        declineWhatHasLapsed();
    }
}

void Replica::moveShown()
{
    if (m_clock) {
        m_clock->start(m_presence.now());
    }
}

void Replica::resign()
{
    if (!ending()) {
        end({remoteSide(), Outcome::Reason::Resignation});
        declineWhatHasLapsed();
    }
}

void Replica::offer(Offer::Kind kind, const Setup& setup)
{
    if (isOffered(kind, setup)) {
        answer(true);
    } else if (mayOffer(kind)) {
        answer(false);
        terms().offer = {kind, ++m_link.offersMade, ply(), setup, m_recorded};
    }
}

void Replica::answer(bool accepts)
{
    const auto offer = offered();
    if (!offer) {
        return;
    }
    terms().answered = offer->number;
    terms().accepted = accepts;
    if (accepts && m_link.hosts) {
        enact(*offer, remoteSide());
    } else if (accepts) {
        m_link.accepted = offer;
    }
}

void Replica::claim()
{
    if (mayClaim()) {
        end({localSide(), Outcome::Reason::Abandoned});
        m_recorded = true;
    }
}

StoredGame Replica::stored() const
{
    StoredGame stored = m_stored;
    LinkState link = m_link;
    link.absence = m_presence.absence();
    if (game().isOver() && !m_recorded) {
        link.lastMove = m_moves.back();
        stored.game = game().upTo(game().ply() - 1);
    } else if (m_recorded && !game().isOver()) {
        stored.declared = ending();
    }
    if (m_clock) {
        stored.clock->spent = m_clock->spent();
    }
    stored.assisted = stored.assisted || link.terms.takeBacks > 0;
    stored.link = m_settled ? QString() : link.toString();
    return stored;
}

Report Replica::report() const
{
    Report report{.terms = m_link.terms, .setup = m_setup, .moves = m_moves, .recorded = m_recorded};
    if (m_stored.clock) {
        std::ranges::transform(m_stored.clock->times, std::back_inserter(report.times), [](Time time) {
            return static_cast<int>(std::min<Time>(time, std::chrono::days(20)).count());
        });
    }
    return report;
}

Heartbeat Replica::heartbeat() const
{
    const bool isOwnTurn = m_clock && m_clock->isOwn();
    return {m_presence.now().count(), m_echo, isOwnTurn ? m_clock->spent().count() : 0,
            isOwnTurn && m_clock->isRunning(m_presence.now())};
}

bool Replica::mayClaim() const
{
    const Absence absence = m_presence.absence();
    return !ending() && absence.sawOtherGo && absence.waited >= longestAbsence;
}

bool Replica::mayOffer(Offer::Kind kind) const
{
    return isConnected() && !m_link.terms.offer && !m_link.accepted &&
           stands({kind, 0, ply(), m_setup, m_recorded}, localSide());
}

std::optional<Offer> Replica::offered() const
{
    const bool isCurrent =
        m_theirs && m_theirs->game == m_link.terms.game && m_theirs->takeBacks == m_link.terms.takeBacks;
    return isCurrent && m_theirs->offer && m_theirs->offer->number > m_link.terms.answered ? m_theirs->offer
                                                                                           : std::nullopt;
}

Time Replica::timeLeft(Side side) const
{
    return m_clock && side == game().position().toMove() ? m_clock->left(m_presence.now())
                                                         : m_stored.clock->left(game(), side);
}

std::optional<Side> Replica::runningClock() const
{
    return isConnected() && m_clock && m_clock->isRunning(m_presence.now())
               ? std::optional(game().position().toMove())
               : std::nullopt;
}

std::optional<Move> Replica::legalMove(const QString& written) const
{
    const std::vector<Move> legal = game().legalMoves();
    const auto move = std::ranges::find(legal, written, [this](const Move& one) { return toQString(one); });
    return move == legal.end() ? std::nullopt : std::optional(*move);
}

std::optional<StoredGame> Replica::gameOf(const Setup& setup) const
{
    const Player local = players()[localSide()];
    const Player remote = players()[remoteSide()];
    return m_link.hosts ? setup.game(local, remote) : setup.game(remote, local);
}

/// Whether the other side offers the same. Two take-backs lead to different positions, so they never are.
bool Replica::isOffered(Offer::Kind kind, const Setup& setup) const
{
    const auto theirs = offered();
    return theirs && theirs->kind == kind && theirs->setup == setup && kind != Offer::Kind::TakeBack;
}

/// The ply to which a take-back of that side's leads.
std::optional<int> Replica::lastTurnOf(Side side, int before) const
{
    for (int index = std::min(before, ply()); index-- > 0;) {
        if (game().line()[index].side() == side) {
            return index;
        }
    }
    return std::nullopt;
}

/// Whether an offer can still be accepted.
bool Replica::stands(const Offer& offer, Side maker) const
{
    switch (offer.kind) {
    case Offer::Kind::Draw: // a move is an answer
        return !ending() && offer.ply <= ply() && lastTurnOf(opponent(maker), ply()) < offer.ply;
    case Offer::Kind::TakeBack:
        return !ending() && offer.ply == ply() && lastTurnOf(maker, ply()) && !game().position().together;
    case Offer::Kind::NewGame:
        return (offer.afterEnd ? m_recorded && m_theirs && m_theirs->ending == ending()
                               : !ending() && ply() == 0) &&
               gameOf(offer.setup);
    }
    return false;
}

/// `left` is without the increment.
void Replica::append(const Move& move, Time left)
{
    std::ignore = m_stored.game.play(move);
    m_moves << toQString(game().moves().back());
    if (auto& clock = m_stored.clock) {
        clock->times.push_back(left + clock->control.increment);
    }
    if (const auto outcome = game().outcome()) {
        end(withoutScore(*outcome));
    }
    beginTurn();
}

void Replica::cutTo(int ply)
{
    if (game().isOver() && ply < this->ply()) {
        reopen();
    }
    m_stored.game = game().upTo(ply);
    m_moves.resize(std::min<qsizetype>(ply, m_moves.size()));
    forgetSecrets();
    if (m_stored.clock) {
        m_stored.clock->times.resize(ply);
    }
    beginTurn();
}

void Replica::beginTurn(Time spent)
{
    m_clock.reset();
    if (m_stored.clock) {
        m_stored.clock->spent = spent;
    }
    if (m_stored.clock && !ending()) {
        const Side mover = game().position().toMove();
        m_clock.emplace(TurnClock::Turn{mover == localSide(), m_stored.clock->atLastMove(game(), mover), spent,
                                        showingTime(game())},
                        m_presence.now());
        if (!isConnected()) {
            m_clock->disconnect();
        }
    }
}

void Replica::end(const Outcome& outcome)
{
    terms().ending = outcome;
    dropUnreportedMove();
    if (auto& clock = m_stored.clock) {
        const Side mover = game().position().toMove();
        const bool hasRunOut = outcome == Outcome{opponent(mover), Outcome::Reason::Time};
        clock->spent = clock->atLastMove(game(), mover) - (hasRunOut ? Time(0) : timeLeft(mover));
    }
    m_clock.reset();
}

void Replica::reopen()
{
    terms().ending.reset();
    m_recorded = m_settled = false;
    m_unconfirmedFor = {};
}

void Replica::beginGame(StoredGame next, int number)
{
    m_stored = std::move(next);
    m_setup = Setup::of(m_stored, m_link.hosts);
    m_moves.clear();
    terms() = {.game = number, .answered = terms().answered, .accepted = terms().accepted};
    m_link.accepted.reset();
    forgetSecrets();
    // The host's game may have begun long before a guest hears of it.
    const Time apart = m_link.hosts ? Time(0) : m_presence.absence().apart;
    m_presence.forgetAbsence();
    m_presence.addTimeApart(apart);
    reopen();
    beginTurn();
}

/// Carries out an offer that has been accepted.
void Replica::enact(const Offer& offer, Side maker)
{
    switch (offer.kind) {
    case Offer::Kind::Draw:
        end({.reason = Outcome::Reason::Agreement});
        break;
    case Offer::Kind::TakeBack:
        ++terms().takeBacks;
        terms().offer.reset();
        m_link.accepted.reset();
        cutTo(lastTurnOf(maker, offer.ply).value_or(ply()));
        if (game().position().secretPit() && ply() > 0) {
            cutTo(ply() - 1); // it is no secret any more
        }
        break;
    case Offer::Kind::NewGame:
        beginGame(*gameOf(offer.setup), terms().game + 1);
        break;
    }
}

void Replica::declineWhatHasLapsed()
{
    if (const auto offer = offered(); offer && !stands(*offer, remoteSide())) {
        answer(false);
    }
}

} // namespace sowstone::network
