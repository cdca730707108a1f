// Why a move is not allowed.

#include "app/support/language.h"
#include "app/text/error_words.h"
#include "app/text/strings.h"

namespace sowstone {

QString ErrorWords::describe(Refusal refusal, const QString& pit, const Rules& rules)
{
    return joinSentences({cause(refusal, pit, rules), advice(refusal)});
}

QString ErrorWords::advice(Refusal refusal)
{
    switch (refusal) {
    case Refusal::OpponentsPit:
        //: "One" is a pit, here and in the sentences like this one
        return tr("Choose one in your own row.");
    case Refusal::EmptyPit:
        return tr("Choose one with stones.");
    case Refusal::Square:
        return tr("Choose one of your pits.");
    case Refusal::NotAnOpening:
        return tr("Choose one nearer the end of your row.");
    case Refusal::HouseStays:
        return tr("Choose another front pit.");
    default:
        return {};
    }
}

QString ErrorWords::cause(Refusal refusal, const QString& pit, const Rules& rules)
{
    switch (refusal) {
    case Refusal::GameOver:
        return tr("The game is over.");
    case Refusal::OutOfRange:
        return tr("Pit %1 is out of range: this board has no such pit.").arg(pit);
    case Refusal::OpponentsPit:
        return tr("Pit %1 is your opponent's.").arg(pit);
    case Refusal::EmptyPit:
        return tr("Pit %1 is empty.").arg(pit);
    case Refusal::Tuzdyk:
        return tr("Pit %1 is your opponent's tuzdyk, and never holds stones.").arg(pit);
    case Refusal::MustFeed:
        return tr("You must feed your opponent's empty row, and pit %1 does not reach it.").arg(pit);
    case Refusal::GrandSlam:
        return tr("Pit %1 would capture all your opponent's stones, and a grand slam is forbidden.").arg(pit);
    case Refusal::ClosedPit:
        return tr("Pit %1 is closed for this round.").arg(pit);
    case Refusal::Square:
        return tr("A mandarin square belongs to nobody.");
    case Refusal::Endless:
        return tr("The relays from %1 would never stop, and an endless move is not allowed.").arg(pit);
    case Refusal::NeedsDirection:
        return tr("Pit %1 can be played either way. Add L or R for the direction.").arg(pit);
    case Refusal::ClaimedPit:
        return tr("Pit %1 has been claimed, and is never lifted.").arg(pit);
    case Refusal::TooFew:
        return rules.lift().least == 2 ? tr("Pit %1 holds a single stone. A move needs two or more.").arg(pit)
                                       : tr("Pit %1 holds too few stones. A move needs %2 or more.")
                                             .arg(pit, QString::number(rules.lift().least));
    case Refusal::Taboo:
        return tr("The stone in pit %1 has just been played there, and must stay for this move.").arg(pit);
    case Refusal::TouchedPit:
        return tr("Pit %1 has been played already. First play those that have not.").arg(pit);
    case Refusal::LastResort:
        return (rules.lift().lastResort <= 1
                    ? tr("Pit %1 holds a single stone, and must wait while you have a fuller pit to play.")
                    : tr("Pit %1 must wait while you have a pit with another number of stones."))
            .arg(pit);
    case Refusal::NotAnOpening:
        return tr("The first move cannot be from pit %1.").arg(pit);
    case Refusal::NotIntoEmpty:
        return tr("The move from %1 would have to end in an empty pit.").arg(pit);
    case Refusal::MustFeedMore:
        return tr("You must feed the empty row a stone for each pit, or as many as you can, and pit %1 gives too few.")
            .arg(pit);
    case Refusal::NotFullest:
        return tr("You must feed the empty row from your fullest pit, and that is not pit %1.").arg(pit);
    case Refusal::LastPit:
        return tr("Your last pit, %1, cannot be played with so few stones while you have another move.")
            .arg(pit);
    case Refusal::NoSwap:
        return tr("Only North can swap, and only in place of its first move.");
    default:
        return causeOnFourRows(refusal, pit);
    }
}

QString ErrorWords::causeOnFourRows(Refusal refusal, const QString& pit)
{
    switch (refusal) {
    case Refusal::MustCapture:
        return tr("You must capture when you can, and that move from %1 does not.").arg(pit);
    case Refusal::FrontRowFirst:
        return tr("Pit %1 is in your back row, and this move must start in the front row.").arg(pit);
    case Refusal::WrongKichwa:
        return tr("Stones captured from %1 must enter at the kichwa on that side.").arg(pit);
    case Refusal::HouseStays:
        return tr("You may start from your house, %1, only to capture.").arg(pit);
    case Refusal::Takasia:
        return tr("Pit %1 is under takasia, so a takasa cannot start from it.").arg(pit);
    case Refusal::LoneKichwa:
        return tr("The kichwa %1 is your only front pit with stones, so it must be sown along the front row.")
            .arg(pit);
    case Refusal::NoSafari:
        return tr("The move from %1 offers no safari: that takes a namua capture which ends in your working house.")
            .arg(pit);
    default:
        return tr("The move from %1 cannot reverse there: a sowing may turn round only from your first pits, and only to capture.")
            .arg(pit);
    }
}

} // namespace sowstone
