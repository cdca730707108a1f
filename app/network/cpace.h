#pragma once

#include <QByteArray>

#include <optional>

namespace sowstone::network {

[[nodiscard]] QByteArray randomBytes(qsizetype count);

/// One party's run of CPace (draft-irtf-cfrg-cpace) with ristretto255 and SHA-512, as initiator and responder.
/// Two parties who know the same short password get a strong key, and anyone else gets one guess for each run.
class CPace {
public:
    enum class Role : std::uint8_t { Initiator, Responder };

    /// What a party sends: the draft's Y and AD.
    struct Share {
        QByteArray point;
        QByteArray data{};
    };
    struct Inputs {
        QByteArray password;  ///< PRS
        QByteArray channel;   ///< CI
        QByteArray sessionId; ///< sid
        QByteArray data{};    ///< this party's AD
    };
    struct Agreement {
        QByteArray key;      ///< ISK
        QByteArray ownTag;   ///< sent to confirm the key
        QByteArray theirTag; ///< what the other party sends if it has the same key
    };

    CPace(Role role, const Inputs& inputs);
    /// With a given scalar, as the draft's test vectors have one.
    CPace(Role role, const Inputs& inputs, QByteArray scalar);

    [[nodiscard]] const Share& share() const { return m_share; }
    /// Nothing for a share that is no point of the group, or its neutral element.
    [[nodiscard]] std::optional<Agreement> finish(const Share& theirs) const;

private:
    Role m_role;
    QByteArray m_sessionId;
    QByteArray m_scalar;
    Share m_share;
};

} // namespace sowstone::network
