#include "app/words/rules_text.h"

#include "app/support/language.h"
#include "app/words/world_rules_text.h"
#include <QStringList>

namespace sowstone {

std::vector<RulesText::Section> RulesText::sections(const Variant& rules)
{
    std::vector all = WorldRulesText::sections(rules);
    if (!all.empty()) {
        return all;
    }
    all = roundSections(rules.base);
    addMatch(rules, all);
    if (rules.game() == "ayo") {
        all.push_back({tr("Another Ayo?"), tr("Several games are called Ayo. If you know it as the game where "
                                              "you capture twos and threes, choose Oware.")});
    }
    return all;
}

std::vector<RulesText::Section> RulesText::roundSections(const Rules& rules)
{
    std::vector all{board(rules), sowing(rules)};
    if (rules.relay) {
        all.push_back(relay(rules));
    }
    if (rules.extraTurn) {
        all.push_back({tr("Extra turn"), tr("If your last stone lands in your own store, you move again."),
                       Feature::ExtraTurn});
    }
    addOwnPitCaptures(rules, all);
    addOpponentPitCaptures(rules, all);
    if (rules.ownPitCapture == OwnPitCapture::None && rules.opponentPitCapture == OpponentPitCapture::None) {
        all.push_back({tr("No captures"), tr("Nothing is ever captured: you fill your store by sowing.")});
    }
    if (rules.mustFeed) {
        all.push_back({tr("Feeding"), tr("While your opponent's row is empty, you must play a move that sows "
                                         "into it.")});
    }
    if (rules.ending == Ending::BothRowsEmpty) {
        all.push_back({tr("Passing"), tr("If your row is empty you pass, and you play again once stones "
                                         "reach it.")});
    }
    all.push_back(ending(rules));
    return all;
}

void RulesText::addMatch(const Variant& rules, std::vector<Section>& sections)
{
    if (rules.pie) {
        sections.push_back(
            {tr("The pie rule"),
             tr("When the first player's first turn is over, the second may swap instead of sowing: the two rows and the two stores change sides, and the first player moves again. So it pays to open with a fair move, and not with the best.")});
    }
    if (rules.rounds > 1 && rules.carry == Carry::Sets) {
        sections.push_back(
            {tr("Sets"),
             tr("A match has up to %n set(s), which the players open in turn. Whoever wins more of them wins the match, and it stops as soon as the other cannot catch up.",
                nullptr, rules.rounds)});
    } else if (rules.rounds > 1) {
        sections.push_back(
            {tr("Rounds and burnt pits"),
             joinSentences(
                 {tr("After a round you refill your pits from your store, beginning next to it. Pits that you cannot fill are burnt: they are passed over for that round, and nothing is captured opposite them. The player with the smaller store opens."),
                  WorldRulesText::lastRound(rules)})});
    } else if (rules.game() == "congkak") {
        sections.push_back(
            {tr("One round"),
             tr("This game is also called Sungka. Here it is one round, played in turns, with no simultaneous opening. To play on with burnt pits, choose more rounds.")});
    }
}

RulesText::Section RulesText::board(const Rules& rules)
{
    const QStringList sentences{
        rules.drawnClockwise
            ? tr("You own the row of %n pit(s) on your side, and the store on your left.", nullptr, rules.pits)
            : tr("You own the row of %n pit(s) on your side, and the store on your right.", nullptr,
                 rules.pits),
        tr("Every pit starts with %n stone(s).", nullptr, rules.stones),
        tr("Gather more stones in your store than your opponent does.")};
    return {tr("The aim"), joinSentences(sentences)};
}

RulesText::Section RulesText::sowing(const Rules& rules)
{
    QStringList sentences{
        rules.drawnClockwise
            ? tr("Lift all the stones from one of your pits and drop them one by one, clockwise.")
            : tr("Lift all the stones from one of your pits and drop them one by one, counter-clockwise."),
        rules.sowsOwnStore ? tr("Sow into your own store as you pass it, but never into your opponent's.")
                           : tr("The stores are not sown.")};
    switch (rules.origin) {
    case Origin::SownOnLap:
        sentences << tr("On a full lap, the pit you started from is sown too.");
        break;
    case Origin::Skipped:
        sentences << tr("The pit you started from is skipped for the whole move.");
        break;
    case Origin::TakesFirstStone:
        sentences << tr("The first stone goes back into the pit you lifted, except that a lone stone just "
                        "moves on.");
        break;
    }
    return {tr("Sowing"), joinSentences(sentences), Feature::Sowing};
}

RulesText::Section RulesText::relay(const Rules& rules)
{
    QStringList sentences{tr("If your last stone lands in a pit that already holds stones, on either side, "
                             "lift that pit and sow on, until a last stone lands in an empty pit.")};
    if (rules.sowsOwnStore && !rules.extraTurn) {
        sentences << tr("A last stone in your store ends your turn.");
    }
    return {tr("Relays"), joinSentences(sentences), Feature::Relay};
}

void RulesText::addOwnPitCaptures(const Rules& rules, std::vector<Section>& sections)
{
    if (rules.ownPitCapture == OwnPitCapture::None) {
        return;
    }
    sections.push_back({tr("Capturing from an empty pit"),
                        rules.ownPitCapture == OwnPitCapture::OppositeOnly
                            ? tr("If your move ends in an empty pit of yours, you capture the stones opposite. "
                                 "Your own stone stays.")
                            : tr("If your last stone lands in an empty pit of yours and there are stones "
                                 "opposite, you capture them and your stone too."),
                        Feature::OwnPitCapture});
    if (rules.ownPitCapture == OwnPitCapture::EvenWithEmptyOpposite) {
        sections.push_back({tr("Empty capture"),
                            tr("Even with nothing opposite, that last stone goes to your store."),
                            Feature::LoneStoneCapture});
    }
}

void RulesText::addOpponentPitCaptures(const Rules& rules, std::vector<Section>& sections)
{
    if (rules.opponentPitCapture == OpponentPitCapture::TwosAndThrees) {
        sections.push_back({tr("Capturing twos and threes"),
                            tr("If your last stone makes two or three in a pit of your opponent's, you capture "
                               "that pit, and the unbroken run of twos and threes behind it in that row."),
                            Feature::OpponentPitCapture});
        const bool forbidden = rules.grandSlam == GrandSlam::Forbidden;
        sections.push_back({tr("Grand slam"),
                            forbidden ? tr("A move that would capture all your opponent's stones is forbidden. "
                                           "If you have no other move you play it, and it captures nothing.")
                                      : tr("A move that would capture all your opponent's stones is allowed, "
                                           "but it captures nothing."),
                            Feature::GrandSlam});
    } else if (rules.opponentPitCapture != OpponentPitCapture::None) {
        sections.push_back({tr("Capturing even pits"),
                            tr("If your last stone makes a pit of your opponent's even, you capture that pit."),
                            Feature::OpponentPitCapture});
    }
    if (rules.opponentPitCapture == OpponentPitCapture::EvenOrTuzdyk) {
        sections.push_back(
            {tr("The tuzdyk"),
             tr("If your last stone makes exactly three in a pit of your opponent's, you capture them and the "
                "pit becomes your tuzdyk: every stone sown there goes to your store. You can have only one. "
                "It cannot be the last pit of the row, nor have the same number as your opponent's tuzdyk; "
                "in those cases nothing is captured."),
             Feature::Tuzdyk});
    }
}

RulesText::Section RulesText::ending(const Rules& rules)
{
    QStringList sentences;
    switch (rules.ending) {
    case Ending::EitherRowEmpty:
        sentences << tr("The game ends as soon as either row is empty.");
        break;
    case Ending::BothRowsEmpty:
        sentences << tr("The game ends when every pit is empty.");
        break;
    case Ending::MajorityOrNoMove:
        sentences << tr("The game ends when a store holds more than half of all the stones, when the player "
                        "to move has no legal move, or when a position occurs for the second time.");
        break;
    }
    if (rules.leftovers == Leftovers::Emptier) {
        sentences << tr("The owner of the empty row takes all the stones that are left.");
    } else if (rules.ending != Ending::BothRowsEmpty) {
        sentences << tr("The stones left in each row go to that row's owner.");
    }
    sentences << tr("The larger store wins, and equal stores draw.");
    return {tr("The end"), joinSentences(sentences)};
}

} // namespace sowstone
