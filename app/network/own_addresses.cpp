#include "app/network/own_addresses.h"

#include <QNetworkInterface>
#include <QNetworkProxy>
#include <QRegularExpression>
#include <QUdpSocket>

namespace sowstone::network {
namespace {

/// Null if there is no such route. Connecting a UDP socket makes the system choose one, and sends nothing.
QHostAddress addressOfDefaultRoute()
{
    const QHostAddress nowhere("192.0.2.1"); // kept for documentation, so no other route leads there
    QUdpSocket socket;
    socket.setProxy(QNetworkProxy::NoProxy);
    socket.connectToHost(nowhere, 9);
    return socket.state() == QAbstractSocket::ConnectedState ? socket.localAddress() : QHostAddress();
}

/// These lead only to this machine's own containers and virtual machines.
bool isInternalBridge(const QNetworkInterface& card)
{
    static const QRegularExpression bridge("^(docker|br-|virbr|veth|lx[cd]br|podman|cni|vmnet|vboxnet)");
    return bridge.match(card.name()).hasMatch();
}

} // namespace

bool staysOnThisMachine()
{
    return !qEnvironmentVariableIsEmpty("SOWSTONE_LOOPBACK_ONLY");
}

QList<QHostAddress> ownAddresses()
{
    if (staysOnThisMachine()) {
        return {QHostAddress(QHostAddress::LocalHost)};
    }
    QList<QHostAddress> addresses{addressOfDefaultRoute()};
    for (const QNetworkInterface& card : QNetworkInterface::allInterfaces()) {
        for (const QNetworkAddressEntry& entry : card.addressEntries()) {
            if (card.flags().testFlag(QNetworkInterface::IsRunning) && !isInternalBridge(card) &&
                entry.ip().protocol() == QAbstractSocket::IPv4Protocol && !addresses.contains(entry.ip())) {
                addresses << entry.ip();
            }
        }
    }
    addresses.removeIf([](const QHostAddress& address) { return address.isNull() || address.isLoopback(); });
    return addresses.isEmpty() ? QList{QHostAddress(QHostAddress::LocalHost)} : addresses;
}

} // namespace sowstone::network
