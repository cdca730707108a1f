#include "engine/coach/line_facts.h"

#include "engine/game/move_summary.h"

#include <algorithm>

namespace sowstone {
namespace {

std::optional<Side> starvedBy(const Event& end)
{
    using enum EndReason;
    if (end.reason == RowEmpty || end.reason == FrontRowEmpty || end.reason == NoMove) {
        return end.side;
    }
    return end.reason == CannotFeed ? std::optional(opponent(end.side)) : std::nullopt;
}

/// The mover's move that sows fewest stones, among those that stay in its row and lose none of them.
std::optional<Position> afterWaitingMove(const Rules& rules, const Position& position)
{
    const Side side = position.toMove();
    std::optional<Position> best;
    int fewest = maxStones + 1;
    for (const Move& move : legalMoves(rules, position)) {
        const Position next = play(rules, position, move);
        if (!next.isOver() && next.stonesInRow(side) == position.stonesInRow(side) &&
            position[move.pit] <= fewest) {
            fewest = position[move.pit];
            best = next;
        }
    }
    return best;
}

} // namespace

LineFacts::LineFacts(const Game& game, std::span<const Move> line)
    : m_rules(game.rules()), m_line(line.begin(), line.end())
{
    Game played = game;
    for (std::size_t index = 0; index < line.size() && played.play(line[index]); ++index) {
        if (index == 0 || line[index].side() != line[index - 1].side()) {
            m_turns.push_back(index == 0 ? Turn() : m_turns.back());
        }
        add(played, played.ply() - 1);
    }
}

void LineFacts::add(const Game& game, std::size_t index)
{
    const MoveSummary move = summaryOf(game, index);
    const Events events = game.eventsOf(index);
    const Side mover = move.move.side();
    Turn& turn = m_turns.back();
    ++turn.moves;
    turn.after = game.positionAt(index + 1);

    std::array<int, 2> swept{};
    for (const Event& event : events) {
        swept.at(indexOf(event.to.side())) += event.kind == Event::Kind::Swept ? event.stones : 0;
    }
    for (const Side side : {Side::South, Side::North}) {
        Takings& takings = turn.takings.at(indexOf(side));
        const int captured = side == mover ? move.captured : 0;
        takings.captured += captured;
        takings.leftovers += swept.at(indexOf(side));
        takings.banked += std::max(gainOf(game, index, side) - captured - swept.at(indexOf(side)), 0);
        const auto hasHouse = [side](const Position& position) {
            return std::ranges::any_of(position.shape.pitsOf(side),
                                       [&position](Cell pit) { return position.has(pit, Mark::House); });
        };
        takings.houseLost |=
            !move.ended && hasHouse(game.positionAt(index)) && !hasHouse(game.positionAt(index + 1));
    }

    Takings& own = turn.takings.at(indexOf(mover));
    own.extraTurns += move.extraTurn ? 1 : 0;
    own.claims += static_cast<int>(move.claimed.size()) + (move.tuzdyk ? 1 : 0);
    if (move.captured > 0) {
        const bool laps =
            m_rules.shape().hasStores() && move.relays == 0 && move.lifted >= 2 * m_rules.shape().pits;
        m_captures.at(indexOf(mover)).push_back({move.captured, m_turns.size(), turn.moves, laps});
    }
    m_ends = move.ended.has_value();
    const auto starved = move.ended ? starvedBy(*move.ended) : std::nullopt;
    const auto decided = std::ranges::find(events, Event::Kind::Decided, &Event::kind);
    const bool hasLost = starved && decided != events.end() && decided->result == winFor(opponent(*starved));
    m_starved = hasLost ? starved : std::nullopt;
}

const LineFacts::Turn& LineFacts::turn(std::size_t number) const
{
    return m_turns.at(std::min(number, m_turns.size()) - 1);
}

const LineFacts::Takings& LineFacts::takings(Side side, std::size_t turns) const
{
    return turn(turns).takings.at(indexOf(side));
}

int LineFacts::lead(Side side, std::size_t turns) const
{
    return takings(side, turns).stones() - takings(opponent(side), turns).stones();
}

std::vector<LineFacts::Capture> LineFacts::captures(Side side, std::size_t turns) const
{
    std::vector<Capture> all = m_captures.at(indexOf(side));
    std::erase_if(all, [turns](const Capture& capture) { return capture.turn > turns; });
    return all;
}

std::vector<Move> LineFacts::moves(std::size_t turns) const
{
    return {m_line.begin(), m_line.begin() + static_cast<std::ptrdiff_t>(turn(turns).moves)};
}

int LineFacts::reserve(Side side, std::size_t turns) const
{
    constexpr int most = 99; // where stones can go round in a row for ever
    int moves = 0;
    for (std::optional position = turn(turns).after; !position->isOver() && moves < most; ++moves) {
        position->mover = side;
        position = afterWaitingMove(m_rules, *position);
        if (!position) {
            break;
        }
    }
    return moves;
}

} // namespace sowstone
