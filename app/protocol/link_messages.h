#pragma once

// What two machines say to each other; docs/development/protocol.md has the protocol.

#include "engine/game/outcome.h"

#include <QCoreApplication>
#include <QJsonObject>
#include <QStringList>
#include <tl/expected.hpp>

#include <variant>

namespace sowstone::link {

inline constexpr int protocolVersion = 2;

struct Hello {
    QString name{};
    QString code{};
    QString token{}; ///< the guest's own secret, by which it gets its seat back

    friend bool operator==(const Hello&, const Hello&) = default;
};

/// The host's answer. The host has South in the first game.
struct Welcome {
    QString name{};
    QString code{};
    QString rules{};
    QString start{};
    QString clock{}; ///< empty for none

    friend bool operator==(const Welcome&, const Welcome&) = default;
};

struct Offer {
    enum class Kind : std::uint8_t { Draw, TakeBack, Rematch };

    Kind kind = Kind::Draw;
    int number = 0; ///< each side counts its own from 1
    int ply = 0;    ///< at which it was made

    friend bool operator==(const Offer&, const Offer&) = default;
};

/// What two games must agree on besides their moves.
struct Terms {
    int game = 0; ///< how many rematches came before
    int takeBacks = 0;
    std::optional<Offer> offer{};
    int declined = 0; ///< the number of the other side's last offer that was turned down

    friend bool operator==(const Terms&, const Terms&) = default;
};

/// All of the game as one side has saved it. A later one says all that a lost one did.
struct Report {
    Terms terms{};
    QStringList moves{};
    QList<int> times{}; ///< what the mover had left after each move, in milliseconds; none without clocks
    int spent = 0;      ///< on the move in hand
    std::optional<Outcome> outcome{}; ///< without a score

    friend bool operator==(const Report&, const Report&) = default;
};

/// Why a connection is closed.
enum class Refusal : std::uint8_t {
    Version,
    WrongCode,
    TooManyTries,
    Taken,
    Busy,
    Declined,
    UnknownGame,
    Malformed,
    TooLarge,
    Flood,
    AgainstTheRules,
    Diverged,
};

struct Ping {
    friend bool operator==(const Ping&, const Ping&) = default;
};

using Message = std::variant<Hello, Welcome, Report, Refusal, Ping>;

/// One line, with its line feed.
[[nodiscard]] QByteArray encode(const Message& message);
/// The error is `Malformed` or `Version`. Names come back fit to be shown.
[[nodiscard]] tl::expected<Message, Refusal> decode(const QByteArray& line);

[[nodiscard]] QJsonObject toJson(const Terms& terms);
[[nodiscard]] Terms termsFrom(const QJsonObject& object);
/// A peer's name on one line, and no longer than a player's.
[[nodiscard]] QString tidyName(const QString& name);

/// As a sentence that holds for both sides.
[[nodiscard]] QString describe(Refusal refusal);

} // namespace sowstone::link
