#include "engine/game/game.h"

#include <algorithm>
#include <tuple>

namespace sowstone {
namespace {

Events withoutEnding(Events events)
{
    events.erase(std::ranges::find(events, Event::Kind::Ended, &Event::kind), events.end());
    return events;
}

} // namespace

Game::Game(const Rules& rules) : Game(rules, rules.start()) {}

Game::Game(const Rules& rules, const Position& start) : History(start, settled(rules, start)), m_rules(rules) {}

tl::expected<void, Refusal> Game::play(Cell pit)
{
    if (const auto refused = refusal(m_rules, position(), pit)) {
        return tl::unexpected(*refused);
    }
    const Position next = sowstone::play(m_rules, position(), pit);
    append(pit, repeatsAfter(ply(), next) ? endedByRepetition(next) : next);
    return {};
}

tl::expected<void, Refusal> Game::playRecorded(Cell pit)
{
    if (isOver() && ply() > 0 && m_rules.endsOnRepetition()) {
        Position unswept = positionAt(ply() - 1);
        for (const Event& event : withoutEnding(eventsOf(ply() - 1))) {
            replay(event, unswept);
        }
        if (!refusal(m_rules, unswept, pit)) {
            replacePosition(unswept);
        }
    }
    return play(pit);
}

tl::expected<void, Refusal> Game::playAll(std::span<const Cell> pits, bool recorded)
{
    for (const Cell pit : pits) {
        if (const auto played = recorded ? playRecorded(pit) : play(pit); !played) {
            return played;
        }
    }
    return {};
}

tl::expected<Events, Refusal> Game::preview(Cell pit) const
{
    if (const auto refused = refusal(m_rules, position(), pit)) {
        return tl::unexpected(*refused);
    }
    return eventsFrom(ply(), pit);
}

Events Game::eventsOf(std::size_t index) const
{
    const bool ends = positionAt(index + 1).isOver();
    const Events events = eventsFrom(index, line()[index]);
    return ends ? events : withoutEnding(events);
}

std::optional<Event> Game::ending() const
{
    Events events;
    if (ply() > 0) {
        events = eventsOf(ply() - 1);
    } else {
        std::ignore = settled(m_rules, start(), events);
    }
    const auto ended = std::ranges::find(events, Event::Kind::Ended, &Event::kind);
    return ended == events.end() ? std::nullopt : std::optional(*ended);
}

Game Game::upTo(std::size_t ply) const
{
    Game shortened = *this;
    shortened.cutAt(ply);
    return shortened;
}

Events Game::eventsFrom(std::size_t ply, Cell pit) const
{
    Events events;
    const Position next = sowstone::play(m_rules, positionAt(ply), pit, events);
    if (repeatsAfter(ply, next)) {
        std::ignore = endedByRepetition(next, events);
    }
    return events;
}

bool Game::repeatsAfter(std::size_t ply, const Position& next) const
{
    return repeats(m_rules, next, through(ply));
}

} // namespace sowstone
