// The input is the orders of someone between a guest and a host who have the same code, a line at a time:
//
//   h        passes the guest's next line on to the host, and `g` the host's to the guest
//   h7=x     does so with byte 7 of that line changed to x
//   Htext    sends the host that text instead, and `G` the guest
//   r        sends the host the guest's last line again
//
// Each line is also given to a guest and a host whose codes differ.

#include "app/network/secure_channel.h"
#include "tests/fuzz/fuzz_target.h"

namespace sowstone::fuzz {
namespace {

using namespace network;

struct Party {
    SecureChannel channel;
    QString name;
    QByteArrayList outbox{};
    QByteArray lastSent{};
    bool hasClosed = false;
    int joinsHeard = 0;

    void hear(const QByteArray& line, const Party& other)
    {
        const bool wasSecure = channel.isSecure();
        const auto step = hasClosed ? tl::unexpected(CloseReason::Left) : channel.read(line);
        hasClosed = !step || (step->message && std::holds_alternative<CloseReason>(*step->message));
        if (hasClosed) {
            return;
        }
        if (step->message) {
            require(wasSecure && *step->message == Message(Join{other.name}) && ++joinsHeard == 1,
                    "only what the other party has sent is heard, and only once");
        }
        if (!step->reply.isEmpty()) {
            outbox << step->reply;
        }
        if (const QByteArray join = channel.write(Join{name}); !wasSecure && !join.isEmpty()) {
            require(channel.isSecure(), "no name is sent before the key is confirmed");
            outbox << join;
        }
    }
};

void obey(const QByteArray& order, Party& guest, Party& host)
{
    const bool toHost = !order.startsWith('g') && !order.startsWith('G');
    Party& from = toHost ? guest : host;
    QByteArray line = order.startsWith('r') ? from.lastSent : order.mid(1);
    if ((order.startsWith('h') || order.startsWith('g')) && !from.outbox.isEmpty()) {
        line = from.lastSent = from.outbox.takeFirst();
        if (const qsizetype mark = order.indexOf('='); mark > 0) {
            line.replace(order.mid(1, mark - 1).toUInt() % line.size(), 1, order.mid(mark + 1));
        }
    }
    (toHost ? host : guest).hear(line, from);
}

} // namespace

void tryInput(std::string_view input)
{
    for (const char* code : {"K70M2X1D", "K70M2X1E"}) {
        Party guest{SecureChannel(Credential::Code, code), "Bo"};
        Party host{SecureChannel(SecureChannel::Lock{"K70M2X1D"}), "Ada"};
        guest.outbox << guest.channel.hello();
        for (std::string_view orders = input; !orders.empty();) {
            obey(QByteArrayView(takeLine(orders)).toByteArray(), guest, host);
        }
        const bool bothAreSecure = guest.channel.isSecure() && host.channel.isSecure();
        require(QByteArray(code) == "K70M2X1D" || (!guest.channel.isSecure() && !host.channel.isSecure()),
                "nobody gets in without the code");
        require(!bothAreSecure || guest.channel.seatKey() == host.channel.seatKey(), "both have the same key");
        require(!guest.channel.isSecure() || host.channel.isSecure(),
                "the guest trusts only a host that trusts it");
    }
}

} // namespace sowstone::fuzz
