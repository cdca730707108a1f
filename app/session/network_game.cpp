#include "app/session/network_game.h"

#include "app/session/remote_seat.h"
#include "app/words/player_words.h"
#include "app/words/strings.h"

#include <QUuid>

namespace sowstone {
namespace {

QString nameToSend(const Player& player, Side side)
{
    return player == Player() ? PlayerWords::defaultName(side) : player.toString();
}

} // namespace

NetworkGame::NetworkGame(Session& session, bool asksConsent, QObject* parent)
    : QObject(parent), m_session(session), m_asksConsent(asksConsent)
{
    // Never from within a call of the session's own.
    m_soon.setSingleShot(true);
    connect(&m_soon, &QTimer::timeout, this, &NetworkGame::advance);
    connect(&session, &Session::advanced, &m_soon, qOverload<>(&QTimer::start));
    connect(&session, &Session::opened, this, &NetworkGame::followSession);
    connect(&session, &Session::rewound, this, [this] {
        if (!stored().players().remoteSide()) {
            leave();
        }
    });
    connect(&session, &Session::drawDeclined, this, [this] {
        if (m_offered && m_offered->kind == Offer::Kind::Draw) {
            decline();
        }
    });
}

tl::expected<StoredGame, QString> NetworkGame::host(StoredGame stored, const QString& address, quint16 port)
{
    auto state = LinkState::read(stored.link);
    if (!state) {
        state = LinkState{.hosts = true, .invitation = {address, port, link::Invitation::newCode()}};
        stored.north = {.remote = true};
    }
    const Side own = opponent(*stored.players().remoteSide());
    m_connection.reset();
    auto connection =
        RemoteConnection::host(*state,
                               {.name = nameToSend(stored.players()[own], own),
                                .rules = toQString(stored.game.rules()),
                                .start = toQString(stored.game.start()),
                                .clock = stored.clock ? toQString(toString(stored.clock->control)) : QString()},
                               m_asksConsent);
    if (!connection) {
        return tl::unexpected(connection.error());
    }
    use(std::move(*connection));
    stored.link = m_connection->state().toString();
    return stored;
}

void NetworkGame::join(const link::Invitation& invitation, const Player& guest)
{
    leave();
    m_guest = guest;
    use(RemoteConnection::join({.invitation = invitation, .token = QUuid::createUuid().toString(QUuid::Id128)},
                               nameToSend(guest, Side::North), false));
    emit changed();
}

void NetworkGame::leave()
{
    m_connection.reset();
    m_link.reset();
    m_guest.reset();
    m_theirs.reset();
    m_offered.reset();
    m_trouble.clear();
    emit changed();
}

void NetworkGame::reconnect()
{
    if (!m_link || m_connection) {
        return;
    }
    m_trouble.clear();
    const Side own = opponent(remoteSide());
    if (!m_link->hosts) {
        use(RemoteConnection::join(*m_link, nameToSend(stored().players()[own], own), true));
    } else if (const auto hosted = host(stored()); !hosted) {
        m_trouble = hosted.error();
        emit gaveUp(m_trouble);
    }
    publish();
}

void NetworkGame::followSession()
{
    auto state = stored().players().remoteSide() ? LinkState::read(stored().link) : std::nullopt;
    if (!state) {
        leave();
        return;
    }
    if (m_connection && m_connection->state().invitation != state->invitation) {
        m_connection.reset();
    }
    if (!isConnected()) {
        m_theirs.reset();
    }
    m_link = std::move(state);
    m_guest.reset();
    m_offered.reset();
    m_turnedDown.reset();
    connect(m_session.remoteSeat(), &RemoteSeat::askedAboutDraw, this, [this] { offer(Offer::Kind::Draw); });
    reconnect();
    saveLink();
}

void NetworkGame::use(RemoteConnection::Pointer connection)
{
    m_connection = std::move(connection);
    m_theirs.reset();
    connect(m_connection.get(), &RemoteConnection::welcomed, this, &NetworkGame::takeSeat);
    connect(m_connection.get(), &RemoteConnection::greeted, &m_soon, qOverload<>(&QTimer::start));
    connect(m_connection.get(), &RemoteConnection::reported, this, &NetworkGame::hear);
    connect(m_connection.get(), &RemoteConnection::lost, this, [this](const QString& sentence, bool final) {
        m_theirs.reset();
        if (final || (m_link && m_session.isOver() && isSettled())) {
            m_connection.reset();
            m_guest.reset();
        }
        const bool isNews = std::exchange(m_trouble, sentence) != sentence && !sentence.isEmpty();
        publish();
        if (final || isNews) {
            emit(this->*(final ? &NetworkGame::gaveUp : &NetworkGame::troubled))(sentence);
        }
    });
    if (doorway() != nullptr) {
        connect(doorway(), &link::Doorway::knockerChanged, this, &NetworkGame::changed);
    }
}

void NetworkGame::takeSeat(const link::Welcome& welcome)
{
    if (!m_guest) {
        return;
    }
    if (auto game = gameOf(welcome, *m_guest)) {
        game->link = m_connection->state().toString();
        m_session.open(std::move(*game));
    } else {
        m_connection->refuse(link::Refusal::UnknownGame);
    }
}

void NetworkGame::hear(const link::Report& report)
{
    if (!m_link) {
        return;
    }
    m_theirs = report;
    m_adoptsTheirClock = true;
    m_trouble.clear();
    if (awaitsGuest()) {
        m_link->token = m_connection->state().token;
        m_session.setLink(m_link->toString(), m_connection->guestName());
    }
    m_soon.start();
}

void NetworkGame::advance()
{
    if (!m_link || !stored().players().remoteSide()) {
        return;
    }
    if (m_connection && m_session.isKept()) {
        m_connection->report(reportOf(stored(), m_link->terms));
    }
    if (m_theirs && m_session.isAtRest() && m_session.isKept()) {
        const auto ruling = ruleOn(*m_theirs, stored(), m_link->terms);
        if (!ruling) {
            m_connection->refuse(ruling.error());
        } else if (!obey(*ruling) && ruling->kind == Ruling::Kind::InStep) {
            weighOffers();
        }
    }
    publish();
}

/// Returns whether it has changed the game.
bool NetworkGame::obey(const Ruling& ruling)
{
    switch (ruling.kind) {
    case Ruling::Kind::Move:
        emit m_session.remoteSeat()->chose(ruling.choice);
        return true;
    case Ruling::Kind::End:
        m_session.declare(ruling.outcome);
        return true;
    case Ruling::Kind::TakeBack:
        takeBack(opponent(remoteSide()), std::exchange(m_link->terms.offer, {})->ply);
        return true;
    case Ruling::Kind::Rematch:
        beginRematch();
        return true;
    case Ruling::Kind::InStep:
        // Ours for it is only a guess, which runs on until a cut is noticed.
        if (std::exchange(m_adoptsTheirClock, false) && stored().clock && m_session.isLinked() &&
            stored().game.position().toMove() == remoteSide() &&
            m_theirs->moves.size() == std::ssize(stored().game.moves())) {
            m_session.setTimeSpent(std::chrono::milliseconds(m_theirs->spent));
        }
        if (m_session.isOver() && m_theirs->outcome && !isSettled()) {
            m_session.setLink({});
        }
        break;
    case Ruling::Kind::Behind:
        break;
    }
    return false;
}

void NetworkGame::saveLink()
{
    if (!isSettled()) {
        m_session.setLink(m_link->toString());
    }
    m_soon.start();
    publish();
}

QString NetworkGame::invitation() const
{
    if (doorway() == nullptr) {
        return {};
    }
    link::Invitation shown = m_connection->state().invitation;
    if (const QHostAddress own(shown.host);
        own.isNull() || own == QHostAddress::AnyIPv4 || own == QHostAddress::AnyIPv6) {
        shown.host = link::ownAddresses().front().toString();
    }
    return shown.toString();
}

void NetworkGame::publish()
{
    if (m_link && m_session.isLinked()) {
        const QString name = PlayerWords::name(stored().players(), remoteSide());
        QString reason;
        if (!isConnected()) {
            reason =
                awaitsGuest() ? tr("Waiting for a guest.") : tr("Waiting for the connection to %1.").arg(name);
            reason = m_trouble.isEmpty() ? reason : m_trouble;
        } else if (ownOffer() == Offer::Kind::TakeBack || offered() == Offer::Kind::TakeBack) {
            reason = tr("Waiting for the answer about taking a move back.");
        }
        m_session.setWaiting(reason);
    } else {
        m_session.setWaiting({});
    }
    emit changed();
}

} // namespace sowstone
