#pragma once

#include "app/network/invitation.h"
#include "app/support/background_task.h"

namespace sowstone::network {

/// Has the home's router pass a port on to this machine, by UPnP, until it is retired. The router lends the
/// port for a few minutes at a time, so it also takes it back from a program that was killed.
class PortMapping : public QObject {
    Q_OBJECT

public:
    enum class Failure : std::uint8_t { NoRouter, Refused, NoPublicAddress };

    explicit PortMapping(quint16 port);
    /// Waits until the port has been given back.
    ~PortMapping() override = default;

    void retire() { m_task.cancel(); }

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
