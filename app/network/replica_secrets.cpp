// A choice that both players make at once. The first seals it, the second answers in the open, and only then
// are the two played. Meanwhile the first's game has its move, and the second's a stand-in, but no report does.

#include "app/network/cpace.h"
#include "app/network/replica.h"
#include "app/text/strings.h"

#include <QCryptographicHash>

namespace sowstone::network {
namespace {

QString sealOf(const QString& salt, const QString& move)
{
    return QCryptographicHash::hash((salt + ' ' + move).toUtf8(), QCryptographicHash::Sha256).toHex();
}

} // namespace

bool Replica::playInSecret(const Move& move, Time left)
{
    const Position& position = game().position();
    if (position.together && !position.secretPit()) {
        m_link.salt = randomBytes(16).toHex();
        terms().seal = sealOf(m_link.salt, toQString(move));
        append(move, left);
        m_moves.removeLast();
        return true;
    }
    if (!hasUnreportedMove()) {
        return false;
    }
    // The other side's clock runs until it has opened its seal.
    const QString seen = terms().sealSeen;
    cutTo(ply() - 1);
    terms().sealSeen = seen;
    terms().reply = toQString(move);
    m_link.timeOfReply = left;
    return true;
}

Replica::Merged Replica::takeSeal(const Report& theirs)
{
    const Terms& other = theirs.terms;
    if (ending() || theirs.moves.size() != m_moves.size()) {
        return {};
    }
    if (!terms().seal.isEmpty() && other.sealSeen == terms().seal && !other.reply.isEmpty()) {
        m_moves << toQString(game().moves().back());
        terms().seal.clear();
        terms().salt = std::exchange(m_link.salt, {});
        m_link.promised = other.reply;
        return {};
    }
    if (other.seal.isEmpty() || other.seal == terms().sealSeen) {
        return {};
    }
    const Position& position = game().position();
    if (!terms().reply.isEmpty() || !position.together || position.secretPit() ||
        position.toMove() != remoteSide()) {
        return tl::unexpected(CloseReason::AgainstTheRules);
    }
    append(game().legalMoves().front(), leftAfterTheirMove(theirs));
    m_moves.removeLast();
    terms().sealSeen = other.seal;
    return {};
}

Replica::Merged Replica::takeMove(const Move& move, const Report& theirs)
{
    const QString written = toQString(move);
    const QString promised = std::exchange(m_link.promised, {});
    const QString seal = std::exchange(terms().sealSeen, {});
    const QString reply = std::exchange(terms().reply, {});
    if ((!promised.isEmpty() && promised != written) ||
        (!reply.isEmpty() && seal != sealOf(theirs.terms.salt, written))) {
        return tl::unexpected(CloseReason::AgainstTheRules);
    }
    append(move, leftAfterTheirMove(theirs));
    if (const auto own = ending() ? std::nullopt : legalMove(reply)) {
        append(*own, m_link.timeOfReply);
    }
    return {};
}

void Replica::dropUnreportedMove()
{
    if (hasUnreportedMove()) {
        cutTo(ply() - 1);
    }
}

void Replica::forgetSecrets()
{
    for (QString* text : {&terms().seal, &terms().sealSeen, &terms().reply, &m_link.salt, &m_link.promised}) {
        text->clear();
    }
}

} // namespace sowstone::network
