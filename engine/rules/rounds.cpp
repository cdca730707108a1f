#include "engine/rules/rounds.h"

#include "engine/language/definition.h"
#include "engine/machine/machine.h"

#include <algorithm>

namespace sowstone::detail {
namespace {

/// Each side fills what pits it can from its own store.
bool refill(const Rules& rules, const Position& finished, Position& next)
{
    const int stones = rules.board().stones;
    const int pits = rules.board().pits;
    for (const Side side : {Side::South, Side::North}) {
        const int filled = std::min(finished.store(side) / stones, pits);
        if (filled == 0) {
            return false;
        }
        next.setStore(side, finished.store(side) - (filled * stones));
        for (int place = filled; place < pits; ++place) {
            const bool fromLast = rules.rounds().refill == RoundRules::Refill::FromLast;
            const Cell pit = Cell::pit(side, fromLast ? pits - 1 - place : place);
            next.set(pit, 0);
            if (rules.rounds().unfilled == RoundRules::Unfilled::Closed) {
                next.setMark(pit, Mark::Closed);
                next.setMark(pit, Mark::Untouched, false);
            }
        }
    }
    return true;
}

/// The winner owns a pit for each pitful of its store.
bool shareTerritory(const Rules& rules, const Position& finished, Position& next)
{
    if (finished.result == GameResult::Draw) {
        return true;
    }
    const int stones = rules.board().stones;
    const int pits = rules.board().pits;
    const Side winner = finished.result == GameResult::SouthWon ? Side::South : Side::North;
    const int score = finished.store(winner);
    const bool roundsUp =
        rules.rounds().refill == RoundRules::Refill::TerritoryRounded && 2 * (score % stones) > stones;
    const int owned = std::max((score / stones) + (roundsUp ? 1 : 0), pits);
    next.sharePits(winner == Side::South ? owned : (2 * pits) - owned);
    return owned < 2 * pits;
}

Side nextOpener(const Rules& rules, const Position& finished, Side lastMover)
{
    using enum RoundRules::Opener;
    const RoundRules::Opener opener = rules.rounds().opener;
    if (opener == LastMover) {
        return lastMover;
    }
    if (opener == Alternate || opener == Both || finished.result == GameResult::Draw) {
        return opponent(finished.opener);
    }
    return (finished.result == GameResult::SouthWon) == (opener == Winner) ? Side::South : Side::North;
}

} // namespace

void perform(const Rules& rules, const Event& event, Position& position, Events* events)
{
    replay(rules, event, position);
    if (events != nullptr) {
        events->push_back(event);
    }
}

std::optional<Position> nextRound(const Rules& rules, const Position& finished, Side opener)
{
    const int roundsLeft = rules.rounds().count - finished.round;
    if (roundsLeft <= 0) {
        return std::nullopt;
    }
    Position next = rules.start(opener);
    next.round = static_cast<std::uint8_t>(finished.round + 1);
    next.sets = finished.sets;
    const bool isLevel = finished.result == GameResult::Draw;
    next.together = rules.rounds().opener == RoundRules::Opener::Both || (next.together && isLevel);
    const bool goesOn = next.carry == Carry::Sets
                            ? std::abs(next.sets[0] - next.sets[1]) <= roundsLeft
                            : (next.carry == Carry::Stones ? refill : shareTerritory)(rules, finished, next);
    return goesOn ? std::optional(next) : std::nullopt;
}

void concludeRound(const Rules& rules, Position& position, Side lastMover, Events* events)
{
    using enum Event::Kind;
    if (position.carry == Carry::Sets && position.result != GameResult::Draw) {
        const Side winner = position.result == GameResult::SouthWon ? Side::South : Side::North;
        perform(rules, {.kind = SetWon, .side = winner}, position, events);
    }
    if (const Side opener = nextOpener(rules, position, lastMover); nextRound(rules, position, opener)) {
        perform(rules, {.kind = RoundBegan, .side = opener}, position, events);
        rules.machine().settle(position, opponent(opener), events);
        if (position.isOver()) {
            concludeRound(rules, position, opponent(opener), events);
        }
        return;
    }
    if (position.carry == Carry::Sets) {
        perform(rules, {.kind = Decided, .result = resultOfRounds(rules, position)}, position, events);
    }
    if (!rules.definition().hasShortNotation()) {
        perform(rules, {.kind = GameEnded}, position, events);
    }
}

GameResult resultOfRounds(const Rules& rules, const Position& finished)
{
    return finished.carry == Carry::Sets ? resultOf(finished.sets[0], finished.sets[1])
                                         : resultOf(finished.margin(Side::South) / rules.end().margin, 0);
}

} // namespace sowstone::detail
