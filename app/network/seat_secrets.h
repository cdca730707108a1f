#pragma once

#include <QString>

#include <optional>

namespace sowstone::network {

/// What lets one machine back into a match. It has a file of its own, outside the library and so outside
/// backups.
struct SeatSecrets {
    QString id{}; ///< of the match; a guest learns it with its welcome
    bool hosts = false;
    QString code{};
    QByteArray key{};      ///< empty until the code has been given
    bool internet = false; ///< the host has had a port of its router's

    [[nodiscard]] static std::optional<SeatSecrets> load(const QString& id, bool hosts);
    /// Those of the match that this machine has joined with `code`.
    [[nodiscard]] static std::optional<SeatSecrets> ofGuest(const QString& code);

    /// If it fails, the match goes on, and needs a new invitation after a quit.
    void save() const;
    void remove() const;
};

} // namespace sowstone::network
