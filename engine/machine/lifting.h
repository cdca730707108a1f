// Which pits may be lifted, as far as that shows before they are sown.
#pragma once

#include "engine/machine/last_pit.h"
#include "engine/machine/sieve.h"

#include <ranges>

namespace sowstone::detail {

template<unsigned Features>
[[nodiscard]] Pits lastPitsAmong(const BoardView<Features>& board, Pits pits)
{
    Pits last = 0;
    int wanted = board.rules().opening.lastPits;
    for (const Cell pit : std::views::reverse(board.ring.order[indexOf(board.mover)])) {
        last |= (pits & bitOf(pit.id())) != 0 && wanted-- > 0 ? bitOf(pit.id()) : 0;
    }
    return last;
}

template<unsigned Features>
[[nodiscard]] bool meetsIntoEmpty(const BoardView<Features>& board, int start)
{
    int pit = start % Starts::toLeft;
    const int stones = board[pit];
    if (board.rules().lift.intoEmpty == IntoEmpty::Singles && stones > 1) {
        return true;
    }
    for (int counted = 0; counted < stones; ++counted) {
        pit = board.after(pit, board.beginsBackward(start));
        if (board.rules().lift.intoEmpty == IntoEmpty::Short && !board.isIn(Whose::Own, pit)) {
            return true;
        }
    }
    return board[pit] == 0;
}

/// An empty row must get a stone for each of its pits, or as many as any move gives; or else be fed from the
/// fullest pit that reaches it. The sowing is a long one.
template<unsigned Features>
void keepThoseThatFeedMost(const BoardView<Features>& board, Sieve<Features>& sieve)
{
    const int pits = board.rules().board.pits;
    const auto fedBy = [&](int pit) {
        const int atHome = pits - 1 - Cell::fromId(pit).index();
        return std::clamp(board[pit] - atHome, 0, pits) + std::max(board[pit] - board.ring.lap, 0);
    };
    int most = 0;
    sieve.keep(sieve.where([&](int pit) {
        most = std::max(most, fedBy(pit));
        return fedBy(pit) > 0;
    }),
               Refusal::MustFeed);
    if (board.rules().lift.feed == Feed::Most) {
        sieve.keep(sieve.where([&](int pit) { return fedBy(pit) >= std::min(most, pits); }),
                   Refusal::MustFeedMore);
        return;
    }
    int fullest = 0;
    for (Starts left = sieve.starts(); !left.empty();) {
        fullest = std::max(fullest, board[left.pop()]);
    }
    sieve.keep(board.holding(fullest), Refusal::NotFullest);
}

template<unsigned Features>
void siftByRareRules(const BoardView<Features>& board, Sieve<Features>& sieve)
{
    const Mechanisms& rules = board.rules();
    if (rules.opening.lastPits > 0 && board.isFirstMove()) {
        sieve.keep(lastPitsAmong(board, sieve.pits()), Refusal::NotAnOpening);
    }
    if (rules.lift.intoEmpty != IntoEmpty::No) {
        sieve.keep(sieve.where([&board](int start) { return meetsIntoEmpty(board, start); }),
                   Refusal::NotIntoEmpty);
    }
    if (rules.lift.feed >= Feed::Most && board.isRowEmpty(opponent(board.mover))) {
        keepThoseThatFeedMost(board, sieve);
    }
    if (lastPitIsHeld(board)) {
        sieve.prefer(~bitOf(Cell::pit(board.mover, rules.board.pits - 1).id()), Refusal::LastPit);
    }
}

template<unsigned Features>
void siftLifts(const BoardView<Features>& board, Sieve<Features>& sieve)
{
    constexpr bool hasExtras = BoardView<Features>::has(feature::extras);
    const Mechanisms& rules = board.rules();
    const Position::Marks& marks = board.position.marks;
    sieve.keep(hasExtras && rules.board.shared ? ~Pits{0} : board.ownedBy(board.mover), Refusal::OpponentsPit);
    sieve.keep(~board.closed(), Refusal::ClosedPit);
    sieve.keep(~board.claimed(), rules.claim.tuzdyk ? Refusal::Tuzdyk : Refusal::ClaimedPit);
    sieve.keep(board.occupied(), Refusal::EmptyPit);
    if constexpr (BoardView<Features>::has(feature::resows)) {
        sieve.keep(board.holdingAtLeast(rules.lift.least), Refusal::TooFew);
    }
    if constexpr (hasExtras) {
        sieve.keep(~Pits{marks.barred}, Refusal::Taboo);
        if (rules.opening.kind == OpeningRules::Kind::EveryPit) {
            sieve.prefer(marks.untouched, Refusal::TouchedPit);
        }
    }
    if (rules.lift.lastResort > 0) {
        sieve.prefer(~board.holding(rules.lift.lastResort), Refusal::LastResort);
    }
    if constexpr (hasExtras) {
        siftByRareRules(board, sieve);
    }
}

} // namespace sowstone::detail
