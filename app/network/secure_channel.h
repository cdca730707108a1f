#pragma once

#include "app/network/cpace.h"
#include "app/network/messages.h"

#include <tl/expected.hpp>

#include <functional>
#include <memory>

namespace sowstone::network {

inline constexpr int protocolVersion = 3;

/// What a guest proves that it knows.
enum class Credential : std::uint8_t {
    Code, ///< that of the invitation
    Key,  ///< the `seatKey` of the connection on which it gave that code
};

/// One end of a connection, as lines and without a socket: CPace, a confirmation of its key, and then messages
/// in libsodium's secretstream. Until the key is confirmed, the only message that passes is a reason to close.
class SecureChannel {
public:
    /// What a host lets a guest in with.
    struct Lock {
        QByteArray code;
        QByteArray key{}; ///< empty while there is none
        /// Asked just before a code is checked.
        std::function<bool()> allowsTry = [] { return true; };
    };
    struct Step {
        QByteArray reply{}; ///< a line to send, or empty
        std::optional<Message> message{};
    };

    SecureChannel(Credential credential, const QByteArray& secret);
    explicit SecureChannel(Lock lock);
    SecureChannel(SecureChannel&&) noexcept;
    SecureChannel& operator=(SecureChannel&&) noexcept;
    ~SecureChannel();

    /// The line with which a guest begins.
    [[nodiscard]] QByteArray hello() const;
    /// After an error nothing more is read.
    [[nodiscard]] tl::expected<Step, CloseReason> read(const QByteArray& line);
    /// Empty for a message that may not pass yet.
    [[nodiscard]] QByteArray write(const Message& message);

    [[nodiscard]] bool isSecure() const { return m_stage == Stage::Secure; }
    [[nodiscard]] Credential credential() const { return m_credential; }
    /// For every later connection of these two. The channel must be secure.
    [[nodiscard]] QByteArray seatKey() const;
    /// Shows that one knows a match's id, on this connection only, and to none who does not know it.
    [[nodiscard]] QString proofOf(const QString& id) const;

private:
    enum class Stage : std::uint8_t { AwaitsHello, AwaitsShare, AwaitsConfirmation, Secure, Failed };
    struct Streams;
    using Read = tl::expected<Step, CloseReason>;

    [[nodiscard]] CPace runOf(const QByteArray& secret) const;
    [[nodiscard]] Read readHandshake(const QByteArray& line);
    [[nodiscard]] Read readHello(const QJsonObject& hello);
    [[nodiscard]] Read readShare(const QJsonObject& share);
    [[nodiscard]] Read readConfirmation(const QJsonObject& confirmation);
    [[nodiscard]] Read readSealed(const QByteArray& line);
    [[nodiscard]] QByteArray confirmation();

    std::optional<Lock> m_lock; // a host's
    Stage m_stage;
    Credential m_credential = Credential::Code;
    QByteArray m_sessionId;
    std::optional<CPace> m_run;
    std::optional<CPace::Agreement> m_agreement;
    std::unique_ptr<Streams> m_streams;
};

} // namespace sowstone::network
