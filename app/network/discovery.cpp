#include "app/network/discovery.h"

#include "app/network/own_addresses.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QNetworkDatagram>
#include <QNetworkInterface>
#include <QNetworkProxy>
#include <QRegularExpression>

namespace sowstone::network {
namespace {

/// No answer is longer than the question, so a forged sender gains nothing.
constexpr qsizetype datagramBytes = 1024;
constexpr int mostAtOnce = 32;

QByteArray question()
{
    return QByteArray("sowstone?").leftJustified(datagramBytes, ' ');
}

QHostAddress anyOwnAddress()
{
    return {staysOnThisMachine() ? QHostAddress::LocalHost : QHostAddress::AnyIPv4};
}

} // namespace

std::optional<Notice> readNotice(const QByteArray& datagram, const QHostAddress& sender)
{
    const QJsonObject object = QJsonDocument::fromJson(datagram).object();
    const int port = object["port"].toInt();
    if (object["type"] != "game" || port <= 0 || port > std::numeric_limits<quint16>::max()) {
        return std::nullopt;
    }
    return Notice{object["rules"].toString(),
                  object["clock"].toString(),
                  {sender.toString(), static_cast<quint16>(port)}};
}

Beacon::Beacon(const Notice& notice)
{
    // A player's own rules may not fit in a datagram, and a list of games shows only their name.
    static const QRegularExpression afterName(R"(\{name="(?:[^"\\]|\\.)*"\K,.*(?=\}$))");
    const QJsonObject object{{"type", "game"},
                             {"rules", QString(notice.rules).remove(afterName)},
                             {"clock", notice.clock},
                             {"port", notice.where.port}};
    m_answer = QJsonDocument(object).toJson(QJsonDocument::Compact).left(datagramBytes);
    m_socket.setProxy(QNetworkProxy::NoProxy);
    // If this fails the game is not found, and its invitation still works.
    m_socket.bind(anyOwnAddress(), usualPort, QUdpSocket::ShareAddress);
    connect(&m_socket, &QUdpSocket::readyRead, this, &Beacon::answer);
}

void Beacon::answer()
{
    if (m_second.hasExpired()) {
        m_second = QDeadlineTimer(std::chrono::seconds(1));
        m_answersLeft = mostAtOnce;
    }
    for (int count = 0; count < mostAtOnce && m_socket.hasPendingDatagrams(); ++count) {
        const QNetworkDatagram asked = m_socket.receiveDatagram(datagramBytes);
        if (asked.data() == question() && m_answersLeft > 0) {
            --m_answersLeft;
            m_socket.writeDatagram(m_answer, asked.senderAddress(), static_cast<quint16>(asked.senderPort()));
        }
    }
}

Finder::Finder()
{
    m_socket.setProxy(QNetworkProxy::NoProxy);
    m_socket.bind(anyOwnAddress(), 0);
    connect(&m_socket, &QUdpSocket::readyRead, this, &Finder::read);
    connect(&m_asking, &QTimer::timeout, this, &Finder::ask);
    m_asking.start(std::chrono::seconds(1));
    ask();
}

QList<Notice> Finder::found() const
{
    QList<Notice> notices;
    for (const auto& entry : m_found) {
        notices << entry.first;
    }
    return notices;
}

void Finder::ask()
{
    if (m_found.removeIf([](const auto& entry) { return entry.second.hasExpired(); }) > 0) {
        emit changed();
    }
    if (staysOnThisMachine()) {
        m_socket.writeDatagram(question(), QHostAddress::LocalHost, usualPort);
        return;
    }
    for (const QNetworkInterface& card : QNetworkInterface::allInterfaces()) {
        for (const QNetworkAddressEntry& entry : card.addressEntries()) {
            if (card.flags().testFlag(QNetworkInterface::IsRunning) && !entry.broadcast().isNull()) {
                m_socket.writeDatagram(question(), entry.broadcast(), usualPort);
            }
        }
    }
}

void Finder::read()
{
    for (int count = 0; count < mostAtOnce && m_socket.hasPendingDatagrams(); ++count) {
        const QNetworkDatagram datagram = m_socket.receiveDatagram(datagramBytes);
        const auto notice = readNotice(datagram.data(), datagram.senderAddress());
        const auto known = std::ranges::find_if(
            m_found, [&](const auto& entry) { return notice && entry.first.where == notice->where; });
        const QDeadlineTimer forgotten(std::chrono::seconds(4));
        if (known != m_found.end()) {
            known->second = forgotten;
        } else if (notice && m_found.size() < mostAtOnce) {
            m_found.append({*notice, forgotten});
            emit changed();
        }
    }
}

} // namespace sowstone::network
