#include "app/words/world_rules_text.h"

#include "app/support/language.h"

#include <array>

namespace sowstone {

WorldRulesText::Sections WorldRulesText::sections(const Variant& rules)
{
    using Writer = Sections (*)(const Variant&);
    static constexpr auto writers = std::to_array<std::pair<std::string_view, Writer>>({
        {"bao", bao},
        {"bao-kujifunza", bao},
        {"omweso", omweso},
        {"ayoayo", ayoayo},
        {"namnam", namnam},
        {"ouril", ouril},
        {"songo", songo},
        {"oanquan", oanquan},
        {"pallanguzhi", pallanguzhi},
    });
    for (const auto& [game, write] : writers) {
        if (game == rules.game()) {
            return write(rules);
        }
    }
    return {};
}

QString WorldRulesText::lastRound(const Variant& rules)
{
    return tr(
        "The game ends after %n round(s), or sooner if a player is left without a pit. The larger store at the end of the last round wins.",
        nullptr, rules.rounds);
}

RulesText::Section WorldRulesText::aim(const Variant& rules)
{
    return {RulesText::tr("The aim"),
            joinSentences({tr("You own the row of %n pit(s) on your side.", nullptr, rules.base.pits),
                           RulesText::tr("Every pit starts with %n stone(s).", nullptr, rules.base.stones),
                           RulesText::tr("Gather more stones in your store than your opponent does."),
                           RulesText::tr("The stores are not sown.")})};
}

RulesText::Section WorldRulesText::feeding()
{
    return {RulesText::tr("Feeding"),
            tr("While your opponent's row is empty, you must play a move that leaves a stone in it."),
            {},
            Skill::Feed};
}

RulesText::Section WorldRulesText::endPastHalf()
{
    return {
        RulesText::tr("The end"),
        joinSentences(
            {RulesText::tr(
                 "The game ends when a store holds more than half of all the stones, when the player to move has no legal move, or when a position occurs for the second time."),
             RulesText::tr("The stones left in each row go to that row's owner."),
             RulesText::tr("The larger store wins, and equal stores draw.")})};
}

RulesText::Section WorldRulesText::endOfRounds(const Variant& rules, const QString& endOfOne)
{
    return {
        RulesText::tr("The end"),
        joinSentences(
            {endOfOne,
             tr("A round ends when the player to move has no legal move, or when a position occurs for the second time."),
             RulesText::tr("The stones left in each row go to that row's owner."), lastRound(rules)})};
}

QString WorldRulesText::noEndlessMove()
{
    return tr("A move that would never stop is not allowed.");
}

WorldRulesText::Sections WorldRulesText::bao(const Variant& rules)
{
    const bool full = rules.plan == Shape::Plan::Houses;
    Sections all{
        {RulesText::tr("The aim"),
         joinSentences(
             {tr("You own the two rows on your side, and sow only round those, in either direction. Empty your opponent's front row, or leave them without a move."),
              tr("The end pits of a front row are its kichwa, and the pits next to those its kimbi."),
              full ? tr("The square pit is your nyumba, or house, and you begin with 22 stones in hand.")
                   : QString()})}};
    if (full) {
        all.push_back(
            {tr("Namua: bringing stones in"),
             tr("While you have stones in hand, each move begins by adding one to a front pit of yours that holds stones. If you cannot capture, lift that pit and sow it either way. Such a move is a takasa, and never captures."),
             {},
             Skill::NamuaTakasa});
        all.push_back(
            {tr("Capturing in namua"),
             tr("If a front pit of yours and the pit that it faces both hold stones, you must add your stone to such a pit, and you capture the stones opposite. Sow them along your own front row, beginning in a kichwa. After a capture at a kichwa or a kimbi they enter on that side; otherwise you choose."),
             {},
             Skill::NamuaCapture});
    }
    all.push_back(
        {RulesText::tr("Relays"),
         joinSentences(
             {tr("If your last stone lands in a pit that already holds stones and captures nothing, lift that pit and sow on the same way, until a last stone lands in an empty pit."),
              noEndlessMove()}),
         {},
         Skill::Relay});
    all.push_back(
        {tr("Mtaji: capturing by sowing"),
         tr("With no stones in hand, lift a pit of two or more and sow it either way. If at most 15 stones end in an occupied front pit that faces stones, you capture those, and sow them from a kichwa. You must capture if you can. Otherwise play a takasa, from the front row if possible, which never captures."),
         {},
         Skill::MtajiCapture});
    all.push_back(
        {tr("Capturing again"),
         tr("Once a move has captured, every last stone in an occupied front pit that faces stones captures again. The stones enter at the kichwa that keeps the direction, but after a capture at a kichwa or a kimbi always on that side."),
         {},
         Skill::CaptureTwice});
    if (full) {
        all.push_back(
            {tr("The house and the safari"),
             tr("In namua, a move that ends in your house with six or more stones stops there. If it has captured, you may instead go on safari: lift the house and sow on. You lose the house for good when it is lifted or captured, or when you capture in mtaji."),
             {},
             Skill::Safari});
        all.push_back(
            {tr("Limits on a takasa"),
             tr("In namua, a house of six or more can start a takasa only as your last occupied front pit, and then just two stones leave it. Once the house is lost, a single stone can start one only if no front pit has more. A kichwa that is your only occupied front pit must be sown along the front row.")});
        all.push_back(
            {tr("Takasia"),
             tr("If your takasa in mtaji leaves your opponent no capture, and threatens exactly one pit, that pit is under takasia for one move: they cannot start from it, and a relay stops in it. A house is exempt, and so is their only occupied front pit, or their only one with two or more."),
             {},
             Skill::Takasia});
    }
    all.push_back(
        {RulesText::tr("The end"),
         tr("You lose when your front row is empty, or when you have no legal move. A position that occurs for the second time is a draw.")});
    all.push_back(
        {tr("Writing moves"),
         tr("A is South's front row and B its back row, with small letters for North, and pits count from their owner's left. A7L sows A7 to the left; for a capture in namua, L or R is the kichwa that the stones enter. A star marks a takasa, two stars a takasia, and > a safari.")});
    return all;
}

WorldRulesText::Sections WorldRulesText::omweso(const Variant& /*rules*/)
{
    return {
        {RulesText::tr("The aim"),
         tr("You own the two rows on your side, with 32 stones, and sow only round those. Capture until your opponent has no move. Players may first arrange their own stones as they like; such a game is not rated.")},
        {RulesText::tr("Relays"),
         joinSentences(
             {tr("Lift a pit of two or more, and sow it counter-clockwise. If your last stone lands in a pit that already holds stones, lift that pit and sow on, until a last stone lands in an empty pit."),
              noEndlessMove()}),
         {},
         Skill::Relay},
        {tr("Capturing a column"),
         tr("If your last stone lands in an occupied front pit, and both of your opponent's pits in that column hold stones, you capture both. Sow them as if you had lifted them from the pit where that sowing began."),
         {},
         Skill::CaptureAtEnd},
        {tr("Reversing"),
         tr("A sowing from one of your four leftmost pits may go clockwise, if it then captures. That holds for the first sowing, for a relay and for captured stones. You never have to."),
         {},
         Skill::Reverse},
        {tr("Emitwe ebiri: both ends"),
         tr("If you capture at both ends of the board in one move, you win at once."),
         {},
         Skill::TakeBothEnds},
        {RulesText::tr("The end"),
         tr("You lose when you have no legal move. A position that occurs for the second time is a draw.")},
        {tr("Writing moves"),
         tr("A is South's front row and B its back row, with small letters for North, and pits count from their owner's left. A2r1 plays A2, and reverses the first sowing of the move.")}};
}

WorldRulesText::Sections WorldRulesText::ayoayo(const Variant& rules)
{
    return {
        aim(rules),
        {RulesText::tr("Relays"),
         joinSentences(
             {tr("Sow counter-clockwise, passing over the pit that you have just lifted. If your last stone lands in a pit that already holds stones, lift that pit and sow on, until a last stone lands in an empty pit."),
              noEndlessMove()}),
         {},
         Skill::Relay},
        {RulesText::tr("Capturing from an empty pit"),
         RulesText::tr(
             "If your last stone lands in an empty pit of yours and there are stones opposite, you capture them and your stone too."),
         {},
         Skill::CaptureOpposite},
        feeding(),
        endPastHalf()};
}

WorldRulesText::Sections WorldRulesText::namnam(const Variant& rules)
{
    Sections all{
        aim(rules),
        {RulesText::tr("Relays"),
         joinSentences(
             {tr("Sow counter-clockwise. If your last stone lands in a pit that already holds stones, and does not make four, lift that pit and sow on."),
              noEndlessMove()}),
         {},
         Skill::Relay},
        {tr("Four with the last stone"),
         tr("If your last stone makes four in any pit, you capture those four, and your move ends."),
         {},
         Skill::CaptureAtEnd},
        {tr("Four on the way"),
         tr("If any other stone makes four in a pit, the owner of that pit takes them at once, whoever is sowing."),
         {},
         Skill::MakeFourOnTheWay},
        feeding()};
    if (rules.rounds > 1) {
        all.push_back(
            {tr("Winning pits"),
             tr("In the next round, the winner owns a pit for every four stones won, and for three that are over, reaching on into the other row. Every pit is filled with four again, and the players open in turn.")});
    }
    all.push_back(endOfRounds(rules, tr("Whoever takes the last four but one takes the last four too.")));
    return all;
}

WorldRulesText::Sections WorldRulesText::ouril(const Variant& rules)
{
    return {
        aim(rules),
        {RulesText::tr("Sowing"),
         joinSentences(
             {RulesText::tr(
                  "Lift all the stones from one of your pits and drop them one by one, counter-clockwise."),
              RulesText::tr("The pit you started from is skipped for the whole move."),
              tr("A single stone may be played only when you have no pit of two or more.")}),
         {},
         Skill::SowAcross},
        {RulesText::tr("Capturing twos and threes"),
         RulesText::tr(
             "If your last stone makes two or three in a pit of your opponent's, you capture that pit, and the unbroken run of twos and threes behind it in that row."),
         {},
         Skill::CaptureTwoOrThree},
        {RulesText::tr("Grand slam"),
         tr("You may capture all your opponent's stones. You then move again, and must sow into their row."),
         {},
         Skill::SlamAndFeed},
        feeding(),
        endPastHalf()};
}

WorldRulesText::Sections WorldRulesText::songo(const Variant& rules)
{
    return {
        aim(rules),
        {RulesText::tr("Sowing"),
         joinSentences(
             {RulesText::tr("Lift all the stones from one of your pits and drop them one by one, clockwise."),
              tr("Your last pit cannot be played with one or two stones, unless you have no other move; they then go to your opponent's store.")}),
         {},
         Skill::SowAcross},
        {tr("Capturing twos, threes and fours"),
         tr("If your last stone makes two, three or four in a pit of your opponent's other than their first, you capture that pit, and the unbroken run of such pits behind it. A run that would take all their stones captures nothing."),
         {},
         Skill::CaptureAtEnd},
        {tr("A long sowing"),
         tr("Thirteen stones go round the board, and any more go only along your opponent's row. If the last of those lands in their first pit, you capture just that stone."),
         {},
         Skill::SowLong},
        {RulesText::tr("Feeding"),
         tr("While your opponent's row is empty, you must sow at least seven stones into it, or else as many as you can.")},
        {RulesText::tr("The end"),
         joinSentences(
             {tr("The game ends when a store holds 40 stones, when fewer than ten are in play, when the player to move has no legal move, or when a position occurs for the second time."),
              RulesText::tr("The stones left in each row go to that row's owner."),
              tr("It takes 40 stones to win, and anything closer is a draw.")})}};
}

WorldRulesText::Sections WorldRulesText::oanquan(const Variant& rules)
{
    return {
        {RulesText::tr("The aim"),
         tr("You own the five fields on your side. The two half-moons are the mandarin squares, and belong to nobody. Gather more than your opponent does: a stone (dân) counts one, and a mandarin (quan) %1.")
             .arg(rules.mandarinWorth)},
        {RulesText::tr("Relays"),
         joinSentences(
             {tr("Lift one of your fields and sow it either way round the board, the squares included. Then look at the next cell. If it is a field with stones, lift it and sow on. If it is an occupied square, your move ends."),
              noEndlessMove()}),
         {},
         Skill::Relay},
        {tr("Capturing across a gap"),
         tr("If the next cell is empty, you capture all that is in the cell beyond it."),
         {},
         Skill::CaptureAtEnd},
        {tr("Capturing in a chain"),
         tr("If another empty cell follows the one that you captured, you capture the cell beyond that too, and so on."),
         {},
         Skill::CaptureRun},
        {tr("The mandarins"),
         joinSentences(
             {tr("A mandarin square is captured across a gap, as a field is."),
              rules.protectsYoungMandarins
                  ? tr("A young mandarin (quan non), with fewer than five stones in its square, cannot be captured.")
                  : QString()}),
         {},
         Skill::TakeMandarin},
        {tr("Seeding"),
         tr("If your five fields are empty on your turn, each gets a stone from your store. What you lack you borrow, up to 25, and your store shows the debt."),
         {},
         Skill::EmptyTheirFields},
        {RulesText::tr("The end"),
         joinSentences(
             {tr("The game ends when both squares are empty, when the player to move cannot play, or when a position occurs for the third time. The stones in the fields go to their owners."),
              RulesText::tr("The larger store wins, and equal stores draw.")})}};
}

WorldRulesText::Sections WorldRulesText::pallanguzhi(const Variant& rules)
{
    Sections all{
        aim(rules),
        {RulesText::tr("Relays"),
         joinSentences(
             {tr("Sow counter-clockwise, and then look at the next pit. If it holds stones, lift it and sow on."),
              noEndlessMove()}),
         {},
         Skill::Relay},
        {tr("Capturing across a gap"),
         tr("If the next pit is empty, you capture the pit beyond it, in either row, and your move ends."),
         {},
         Skill::CaptureAtEnd},
        {tr("Pasu: the cow"),
         rules.sowerTakesFours
             ? tr("Whenever a stone makes exactly four in a pit, the sower takes those four at once.")
             : tr("Whenever a stone makes exactly four in a pit, the owner of that pit takes those four at once."),
         {},
         Skill::MakeFourOnTheWay}};
    if (rules.rounds > 1) {
        all.push_back(
            {tr("Closed pits"),
             tr("After a round you refill your pits from your store, from the left. Pits that you cannot fill are closed, and are passed over for that round. The players open in turn.")});
    }
    all.push_back(endOfRounds(rules, {}));
    return all;
}

} // namespace sowstone
