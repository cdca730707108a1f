#include "tools/book/by_search.h"

#include "engine/knowledge/oware_toguz_book.h"
#include "engine/rules/notation.h"
#include "engine/search/search.h"

#include <fmt/format.h>

#include <fstream>

namespace sowstone::book {

bool makeBySearch(const Rules& rules, std::uint64_t nodes, const std::filesystem::path& file)
{
    constexpr std::size_t lastPly = 4;
    constexpr std::size_t tableBytes = std::size_t{128} << 20U;
    std::string text;
    std::getline(std::ifstream(file, std::ios::binary), text, '\0');
    auto book = detail::OwareToguzBook::fromText(rules, text);
    Searcher searcher(rules, tableBytes);
    const auto follow = [&](const auto& self, const Game& game, Side cpu) -> bool {
        std::vector<Move> moves = game.legalMoves();
        if (game.position().toMove() == cpu) {
            if (!book->find(game.position())) {
                const MoveValue best = searcher.search(game, {.nodes = nodes, .forResult = true}).moves.front();
                book->add(game.position(), {best.move.pit, best.score});
                fmt::print(stderr, "{}: {} positions in the book\n", toString(game.position()), book->size());
            }
            if (!(std::ofstream(file, std::ios::binary) << book->toText() << std::flush)) {
                return false;
            }
            moves = {book->find(game.position())->move};
        }
        return game.ply() == lastPly || std::ranges::all_of(moves, [&](const Move& move) {
                   Game next = game;
                   return next.play(move) && self(self, next, cpu);
               });
    };
    return book && follow(follow, Game(rules), Side::South) && follow(follow, Game(rules), Side::North);
}

} // namespace sowstone::book
