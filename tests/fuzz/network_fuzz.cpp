// The input is what a host says to a guest after their handshake, a line at a time, and the same to a host.
// Each line is also tried as an invitation and a notice.

#include "app/network/discovery.h"
#include "app/network/replica.h"
#include "tests/fuzz/fuzz_target.h"

namespace sowstone::fuzz {
namespace {

using namespace network;

void tryAsText(const QByteArray& line)
{
    std::ignore = readNotice(line, QHostAddress(QHostAddress::LocalHost));
    if (const auto invitation = Invitation::parse(QString::fromUtf8(line))) {
        require(Invitation::parse(invitation->toString()) == invitation,
                "an invitation is read back as it is shown");
    }
}

/// The local side answers each move with its first legal one, and agrees to nothing.
void follow(const Message& message, Replica& replica, Time now)
{
    const Report before = replica.report();
    replica.advance(now);
    if (const auto* beat = std::get_if<Heartbeat>(&message)) {
        replica.receive(*beat);
    } else if (const auto* report = std::get_if<Report>(&message);
               report != nullptr && !replica.receive(*report)) {
        require(replica.report() == before, "a report that is refused changes nothing");
    }
    const Game& game = replica.game();
    const Terms& terms = replica.link().terms;
    for (std::size_t ply = before.moves.size(); ply < game.ply(); ++ply) {
        require(game.line()[ply].side() == replica.remoteSide(), "a peer makes only its own moves");
    }
    require(terms.game == 0 && terms.takeBacks == 0, "a peer cannot begin a game or take a move back alone");
    const bool isConceded = !terms.ending || terms.ending->winner == opponent(replica.remoteSide());
    require(isConceded || game.isOver() || replica.timeLeft(opponent(replica.remoteSide())) == Time(0),
            "a peer cannot award itself a win or a draw");
    require(keepsItsStones(replica.stored().game), "a game keeps every stone");
    for (std::size_t ply = game.ply(); !game.isOver(); ply = game.ply()) {
        replica.play(game.legalMoves().front());
        if (game.ply() == ply) {
            break;
        }
    }
}

} // namespace

void tryInput(std::string_view input)
{
    std::vector<Replica> replicas;
    // It stays below the absence that would bear out a claim.
    for (Time now{1}; !input.empty(); now = std::min(now + heartbeatInterval, longestAbsence / 4)) {
        const QByteArray line = QByteArrayView(takeLine(input)).toByteArray();
        tryAsText(line);
        const auto message = decode(line);
        if (!message) {
            continue;
        }
        require(decode(encode(*message)) == message, "a message is read back as it is written");
        if (const auto* welcome = std::get_if<Welcome>(&*message)) {
            replicas.clear();
            for (const bool hosts : {false, true}) {
                Setup setup = welcome->setup;
                setup.hostSide = hosts ? opponent(setup.hostSide) : setup.hostSide;
                if (const auto stored =
                        setup.game({.name = "Ada", .remote = !hosts}, {.name = "Bo", .remote = hosts})) {
                    replicas.emplace_back(*stored, LinkState{.hosts = hosts}, now);
                }
            }
        }
        for (Replica& replica : replicas) {
            follow(*message, replica, now);
        }
    }
}

} // namespace sowstone::fuzz
