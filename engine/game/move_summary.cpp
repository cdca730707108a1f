#include "engine/game/move_summary.h"

namespace sowstone {
namespace {

void addTaking(MoveSummary& summary, const Event& event)
{
    using enum Event::Kind;
    const bool byMover = event.kind == Seized || event.to.side() == summary.move.mover;
    (byMover ? summary.captured : summary.given) += event.stones;
    summary.harvests += event.kind == Harvested ? 1 : 0;
    summary.mandarins += event.kind == MandarinTaken ? 1 : 0;
    summary.captures += event.kind == Seized && !event.from.isBack() ? 1 : 0;
    if (event.kind == Raided) {
        // The pit keeps the rest, so a preview must show what it loses.
        summary.raided += event.stones;
        summary.sown.at(event.from.id()) -= event.stones;
    }
    if (event.kind != Pocketed) {
        summary.capturedPits.insert(event.from);
    }
    if (event.rule >= 0) {
        summary.captureRules.set(event.rule);
    }
}

void addMarking(MoveSummary& summary, const Event& event)
{
    if (event.mark == Mark::Tuzdyk) {
        summary.tuzdyk = event.from;
    } else if (event.mark == Mark::Takasia) {
        summary.takasia = event.from;
    } else if (event.mark == Mark::ClaimedBySouth || event.mark == Mark::ClaimedByNorth) {
        summary.claimed.push_back(event.from);
    }
}

/// `position` is that before the event.
void addEvent(MoveSummary& summary, const Event& event, const Position& position)
{
    using enum Event::Kind;
    switch (event.kind) {
    case Lifted:
        summary.lifted = event.from == summary.move.pit ? event.stones : summary.lifted;
        break;
    case Relayed:
        ++summary.relays;
        summary.sown.at(event.from.id()) -= event.stones;
        break;
    case Sown:
        summary.landing = event.to;
        [[fallthrough]];
    case Diverted:
        ++summary.sown.at(event.to.id());
        break;
    case Placed:
        summary.placed = !position.shape.hasStores();
        summary.reseeded = summary.placed ? std::nullopt : std::optional(event.to.side());
        summary.sown.at(event.to.id()) +=
            summary.placed && position[position.shape.opposite(event.to)] > 0 ? 1 : 0;
        break;
    case Captured:
    case Seized:
    case Harvested:
    case Raided:
    case Pocketed:
    case Forfeited:
    case MandarinTaken:
        addTaking(summary, event);
        break;
    case Marked:
        addMarking(summary, event);
        break;
    case Unmarked:
        summary.houseLost =
            summary.houseLost || (event.mark == Mark::House && event.from.side() == summary.move.mover);
        break;
    case Passed:
        summary.passed = event.side;
        break;
    case Ended:
        summary.ended = event;
        summary.extraTurn = false;
        break;
    case Decided:
        summary.roundStores = {position.store(Side::South), position.store(Side::North)};
        break;
    case RoundBegan:
        summary.nextOpener = event.side;
        break;
    default:
        summary.taxed = summary.taxed || event.kind == Taxed;
        summary.grandSlam = summary.grandSlam || event.kind == GrandSlam;
        summary.extraTurn = summary.extraTurn || event.kind == ExtraTurn;
    }
}

bool beginsForward(const Rules& rules, const MoveSummary& summary)
{
    const Move& move = summary.move;
    if (rules.mechanisms().bao.kichwa) {
        // A namua capture is lettered by the kichwa that it enters, and goes on away from that.
        const bool leftIsForward = !move.pit.isBack() && (!summary.placed || summary.captures == 0);
        return (move.direction == Direction::Left) == leftIsForward;
    }
    const bool isOuter =
        rules.sow().direction == SowDirection::Outward && (2 * move.pit.index()) + 1 < rules.board().pits;
    return move.direction != Direction::Left && !isOuter && !move.reversals.contains(1);
}

} // namespace

MoveSummary summaryOf(const Rules& rules, Position before, const Move& move, std::span<const Event> events)
{
    MoveSummary summary;
    summary.move = move;
    summary.landing = move.pit;
    summary.isSecret = before.together && !before.secretPit();
    summary.partner = before.secretPit();
    bool hasTwoHands = summary.partner.has_value();
    for (const Event& event : events) {
        hasTwoHands = hasTwoHands && event.kind != Event::Kind::TurnEnded;
        if (!hasTwoHands || event.side == move.mover) {
            addEvent(summary, event, before);
        } else if (event.kind == Event::Kind::Captured) {
            summary.capturedByPartner += event.stones;
        }
        replay(rules, event, before);
    }
    if (summary.partner && !before.together && !summary.ended) {
        summary.leader = before.mover;
    }
    summary.clockwise = beginsForward(rules, summary) == rules.board().clockwise;
    return summary;
}

MoveSummary summaryOf(const Rules& rules, const Position& before, const Move& move)
{
    Events events;
    std::ignore = play(rules, before, move, &events);
    return summaryOf(rules, before, move, events);
}

MoveSummary summaryOf(const Game& game, std::size_t index)
{
    return summaryOf(game.rules(), game.positionAt(index), game.line()[index], game.eventsOf(index));
}

MoveSummary previewOf(const Game& game, const Move& move)
{
    return summaryOf(game.rules(), game.position(), move, game.preview(move).value());
}

std::string shownText(const Game& game, std::size_t index)
{
    std::string text = toString(game.line()[index]);
    if (!game.rules().mechanisms().bao.kichwa) {
        return text;
    }
    const MoveSummary move = summaryOf(game, index);
    return text + (move.captured == 0 ? "*" : "") + (move.takasia ? "*" : "");
}

CellSet pitsOfLastTurn(const Game& game, std::optional<Side> skipped)
{
    if (game.position().secretPit()) {
        return {};
    }
    if (const auto partner = game.ply() > 0 ? game.earlier().back().secretPit() : std::nullopt) {
        return {*partner, game.moves().back().pit};
    }
    auto move = game.moves().rbegin();
    const auto none = game.moves().rend();
    while (move != none && move->side() == skipped) {
        ++move;
    }
    CellSet pits;
    for (const auto last = move; move != none && move->side() == last->side(); ++move) {
        if (!move->isSwap()) {
            pits.insert(move->pit);
        }
    }
    return pits;
}

int gainOf(const Game& game, std::size_t index, Side side)
{
    const Position& before = game.positionAt(index);
    const Position& after = game.positionAt(index + 1);
    if (game.line()[index].isSwap()) {
        return 0;
    }
    const int reached =
        after.round == before.round ? after.tally(side) : summaryOf(game, index).roundStores.at(indexOf(side));
    return std::max(reached - before.tally(side), 0);
}

} // namespace sowstone
