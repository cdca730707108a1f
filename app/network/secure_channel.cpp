#include "app/network/secure_channel.h"

#include "app/network/bytes.h"

#include <QJsonDocument>
#include <sodium.h>

namespace sowstone::network {
namespace {

constexpr qsizetype sessionIdBytes = 16;
constexpr qsizetype sealBytes = crypto_secretstream_xchacha20poly1305_ABYTES;

/// The numbers are part of the protocol.
enum class Subkey : std::uint8_t { FromGuest = 1, FromHost = 2, Seat = 3, Proofs = 4 };

QByteArray derived(const CPace::Agreement& agreement, Subkey purpose)
{
    QByteArray master(crypto_kdf_KEYBYTES, 0);
    QByteArray subkey(crypto_secretstream_xchacha20poly1305_KEYBYTES, 0);
    crypto_generichash(writable(master), master.size(), readable(agreement.key), agreement.key.size(), nullptr,
                       0);
    crypto_kdf_derive_from_key(writable(subkey), subkey.size(), static_cast<std::uint64_t>(purpose), "sowstone",
                               readable(master));
    return subkey;
}

const char* nameOf(Credential credential)
{
    return credential == Credential::Code ? "code" : "key";
}

QString toBase64(const QByteArray& bytes)
{
    return QString::fromLatin1(bytes.toBase64());
}

QByteArray fromBase64(const QJsonValue& value)
{
    return QByteArray::fromBase64(value.toString().toLatin1());
}

QByteArray lineOf(const QJsonObject& object)
{
    return QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n';
}

} // namespace

struct SecureChannel::Streams {
    crypto_secretstream_xchacha20poly1305_state out;
    crypto_secretstream_xchacha20poly1305_state in;
};

SecureChannel::SecureChannel(Credential credential, const QByteArray& secret)
    : m_stage(Stage::AwaitsShare), m_credential(credential), m_sessionId(randomBytes(sessionIdBytes)),
      m_run(runOf(secret)), m_streams(std::make_unique<Streams>())
{
}

SecureChannel::SecureChannel(Lock lock)
    : m_lock(std::move(lock)), m_stage(Stage::AwaitsHello), m_streams(std::make_unique<Streams>())
{
}

SecureChannel::SecureChannel(SecureChannel&&) noexcept = default;
SecureChannel& SecureChannel::operator=(SecureChannel&&) noexcept = default;
SecureChannel::~SecureChannel() = default;

QByteArray SecureChannel::hello() const
{
    return lineOf({{"type", "hello"},
                   {"version", protocolVersion},
                   {"with", nameOf(m_credential)},
                   {"sid", toBase64(m_sessionId)},
                   {"share", toBase64(m_run->share().point)}});
}

SecureChannel::Read SecureChannel::read(const QByteArray& line)
{
    Read step = isSecure() ? readSealed(line) : readHandshake(line);
    if (!step && !isSecure()) {
        m_stage = Stage::Failed;
    }
    return step;
}

QByteArray SecureChannel::write(const Message& message)
{
    const QByteArray plain = encode(message);
    if (!isSecure()) {
        return std::holds_alternative<CloseReason>(message) ? plain + '\n' : QByteArray();
    }
    QByteArray sealed(plain.size() + sealBytes, 0);
    crypto_secretstream_xchacha20poly1305_push(&m_streams->out, writable(sealed), nullptr, readable(plain),
                                               plain.size(), nullptr, 0, 0);
    return sealed.toBase64() + '\n';
}

QByteArray SecureChannel::seatKey() const
{
    return derived(*m_agreement, Subkey::Seat);
}

QString SecureChannel::proofOf(const QString& id) const
{
    const QByteArray text = id.toUtf8();
    QByteArray proof(crypto_auth_BYTES, 0);
    crypto_auth(writable(proof), readable(text), text.size(), readable(derived(*m_agreement, Subkey::Proofs)));
    return toBase64(proof);
}

CPace SecureChannel::runOf(const QByteArray& secret) const
{
    const QByteArray channel = "sowstone " + QByteArray::number(protocolVersion) + ' ' + nameOf(m_credential);
    return {m_lock ? CPace::Role::Responder : CPace::Role::Initiator,
            {secret, channel, m_sessionId, m_lock ? "host" : "guest"}};
}

SecureChannel::Read SecureChannel::readHandshake(const QByteArray& line)
{
    const QJsonObject object = QJsonDocument::fromJson(line).object();
    const QString type = object["type"].toString();
    if (type == "refusal") {
        return Step{.message = decode(line)};
    }
    if (type == "hello" && m_stage == Stage::AwaitsHello) {
        return readHello(object);
    }
    if (type == "share" && m_stage == Stage::AwaitsShare) {
        return readShare(object);
    }
    if (type == "confirm" && m_stage == Stage::AwaitsConfirmation) {
        return readConfirmation(object);
    }
    return tl::unexpected(CloseReason::Malformed);
}

SecureChannel::Read SecureChannel::readHello(const QJsonObject& hello)
{
    if (hello["version"] != protocolVersion) {
        return tl::unexpected(CloseReason::Version);
    }
    m_credential = hello["with"] == nameOf(Credential::Key) ? Credential::Key : Credential::Code;
    m_sessionId = fromBase64(hello["sid"]);
    const QByteArray& secret = m_credential == Credential::Code ? m_lock->code : m_lock->key;
    m_run = runOf(secret.isEmpty() ? randomBytes(crypto_kdf_KEYBYTES) : secret);
    m_agreement = m_run->finish({fromBase64(hello["share"]), "guest"});
    if (!m_agreement || m_sessionId.size() != sessionIdBytes) {
        return tl::unexpected(CloseReason::Malformed);
    }
    m_stage = Stage::AwaitsConfirmation;
    return Step{lineOf({{"type", "share"}, {"share", toBase64(m_run->share().point)}})};
}

SecureChannel::Read SecureChannel::readShare(const QJsonObject& share)
{
    m_agreement = m_run->finish({fromBase64(share["share"]), "host"});
    if (!m_agreement) {
        return tl::unexpected(CloseReason::Malformed);
    }
    m_stage = Stage::AwaitsConfirmation;
    return Step{confirmation()};
}

/// The guest confirms first, so it cannot learn whether a guess was right without the host counting it.
SecureChannel::Read SecureChannel::readConfirmation(const QJsonObject& confirmation)
{
    if (m_lock && m_credential == Credential::Code && !m_lock->allowsTry()) {
        return tl::unexpected(CloseReason::TooManyTries);
    }
    const QByteArray tag = fromBase64(confirmation["tag"]);
    if (tag.size() != m_agreement->theirTag.size() ||
        sodium_memcmp(tag.constData(), m_agreement->theirTag.constData(), tag.size()) != 0) {
        return tl::unexpected(m_credential == Credential::Code ? CloseReason::WrongCode
                                                               : CloseReason::UnknownKey);
    }
    const QByteArray header = fromBase64(confirmation["header"]);
    const QByteArray key = derived(*m_agreement, m_lock ? Subkey::FromGuest : Subkey::FromHost);
    if (header.size() != crypto_secretstream_xchacha20poly1305_HEADERBYTES ||
        crypto_secretstream_xchacha20poly1305_init_pull(&m_streams->in, readable(header), readable(key)) != 0) {
        return tl::unexpected(CloseReason::Malformed);
    }
    m_stage = Stage::Secure;
    return Step{m_lock ? this->confirmation() : QByteArray()};
}

SecureChannel::Read SecureChannel::readSealed(const QByteArray& line)
{
    const QByteArray sealed = QByteArray::fromBase64(line);
    QByteArray plain(std::max<qsizetype>(sealed.size() - sealBytes, 0), 0);
    const bool isGenuine =
        crypto_secretstream_xchacha20poly1305_pull(&m_streams->in, writable(plain), nullptr, nullptr,
                                                   readable(sealed), sealed.size(), nullptr, 0) == 0;
    auto message = isGenuine ? decode(plain) : std::nullopt;
    return message ? Read(Step{.message = std::move(message)}) : tl::unexpected(CloseReason::Malformed);
}

QByteArray SecureChannel::confirmation()
{
    QByteArray header(crypto_secretstream_xchacha20poly1305_HEADERBYTES, 0);
    const QByteArray key = derived(*m_agreement, m_lock ? Subkey::FromHost : Subkey::FromGuest);
    crypto_secretstream_xchacha20poly1305_init_push(&m_streams->out, writable(header), readable(key));
    return lineOf({{"type", "confirm"}, {"tag", toBase64(m_agreement->ownTag)}, {"header", toBase64(header)}});
}

} // namespace sowstone::network
