#pragma once

// Finding open games on the local network. The one who looks asks by broadcast, so only a host listens.

#include "app/network/invitation.h"

#include <QDeadlineTimer>
#include <QTimer>
#include <QUdpSocket>

namespace sowstone::network {

/// What anyone nearby may know of a game that waits for its guest. It has neither a name nor the code.
struct Notice {
    QString rules{};
    QString clock{};
    Invitation where{};

    friend bool operator==(const Notice&, const Notice&) = default;
};

/// Nothing for anything but a host's answer.
[[nodiscard]] std::optional<Notice> readNotice(const QByteArray& datagram, const QHostAddress& sender);

/// Answers those who look for games, for as long as it lives.
class Beacon : public QObject {
    Q_OBJECT

public:
    explicit Beacon(const Notice& notice);

private:
    void answer();

    QUdpSocket m_socket;
    QByteArray m_answer;
    QDeadlineTimer m_second;
    int m_answersLeft = 0;
};

/// Looks for games, for as long as it lives.
class Finder : public QObject {
    Q_OBJECT

public:
    Finder();

    [[nodiscard]] QList<Notice> found() const;

signals:
    void changed();

private:
    void ask();
    void read();

    QUdpSocket m_socket;
    QTimer m_asking;
    QList<std::pair<Notice, QDeadlineTimer>> m_found;
};

} // namespace sowstone::network
