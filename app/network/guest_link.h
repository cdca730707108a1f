#pragma once

#include "app/network/invitation.h"
#include "app/network/peer_link.h"

namespace sowstone::network {

/// The guest's end: it dials, and does so again after a cut.
///
/// It proves the seat's key where it has one. The code is tried only once, and only if the player has just
/// given it, since each try lets whoever answers make a guess at it.
class GuestLink : public PeerLink {
    Q_OBJECT

public:
    struct Call {
        Invitation invitation{}; ///< with a code only if the player has just given it
        QString name{};
        QStringList matches{}; ///< the ids of the stored games that the invitation may be to
        bool persists = false; ///< otherwise, until it has been welcomed, the first failure is the last
    };

    GuestLink(SeatSecrets secrets, Call call);

    void retire() override;
    void forgetKey() override;

    [[nodiscard]] const Invitation& invitation() const { return m_call.invitation; }

signals:
    /// Just before `greeted`.
    void welcomed(const sowstone::network::Welcome& welcome);

private:
    void dial();
    void hear(const Message& message) override;
    void lose(std::optional<CloseReason> reason) override;

    Call m_call;
    bool m_keyWorks;
    QTimer m_redial;
};

} // namespace sowstone::network
