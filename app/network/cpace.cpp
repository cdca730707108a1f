#include "app/network/cpace.h"

#include "app/network/bytes.h"

#include <sodium.h>

namespace sowstone::network {
namespace {

constexpr const char* domain = "CPaceRistretto255";
constexpr qsizetype hashBlockBytes = 128;

void requireSodium()
{
    if (sodium_init() < 0) {
        qFatal("libsodium could not be started");
    }
}

/// The draft's lv_cat: each part after its length in LEB128.
QByteArray withLengths(std::initializer_list<QByteArray> parts)
{
    QByteArray joined;
    for (const QByteArray& part : parts) {
        qsizetype length = part.size();
        for (; length >= 0x80; length >>= 7) {
            joined += static_cast<char>((length & 0x7F) | 0x80);
        }
        joined += static_cast<char>(length) + part;
    }
    return joined;
}

QByteArray sha512(const QByteArray& bytes)
{
    QByteArray digest(crypto_hash_sha512_BYTES, 0);
    crypto_hash_sha512(writable(digest), readable(bytes), bytes.size());
    return digest;
}

QByteArray hmac(const QByteArray& key, const QByteArray& message)
{
    QByteArray tag(crypto_auth_hmacsha512_BYTES, 0);
    crypto_auth_hmacsha512_state state;
    crypto_auth_hmacsha512_init(&state, readable(key), key.size());
    crypto_auth_hmacsha512_update(&state, readable(message), message.size());
    crypto_auth_hmacsha512_final(&state, writable(tag));
    return tag;
}

QByteArray generatorOf(const CPace::Inputs& inputs)
{
    const qsizetype padding = hashBlockBytes - withLengths({domain, inputs.password}).size() - 1;
    const QByteArray zeros(std::max<qsizetype>(padding, 0), 0);
    const QByteArray digest =
        sha512(withLengths({domain, inputs.password, zeros, inputs.channel, inputs.sessionId}));
    QByteArray generator(crypto_core_ristretto255_BYTES, 0);
    crypto_core_ristretto255_from_hash(writable(generator), readable(digest));
    return generator;
}

/// Empty where the draft's scalar_mult_vfy gives the neutral element.
QByteArray multiplied(const QByteArray& scalar, const QByteArray& point)
{
    QByteArray product(crypto_scalarmult_ristretto255_BYTES, 0);
    // libsodium 1.0.18 overlooks the top bit, which RFC 9496 requires to be clear.
    const bool isSound =
        point.size() == product.size() && (point.back() & 0x80) == 0 &&
        crypto_scalarmult_ristretto255(writable(product), readable(scalar), readable(point)) == 0;
    return isSound ? product : QByteArray();
}

QByteArray randomScalar()
{
    requireSodium();
    QByteArray scalar(crypto_core_ristretto255_SCALARBYTES, 0);
    crypto_core_ristretto255_scalar_random(writable(scalar));
    return scalar;
}

} // namespace

QByteArray randomBytes(qsizetype count)
{
    requireSodium();
    QByteArray bytes(count, 0);
    randombytes_buf(bytes.data(), bytes.size());
    return bytes;
}

CPace::CPace(Role role, const Inputs& inputs) : CPace(role, inputs, randomScalar()) {}

CPace::CPace(Role role, const Inputs& inputs, QByteArray scalar)
    : m_role(role), m_sessionId(inputs.sessionId), m_scalar(std::move(scalar)),
      m_share{multiplied(m_scalar, generatorOf(inputs)), inputs.data}
{
}

std::optional<CPace::Agreement> CPace::finish(const Share& theirs) const
{
    const QByteArray secret = multiplied(m_scalar, theirs.point);
    if (secret.isEmpty()) {
        return std::nullopt;
    }
    const QByteArray sent = withLengths({m_share.point, m_share.data});
    const QByteArray received = withLengths({theirs.point, theirs.data});
    const QByteArray transcript = m_role == Role::Initiator ? sent + received : received + sent;
    const QByteArray key = sha512(withLengths({QByteArray(domain) + "_ISK", m_sessionId, secret}) + transcript);
    const QByteArray tagKey = sha512("CPaceMac" + m_sessionId + key);
    return Agreement{key, hmac(tagKey, sent), hmac(tagKey, received)};
}

} // namespace sowstone::network
