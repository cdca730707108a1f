// The sections of the rules of Bao, in its players' own terms.

#include "app/text/rules_text.h"

namespace sowstone {

void RulesText::addBao()
{
    const BaoRules& bao = m_all.bao;
    const QString endPits =
        tr("The end pits of a front row are its kichwa, and the pits next to those its kimbi.");
    add(tr("The aim"),
        {tr("You own the two rows on your side. You win by emptying your opponent's front row, or by leaving them without a move."),
         tr("Your front row is the one nearer your opponent. To sow is to drop stones one by one round your own two rows, in either direction."),
         bao.house ? tr("The square pit is your nyumba, or house.") : QString(),
         bao.hand > 0 ? tr("You begin with %n stone(s) in hand.", nullptr, bao.hand) : QString()});
    if (bao.hand > 0) {
        add(tr("Namua: bringing stones in"),
            {tr("The first part of the game is called namua."),
             tr("While you have stones in hand, each move begins by adding one to a front pit of yours that holds stones. If you cannot capture, lift that pit and sow it either way. Such a move is a takasa, and never captures.")},
            Skill::NamuaTakasa);
        sumUp(tr(
            "Each move adds one stone from your hand to a front pit. If that captures nothing, you pick up the pit and sow it."));
        add(tr("Capturing in namua"),
            {endPits,
             tr("If a front pit of yours and the pit that it faces both hold stones, you must add your stone to such a pit, and you capture the stones opposite. Sow them along your own front row, beginning in a kichwa. After a capture at a kichwa or a kimbi they enter on that side; otherwise you choose.")},
            Skill::NamuaCapture);
        sumUp(tr(
            "Add your stone to a pit that faces other stones, and you capture them. They are sown into your front row, from one end."));
    }
    add(tr("Relays"), {relayUnlessCapture(), noEndlessMove()}, Skill::Relay);
    sumUp(tr(
        "When the last stone joins others, pick them all up and keep sowing. Stop when it lands in an empty pit."));
    add(tr("Mtaji: capturing by sowing"),
        {bao.hand > 0 ? tr("The rest of the game is called mtaji.") : endPits,
         tr("With no stones in hand, lift a pit of two or more and sow it either way. If the last stone lands in an occupied front pit that faces stones, you capture those, and sow them from a kichwa. A pit of more than %1 stones cannot capture. You must capture if you can. Otherwise play a takasa, from the front row if possible, which never captures.")
             .arg((2 * m_all.board.pits) - 1)},
        Skill::MtajiCapture);
    sumUp(tr(
        "Sow a pit of two or more. If the last stone joins others in your front row, you capture the stones that face it."));
    add(tr("Capturing again"),
        {tr("Once a move has captured, every last stone in an occupied front pit that faces stones captures again. The stones enter at the kichwa that keeps the direction, but after a capture at a kichwa or a kimbi always on that side.")},
        Skill::CaptureTwice);
    sumUp(tr(
        "A move that has captured can capture again, each time its last stone joins a front pit that faces stones."));
    if (bao.house && bao.hand > 0) {
        add(tr("The house and the safari"),
            {tr("In namua, a move that ends in your house with six or more stones stops there. If it has captured, you may instead go on safari: lift the house and sow on. You lose the house for good when it is lifted or captured, or when you capture in mtaji.")},
            Skill::Safari);
        sumUp(tr(
            "A move that has captured may stop in your square pit, the house. Or it may pick up the house and go on."));
        add(tr("Limits on a takasa"),
            {tr("In namua, a house of six or more can start a takasa only as your last occupied front pit, and then just two stones leave it. Once the house is lost, a single stone can start one only if no front pit has more. A kichwa that is your only occupied front pit must be sown along the front row.")});
    }
    if (bao.takasia) {
        add(tr("Takasia"),
            {tr("If your takasa in mtaji leaves your opponent no capture, and threatens exactly one pit, that pit is under takasia for one move: they cannot start from it, and a relay stops in it. A house is exempt, and so is their only occupied front pit, or their only one with two or more.")},
            Skill::Takasia);
        sumUp(tr("One pit is about to be captured, and its owner may not move its stones away this turn."));
    }
    add(tr("The end"), endsWithoutCounting());
}

void RulesText::addBaoNotation()
{
    add(tr("Writing moves"),
        {tr("A is South's front row and B its back row, with small letters for North, and pits count from their owner's left. A7L sows A7 to the left; for a capture in namua, L or R is the kichwa that the stones enter. A star marks a takasa, two stars a takasia, and > a safari.")});
}

} // namespace sowstone
