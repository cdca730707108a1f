#include "app/text/rules_text.h"

#include "app/support/language.h"
#include "app/text/atlas_words.h"

namespace sowstone {

std::vector<RulesText::Section> RulesText::sections(const Rules& rules, Wording wording)
{
    RulesText text(rules, wording);
    text.addRulesOfPlay();
    rules.mechanisms().bao.kichwa ? text.addBaoNotation() : text.addNotes();
    return text.m_sections;
}

std::vector<RulesText::Section> RulesText::lessons(const Rules& rules)
{
    RulesText text(rules, Wording::Plain);
    text.addRulesOfPlay();
    return text.m_sections;
}

void RulesText::addRulesOfPlay()
{
    if (m_all.bao.kichwa) {
        addBao();
        return;
    }
    addAim();
    addSowing();
    addOpening();
    addRelays();
    addWaysToWinStones();
    addFeedingAndPassing();
    addEnd();
    addRounds();
}

void RulesText::add(const QString& title, const QStringList& sentences, std::optional<Topic> topic)
{
    if (const QString text = joinSentences(sentences); !text.isEmpty()) {
        m_sections.push_back({title, text, topic, sentences});
        m_sections.back().sentences.removeAll(QString());
    }
}

QString RulesText::listOf(const Counts& counts)
{
    std::vector<int> listed = counts.listed();
    if (counts.goesOn()) {
        listed.push_back((2 * listed.back()) - listed[listed.size() - 2]);
    }
    QStringList numbers;
    for (const int count : listed) {
        numbers << QString::number(count);
    }
    if (counts.goesOn() || numbers.size() == 1) {
        return numbers.join(", ") + (counts.goesOn() ? "…" : "");
    }
    const QString last = numbers.takeLast();
    //: Numbers of stones, as in "2, 3 or 4"
    return tr("%1 or %2").arg(numbers.join(", "), last);
}

QString RulesText::noEndlessMove() const
{
    return m_rules.traits().canBeEndless ? tr("A move that would never stop is not allowed.") : QString();
}

QString RulesText::relayUnlessCapture() const
{
    return worded(
        tr("If your last stone lands in a pit that already holds stones and captures nothing, lift that pit and sow on the same way, until a last stone lands in an empty pit."),
        tr("If your last stone joins other stones and captures nothing, pick them all up and keep sowing. Stop when your last stone lands in an empty pit."));
}

void RulesText::addAim()
{
    const BoardRules& board = m_all.board;
    const Position start = m_rules.start();
    if (m_all.starts.arranged && board.rows == 4 && m_all.end.goal == EndRules::Goal::Outlast) {
        add(tr("The aim"),
            {tr("You own the two rows on your side, with %1 stones, and sow only round those. Capture until your opponent has no move. Players may first arrange their own stones as they like; such a game is not rated.")
                 .arg(start.stonesInRow(Side::South))});
        return;
    }
    QStringList sentences;
    if (board.rows == 4) {
        sentences << AtlasWords::tr("%1 rows of %n pit(s).", nullptr, board.pits).arg(board.rows)
                  << tr("The two rows on your side are yours, and you sow only round those.");
    } else if (start.shape.hasSquares) {
        sentences << tr("You own the %n pit(s) on your side.", nullptr, board.pits);
    } else if (!m_rules.countsStones()) {
        sentences << tr("You own the row of %n pit(s) on your side.", nullptr, board.pits);
    } else if (m_all.look.board == Look::Board::Slots) {
        sentences << tr(
            "You own the row of %n pit(s) on your side, and the nearer of the two long stores in the middle.",
            nullptr, board.pits);
    } else {
        sentences << (board.clockwise
                          ? tr("You own the row of %n pit(s) on your side, and the store on your left.",
                               nullptr, board.pits)
                          : tr("You own the row of %n pit(s) on your side, and the store on your right.",
                               nullptr, board.pits));
    }
    const auto stonesOf = [&start](Side side) {
        QStringList counts;
        for (const Cell pit : start.shape.pitsOf(side)) {
            counts << QString::number(start[pit]);
        }
        return counts.join(", ");
    };
    //: Two lists of numbers
    sentences << (board.layout.empty() ? tr("Every pit starts with %n stone(s).", nullptr, board.stones)
                                       : tr("At the start, South's pits hold %1, and North's %2.")
                                             .arg(stonesOf(Side::South), stonesOf(Side::North)));
    if (start.shape.hasSquares) {
        sentences
            << tr("The two half-moons are the mandarin squares, and belong to nobody. Gather more than your opponent does: a stone (dân) counts one, and a mandarin (quan) %1.")
                   .arg(m_all.mandarins.worth);
    } else if (m_rules.countsStones()) {
        sentences << tr("Gather more stones in your store than your opponent does.");
    } else {
        sentences << (m_all.end.goal == EndRules::Goal::GoOut && m_all.end.emptyRow
                          ? tr("Be the first to empty your own row.")
                          : tr("Leave your opponent without a move."));
    }
    add(tr("The aim"), sentences);
}

bool RulesText::sowsAsInOAnQuan() const
{
    return m_rules.shape().hasSquares && m_all.sow.direction == SowDirection::Either &&
           m_all.sow.relay == Relay::Next;
}

QString RulesText::lifting() const
{
    if (m_all.sow.direction == SowDirection::Either) {
        return tr(
            "Lift all the stones from one of your pits and drop them one by one, whichever way you choose.");
    }
    if (m_all.sow.direction == SowDirection::Outward) {
        return tr(
            "Lift all the stones from one of your pits and drop them one by one, towards the nearer end of your row. A middle pit goes either way.");
    }
    return m_all.board.clockwise
               ? worded(
                     tr("Lift all the stones from one of your pits and drop them one by one, clockwise."),
                     tr("Pick up all the stones in one of your pits, and drop them one by one into the next pits, clockwise. That is called sowing."))
               : worded(
                     tr("Lift all the stones from one of your pits and drop them one by one, counter-clockwise."),
                     tr("Pick up all the stones in one of your pits, and drop them one by one into the next pits, counter-clockwise. That is called sowing."));
}

void RulesText::addSowing()
{
    const SowRules& sow = m_all.sow;
    if (sowsAsInOAnQuan()) {
        add(tr("Sowing"),
            {tr("Pick up the stones in one of your pits and sow them either way round the board, into the two half-moons too. If the pit after your last stone holds stones, pick those up and sow on. If a half-moon with something in it comes next, your move ends.")},
            Skill::Relay);
        return;
    }
    QStringList sentences{lifting()};
    if (m_rules.shape().hasSquares) {
        sentences << tr("The mandarin squares are sown too.");
    } else if (m_rules.shape().hasStores()) {
        sentences << (m_rules.traits().sowsStore
                          ? tr("Sow into your own store as you pass it, but never into your opponent's.")
                          : worded(tr("The stores are not sown."), tr("Skip the stores.")));
    }
    add(tr("Sowing"), sentences + skips() + limitsOnLifting(),
        m_all.board.rows == 2 ? std::optional<Topic>(Skill::SowAcross) : std::nullopt);
    if (sow.isLong) {
        add(tr("A long sowing"),
            {tr("The first %1 stones go round the board, and any more go only along your opponent's row. If the last of those lands in their first pit, you capture just that stone.")
                 .arg((2 * m_all.board.pits) - 1)},
            Skill::SowLong);
    }
}

QStringList RulesText::skips() const
{
    const SowRules& sow = m_all.sow;
    const bool relays = m_rules.traits().hasRelays;
    QStringList sentences;
    if (sow.first == FirstStone::Same) {
        sentences << tr("The first stone goes back into the pit you lifted.");
    } else if (sow.first == FirstStone::SameUnlessSingle) {
        sentences << tr(
            "The first stone goes back into the pit that it came from. If that pit had only one, it moves to the next pit.");
    } else if (!sow.skipsOrigin && !sow.skipsFirstOrigin) {
        sentences << worded(tr("On a full lap, the pit you started from is sown too."),
                            tr("If you get all the way round, the pit you started from gets a stone too."));
    }
    if (sow.skipsFirstOrigin || (sow.skipsOrigin && !relays)) {
        sentences << worded(tr("The pit you started from is skipped for the whole move."),
                            tr("If you get all the way round, skip the pit you started from."));
    }
    if (sow.skipsOrigin && relays) {
        sentences << tr("Each sowing passes over the pit that it came from.");
    }
    if (sow.skipsOpponentTwos) {
        sentences << tr("A pit of your opponent's that holds two is passed over, except in the first move.");
    }
    if (sow.skipsOpponentClaims) {
        sentences << tr("Pits that your opponent has claimed are passed over.");
    }
    return sentences;
}

QStringList RulesText::limitsOnLifting() const
{
    const LiftRules& lift = m_all.lift;
    QStringList sentences;
    if (m_all.board.shared) {
        sentences << tr("Either player may lift any pit.");
    }
    if (lift.least > 1) {
        sentences << tr("A pit needs at least %n stone(s) to be played.", nullptr, lift.least);
    }
    if (lift.lastResort > 0) {
        sentences << (lift.lastResort == 1
                          ? tr("A single stone may be played only when you have no pit of two or more.")
                          : tr("A pit that holds exactly %1 may be played only when you have no other.")
                                .arg(lift.lastResort));
    }
    if (lift.intoEmpty != IntoEmpty::No) {
        sentences << (lift.intoEmpty == IntoEmpty::Singles
                          ? tr("A single stone may be played only into an empty pit.")
                          : tr("A sowing that stays on your side must end in an empty pit."));
    }
    if (lift.lastPit > 0) {
        sentences
            << (lift.lastPitRule == LastPit::Keep
                    ? tr("Your last pit cannot be played while it holds %1 or fewer, unless you have no other move; those stones then go to your own store.")
                    : tr("Your last pit cannot be played while it holds %1 or fewer, unless you have no other move; those stones then go to your opponent's store."))
                   .arg(lift.lastPit)
            << (lift.lastPitRule == LastPit::UnlessCapture ? tr("It may always be played to capture.")
                                                           : QString());
    }
    if (m_all.sow.direction == SowDirection::Outward) {
        sentences << tr(
            "A single stone that has just been played into an empty pit of the other row cannot be lifted on the next move.");
    }
    return sentences;
}

void RulesText::addOpening()
{
    const OpeningRules& opening = m_all.opening;
    QStringList sentences;
    if (opening.kind == OpeningRules::Kind::EveryPit) {
        sentences << tr("You must play each of your pits once before you play any of them again.");
    } else if (opening.kind == OpeningRules::Kind::Alternate) {
        sentences << tr(
            "The first move sows nothing. The chosen pit keeps its stones, and going on from it the other pits lose one and gain one by turns. The pit that faces it gains the last.");
    }
    if (opening.lastPits > 0) {
        sentences << tr("The first move must be from the last %n pit(s) of the row.", nullptr,
                        opening.lastPits);
    }
    if (opening.quiet > 0) {
        sentences << tr("Nothing is captured in the first %n move(s), counting those of both players.", nullptr,
                        opening.quiet);
    }
    add(tr("The opening"), sentences);
    if (opening.together) {
        add(tr("Opening together"),
            {tr("To begin, both players choose a pit in secret, and then sow at the same time, stone for stone. If just one ends in their store, they go on alone. If neither does, whoever stopped first moves next. If both do, or both stop at once, they choose again.")},
            Skill::OpenTogether);
    }
    if (opening.pie) {
        add(tr("The pie rule"),
            {tr("When the first player's first turn is over, the second may swap instead of sowing: the two rows and the two stores change sides, and the first player moves again. So it pays to open with a fair move, and not with the best.")});
    }
}

void RulesText::addRelays()
{
    const SowRules& sow = m_all.sow;
    const bool capturesInstead = std::ranges::any_of(
        m_all.captures, [](const CaptureRule& rule) { return rule.landing != CaptureRule::Landing::Empty; });
    QStringList sentences;
    if (sow.relay == Relay::Next && !sowsAsInOAnQuan()) {
        sentences << tr("After your last stone, look at the next pit. If it holds stones, lift it and sow on.")
                  << (m_rules.shape().hasSquares ? tr("If it is an occupied mandarin square, your move ends.")
                                                 : QString());
    } else if (sow.relay == Relay::LastReversed) {
        sentences << tr(
            "If your last stone lands in a pit that already holds stones and captures nothing, lift that pit and sow it the other way, until a last stone lands in an empty pit.");
    } else if (sow.relay == Relay::Last) {
        sentences
            << (capturesInstead || m_all.board.rows == 4
                    ? relayUnlessCapture()
                    : worded(
                          tr("If your last stone lands in a pit that already holds stones, on either side, lift that pit and sow on, until a last stone lands in an empty pit."),
                          tr("If your last stone joins other stones, on either side, pick them all up and keep sowing. Stop when your last stone lands in an empty pit.")));
    }
    if (!sentences.isEmpty()) {
        if (sow.relay != Relay::Next && sow.relayCounts != Counts()) {
            //: %1 is such as "2 or 4"
            sentences << tr("You sow on only if your last stone makes %1.").arg(listOf(sow.relayCounts));
        }
        sentences << (sow.store == OwnStore::Sow ? tr("A last stone in your store ends your turn.") : QString())
                  << noEndlessMove();
    }
    add(tr("Relays"), sentences, Skill::Relay);
    if (sow.store == OwnStore::Again) {
        add(tr("Extra turn"), {tr("If your last stone lands in your own store, you move again.")},
            Skill::ExtraTurn);
    }
}

void RulesText::addNotes()
{
    if (m_all.board.rows == 4) {
        add(tr("Writing moves"),
            {m_all.sow.reverse > 0
                 ? tr("A is South's front row and B its back row, with small letters for North, and pits count from their owner's left. A2r1 plays A2, and reverses the first sowing of the move.")
                 : tr("A is South's front row and B its back row, with small letters for North, and pits count from their owner's left.")});
    }
    if (m_rules.hasDirections() && !m_all.bao.kichwa) {
        const bool mirrored = m_all.board.clockwise;
        //: %1 and %2 are the letters R and L
        add(tr("Writing directions"),
            {tr("Where a pit can go either way, its name is followed by %1 for counter-clockwise or %2 for clockwise.")
                 .arg(mirrored ? "L" : "R", mirrored ? "R" : "L")});
    }
    if (m_rules.game() == "ayo") {
        add(tr("Another Ayo?"),
            {tr("Several games are called Ayo. If you know it as the game where you capture twos and threes, choose Oware.")});
    }
}

} // namespace sowstone
