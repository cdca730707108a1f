// The input is what a host says to a guest, a line at a time. Each line is also tried as an invitation and a
// notice.

#include "app/protocol/discovery.h"
#include "app/session/referee.h"
#include "tests/fuzz/fuzz_target.h"

namespace sowstone::fuzz {
namespace {

/// The guest answers each move with its first legal one.
void follow(const link::Report& report, StoredGame& stored)
{
    for (auto ruling = ruleOn(report, stored, {}); ruling && ruling->kind == Ruling::Kind::Move;
         ruling = ruleOn(report, stored, {})) {
        Contest& game = stored.game;
        require(game.position().toMove() == Side::South && game.play(ruling->choice.move),
                "only a legal move in turn is taken");
        while (!game.isOver() && game.position().toMove() == Side::North) {
            std::ignore = game.play(game.legalMoves().front());
        }
    }
    const auto ruling = ruleOn(report, stored, {});
    require(!ruling || ruling->kind != Ruling::Kind::End || ruling->outcome.winner == Side::North,
            "a peer cannot award itself a win or a draw");
    if (report.terms.offer) {
        std::ignore = stillStands(*report.terms.offer, stored);
    }
    require(keepsItsStones(stored.game), "a game keeps every stone");
}

} // namespace

void tryInput(std::string_view input)
{
    std::optional<StoredGame> stored;
    while (!input.empty()) {
        const QByteArray line = QByteArrayView(takeLine(input)).toByteArray();
        std::ignore = link::readNotice(line, QHostAddress(QHostAddress::LocalHost));
        if (const auto invitation = link::Invitation::parse(QString::fromUtf8(line));
            invitation && !invitation->code.isEmpty()) {
            const auto again = link::Invitation::parse(invitation->toString());
            require(!again || again->code == invitation->code,
                    "an invitation's code is read back as it is shown");
        }
        const auto message = link::decode(line);
        if (!message) {
            continue;
        }
        require(link::decode(link::encode(*message)) == message, "a message is read back as it is written");
        if (const auto* welcome = std::get_if<link::Welcome>(&*message)) {
            stored = gameOf(*welcome, {.name = "Bo"});
        } else if (const auto* report = std::get_if<link::Report>(&*message); report != nullptr && stored) {
            follow(*report, *stored);
        }
    }
}

} // namespace sowstone::fuzz
