#include "engine/search/openings.h"

#include <algorithm>

namespace sowstone::detail {

namespace {

constexpr std::size_t judgesTableBytes = std::size_t{256} << 10U;
constexpr int levelEnough = scorePerStone;
/// One in so many goes on to the next look, which is so many times as long.
constexpr std::size_t thinning = 4;

Game randomOpening(const Rules& rules, Random& random)
{
    // Some thousand openings on six pits, which leave nearly all of the game to the players.
    constexpr std::size_t fewestMoves = 4;
    const std::size_t moves = fewestMoves + random.below(4);
    Game game(rules);
    while (game.ply() < moves && !game.isOver()) {
        std::ignore = game.play(random.oneOf(game.legalMoves()));
    }
    if (game.isOver()) {
        game.undo();
    }
    return game;
}

/// A proven draw is as decided as a win, and to prefer the very least lead would favour dead games too.
int leadIn(const SearchResult& result)
{
    const int lead = result.moves.empty() ? 0 : std::abs(result.moves.front().score);
    return std::max(lead, levelEnough) + (result.proven ? maxStones * scorePerStone : 0);
}

} // namespace

LevelOpenings::LevelOpenings(const Rules& rules, std::uint64_t nodes)
    : m_rules(rules), m_nodes(nodes), m_judge(rules, judgesTableBytes)
{
}

Game LevelOpenings::draw(Random& random)
{
    constexpr std::size_t largestField = 256;
    constexpr std::uint64_t nodesForEach = 12;
    std::size_t field = thinning;
    while (field < largestField && thinning * field * nodesForEach <= m_nodes) {
        field *= thinning;
    }
    // In a calm game one of the first few will do.
    Candidate best = mostLevelOf(1, random);
    for (int tried = 1; tried <= 4 && best.lead > levelEnough; ++tried) {
        best = std::ranges::min(best, mostLevelOf(tried < 4 ? 1 : field, random), {}, &Candidate::lead);
    }
    return best.game;
}

/// Most openings show at a glance that they are lopsided, so the long searches go to the others.
LevelOpenings::Candidate LevelOpenings::mostLevelOf(std::size_t count, Random& random)
{
    std::vector<Candidate> field;
    std::generate_n(std::back_inserter(field), count,
                    [&] { return Candidate{randomOpening(m_rules, random)}; });
    do {
        const std::uint64_t nodes = std::min(m_nodes, thinning * m_nodes / field.size());
        for (Candidate& candidate : field) {
            candidate.lead = leadIn(m_judge.search(candidate.game, {.nodes = nodes}));
        }
        std::ranges::stable_sort(field, {}, &Candidate::lead);
        field.erase(field.begin() + std::max<std::ptrdiff_t>(std::ssize(field) / std::ptrdiff_t{thinning}, 1),
                    field.end());
    } while (field.size() > 1);
    return std::move(field.front());
}

} // namespace sowstone::detail
