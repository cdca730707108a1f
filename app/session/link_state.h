#pragma once

#include "app/model/stored_game.h"
#include "app/protocol/invitation.h"
#include "app/protocol/link_messages.h"

namespace sowstone {

/// What a machine must remember of a network game to take it up again. It is saved with the moves.
struct LinkState {
    bool hosts = false;
    link::Invitation invitation{}; ///< a host's has the address that it listens on, or none for all
    QString token{};               ///< empty while a host has no guest
    link::Terms terms{};
    int offersMade = 0;

    [[nodiscard]] static std::optional<LinkState> read(const QString& text);
    [[nodiscard]] QString toString() const;
};

/// The game that `guest` has begun under this invitation's code, now leading to its address.
[[nodiscard]] std::optional<StoredGame> joinedBefore(QList<StoredGame> linked,
                                                     const link::Invitation& invitation, const Player& guest);

} // namespace sowstone
