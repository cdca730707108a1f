// The part of `Engine` that puts a sure win before an estimate.

#include "engine/search/engine.h"
#include "engine/search/forced_win.h"

namespace sowstone {
namespace {

/// One part in `share` of a search. It is set in nodes, so that a win is found on any machine or on none.
SearchOptions shareForWin(const SearchOptions& search, std::uint64_t share)
{
    using namespace std::chrono_literals;
    constexpr std::uint64_t usualNodesPerMs = 6000;
    constexpr std::uint64_t leastNodes = 2000;
    constexpr std::uint64_t mostNodes = 1'000'000;
    const std::uint64_t inTime = usualNodesPerMs * std::max(search.time.value_or(1h), 0ms).count();
    return {.depth = search.depth,
            .nodes =
                std::clamp(std::min(search.nodes, inTime) / share, std::min(leastNodes, inTime), mostNodes),
            .time = search.time ? std::optional((*search.time / 4) + 1ms) : std::nullopt,
            .stop = search.stop,
            .moves = search.moves};
}

/// Makes a forced win the best of `values`, with the search's own estimate of it where that is higher.
void putFirst(MoveValue win, std::vector<MoveValue>& values, int tolerance)
{
    if (const auto known = std::ranges::find(values, win.move, &MoveValue::move); known != values.end()) {
        if (known->score > win.score || known->proven) {
            win = *known;
            win.forcesWin = true;
        }
        values.erase(known);
    }
    values.resize(tolerance == 0 ? 0 : values.size());
    // What is only hoped for ranks no higher than a sure win.
    win.score = values.empty() || win.proven ? win.score : std::max(win.score, values.front().score);
    values.insert(values.begin(), std::move(win));
}

} // namespace

Answer Engine::goWithEndings(const Game& game, const Limits& limits)
{
    const bool seeksWin = limits.seeksForcedWin && detail::isInLastRound(game) && limits.search.nodes > 0;
    while (true) {
        if (m_endings && limits.seeksForcedWin) {
            m_endings->readWithin(limits.search.time, limits.search.stop);
        }
        Answer answer = seeksWin ? goForWin(game, limits) : goInRound(game, limits);
        if (!m_endings || m_endings->keepIfIntact()) {
            return answer;
        }
        m_searcher.forget();
    }
}

Answer Engine::goForWin(const Game& game, Limits limits)
{
    using std::chrono::steady_clock;
    const steady_clock::time_point start = steady_clock::now();
    const bool wantsOneMove = limits.search.tolerance == 0;
    const auto verdict = m_endings && limits.search.moves.empty() ? m_endings->verdictOn(game) : std::nullopt;
    std::uint64_t nodes = 0;
    auto win = detail::findForcedWin(game, shareForWin(limits.search, 16), nodes);
    if (win && win->proven && wantsOneMove) {
        return {{.moves = {*win}, .proven = true, .depth = static_cast<int>(win->line.size()), .nodes = nodes}};
    }
    // Only the tables' own moves are sure to make progress where lines can go round for ever.
    if (verdict && verdict->margins.least == verdict->margins.most && wantsOneMove) {
        return {{.moves = {detail::withMargin(verdict->move, verdict->margins.least, true)},
                 .proven = true,
                 .nodes = nodes}};
    }

    if (!win && verdict && verdict->margins.least >= game.rules().end().margin) {
        win = detail::withMargin(verdict->move, verdict->margins.least, false);
        win->forcesWin = true;
    }

    SearchOptions confirming = shareForWin(limits.search, 4);
    if (limits.search.time) {
        *limits.search.time -= std::chrono::round<std::chrono::milliseconds>(steady_clock::now() - start);
        *limits.search.time -= win && !win->proven ? *limits.search.time / 4 : std::chrono::milliseconds(0);
    }
    Answer answer = goInRound(game, limits);
    if (win && !answer.proven && !answer.moves.empty()) {
        // The search may know a larger win. It is taken if it is as sure.
        const MoveValue& best = answer.moves.front();
        confirming.moves = {best.move};
        if (!win->proven && best.move != win->move) {
            win = detail::confirmWin(game, m_searcher.evaluation(), confirming, nodes).value_or(*win);
        }
        putFirst(*win, answer.moves, limits.search.tolerance);
    }
    answer.nodes += nodes;
    return answer;
}

} // namespace sowstone
