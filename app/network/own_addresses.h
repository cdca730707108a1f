#pragma once

#include <QHostAddress>

namespace sowstone::network {

/// Whether `SOWSTONE_LOOPBACK_ONLY` keeps all hosting, joining and looking for games to this machine.
[[nodiscard]] bool staysOnThisMachine();
/// Those by which other machines may reach this one, that of the default route first. It is never empty.
[[nodiscard]] QList<QHostAddress> ownAddresses();

} // namespace sowstone::network
