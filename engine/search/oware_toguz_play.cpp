#include "engine/search/oware_toguz_play.h"

#include "engine/knowledge/oware_toguz_book.h"

namespace sowstone::detail {

OwareToguzPlay::OwareToguzPlay(const Rules& rules, const std::filesystem::path& tablesFolder)
    : m_endings(hasOwareTables(rules) ? tablesFolder : std::filesystem::path())
{
}

Answer OwareToguzPlay::go(const Game& game, SearchOptions options, Searcher& searcher)
{
    const bool choosesFreely = options.forResult && options.tolerance == 0 && options.moves.empty();
    if (const auto entry = choosesFreely ? OwareToguzBook::builtInFor(game, options.time) : std::nullopt) {
        return {{.moves = {{.move = entry->move, .score = entry->score, .line = {entry->move}}}}, true};
    }
    const auto start = std::chrono::steady_clock::now();
    const auto time = options.time;
    while (true) {
        m_endings.readWithin(options.time, options.stop);
        if (time) {
            options.time =
                *time - std::chrono::round<std::chrono::milliseconds>(std::chrono::steady_clock::now() - start);
        }
        Answer answer = goWithEndings(game, options, searcher);
        if (m_endings.keepIfIntact()) {
            return answer;
        }
        searcher.forget();
    }
}

Answer OwareToguzPlay::goWithEndings(const Game& game, SearchOptions options, Searcher& searcher) const
{
    const auto verdict =
        options.tolerance == 0 && options.moves.empty() ? m_endings.verdictOn(game) : std::nullopt;
    if (verdict && verdict->margins.least == verdict->margins.most) {
        return {{.moves = {withMargin(verdict->move, verdict->margins.least, true)}, .proven = true}};
    }
    if (options.nodes == 0) {
        return {};
    }
    // Only the tables' own moves are sure to make progress where lines can go round for ever.
    const bool follows = verdict && (verdict->isBest || (options.forResult && verdict->margins.least > 0));
    if (follows) {
        options.moves = {verdict->move};
        options.nodes = std::min(options.nodes, glanceNodes);
        options.threads = 1;
    }
    Answer answer{searcher.search(game, options, {.oware = &m_endings.layers()})};
    answer.proven = answer.proven && !follows;
    for (MoveValue& value : answer.moves) {
        correct(value, game);
    }
    std::ranges::stable_sort(answer.moves, std::greater(), &MoveValue::score);
    return answer;
}

/// A search trusts the tables only after a capture, since it does not work out what its line has spoilt.
void OwareToguzPlay::correct(MoveValue& value, Game game) const
{
    std::ignore = game.play(value.move);
    if (const auto reply = m_endings.verdictOn(game)) {
        const auto [least, most] = reply->margins;
        value.score = -std::clamp(-value.score, scorePerStone * least, scorePerStone * most);
        value.proven = value.proven || least == most;
    }
}

} // namespace sowstone::detail
