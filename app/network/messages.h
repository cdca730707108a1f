#pragma once

// What two machines say to each other after their handshake; docs/development/protocol.md has the protocol.

#include "app/network/setup.h"

#include <QJsonObject>
#include <QStringList>

#include <variant>

namespace sowstone::network {

/// The guest's first message.
struct Join {
    static constexpr qsizetype mostProofs = 16;

    QString name{};
    QStringList
        proofs{}; ///< one for each of its stored games with another machine, without giving their ids away

    friend bool operator==(const Join&, const Join&) = default;
};

/// The host's answer.
struct Welcome {
    QString name{};
    QString id{}; ///< of the match, which is all the games that these two play on one invitation
    int game = 0; ///< how many of them came before
    Setup setup{};

    friend bool operator==(const Welcome&, const Welcome&) = default;
};

/// It stays in its maker's reports until the other side has answered it.
struct Offer {
    enum class Kind : std::uint8_t { Draw, TakeBack, NewGame };

    Kind kind = Kind::Draw;
    int number = 0; ///< each side counts its own from 1
    int ply = 0;    ///< at which it was made
    Setup setup{};  ///< of a new game
    bool afterEnd =
        false; ///< a new game follows one that has ended, or else takes the place of one without moves

    friend bool operator==(const Offer&, const Offer&) = default;
};

/// One side's view of a match, apart from the moves.
struct Terms {
    int game = 0;
    int takeBacks = 0;
    std::optional<Offer> offer{};
    int answered = 0; ///< the number of the other side's last offer that has an answer
    bool accepted = false;
    /// Without a score. The host's is decided; the guest's is a proposal until the host has the same.
    std::optional<Outcome> ending{};
    /// Its game may be out of date, as after a restore, so it will take the other side's word.
    bool restored = false;

    // Of a choice that both make at once, as the next two moves.
    QString seal{};     ///< a hash of this side's, while the other has yet to answer
    QString salt{};     ///< which opens the last seal
    QString sealSeen{}; ///< the other side's
    QString reply{};    ///< this side's move, in answer to that

    friend bool operator==(const Terms&, const Terms&) = default;
};

/// All of the game as one side has saved it. A later one says all that a lost one did.
struct Report {
    Terms terms{};
    Setup setup{};
    QStringList moves{};
    QList<int> times{};    ///< what the mover had left after each move, in milliseconds; none without clocks
    bool recorded = false; ///< the ending is in its library as the result

    friend bool operator==(const Report&, const Report&) = default;
};

/// Sent four times a second. Times are in milliseconds.
struct Heartbeat {
    qint64 sent = 0;  ///< by the sender's clock
    qint64 echo = 0;  ///< `sent` of the last one that it has received, or 0
    qint64 spent = 0; ///< on its own move in hand
    bool running = false;

    friend bool operator==(const Heartbeat&, const Heartbeat&) = default;
};

enum class CloseReason : std::uint8_t {
    Version,
    WrongCode,
    UnknownKey,
    TooManyTries,
    Taken,
    Busy,
    UnknownGame,
    Malformed,
    TooLarge,
    Flood,
    AgainstTheRules,
    Diverged,
    Left,
};

using Message = std::variant<Join, Welcome, Report, Heartbeat, CloseReason>;

/// One line of JSON, without a line feed.
[[nodiscard]] QByteArray encode(const Message& message);
/// Nothing for what is malformed. Names come back fit to be shown.
[[nodiscard]] std::optional<Message> decode(const QByteArray& line);

[[nodiscard]] QJsonObject toJson(const Offer& offer);
[[nodiscard]] std::optional<Offer> offerFrom(const QJsonValue& value);
[[nodiscard]] QJsonObject toJson(const Terms& terms);
[[nodiscard]] std::optional<Terms> termsFrom(const QJsonObject& object);

/// Whether it has the form of `Welcome::id`, which also names a file.
[[nodiscard]] bool isMatchId(const QString& text);

} // namespace sowstone::network
