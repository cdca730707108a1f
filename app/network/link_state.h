#pragma once

#include "app/network/messages.h"

namespace sowstone::network {

/// How long the two machines have been out of touch, over a whole game.
struct Absence {
    /// While this machine ran, and had seen the other go. It gives the right to claim the game.
    std::chrono::milliseconds waited{0};
    /// For whatever cause. It bears out a claim of the other's.
    std::chrono::milliseconds apart{0};
    bool sawOtherGo = false; ///< and not come back since

    friend bool operator==(const Absence&, const Absence&) = default;
};

/// What a machine must remember of a network game to take it up again. It is saved with the moves, and so goes
/// into backups: what is secret is in `SeatSecrets`.
struct LinkState {
    QString id{}; ///< of the match
    bool hosts = false;
    QString address{}; ///< the host's; for the host itself, the one that it listens on, or none for all
    quint16 port = 0;
    Terms terms{};
    int offersMade = 0;
    std::optional<Offer> accepted{}; ///< by the guest, until the host has acted on that
    /// One that ends the game. It is kept out of the moves until the ending is recorded.
    QString lastMove{};
    Absence absence{};
    QString salt{};                           ///< of its own seal, until that is opened
    QString promised{};                       ///< the other side's reply, until it is played
    std::chrono::milliseconds timeOfReply{0}; ///< what was left after its own

    [[nodiscard]] static std::optional<LinkState> read(const QString& text);
    [[nodiscard]] QString toString() const;
};

} // namespace sowstone::network
