#include "app/protocol/doorway.h"

#include <QCryptographicHash>
#include <QNetworkProxy>
#include <QPointer>

namespace sowstone::link {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t mostStrangers = 16;
constexpr auto timeToGreet = 5s;
constexpr auto timeToConsent = 60s;
constexpr int freeTries = 3;
constexpr qsizetype mostOrigins = 1000;

/// By their digests, so that the time that it takes tells nothing of the secret.
bool isSameSecret(const QString& given, const QString& secret)
{
    const auto digest = [](const QString& text) {
        return QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256);
    };
    return !secret.isEmpty() && digest(given) == digest(secret);
}

/// One machine may have all the addresses of an IPv6 network.
QString originOf(const QHostAddress& address)
{
    bool isOld = false;
    const quint32 number = address.toIPv4Address(&isOld);
    return isOld ? QString::number(number)
                 : QHostAddress::parseSubnet(address.toString().section('%', 0, 0) + "/64").first.toString();
}

} // namespace

Doorway::Doorway(QObject* parent) : QObject(parent)
{
    m_server.setProxy(QNetworkProxy::NoProxy);
    connect(&m_server, &QTcpServer::newConnection, this, &Doorway::accept);
}

tl::expected<quint16, QString> Doorway::open(const QHostAddress& address, quint16 port)
{
    if (!m_server.listen(address, port)) {
        return tl::unexpected(
            tr("Could not open port %1 for a guest: %2.").arg(QString::number(port), m_server.errorString()));
    }
    return m_server.serverPort();
}

void Doorway::close()
{
    m_server.close();
    m_strangers.clear();
}

void Doorway::expect(const QString& code, const QString& token)
{
    m_code = code;
    m_token = token;
    if (!token.isEmpty()) {
        answer(false);
    }
}

QString Doorway::knocker() const
{
    const auto found =
        std::ranges::find_if(m_strangers, [](const Stranger& one) { return one.asking.has_value(); });
    return found == m_strangers.end() ? QString() : found->asking->name;
}

void Doorway::answer(bool consents)
{
    const auto found =
        std::ranges::find_if(m_strangers, [](const Stranger& one) { return one.asking.has_value(); });
    if (found != m_strangers.end()) {
        consents ? admit(found, Hello(*found->asking)) : turnAway(found, Refusal::Declined);
    }
}

void Doorway::accept()
{
    while (QTcpSocket* socket = m_server.nextPendingConnection()) {
        // The oldest silent one makes room, so that holding connections open keeps no guest out.
        if (m_strangers.size() == mostStrangers) {
            std::ranges::find_if(m_strangers, [](const Stranger& one) {
                return !one.asking;
            })->wire->refuse(Refusal::Busy);
        }
        const auto stranger =
            m_strangers.insert(m_strangers.end(), {Wire::over(socket), originOf(socket->peerAddress())});
        Wire* wire = stranger->wire.get();
        connect(wire, &Wire::received, this,
                [this, stranger](const Message& message) { hear(stranger, message); });
        connect(wire, &Wire::closed, this, [this, stranger] {
            const bool wasAsking = stranger->asking.has_value();
            m_strangers.erase(stranger);
            if (wasAsking) {
                emit knockerChanged();
            }
        });
        for (const std::chrono::seconds limit : {timeToGreet, timeToConsent}) {
            QTimer::singleShot(limit, wire, [self = QPointer(this), wire, limit] {
                const auto isLate = [&](const Stranger& one) {
                    return one.wire.get() == wire && (!one.asking || limit == timeToConsent);
                };
                if (self && std::ranges::any_of(self->m_strangers, isLate)) {
                    wire->refuse(Refusal::Busy);
                }
            });
        }
    }
}

void Doorway::hear(Strangers::iterator stranger, const Message& message)
{
    const auto* hello = std::get_if<Hello>(&message);
    if (hello == nullptr || stranger->asking) {
        stranger->wire->refuse(Refusal::Malformed);
        return;
    }
    const QString origin =
        m_tries.size() < mostOrigins || m_tries.contains(stranger->origin) ? stranger->origin : QString();
    stranger->origin = origin;
    const bool mayTry = m_tries.value(origin).nextAllowed.hasExpired();
    const bool hasCode = isSameSecret(hello->code, m_code);
    if (isSameSecret(hello->token, m_token) || (mayTry && hasCode && m_token.isEmpty())) {
        admit(stranger, *hello);
    } else if (!mayTry) {
        stranger->wire->refuse(Refusal::TooManyTries);
    } else if (!hasCode && (!hello->code.isEmpty() || !m_asksConsent)) {
        turnAway(stranger, Refusal::WrongCode);
    } else if (!m_token.isEmpty() || !knocker().isEmpty()) {
        stranger->wire->refuse(m_token.isEmpty() ? Refusal::Busy : Refusal::Taken);
    } else {
        stranger->asking = *hello;
        emit knockerChanged();
    }
}

void Doorway::admit(Strangers::iterator stranger, const Hello& hello)
{
    Wire::Pointer wire = std::move(stranger->wire);
    const bool wasAsking = stranger->asking.has_value();
    wire->disconnect(this);
    m_strangers.erase(stranger);
    if (wasAsking) {
        emit knockerChanged();
    }
    onAdmitted(std::move(wire), hello);
}

/// Each wrong try after the first few doubles the wait for the next, up to about a minute.
void Doorway::turnAway(Strangers::iterator stranger, Refusal refusal)
{
    Tries& tries = m_tries[stranger->origin];
    if (++tries.wrong >= freeTries) {
        tries.nextAllowed = QDeadlineTimer(2s * (1 << std::min(tries.wrong - freeTries, 5)));
    }
    stranger->wire->refuse(refusal);
}

} // namespace sowstone::link
