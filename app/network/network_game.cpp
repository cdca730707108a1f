#include "app/network/network_game.h"

#include "app/support/language.h"
#include "app/text/player_words.h"
#include "app/text/strings.h"

#include <QScopedValueRollback>

namespace sowstone::network {
namespace {

QString nameToSend(const Player& player, Side side)
{
    return player == Player() ? PlayerWords::defaultName(side) : player.toString();
}

/// The last played of the games that this machine has joined in a match, now leading to `place`.
std::optional<StoredGame> joinedGame(const QList<StoredGame>& linked, const QString& id,
                                     const Invitation& place, bool hasKey)
{
    for (StoredGame stored : linked) {
        if (auto link = LinkState::read(stored.link); link && !link->hosts && link->id == id) {
            link->address = place.host;
            link->port = place.port;
            link->terms.restored = link->terms.restored || !hasKey;
            stored.link = link->toString();
            return stored;
        }
    }
    return std::nullopt;
}

/// It has no moves yet, and takes any that there are from the host.
std::optional<StoredGame> newGame(const Welcome& welcome, const Invitation& place, const Player& guest)
{
    auto stored = welcome.setup.game({.name = welcome.name, .remote = true}, guest);
    if (stored) {
        const Terms terms{.game = welcome.game, .restored = true};
        stored->link = LinkState{welcome.id, false, place.host, place.port, terms}.toString();
    }
    return stored;
}

} // namespace

NetworkGame::NetworkGame(Session& session, bool listed, QObject* parent)
    : QObject(parent), m_session(session), m_listed(listed)
{
    connect(&session, &Session::opened, this, &NetworkGame::followSession);
    connect(&session, &Session::saveAttempted, this, &NetworkGame::tell);
    connect(LanguageWatcher::instance(), &LanguageWatcher::changed, this, [this] {
        if (m_replica) {
            publish();
        }
    });
    m_heartbeat.setInterval(heartbeatInterval);
    connect(&m_heartbeat, &QTimer::timeout, this, [this] {
        apply([](Replica& /*replica*/) {});
        if (m_link && isConnected() && m_link->hasSent(m_saved)) {
            m_link->send(m_replica->heartbeat());
        }
    });
    m_timeKeeping.setInterval(std::chrono::seconds(5)); // so that a crash gives little time back
    connect(&m_timeKeeping, &QTimer::timeout, this, &NetworkGame::keepTime);
}

NetworkGame::~NetworkGame()
{
    blockSignals(true);
    leave();
}

tl::expected<StoredGame, QString> NetworkGame::host(StoredGame stored, const QString& address, quint16 port)
{
    leave();
    auto link = LinkState::read(stored.link);
    if (!link) {
        link = {.id = randomBytes(16).toHex(), .hosts = true, .address = address, .port = port};
    } else if (!SeatSecrets::load(link->id, true)) {
        link->terms.restored = true;
    }
    return listen(*link).map([&] {
        link->port = hostLink()->port();
        stored.link = link->toString();
        return stored;
    });
}

void NetworkGame::join(const Invitation& invitation, const Player& guest, const QList<StoredGame>& linked)
{
    leave();
    const SeatSecrets secrets = SeatSecrets::ofGuest(invitation.code).value_or(SeatSecrets());
    GuestLink::Call call{invitation, nameToSend(guest, Side::North)};
    for (const StoredGame& stored : linked) {
        if (const auto link = LinkState::read(stored.link); link && !link->hosts) {
            call.matches << link->id;
        }
    }
    if (auto earlier = joinedGame(linked, secrets.id, invitation, true)) {
        m_typedCode = invitation.code;
        m_session.open(std::move(*earlier));
        return;
    }
    m_joining = {guest, linked};
    dial(secrets, call);
    emit changed();
}

void NetworkGame::leave()
{
    // The end of the program gives nothing up, and those who listen may be half destroyed.
    const bool isQuitting = signalsBlocked() || m_session.signalsBlocked();
    const bool isUnused = awaitsGuest() && m_listed && !isQuitting;
    if (m_replica) {
        tick();
        StoredGame last = m_replica->stored();
        // The window keeps the link of a result that the other side lacks, and tells it when the game is next
        // opened. A terminal has waited for that already, and its next command is to begin a new game.
        if (last.outcome() && !m_listed) {
            last.link.clear();
        }
        if (last.link.isEmpty() || isUnused) {
            SeatSecrets{m_replica->link().id, m_replica->link().hosts}.remove();
        }
        m_session.releaseRemoteSeat(std::move(last));
    }
    m_heartbeat.stop();
    m_timeKeeping.stop();
    m_replica.reset();
    m_link.reset();
    m_joining.reset();
    m_trouble.clear();
    m_otherLeft = false;
    if (isUnused) {
        emit gameUnused(m_session.stored().id);
    }
    if (!isQuitting) {
        emit changed();
    }
}

void NetworkGame::reconnect()
{
    if (!hasGivenUp()) {
        return;
    }
    const LinkState link = m_replica->link();
    const auto secrets = SeatSecrets::load(link.id, link.hosts);
    m_trouble.clear();
    if (!secrets && !awaitsGuest()) {
        m_replica->markRestored();
    }
    if (link.hosts) {
        m_trouble = errorOf(listen(link));
    } else if (secrets) {
        const Side own = opponent(m_replica->remoteSide());
        dial(*secrets, {{link.address, link.port, std::exchange(m_typedCode, {})},
                        nameToSend(m_replica->players()[own], own),
                        {link.id},
                        true});
    } else {
        m_trouble =
            tr("To go on with this game, ask %1 for the invitation, and join with it.").arg(opponentName());
    }
    if (hostLink() != nullptr && secrets && secrets->internet && !m_replica->isRecorded()) {
        hostLink()->setInternet(true);
    }
    save();
    publish();
    if (!m_link) {
        emit gaveUp(m_trouble);
    }
}

void NetworkGame::play(const Move& move)
{
    apply([&](Replica& replica) { replica.play(move); });
}

void NetworkGame::resign()
{
    apply(std::mem_fn(&Replica::resign));
}

void NetworkGame::offer(Offer::Kind kind, const Setup& setup)
{
    apply([&](Replica& replica) { replica.offer(kind, setup); });
}

void NetworkGame::answer(bool accepts)
{
    apply([&](Replica& replica) { replica.answer(accepts); });
}

void NetworkGame::claim()
{
    apply(std::mem_fn(&Replica::claim));
}

void NetworkGame::moveShown()
{
    tick();
    m_replica->moveShown();
}

void NetworkGame::keepTime()
{
    tick();
    const StoredGame stored = m_replica->stored();
    const bool timeHasPassed =
        stored.clock != m_session.stored().clock || (stored.link != m_session.stored().link && !awaitsGuest());
    if (timeHasPassed && !stored.outcome()) {
        save();
    }
}

std::optional<QString> NetworkGame::waiting() const
{
    if (isConnected()) {
        return m_replica->link().terms.ending ? std::optional(QString()) : std::nullopt;
    }
    if (const auto& ending = m_replica->link().terms.ending) {
        return joinSentences({PlayerWords::reason(m_replica->players(), *ending),
                              tr("The game is over. Its result is kept once %1 has it too, or after a minute.")
                                  .arg(opponentName())});
    }
    if (!m_trouble.isEmpty()) {
        return m_trouble;
    }
    if (awaitsGuest()) {
        return tr("Waiting for a guest.");
    }
    if (m_replica->link().terms.restored && m_replica->link().hosts) {
        return tr("To go on with this game, %1 joins with the new invitation.").arg(opponentName());
    }
    return (m_otherLeft ? tr("%1 has left the game, and may come back to it.")
                        : tr("Waiting for the connection to %1."))
        .arg(opponentName());
}

std::chrono::milliseconds NetworkGame::timeLeft(Side side) const
{
    const Time sinceTick = runningClock() == side ? m_time.sinceRead() : Time(0);
    return std::max(m_replica->timeLeft(side) - (sinceTick > longestGap ? Time(0) : sinceTick), Time(0));
}

QString NetworkGame::opponentName() const
{
    return m_replica ? PlayerWords::name(m_replica->players(), m_replica->remoteSide()) : QString();
}

Welcome NetworkGame::welcome() const
{
    const Side own = opponent(m_replica->remoteSide());
    return {nameToSend(m_replica->players()[own], own), m_replica->link().id, m_replica->link().terms.game,
            m_replica->setup()};
}

tl::expected<void, QString> NetworkGame::listen(const LinkState& link)
{
    const SeatSecrets secrets =
        SeatSecrets::load(link.id, true).value_or(SeatSecrets{link.id, true, Invitation::newCode()});
    return HostLink::open(secrets, link.address, link.port, m_listed).map([this](Owned<HostLink> opened) {
        connect(opened.get(), &HostLink::invitationChanged, this, &NetworkGame::changed);
        use(std::move(opened));
    });
}

void NetworkGame::dial(const SeatSecrets& secrets, GuestLink::Call call)
{
    Owned<GuestLink> link(new GuestLink(secrets, std::move(call)));
    connect(link.get(), &GuestLink::welcomed, this, &NetworkGame::takeSeat);
    use(std::move(link));
}

void NetworkGame::use(Owned<PeerLink> link)
{
    m_link = std::move(link);
    connect(m_link.get(), &PeerLink::greeted, this, [this] {
        // A new connection may take the place of one that looked sound.
        apply(std::mem_fn(&Replica::disconnect));
        tell();
    });
    connect(m_link.get(), &PeerLink::received, this, &NetworkGame::hear);
    connect(m_link.get(), &PeerLink::lost, this, &NetworkGame::lose);
}

void NetworkGame::followSession()
{
    const StoredGame& stored = m_session.stored();
    const auto link = stored.players().remoteSide() ? LinkState::read(stored.link) : std::nullopt;
    if (m_opensOwnGame && m_replica) {
        m_session.setRemoteSeat(*this);
        return;
    }
    if (!link || (!m_opensOwnGame && (hostLink() == nullptr || m_link->secrets().id != link->id))) {
        leave();
    }
    if (!link || (!m_link && stored.outcome() && !SeatSecrets::load(link->id, link->hosts))) {
        return;
    }
    m_replica.emplace(stored, *link, m_time.read());
    if (link->terms.restored) {
        m_replica->markRestored();
    }
    m_replica->addTimeApart(Time(std::max<qint64>(stored.updated.msecsTo(QDateTime::currentDateTime()), 0)));
    m_session.setRemoteSeat(*this);
    m_heartbeat.start();
    m_timeKeeping.start();
    if (m_link) {
        save();
        publish();
    } else {
        reconnect();
    }
}

/// Opens the game that a host has welcomed this machine to: the stored one, or else a new copy.
void NetworkGame::takeSeat(const Welcome& welcome)
{
    if (!m_joining) {
        return;
    }
    const Invitation place = qobject_cast<GuestLink*>(m_link.get())->invitation();
    auto game =
        joinedGame(m_joining->linked, welcome.id, place, SeatSecrets::load(welcome.id, false).has_value());
    if (!game) {
        game = newGame(welcome, place, m_joining->guest);
    }
    if (!game) {
        m_link->close(CloseReason::UnknownGame);
        return;
    }
    m_joining.reset();
    const QScopedValueRollback opening(m_opensOwnGame, true);
    m_session.open(std::move(*game));
}

void NetworkGame::hear(const Message& message)
{
    std::optional<CloseReason> refusal;
    apply([&](Replica& replica) {
        if (const auto* beat = std::get_if<Heartbeat>(&message)) {
            replica.receive(*beat);
        } else if (const auto merged = replica.receive(std::get<Report>(message)); !merged) {
            refusal = merged.error();
        } else if (replica.isConnected()) {
            // A guest reports only what it has saved, so from now on it can come back, and the seat is its own.
            replica.setRemoteName(remoteName().isEmpty() ? m_link->peerName() : remoteName());
            m_trouble.clear();
            m_otherLeft = false;
        }
    });
    if (refusal == CloseReason::Diverged && m_link) {
        m_link->forgetKey();
        apply(std::mem_fn(&Replica::markRestored));
    }
    if (refusal && m_link) {
        m_link->close(*refusal);
    }
}

void NetworkGame::lose(std::optional<CloseReason> reason, const QString& sentence, bool final)
{
    const bool wasConnected = isConnected();
    const bool isDone =
        m_replica && m_replica->isSettled() &&
        (reason == CloseReason::Left || (!m_replica->link().terms.offer && !m_replica->link().accepted));
    m_otherLeft = m_otherLeft || (reason == CloseReason::Left && wasConnected) || isDone;
    m_trouble = sentence;
    if (final || isDone) {
        m_link.reset();
        m_joining.reset();
    }
    apply(std::mem_fn(&Replica::disconnect));
    publish();
    if (final) {
        emit gaveUp(sentence);
    }
}

/// Every change to the replica goes through here, and so is saved, shown and told.
template<class Change>
void NetworkGame::apply(const Change& change)
{
    if (!m_replica) {
        return;
    }
    tick();
    change(*m_replica);
    const bool wasDeclined = m_replica->takeDeclined();
    const bool isNews =
        m_replica->report() != m_saved || m_replica->isSettled() != m_session.stored().link.isEmpty() ||
        m_replica->players()[m_replica->remoteSide()] != m_session.stored().players()[m_replica->remoteSide()];
    if (m_replica->link().terms.game != m_saved.terms.game) {
        openNextGame();
    }
    if (isNews) {
        save();
    }
    if (isNews || status() != m_published) {
        publish();
    }
    if (wasDeclined) {
        emit declined();
    }
    answerForMachine();
}

void NetworkGame::save()
{
    m_saved = m_replica->report();
    if (hostLink() != nullptr) {
        hostLink()->setGame(welcome(), isSeatFree());
    }
    m_session.mirror(m_replica->stored());
    tell();
}

void NetworkGame::openNextGame()
{
    StoredGame former = m_session.mirrored();
    const qint64 formerId = m_session.stored().id;
    const bool isUnused = former.game.ply() == 0 && !former.outcome();
    former.link.clear();
    m_session.releaseRemoteSeat(former);
    m_saved = m_replica->report();
    {
        const QScopedValueRollback opening(m_opensOwnGame, true);
        m_session.open(m_replica->stored());
    }
    if (isUnused) {
        emit gameUnused(formerId);
    }
}

void NetworkGame::tell()
{
    if (m_replica && m_link && m_session.isSaved()) {
        m_link->send(m_saved);
    }
}

/// The computer weighs a draw, and turns anything else down.
void NetworkGame::answerForMachine()
{
    if (const auto offer = m_replica ? m_replica->offered() : std::nullopt;
        offer && !m_replica->players().hasPerson()) {
        offer->kind == Offer::Kind::Draw ? m_session.offerDraw(m_replica->remoteSide()) : answer(false);
    }
}

NetworkGame::Status NetworkGame::status() const
{
    return m_replica ? Status{isConnected(), m_replica->isAway(), m_replica->mayClaim(), m_replica->offered(),
                              m_replica->runningClock()}
                     : Status();
}

void NetworkGame::publish()
{
    m_published = status();
    m_session.refresh();
    emit changed();
}

} // namespace sowstone::network
