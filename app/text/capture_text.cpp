// The sections of the rules on winning stones: harvests, claims and captures.

#include "app/text/notation_words.h"
#include "app/text/rules_text.h"

namespace sowstone {
namespace {

Counts countsOf(std::string_view text)
{
    return Counts::parse(text).value();
}

} // namespace

void RulesText::addWaysToWinStones()
{
    const std::size_t before = m_sections.size();
    bool areAllKnown = true;
    for (int index = 0; index < std::ssize(m_all.captures); ++index) {
        if (const Topic topic(Skill::CaptureAtEnd, index); !addKnownCapture(m_all.captures[index], topic)) {
            addCapture(m_all.captures[index], topic);
            areAllKnown = false;
        }
    }
    if (m_all.captures.size() > 1 && !areAllKnown) {
        add(tr("Which capture?"), {tr("Of these ways to capture, only the first that applies is used.")});
    }
    addHarvest();
    addClaims();
    if (m_sections.size() == before && m_rules.traits().sowsStore) {
        add(tr("No captures"), {tr("Nothing is ever captured: you fill your store by sowing.")});
    }
    addAfterCapture();
    addGrandSlam();
    addMandarins();
}

QString RulesText::landingIn(Whose row)
{
    return row == Whose::Any   ? QString()
           : row == Whose::Own ? tr("Your last stone must land on your own side.")
                               : tr("Your last stone must land on your opponent's side.");
}

QString RulesText::takingFrom(Whose row)
{
    return row == Whose::Any   ? QString()
           : row == Whose::Own ? tr("Only pits on your own side are taken.")
                               : tr("Only pits on your opponent's side are taken.");
}

void RulesText::addHarvest()
{
    const HarvestRules& harvest = m_all.harvest;
    if (harvest.count == 0) {
        return;
    }
    const bool toOwner = harvest.to == HarvestRules::To::Owner;
    const CaptureRule lastFour{.counts = countsOf("4")};
    QStringList sentences;
    if (harvest.count == 4 && harvest.lastStone) {
        sentences
            << (toOwner
                    ? tr("Whenever a stone makes exactly four in a pit, the owner of that pit takes those four at once.")
                    : tr("Whenever a stone makes exactly four in a pit, the sower takes those four at once."));
    } else if (harvest.count == 4 && toOwner && m_all.captures == std::vector{lastFour}) {
        sentences << tr(
            "If any other stone makes four in a pit, the owner of that pit takes them at once, whoever is sowing.");
    } else {
        sentences
            << (toOwner
                    ? tr("Whenever a stone makes exactly %1 in a pit, the owner of that pit takes those stones at once, whoever is sowing.")
                    : tr("Whenever a stone makes exactly %1 in a pit, the sower takes those stones at once."))
                   .arg(harvest.count)
            << (harvest.lastStone ? QString() : tr("The last stone of a sowing does not do this."));
    }
    const QString title = m_rules.game() == "pallanguzhi" ? tr("Pasu: the cow")
                          : harvest.count == 4            ? tr("Four on the way")
                                                          : tr("Taking on the way");
    add(title, sentences << takingFrom(harvest.row), Skill::MakeFourOnTheWay);
}

void RulesText::addClaims()
{
    const ClaimRules& claim = m_all.claim;
    if (claim == findGame("toguz")->mechanisms().claim) {
        add(tr("The tuzdyk"),
            {tr("If your last stone makes exactly three in a pit of your opponent's, you capture them and the pit becomes your tuzdyk: every stone sown there goes to your store. You can have only one. It cannot be the last pit of the row, nor have the same number as your opponent's tuzdyk; in those cases nothing is captured.")},
            Skill::ClaimTuzdyk);
        return;
    }
    if (claim.count == 0) {
        return;
    }
    QStringList sentences{
        (claim.kind == ClaimRules::Kind::Facing
             ? tr("If your last stone lands in an empty pit, and the pit that faces it holds exactly %1, you claim both.")
             : tr("If your last stone makes exactly %1 in a pit, you claim that pit."))
            .arg(claim.count)};
    if (claim.kind == ClaimRules::Kind::Pair) {
        sentences << tr("If that pit and the one before it hold %1 and %2, in either order, you claim both.")
                         .arg(QString::number(claim.count), QString::number(claim.count - 1));
    }
    sentences
        << limitsOnClaims()
        << tr("A claimed pit is never lifted or captured, and every stone in it counts for whoever claimed it.");
    add(tr("Claiming a pit"), sentences, claim.tuzdyk ? Skill::ClaimTuzdyk : Skill::ClaimPit);
    if (claim.raid > 0) {
        add(tr("Raiding"),
            {tr("If your last stone lands in a pit that your opponent has claimed, you take up to %n stone(s) from it.",
                nullptr, claim.raid)},
            Skill::Raid);
    }
}

QStringList RulesText::limitsOnClaims() const
{
    const ClaimRules& claim = m_all.claim;
    const auto pitsFor = [&](Side side) {
        QStringList names;
        for (const int number : claim.pits) {
            const int pits = m_all.board.pits;
            names << NotationWords::pitSeenBy(
                side, Cell::pit(number <= pits ? side : opponent(side), (number - 1) % pits), m_rules);
        }
        return names.join(", ");
    };
    QStringList sentences{landingIn(claim.row)};
    if (!claim.pits.empty()) {
        //: Two lists of pits, by their names
        sentences << tr("South can claim only %1, and North only %2.")
                         .arg(pitsFor(Side::South), pitsFor(Side::North));
    }
    if (claim.tuzdyk) {
        sentences << tr("The last pit of a row cannot be claimed.");
    }
    if (claim.most > 0) {
        sentences << tr("Once you have claimed %n pit(s), you claim no more.", nullptr, claim.most);
    }
    if (claim.apart != ClaimRules::Apart::No) {
        sentences
            << (claim.apart == ClaimRules::Apart::Facing
                    ? tr("You cannot claim a pit that faces a claimed one.")
                    : tr("You cannot claim a pit if that of the same number in the other row is claimed."));
    }
    return sentences;
}

bool RulesText::addKnownCapture(const CaptureRule& rule, Topic topic)
{
    using Also = CaptureRule::Also;
    const auto isThatOf = [&rule](std::string_view game) {
        return rule == findGame(game)->mechanisms().captures.front();
    };
    const auto fromEmptyPit = [](Also also, CaptureRule::Needs needs = CaptureRule::Needs::Nothing) {
        return CaptureRule{.landing = CaptureRule::Landing::Empty,
                           .landingRow = Whose::Own,
                           .takes = CaptureRule::Takes::Facing,
                           .also = also,
                           .needs = needs};
    };
    const bool stops = m_all.turn.afterCapture == AfterCapture::Stop;
    const std::size_t before = m_sections.size();
    if (rule == fromEmptyPit(Also::Nothing)) {
        add(tr("Capturing from an empty pit"),
            {tr("If your move ends in an empty pit of yours, you capture the stones opposite. Your own stone stays.")},
            topic);
    } else if (rule == fromEmptyPit(Also::Last, CaptureRule::Needs::Lap)) {
        add(tr("Capturing from an empty pit"),
            {tr("If your last stone lands in an empty pit of yours and there are stones opposite, you capture them and your stone too."),
             tr("You capture only after a lap: the move must have passed your store.")},
            topic);
    } else if (rule == fromEmptyPit(Also::Last) || rule == fromEmptyPit(Also::LastAlways)) {
        add(tr("Capturing from an empty pit"),
            {tr("If your last stone lands in an empty pit of yours and there are stones opposite, you capture them and your stone too.")},
            topic);
        add(tr("Empty capture"),
            {rule.also == Also::LastAlways
                 ? tr("Even with nothing opposite, that last stone goes to your store.")
                 : QString()},
            Skill::CaptureLoneStone);
    } else if (isThatOf("oware")) {
        add(tr("Capturing twos and threes"),
            {worded(
                tr("If your last stone makes two or three in a pit of your opponent's, you capture that pit, and the unbroken run of twos and threes behind it in that row."),
                tr("If your last stone makes two or three in a pit on your opponent's side, you capture them. If the pit before it has two or three, you take those too, and so on along that row."))},
            topic);
    } else if (isThatOf("toguz")) {
        add(tr("Capturing even pits"),
            {worded(
                tr("If your last stone makes a pit of your opponent's even, you capture that pit."),
                tr("When your last stone lands on your opponent's side, count that pit. If it holds 2, 4, 6 or another even number, you take them all."))},
            topic);
    } else if (isThatOf("songo")) {
        add(tr("Capturing twos, threes and fours"),
            {tr("If your last stone makes two, three or four in a pit of your opponent's other than their first, you capture that pit, and the unbroken run of such pits behind it.")},
            topic);
    } else if (isThatOf("namnam") && stops) {
        add(tr("Four with the last stone"),
            {tr("If your last stone makes four in any pit, you capture those four, and your move ends.")},
            topic);
    } else if (isThatOf("pallanguzhi") && stops && m_all.sow.relay == Relay::Next) {
        add(tr("Capturing across a gap"),
            {tr("If the next pit is empty, you capture the pit beyond it, in either row, and your move ends.")},
            topic);
    } else if (isThatOf("oanquan") && m_all.sow.relay == Relay::Next) {
        add(tr("Capturing across a gap"),
            {tr("If the pit after your last stone is empty, you capture all that is in the pit beyond it.")},
            topic);
        add(tr("Capturing in a chain"),
            {tr("If another empty pit follows the one that you captured, you capture the pit beyond that too, and so on.")},
            Skill::CaptureRun);
    } else if (isThatOf("omweso") && m_all.turn.afterCapture == AfterCapture::ResowFromOrigin) {
        add(tr("Capturing a column"),
            {tr("If your last stone lands in an occupied front pit, and both of your opponent's pits in that column hold stones, you capture both. Sow them as if you had lifted them from the pit where that sowing began.")},
            topic);
    }
    return m_sections.size() > before;
}

void RulesText::addCapture(const CaptureRule& rule, Topic topic)
{
    using enum CaptureRule::Takes;
    const bool hasCounts = rule.counts != Counts();
    QStringList sentences;
    if (rule.takes == Last) {
        //: %1 is such as "2 or 3"
        sentences
            << (hasCounts
                    ? tr("If your last stone makes %1 in a pit, you capture that pit.").arg(listOf(rule.counts))
                    : tr("You capture the pit in which your last stone lands."));
    } else {
        sentences << (rule.takes == Facing ? tr("You capture the pit that faces your last stone.")
                      : rule.takes == Next
                          ? tr("You capture the pit after your last stone.")
                          : tr("If the pit after your last stone is empty, you capture the pit beyond it."));
        //: %1 is such as "2 or 3"
        sentences << (hasCounts ? tr("That pit must hold %1.").arg(listOf(rule.counts)) : QString());
        sentences << (rule.takes == Facing && m_all.board.rows == 4
                          ? tr("Your last stone must land in your front row.")
                          : QString());
    }
    const QString number = m_all.captures.size() > 1 ? QString(" (%1)").arg(topic.capture + 1) : QString();
    add(tr("Capturing") + number, sentences + conditionsOf(rule) + furtherTakings(rule), topic);
}

QStringList RulesText::conditionsOf(const CaptureRule& rule)
{
    QStringList sentences;
    if (rule.landing != CaptureRule::Landing::Any) {
        sentences << (rule.landing == CaptureRule::Landing::Empty
                          ? tr("Your last stone must land in an empty pit.")
                          : tr("Your last stone must land in a pit that already holds stones."));
    }
    sentences << landingIn(rule.landingRow) << takingFrom(rule.row);
    switch (rule.needs) {
    case CaptureRule::Needs::Nothing:
        break;
    case CaptureRule::Needs::TwoSown:
        return sentences << tr("The sowing must have had at least two stones.");
    case CaptureRule::Needs::Claim:
        return sentences << tr("You need a claimed pit before you can capture.");
    case CaptureRule::Needs::Touched:
        return sentences << tr("A pit that has not been played yet cannot be captured.");
    case CaptureRule::Needs::Crossing:
        return sentences << tr(
                   "If the move has not changed your opponent's row, you capture nothing, and move again instead.");
    case CaptureRule::Needs::Behind:
        return sentences << tr("Both of your opponent's pits in that column must hold stones.");
    case CaptureRule::Needs::Lap:
        return sentences << tr("You capture only after a lap: the move must have passed your store.");
    case CaptureRule::Needs::PastFirst:
        return sentences << tr("Your last stone must not land in your opponent's first pit.");
    }
    return sentences;
}

QStringList RulesText::furtherTakings(const CaptureRule& rule)
{
    QStringList sentences;
    if (rule.chain != CaptureRule::Chain::None) {
        const bool goesBack =
            rule.chain == CaptureRule::Chain::Back && rule.takes != CaptureRule::Takes::Beyond;
        sentences << (goesBack
                          ? tr("Then look further back in the same way, and so on for as long as you capture.")
                          : tr("Then look further on in the same way, and so on for as long as you capture."));
        sentences << (rule.most > 0 ? tr("Such a run takes at most %n pit(s).", nullptr, rule.most)
                                    : QString());
    }
    switch (rule.also) {
    case CaptureRule::Also::Nothing:
        break;
    case CaptureRule::Also::Last:
        return sentences << tr("You capture the pit of your last stone too.");
    case CaptureRule::Also::LastAlways:
        return sentences << tr("You capture the pit of your last stone too, even if you capture nothing else.");
    case CaptureRule::Also::Facing:
        return sentences << tr("You also capture the pit that faces each one taken.");
    case CaptureRule::Also::Alike:
        return sentences << tr("You also capture every other such pit of your opponent's.");
    case CaptureRule::Also::Behind:
        return sentences << tr("You also capture your opponent's back pit in that column.");
    }
    return sentences;
}

void RulesText::addAfterCapture()
{
    const QString title = tr("After a capture");
    switch (m_all.captures.empty() && m_all.claim.raid == 0 ? AfterCapture::Stop : m_all.turn.afterCapture) {
    case AfterCapture::Stop:
        break;
    case AfterCapture::Again:
        add(title, {tr("A capture earns another move.")});
        break;
    case AfterCapture::AgainOnce:
        add(title, {tr("A capture earns another move, but never two in a row.")});
        break;
    case AfterCapture::SowOn:
        add(title,
            {tr("After a capture, lift the pit of your last stone and sow on. If it is empty, lift the next pit; if that is empty too, your move ends.")});
        break;
    case AfterCapture::SowBeyond:
        add(title,
            {tr("After a capture, lift the pit after the captured one, and sow on. If that is empty, your move ends.")});
        break;
    case AfterCapture::Resow:
        add(title, {tr("Captured stones are not stored. You sow them on from the pit of your last stone.")});
        break;
    case AfterCapture::ResowFromOrigin:
        add(title,
            {m_all.captures == findGame("omweso")->mechanisms().captures
                 ? QString()
                 : tr("Captured stones are not stored. You sow them from the pit where that sowing began.")});
        break;
    }
    if (m_all.sow.reverse > 0) {
        add(tr("Reversing"),
            {m_all.sow.reverse == 2 && !m_all.board.clockwise
                 ? tr("A sowing from one of your four leftmost pits may go clockwise, if it then captures. That holds for the first sowing, for a relay and for captured stones. You never have to.")
                 : tr("A sowing from one of the first %1 pits of your two rows may go the other way, if it then captures. That holds for the first sowing, for a relay and for captured stones. You never have to.")
                       .arg(2 * m_all.sow.reverse)},
            Skill::Reverse);
    }
    if (m_all.end.bothEnds) {
        add(tr("Emitwe ebiri: both ends"),
            {tr("If you capture at both ends of the board in one move, you win at once.")},
            Skill::TakeBothEnds);
    }
}

void RulesText::addGrandSlam()
{
    const QString title = tr("Grand slam");
    switch (m_all.captures.empty() ? GrandSlam::Allowed : m_all.turn.grandSlam) {
    case GrandSlam::Allowed:
        break;
    case GrandSlam::NoCapture:
        add(title,
            {tr("A move that would capture all your opponent's stones is allowed, but it captures nothing.")},
            Skill::GrandSlam);
        break;
    case GrandSlam::Again:
        add(title,
            {m_all.lift.feed == Feed::No
                 ? tr("You may capture all your opponent's stones, and then you move again.")
                 : tr("You may capture all your opponent's stones. You then move again, and must sow into their row.")},
            Skill::SlamAndFeed);
        break;
    case GrandSlam::Forbidden:
        add(title, {tr("A move that would capture all your opponent's stones is forbidden.")});
        break;
    case GrandSlam::LastResort:
        add(title,
            {tr("A move that would capture all your opponent's stones is forbidden. If you have no other move you play it, and it captures nothing.")},
            Skill::GrandSlam);
        break;
    }
}

void RulesText::addMandarins()
{
    const MandarinRules& mandarins = m_all.mandarins;
    if (mandarins.worth > 0 && !m_all.captures.empty()) {
        add(tr("The mandarins"),
            {tr("The big stone at each end is a mandarin, and is worth %1. You capture it just as you would the small ones.")
                 .arg(mandarins.worth),
             mandarins.stop ? tr("A move stops at an empty square, and captures nothing beyond it.")
                            : QString(),
             mandarins.young > 0
                 ? tr("A young mandarin (quan non), whose square holds fewer than %1, cannot be captured.")
                       .arg(mandarins.young)
                 : QString()},
            Skill::TakeMandarin);
    }
    if (mandarins.reseed) {
        add(tr("Seeding"),
            {tr("If all your pits are empty on your turn, each gets a stone from your store. What you lack you borrow, up to 25, and your store shows the debt.")},
            Skill::EmptyTheirFields);
    }
}

} // namespace sowstone
