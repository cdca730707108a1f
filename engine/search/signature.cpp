#include "engine/search/signature.h"

#include "engine/search/search.h"

namespace sowstone {

std::uint64_t searchSignature()
{
    constexpr int depth = 12;
    constexpr std::uint64_t mostNodes = 50'000;
    constexpr std::size_t tableBytes = std::size_t{1} << 20U;
    std::uint64_t nodes = 0;
    for (const Rules& rules : games()) {
        // A whole game, so that openings, endings and repetitions all count.
        Searcher searcher(rules, tableBytes);
        for (Game game(rules); !game.isOver();) {
            const SearchResult result = searcher.search(game, {.depth = depth, .nodes = mostNodes});
            nodes += result.nodes;
            std::ignore = game.play(result.moves.front().move);
        }
    }
    return nodes;
}

} // namespace sowstone
