#pragma once

#include "app/protocol/discovery.h"
#include "app/protocol/doorway.h"
#include "app/session/link_state.h"

namespace sowstone {

/// Keeps a host or a guest in touch with the other: it listens or dials, greets, and does so again after a cut.
/// The network is touched only while one lives.
class RemoteConnection : public QObject {
    Q_OBJECT

public:
    /// A connection may be let go of while it is delivering a message.
    struct Retire {
        void operator()(RemoteConnection* connection) const;
    };
    using Pointer = std::unique_ptr<RemoteConnection, Retire>;

    /// With port 0 it takes the usual one, or else any. The error is a sentence.
    [[nodiscard]] static tl::expected<Pointer, QString> host(const LinkState& state, link::Welcome welcome,
                                                             bool asksConsent);
    /// Until it has been welcomed once, and unless it `persists`, the first failure is the last.
    [[nodiscard]] static Pointer join(const LinkState& state, const QString& name, bool persists);

    /// As it was given, but with the port, the code and the token once those are known.
    [[nodiscard]] const LinkState& state() const { return m_state; }
    /// What a guest has called itself.
    [[nodiscard]] const QString& guestName() const { return m_hello.name; }
    /// Whether a report has come over the present wire.
    [[nodiscard]] bool isUp() const { return m_heard; }
    /// Null for a guest.
    [[nodiscard]] link::Doorway* doorway() const { return m_doorway.get(); }

    /// One that says nothing new is not sent.
    void report(const link::Report& report);
    void refuse(link::Refusal refusal);

signals:
    void welcomed(const sowstone::link::Welcome& welcome);
    /// The other side is there, and waits for a report.
    void greeted();
    void reported(const sowstone::link::Report& report);
    /// `sentence` is empty for a plain cut. Unless it is `final`, another wire may follow.
    void lost(const QString& sentence, bool final);

private:
    explicit RemoteConnection(LinkState state);

    void dial();
    void admit(link::Wire::Pointer wire, const link::Hello& hello);
    void use(link::Wire::Pointer wire);
    void hear(const link::Message& message);
    void lose(std::optional<link::Refusal> refusal);
    [[nodiscard]] QString whyUnreached() const;

    LinkState m_state;
    link::Hello m_hello;
    link::Welcome m_welcome;
    std::unique_ptr<link::Doorway> m_doorway;
    std::unique_ptr<link::Beacon> m_beacon;
    link::Wire::Pointer m_wire;
    QTimer m_redial;
    bool m_persists = false;
    bool m_greeted = false;
    bool m_heard = false;
    std::optional<link::Report> m_sent;
};

} // namespace sowstone
