// Makes an opening book of engine/knowledge/books, the same on every machine. See docs/development/solver.md.

#include "engine/knowledge/opening_book.h"
#include "engine/rules/house_rules.h"
#include "engine/rules/notation.h"
#include "engine/rules/text.h"
#include "engine/solver/endgames.h"
#include "engine/solver/solver.h"
#include "tools/book/by_search.h"

#include <fmt/format.h>

#include <fstream>
#include <set>

namespace {

using namespace sowstone;

/// A position that takes fewer nodes is left to the solver: under a second, of the three that level 8 has.
constexpr std::uint64_t quickNodes = 2'000'000;

class BookMaker {
public:
    BookMaker(const Rules& rules, detail::OpeningBook begun, const SolverOptions& options)
        : m_rules(rules), m_solver(rules, options), m_book(std::move(begun))
    {
    }

    /// Follows one best move of the CPU's against every reply, with the CPU on either side, likeliest lines
    /// first, until `mostNodes` are spent. `file` holds a sound book all the way.
    bool make(std::uint64_t mostNodes, const std::filesystem::path& file)
    {
        follow(m_rules.start(), Side::South, 1);
        follow(m_rules.start(), Side::North, 1);
        std::uint64_t nodes = 0;
        while (!m_open.empty() && nodes < mostNodes && save(file)) {
            const auto line = m_open.extract(m_open.begin());
            const Position& position = line.mapped();
            if (!m_seen.insert(detail::PackedBoard::of(position)).second) {
                continue;
            }
            if (const auto known = m_book.find(position)) {
                follow(play(m_rules, position, known->move), position.toMove(), line.key());
                continue;
            }
            // In play nothing is proven beforehand, since the moves so far came from the book.
            m_solver.forget();
            const auto solution = m_solver.solve(Game(m_rules, position));
            if (!solution) {
                return false;
            }
            nodes += solution->nodes;
            if (solution->nodes > quickNodes) {
                m_book.add(position, {.margin = solution->margin, .move = solution->move->pit});
                follow(play(m_rules, position, *solution->move), position.toMove(), line.key());
            }
            fmt::print(stderr, "{}: {} nodes, {} in all; {} positions in the book, {} to look at\n",
                       toString(position), solution->nodes, nodes, m_book.size(), m_open.size());
        }
        return save(file);
    }

private:
    [[nodiscard]] bool save(const std::filesystem::path& file) const
    {
        return (std::ofstream(file, std::ios::binary) << m_book.toText() << std::flush).good();
    }

    /// `rarity` is one over the chance that an opponent who moves at random comes this way.
    void follow(const Position& position, Side cpu, std::uint64_t rarity)
    {
        if (position.isOver()) {
            return;
        }
        if (position.toMove() == cpu) {
            m_open.emplace(rarity, position);
            return;
        }
        const std::vector<Move> replies = legalMoves(m_rules, position);
        const std::uint64_t rarer = rarity * replies.size();
        constexpr std::uint64_t tooRare = 1'000'000; // a turn of Avalanche can be played in millions of ways
        for (const Move& reply : std::span(replies).first(rarer < tooRare ? replies.size() : 0)) {
            follow(play(m_rules, position, reply), cpu, rarer);
        }
    }

    Rules m_rules;
    Solver m_solver;
    detail::OpeningBook m_book;
    std::multimap<std::uint64_t, Position> m_open; // by rarity
    std::set<detail::PackedBoard> m_seen;
};

} // namespace

int main(int argc, char** argv)
{
    const auto rules = parseRules(argc == 4 || argc == 5 ? argv[1] : "");
    const auto millions = rules ? parseCount(argv[2]) : std::nullopt;
    if (millions && argc == 4 && (rules->game() == "oware" || rules->game() == "toguz")) {
        if (!book::makeBySearch(*rules, *millions * std::uint64_t{1'000'000}, argv[3])) {
            fmt::print(stderr, "Could not write {}, or it is no book of this game.\n", argv[3]);
            return 1;
        }
        return 0;
    }
    const auto game = millions && argc == 5 ? detail::packedGameOf(*rules) : std::nullopt;
    if (!game) {
        fmt::print(stderr, "Usage: sowstone-book RULES MILLIONS_OF_NODES TABLES_FOLDER BOOK_FILE\n"
                           "       sowstone-book oware|toguz MILLIONS_OF_NODES_A_POSITION BOOK_FILE\n"
                           "RULES is kalah, kalah:capture=empty, avalanche, ayo or mangala.\n");
        return 2;
    }
    const int stones = recommendedEndgameStones(*rules);
    if (!buildEndgames(argv[3], *rules, stones)) {
        fmt::print(stderr, "Could not build endgame tables in {}.\n", argv[3]);
        return 1;
    }
    // Too little for larger tables that the folder may have, which would change the book.
    const SolverOptions options{.memory = endgameBytes(stones + 1), .tablesFolder = argv[3], .useBook = false};
    std::string text;
    std::getline(std::ifstream(argv[4], std::ios::binary), text, '\0');
    const auto begun = detail::OpeningBook::fromText(*game, text).value_or(detail::OpeningBook(*game));
    if (!BookMaker(*rules, begun, options).make(*millions * std::uint64_t{1'000'000}, argv[4])) {
        fmt::print(stderr, "Could not write {}, or ran out of memory.\n", argv[4]);
        return 1;
    }
    return 0;
}
