#include "app/network/port_mapping.h"

#include "app/network/own_addresses.h"

#include <QRandomGenerator>
#include <miniupnpc/miniupnpc.h>
#include <miniupnpc/upnpcommands.h>

#include <condition_variable>

namespace sowstone::network {
namespace {

constexpr std::chrono::seconds lease{600};

bool isPublic(const QHostAddress& address)
{
    const auto isIn = [&](const char* subnet) { return address.isInSubnet(QHostAddress::parseSubnet(subnet)); };
    return address.isGlobal() &&
           std::ranges::none_of(std::array{"10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "100.64.0.0/10"},
                                isIn);
}

/// One port of the home's router. Every call may block for seconds.
class RouterPort {
public:
    explicit RouterPort(quint16 inside) : m_inside(inside), m_outside(inside)
    {
        constexpr int patienceMs = 2000;
        constexpr unsigned char hops = 2;
        UPNPDev* devices = staysOnThisMachine()
                               ? nullptr
                               : upnpDiscover(patienceMs, nullptr, "", UPNP_LOCAL_PORT_ANY, 0, hops, nullptr);
#if MINIUPNPC_API_VERSION >= 18
        UPNP_GetValidIGD(devices, &m_urls, &m_data, m_ownAddress.data(), addressBytes, nullptr, 0);
#else
        UPNP_GetValidIGD(devices, &m_urls, &m_data, m_ownAddress.data(), addressBytes);
#endif
        freeUPNPDevlist(devices);
    }
    Q_DISABLE_COPY_MOVE(RouterPort)

    ~RouterPort()
    {
        if (m_isLent) {
            UPNP_DeletePortMapping(m_urls.controlURL, service(), QByteArray::number(m_outside), "TCP", nullptr);
        }
        FreeUPNPUrls(&m_urls);
    }

    /// The first time, and again before each lease runs out.
    tl::expected<Invitation, PortMapping::Failure> ask()
    {
        if (m_urls.controlURL == nullptr || *service() == '\0') {
            return tl::unexpected(PortMapping::Failure::NoRouter);
        }
        std::array<char, addressBytes> address{};
        if (UPNP_GetExternalIPAddress(m_urls.controlURL, service(), address.data()) != UPNPCOMMAND_SUCCESS) {
            return tl::unexpected(PortMapping::Failure::Refused);
        }
        if (!isPublic(QHostAddress(address.data()))) {
            return tl::unexpected(PortMapping::Failure::NoPublicAddress);
        }
        constexpr int portIsTaken = 718;
        int error = borrow();
        for (int tries = 0; error == portIsTaken && tries < 8; ++tries) {
            m_outside = static_cast<quint16>(QRandomGenerator::global()->bounded(49152, 65536));
            error = borrow();
        }
        m_isLent = m_isLent || error == UPNPCOMMAND_SUCCESS;
        if (error != UPNPCOMMAND_SUCCESS) {
            return tl::unexpected(PortMapping::Failure::Refused);
        }
        return Invitation{address.data(), m_outside};
    }

private:
    static constexpr int addressBytes = 64;

    [[nodiscard]] const char* service() const { return m_data.first.servicetype; }

    int borrow()
    {
        const auto add = [this](std::chrono::seconds time) {
            return UPNP_AddPortMapping(m_urls.controlURL, service(), QByteArray::number(m_outside),
                                       QByteArray::number(m_inside), m_ownAddress.data(), "Sowstone", "TCP",
                                       nullptr, QByteArray::number(time.count()));
        };
        constexpr int lendsOnlyForGood = 725;
        const int error = add(lease);
        return error == lendsOnlyForGood ? add({}) : error;
    }

    quint16 m_inside;
    quint16 m_outside;
    bool m_isLent = false;
    UPNPUrls m_urls{};
    IGDdatas m_data{};
    std::array<char, addressBytes> m_ownAddress{};
};

} // namespace

PortMapping::PortMapping(quint16 port) : QObject(QCoreApplication::instance())
{
    const auto keep = [this, port](const std::stop_token& stop, const BackgroundTask::Post& post) {
        RouterPort router(port);
        std::mutex mutex;
        std::unique_lock lock(mutex);
        for (bool wasLent = false; !stop.stop_requested();) {
            const auto answer = router.ask();
            post([this, answer] { take(answer); });
            wasLent = wasLent || answer;
            if (!wasLent) {
                return;
            }
            std::condition_variable_any().wait_for(lock, stop, lease / 4, [] { return false; });
        }
    };
    m_task.start(keep, [this](const QString& /*cause*/) { take(tl::unexpected(Failure::Refused)); });
}

void PortMapping::GiveBack::operator()(PortMapping* mapping) const
{
    mapping->disconnect();
    mapping->m_task.start([mapping](const std::stop_token& /*stop*/, const BackgroundTask::Post& post) {
        post([mapping] { mapping->deleteLater(); });
    });
}

void PortMapping::take(const tl::expected<Invitation, Failure>& answer)
{
    m_outside = answer ? std::optional(*answer) : std::nullopt;
    m_failure = answer ? std::nullopt : std::optional(answer.error());
    emit changed();
}

} // namespace sowstone::network
