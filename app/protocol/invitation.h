#pragma once

#include <QCoreApplication>
#include <QHostAddress>
#include <tl/expected.hpp>

namespace sowstone::link {

/// For games, and for finding them.
inline constexpr quint16 usualPort = 47653;

/// Where a host is, and the code that takes the seat: `192.168.1.20:47653/K7QM-2XWD`.
struct Invitation {
    Q_DECLARE_TR_FUNCTIONS(Invitation)

public:
    QString host{}; ///< an address or a name
    quint16 port = usualPort;
    QString code{}; ///< in capitals, without its hyphen; empty to ask the host's consent

    /// It takes what people make of one: other case, spaces, O for 0, words around it. The error is a sentence.
    [[nodiscard]] static tl::expected<Invitation, QString> parse(const QString& text);
    [[nodiscard]] static QString newCode();

    [[nodiscard]] QString place() const;
    [[nodiscard]] QString toString() const;

    friend bool operator==(const Invitation&, const Invitation&) = default;
};

/// Whether `SOWSTONE_LOOPBACK_ONLY` keeps all hosting, joining and looking for games to this machine.
[[nodiscard]] bool staysOnThisMachine();
/// Those by which other machines may reach this one, the likeliest first. It is never empty.
[[nodiscard]] QList<QHostAddress> ownAddresses();

} // namespace sowstone::link
