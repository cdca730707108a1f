#include "engine/game/game.h"

#include <algorithm>
#include <tuple>

namespace sowstone {

Game::Game(const Rules& rules, const Position& start)
    : m_rules(rules), m_start(start), m_positions{settled(rules, start)}
{
}

tl::expected<void, Refusal> Game::play(const Move& move)
{
    return validateMove(m_rules, position(), move).map([this](const Move& legal) {
        const Position next = sowstone::play(m_rules, position(), legal, nullptr, through(m_ply));
        cutAt(m_ply);
        m_line.push_back(legal);
        m_positions.push_back(next);
        ++m_ply;
    });
}

tl::expected<void, Refusal> Game::playRecorded(const Move& move)
{
    if (isOver() && validateMove(m_rules, unended(), move)) {
        m_positions[m_ply] = unended();
    }
    return play(move);
}

tl::expected<void, Refusal> Game::playAll(std::span<const Move> all, bool recorded)
{
    tl::expected<void, Refusal> played;
    for (auto move = all.begin(); played && move != all.end(); ++move) {
        played = recorded ? playRecorded(*move) : play(*move);
    }
    return played;
}

tl::expected<void, Refusal> Game::playAll(std::span<const WrittenMove> all, bool recorded)
{
    tl::expected<void, Refusal> played;
    for (auto move = all.begin(); played && move != all.end(); ++move) {
        played = recorded ? playRecorded(move->in(unended())) : play(move->in(position()));
    }
    return played;
}

Position Game::unended() const
{
    if (!isOver() || m_ply == 0) {
        return position();
    }
    const Position next = playOn(m_rules, m_positions[m_ply - 1], m_line[m_ply - 1]);
    return next.isOver() ? position() : next;
}

bool Game::goTo(std::size_t ply)
{
    m_ply = ply > m_line.size() ? m_ply : ply;
    return m_ply == ply;
}

Game Game::upTo(std::size_t ply) const
{
    Game shortened = *this;
    shortened.cutAt(ply);
    return shortened;
}

void Game::cutAt(std::size_t ply)
{
    m_ply = std::min(ply, m_line.size());
    m_line.resize(m_ply);
    m_positions.resize(m_ply + 1);
}

tl::expected<Events, Refusal> Game::preview(const Move& move) const
{
    return validateMove(m_rules, position(), move).map([this](const Move& legal) {
        Events events;
        std::ignore = sowstone::play(m_rules, position(), legal, &events, through(m_ply));
        return events;
    });
}

Events Game::eventsOf(std::size_t index) const
{
    Events events;
    if (sowstone::play(m_rules, positionAt(index), m_line.at(index), &events, through(index)) !=
        positionAt(index + 1)) {
        events.clear();
        std::ignore = playOn(m_rules, positionAt(index), m_line[index], &events);
    }
    return events;
}

std::optional<Event> Game::ending() const
{
    Events events;
    if (isOver() && m_ply > 0) {
        events = eventsOf(m_ply - 1);
    } else if (isOver()) {
        std::ignore = settled(m_rules, m_start, &events);
    }
    const auto ended = std::ranges::find(events, Event::Kind::Ended, &Event::kind);
    return ended == events.end() ? std::nullopt : std::optional(*ended);
}

std::optional<Outcome> Game::outcome() const
{
    const Position& last = position();
    if (!last.isOver()) {
        return std::nullopt;
    }
    Outcome ended;
    if (last.result != GameResult::Draw) {
        ended.winner = last.result == GameResult::SouthWon ? Side::South : Side::North;
    }
    if (last.carry == Carry::Sets) {
        ended.score = {last.sets[0], last.sets[1]};
    } else if (m_rules.countsStones()) {
        ended.score = {last.store(Side::South), last.store(Side::North)};
    } else if (const auto event = ending(); event && ended.winner && event->reason != EndReason::BothEnds) {
        ended.reason = Outcome::Reason::NoMove;
    }
    return ended;
}

} // namespace sowstone
