#include "app/network/network_words.h"

#include "app/support/language.h"
#include "app/text/game_words.h"
#include "app/text/player_words.h"
#include "app/text/strings.h"

namespace sowstone::network {

QString NetworkWords::closure(CloseReason reason)
{
    switch (reason) {
    case CloseReason::Version:
        return tr("The two machines have versions of Sowstone that cannot play each other. Update both.");
    case CloseReason::WrongCode:
        return tr("The code is wrong. Check the invitation.");
    case CloseReason::UnknownKey:
        return tr(
            "The machine at the host's address does not know this game. Ask the host for the invitation, and join with it.");
    case CloseReason::TooManyTries:
        return tr("There were too many wrong tries. Wait a minute, and try again.");
    case CloseReason::Taken:
        return tr("Someone else has taken the seat in that game.");
    case CloseReason::Busy:
        return tr("The host is busy with someone else. Try again in a moment.");
    case CloseReason::UnknownGame:
        return tr("The guest's Sowstone does not have this game. Update it, or choose another game.");
    case CloseReason::Malformed:
    case CloseReason::TooLarge:
    case CloseReason::Flood:
        return tr("The connection was closed, because a message could not be accepted.");
    case CloseReason::AgainstTheRules:
        return tr("The connection was closed, because a move or a claim broke the rules.");
    case CloseReason::Diverged:
        return tr(
            "One machine has an older copy of this game. To go on, the guest joins with the invitation that the host now sees.");
    case CloseReason::Left:
        break;
    }
    return {};
}

QString NetworkWords::unreached(const QString& place, bool wasReached)
{
    return (wasReached
                ? tr("Nobody is hosting a game at %1. Check the invitation, and that the host's firewall lets its port through.")
                : tr("%1 does not answer. Check the address, that both machines are on one network, and that no firewall blocks the port."))
        .arg(place);
}

QString NetworkWords::noInternet(PortMapping::Failure failure, quint16 port)
{
    if (failure == PortMapping::Failure::NoPublicAddress) {
        return joinSentences(
            {tr("Your router has no address of its own on the internet, so no guest can reach it."),
             tr("Your friend can host instead, or you can share a VPN.")});
    }
    return joinSentences(
        {failure == PortMapping::Failure::NoRouter ? tr("Your router did not answer.")
                                                   : tr("Your router would not open a port."),
         tr("In its settings, switch on UPnP or forward TCP port %1 to this machine.").arg(port),
         tr("Your friend can host instead, or you can share a VPN.")});
}

QString NetworkWords::title(const QString& rules, const QString& clock)
{
    const auto parsed = parseRules(rules.toStdString());
    const auto control = parseTimeControl(clock.toStdString());
    return !parsed ? QString()
                   : GameWords::title(*parsed) +
                         (control ? " · " + PlayerWords::clock(toQString(toString(*control))) : "");
}

} // namespace sowstone::network
