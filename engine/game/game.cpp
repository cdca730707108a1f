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

tl::expected<void, Refusal> Game::playRecorded(Cell pit)
{
    if (isOver() && m_ply > 0 && m_rules.endsOnRepetition()) {
        Position unswept = m_positions[m_ply - 1];
        for (const Event& event : withoutEnding(eventsOf(m_ply - 1))) {
            replay(event, unswept);
        }
        if (!refusal(m_rules, unswept, pit)) {
            m_positions[m_ply] = unswept;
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
    return eventsFrom(m_ply, pit);
}

Events Game::eventsOf(std::size_t index) const
{
    const Events events = eventsFrom(index, m_line.at(index));
    return m_positions[index + 1].isOver() ? events : withoutEnding(events);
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

Game Game::upTo(std::size_t ply) const
{
    Game shortened = *this;
    shortened.m_ply = std::min(ply, m_line.size());
    shortened.m_line.resize(shortened.m_ply);
    shortened.m_positions.resize(shortened.m_ply + 1);
    return shortened;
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
