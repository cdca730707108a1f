#pragma once

#include "app/network/invitation.h"
#include "app/support/background_task.h"

namespace sowstone::network {

/// Has the home's router pass a port on to this machine, by UPnP, while it has an owner. The router lends the
/// port for a few minutes at a time, so it also takes it back from a program that was killed.
class PortMapping : public QObject {
    Q_OBJECT

public:
    enum class Failure : std::uint8_t { NoRouter, Refused, NoPublicAddress };

    /// The mapping is deleted once the port has been given back, so only the end of the program waits for that.
    struct GiveBack {
        void operator()(PortMapping* mapping) const;
    };

    explicit PortMapping(quint16 port);

    /// Where a guest on the internet finds this machine, without a code; or else why nowhere. Both are empty
    /// while the router is being asked.
    [[nodiscard]] const std::optional<Invitation>& outside() const { return m_outside; }
    [[nodiscard]] std::optional<Failure> failure() const { return m_failure; }

signals:
    void changed();

private:
    void take(const tl::expected<Invitation, Failure>& answer);

    std::optional<Invitation> m_outside;
    std::optional<Failure> m_failure;
    BackgroundTask m_task;
};

} // namespace sowstone::network
