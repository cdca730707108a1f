#pragma once

#include "app/network/messages.h"
#include "app/network/port_mapping.h"

namespace sowstone::network {

/// The network's values as translated sentences.
class NetworkWords {
    Q_DECLARE_TR_FUNCTIONS(NetworkWords)

public:
    /// It holds for both sides. Empty for `Left`, which needs a name.
    [[nodiscard]] static QString closure(CloseReason reason);
    /// `wasReached` if a machine is there, but no game.
    [[nodiscard]] static QString unreached(const QString& place, bool wasReached);
    /// With what else works.
    [[nodiscard]] static QString noInternet(PortMapping::Failure failure, quint16 port);
    /// The game and its clock; empty if this version lacks the game.
    [[nodiscard]] static QString title(const QString& rules, const QString& clock);
};

} // namespace sowstone::network
