#include "engine/rules/event.h"

#include "engine/rules/rounds.h"

#include <algorithm>

namespace sowstone {
namespace {

/// A store may be in debt.
void credit(Position& position, Cell cell, int stones)
{
    if (cell.isStore()) {
        position.setStore(cell.side(), position.store(cell.side()) + stones);
    } else {
        position.add(cell, stones);
    }
}

void swapSides(Position& position)
{
    auto& cells = position.cells;
    std::swap_ranges(cells.begin(), cells.begin() + maxPits, cells.begin() + maxPits);
    std::swap(cells[Cell::store(Side::South).id()], cells[Cell::store(Side::North).id()]);
    position.swapOpen = false;
}

/// A match of sets keeps its count of them.
void writeResult(Position& position)
{
    position.marks = {};
    position.mover = Side::South;
    position.openingMove = 0;
    position.resultIsWritten = true;
    if (position.carry != Carry::Sets) {
        position.carry = Carry::Nothing;
        position.round = 1;
        position.opener = Side::South;
    }
}

} // namespace

void replay(const Rules& rules, const Event& event, Position& position)
{
    using enum Event::Kind;
    switch (event.kind) {
    case Cleared:
        position.marks.pieces &= ~static_cast<std::uint32_t>(std::uint64_t{1} << event.from.id());
        [[fallthrough]];
    case Lifted:
    case Relayed:
    case Seized:
        position.add(event.from, -event.stones);
        break;
    case MandarinTaken:
        position.setMark(event.from, Mark::Mandarin, false);
        [[fallthrough]];
    case Sown:
    case Pocketed:
        credit(position, event.to, event.stones);
        break;
    case Diverted:
    case Harvested:
    case Captured:
    case Raided:
    case Swept:
    case Placed:
    case Forfeited:
        credit(position, event.from, -event.stones);
        credit(position, event.to, event.stones);
        break;
    case Marked:
    case Unmarked:
        position.setMark(event.from, event.mark, event.kind == Marked);
        break;
    case OpeningAdvanced:
        position.openingMove = static_cast<std::uint8_t>(event.stones);
        break;
    case ExtraTurn:
        position.earned = rules.turn().afterCapture == AfterCapture::AgainOnce;
        break;
    case TurnEnded:
    case Passed:
        position.mover = event.kind == Passed ? opponent(event.side) : event.side;
        position.earned = false;
        break;
    case Ended:
        position.resultIsWritten = event.reason == EndReason::BothEnds || event.reason == EndReason::Drawn;
        position.earned = false;
        break;
    case Chosen:
        position.secret = static_cast<std::uint8_t>(event.from.index() + 1);
        break;
    case Revealed:
    case Together:
        position.secret = 0;
        position.together = event.kind == Together;
        break;
    case Swapped:
        swapSides(position);
        break;
    case Decided:
        position.result = event.result;
        [[fallthrough]];
    case SwapLapsed:
        position.swapOpen = false;
        break;
    case SetWon:
        ++position.sets.at(indexOf(event.side));
        break;
    case RoundBegan:
        position = detail::nextRound(rules, position, event.side).value();
        break;
    case GameEnded:
        writeResult(position);
        break;
    case Stopped:
    case GrandSlam:
    case Taxed:
    case Safari:
    case Reversed:
        break;
    }
}

} // namespace sowstone
