#include "engine/coach/advantage.h"

#include "engine/coach/line_facts.h"

#include <algorithm>

namespace sowstone {
namespace {

constexpr Effort effortOnMoves{300'000, {}};
constexpr Effort effortInLine{10'000, {}};
constexpr std::uint64_t nodesAtLineEnd = 100'000;
constexpr int mostRivals = 3;
/// Between moves that are closer, a difference in their lines is chance.
constexpr int leastGap = scorePerStone / 4;

/// For the side that makes its first move. Nothing after a stop.
std::optional<int> scoreAtEndOf(Analyst& analyst, Game game, std::span<const Move> line,
                                const std::stop_token& stop)
{
    std::ignore = game.playAll(line.first(line.size() - 1));
    const std::vector<MoveValue> values = analyst.compareMoves(game, {line.back()}, nodesAtLineEnd, stop);
    if (values.empty() || stop.stop_requested()) {
        return std::nullopt;
    }
    return line.back().side() == line.front().side() ? values.front().score : -values.front().score;
}

/// A difference can come from a mere slip in one of the lines.
bool isBorneOut(Analyst& analyst, const Game& game, const Explanation& why, const std::stop_token& stop)
{
    const auto worse = scoreAtEndOf(analyst, game, why.worseLine, stop);
    const auto better = scoreAtEndOf(analyst, game, why.betterLine, stop);
    return worse && better && *better - *worse >= leastGap;
}

/// A capture that only another move would allow is not on the board to be seen, so totals say it better.
Explanation withTotals(const Game& game, Explanation why)
{
    const auto capturedIn = [&game](std::span<const Move> line) {
        const LineFacts facts(game, line);
        return facts.takings(opponent(line.front().side()), facts.turns()).captured;
    };
    why.kind = Explanation::Kind::Captures;
    why.stones = capturedIn(why.worseLine);
    why.otherwise = capturedIn(why.betterLine);
    return why;
}

} // namespace

Advantage advantageOf(Analyst& analyst, const Game& game, const Move& move, const std::stop_token& stop)
{
    const std::vector<MoveValue> values = analyst.valueMoves(game, effortOnMoves, stop);
    const auto own = std::ranges::find(values, move, &MoveValue::move);
    if (own == values.end()) {
        return {};
    }
    const auto lineOf = [&](const Move& first) {
        return analyst.lineFrom(game, first, Explanation::turnsCompared, effortInLine, stop);
    };
    const std::vector<Move> better = lineOf(move);
    auto rival = std::find_if(own, values.end(),
                              [&](const MoveValue& other) { return own->score - other.score >= leastGap; });
    for (int tried = 0; tried < mostRivals && rival != values.end() && !stop.stop_requested();
         ++tried, ++rival) {
        const Explanation why =
            explain(game, lineOf(rival->move), better, (own->score - rival->score) / scorePerStone);
        if (why.kind != Explanation::Kind::None && isBorneOut(analyst, game, why, stop)) {
            return {.why =
                        why.kind == Explanation::Kind::Capture && why.isAllowed ? withTotals(game, why) : why,
                    .isOverNextBest = rival == values.begin() + 1};
        }
    }
    return {};
}

} // namespace sowstone
