#include "engine/rules/play.h"

#include "engine/rules/position_editor.h"

namespace sowstone {
namespace {

using detail::NoEvents;
using detail::PositionEditor;

auto appendTo(Events& events)
{
    return [&events](const Event& event) { events.push_back(event); };
}

bool isGrandSlam(const Rules& rules, Position position, Cell pit)
{
    bool slam = false;
    PositionEditor(position, [&slam](const Event& event) {
        slam = slam || event.kind == Event::Kind::GrandSlam;
    }).play(rules, pit);
    return slam;
}

CellSet withoutGrandSlams(const Rules& rules, const Position& position, CellSet moves)
{
    CellSet others = moves;
    for (const Cell pit : moves) {
        if (isGrandSlam(rules, position, pit)) {
            others = others.without(pit);
        }
    }
    return others.empty() ? moves : others;
}

constexpr Event repetition{.kind = Event::Kind::Ended, .reason = EndReason::Repetition};

} // namespace

CellSet legalMoves(const Rules& rules, const Position& position)
{
    const CellSet moves = detail::sowablePits(rules, position);
    return rules.grandSlam == GrandSlam::Forbidden ? withoutGrandSlams(rules, position, moves) : moves;
}

std::optional<Refusal> refusal(const Rules& rules, const Position& position, Cell pit)
{
    if (position.isOver()) {
        return Refusal::GameOver;
    }
    if (!position.allPits().contains(pit)) {
        return Refusal::OutOfRange;
    }
    if (pit.side() != position.toMove()) {
        return Refusal::OpponentsPit;
    }
    if (position[pit] == 0) {
        return position.isTuzdyk(pit) ? Refusal::Tuzdyk : Refusal::EmptyPit;
    }
    if (!detail::sowablePits(rules, position).contains(pit)) {
        return Refusal::MustFeed;
    }
    if (!legalMoves(rules, position).contains(pit)) {
        return Refusal::GrandSlam;
    }
    return std::nullopt;
}

Position play(const Rules& rules, const Position& position, Cell pit)
{
    Position next = position;
    PositionEditor(next, NoEvents{}).play(rules, pit);
    return next;
}

Position play(const Rules& rules, const Position& position, Cell pit, Events& events)
{
    Position next = position;
    PositionEditor(next, appendTo(events)).play(rules, pit);
    return next;
}

Position settled(const Rules& rules, const Position& position)
{
    Position next = position;
    PositionEditor(next, NoEvents{}).settle(rules);
    return next;
}

Position settled(const Rules& rules, const Position& position, Events& events)
{
    Position next = position;
    PositionEditor(next, appendTo(events)).settle(rules);
    return next;
}

bool repeats(const Rules& rules, const Position& position, std::span<const Position> earlier)
{
    if (!rules.endsOnRepetition()) {
        return false;
    }
    // Stores never shrink, so nothing from before the last banked stone can come back.
    const auto banked = [](const Position& p) { return p.store(Side::South) + p.store(Side::North); };
    for (auto other = earlier.rbegin(); other != earlier.rend() && banked(*other) == banked(position);
         ++other) {
        if (*other == position) {
            return true;
        }
    }
    return false;
}

Position endedByRepetition(const Position& position)
{
    Position next = position;
    PositionEditor(next, NoEvents{}).end(repetition, Leftovers::Owner);
    return next;
}

Position endedByRepetition(const Position& position, Events& events)
{
    Position next = position;
    PositionEditor(next, appendTo(events)).end(repetition, Leftovers::Owner);
    return next;
}

} // namespace sowstone
