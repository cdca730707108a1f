#include "engine/game/game.h"

#include <algorithm>
#include <tuple>

namespace sowstone {

Game::Game(const Rules& rules) : Game(rules, rules.start()) {}

Game::Game(const Rules& rules, const Position& start)
    : m_rules(rules), m_start(start), m_positions{settled(rules, start)}
{
}

tl::expected<void, Refusal> Game::play(Cell pit)
{
    if (const auto refused = refusal(m_rules, position(), pit)) {
        return tl::unexpected(*refused);
    }
    const Position next = sowstone::play(m_rules, position(), pit);
    m_line.resize(m_ply);
    m_positions.resize(m_ply + 1);
    m_line.push_back(pit);
    m_positions.push_back(repeatsAfter(m_ply, next) ? endedByRepetition(next) : next);
    ++m_ply;
    return {};
}

tl::expected<Events, Refusal> Game::preview(Cell pit) const
{
    if (const auto refused = refusal(m_rules, position(), pit)) {
        return tl::unexpected(*refused);
    }
    return eventsFrom(m_ply, pit);
}

Events Game::eventsOf(std::size_t index) const
{
    return eventsFrom(index, m_line.at(index));
}

std::optional<Event> Game::ending() const
{
    Events events;
    if (m_ply > 0) {
        events = eventsOf(m_ply - 1);
    } else {
        std::ignore = settled(m_rules, m_start, events);
    }
    const auto ended = std::ranges::find(events, Event::Kind::Ended, &Event::kind);
    return ended == events.end() ? std::nullopt : std::optional(*ended);
}

bool Game::goTo(std::size_t ply)
{
    if (ply > m_line.size()) {
        return false;
    }
    m_ply = ply;
    return true;
}

Events Game::eventsFrom(std::size_t ply, Cell pit) const
{
    Events events;
    const Position next = sowstone::play(m_rules, m_positions[ply], pit, events);
    if (repeatsAfter(ply, next)) {
        std::ignore = endedByRepetition(next, events);
    }
    return events;
}

bool Game::repeatsAfter(std::size_t ply, const Position& next) const
{
    return repeats(m_rules, next, std::span(m_positions).first(ply + 1));
}

} // namespace sowstone
