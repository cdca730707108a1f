#pragma once

#include <QCoreApplication>
#include <tl/expected.hpp>

namespace sowstone::network {

/// For games, and for finding them.
inline constexpr quint16 usualPort = 47653;

/// Where a host is, and the code that takes the seat: `192.168.1.20:47653/K7QM-2XWD`.
struct Invitation {
    Q_DECLARE_TR_FUNCTIONS(Invitation)

public:
    QString host{}; ///< an address or a name
    quint16 port = usualPort;
    QString code{}; ///< in capitals, without its hyphen

    /// It takes what people make of one: other case, spaces, O for 0, words around it. The error is a sentence.
    [[nodiscard]] static tl::expected<Invitation, QString> parse(const QString& text);
    /// The code of an invitation, or a code alone; or empty.
    [[nodiscard]] static QString codeIn(const QString& text);
    [[nodiscard]] static QString newCode();

    [[nodiscard]] QString place() const;
    [[nodiscard]] QString toString() const;

    friend bool operator==(const Invitation&, const Invitation&) = default;
};

} // namespace sowstone::network
