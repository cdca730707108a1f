#include "tools/order/choices.h"

#include "engine/game/game.h"
#include "engine/knowledge/instruction_sets.h"
#include "tools/order/other_stones.h"

#include <cmath>

namespace sowstone::order {
namespace {

using namespace detail;

struct Problem {
    PackedBoard board;
    int need;
};

/// The solver's search in small. It counts nodes as the solver does, gives up at a limit, and forgets in no
/// time.
template<PackedGame Game>
class TrialSearch {
public:
    struct Child {
        PackedMove move;
        int pit;
        int promise;
    };
    struct Children {
        std::array<Child, packedPits> open;
        int count = 0;
        bool proven = false;
    };
    /// Hears of each node where the mover succeeds by searching, and of the nodes that it took.
    std::function<void(Problem, int)> onSuccess;

    TrialSearch(const EndgameLayers& endgames, const MoveOrder& order) : m_endgames(endgames), m_order(order) {}

    void restart(int tableStones, int mostNodes)
    {
        m_tableStones = tableStones;
        m_mostNodes = mostNodes;
        m_nodes = 0;
        ++m_era;
    }
    [[nodiscard]] int nodes() const { return m_nodes; }
    [[nodiscard]] bool gaveUp() const { return m_nodes >= m_mostNodes; }
    [[nodiscard]] Question questionOf(Problem problem) const
    {
        return {stonesIn(problem.board.own) + stonesIn(problem.board.other), problem.need, m_tableStones};
    }

    /// The moves that no look-up settles, most promising first.
    [[nodiscard]] SOWSTONE_FLAT Children childrenOf(Problem problem) const
    {
        const Question question = questionOf(problem);
        Children children;
        for (Row pits = pitsWithStones(problem.board.own); pits != 0 && !children.proven; pits &= pits - 1) {
            const int pit = std::countr_zero(pits) / 8;
            const PackedMove move = m_sower.template play<Game>(problem.board, pit);
            const std::optional<bool> settled = lookUp(move, question);
            children.proven = settled.value_or(false);
            if (!settled) {
                children.open[children.count++] = {move, pit, 0};
            }
        }
        for (int index = 0; index < children.count && children.count > 1 && !children.proven; ++index) {
            Child& child = children.open[index];
            child.promise = m_order.promiseOf(child.move, child.pit, question);
            for (int place = index;
                 place > 0 && children.open[place - 1].promise <= children.open[place].promise; --place) {
                std::swap(children.open[place - 1], children.open[place]);
            }
        }
        return children;
    }

    [[nodiscard]] bool succeedsBy(const PackedMove& move, const Question& question)
    {
        return succeeds(after(move, question)) == move.movesAgain;
    }

    [[nodiscard]] bool succeeds(Problem problem)
    {
        const int nodesBefore = m_nodes++;
        const Children children = childrenOf(problem);
        bool proven = children.proven;
        for (int index = 0; index < children.count && !proven && !gaveUp(); ++index) {
            proven = succeedsBy(children.open[index].move, questionOf(problem));
        }
        if (proven && !children.proven && children.count > 1 && onSuccess && !gaveUp()) {
            onSuccess(problem, m_nodes - nodesBefore);
        }
        m_entries[slotOf(problem.board)] = {problem.board, m_era, static_cast<std::int16_t>(problem.need),
                                            proven};
        return proven;
    }

private:
    struct Entry {
        PackedBoard board;
        std::uint32_t era;
        std::int16_t need;
        bool proven;
    };
    static constexpr int slotBits = 14;

    static std::size_t slotOf(PackedBoard board)
    {
        constexpr std::uint64_t goldenRatio = 0x9E3779B97F4A7C15;
        return ((board.own * goldenRatio) ^ board.other) * goldenRatio >> (64 - slotBits);
    }
    static Problem after(const PackedMove& move, const Question& question)
    {
        return {move.next(),
                move.movesAgain ? question.need - move.banked : question.stones - question.need + 1};
    }

    [[nodiscard]] std::optional<bool> lookUp(const PackedMove& move, const Question& question) const
    {
        if (move.board.isOver() || move.banked >= question.need) {
            return move.banked + (move.board.isOver() ? leftoversOf<Game>(move.board) : 0) >= question.need;
        }
        const auto [board, need] = after(move, question);
        TakeRange take{0, question.stones - move.banked};
        if (take.most <= m_tableStones) {
            take = m_endgames.slotOf(board).read();
        } else if (const Entry& entry = m_entries[slotOf(board)]; entry.era == m_era && entry.board == board) {
            take = entry.proven ? TakeRange{entry.need, take.most} : TakeRange{0, entry.need - 1};
        }
        return take.least >= need || take.most < need ? std::optional((take.least >= need) == move.movesAgain)
                                                      : std::nullopt;
    }

    const EndgameLayers& m_endgames;
    const MoveOrder& m_order;
    PackedSower m_sower{Game};
    std::vector<Entry> m_entries = std::vector<Entry>(std::size_t{1} << slotBits);
    std::uint32_t m_era = 0;
    int m_tableStones = 0;
    int m_mostNodes = 0;
    int m_nodes = 0;
};

/// Tries each move, for no longer than could matter.
template<PackedGame Game>
std::optional<Choice> choiceAt(Problem problem, int nodes, int tableStones, TrialSearch<Game>& search,
                               const MoveOrder& order)
{
    constexpr int patience = 3;
    search.restart(tableStones, 0);
    const auto children = search.childrenOf(problem);
    const Question question = search.questionOf(problem);
    Choice choice{.options = {}, .count = children.count};
    std::array<bool, packedPits> works{};
    std::optional<int> cheapest;
    for (int index = 0; index < children.count; ++index) {
        const auto& [move, pit, promise] = children.open[index];
        search.restart(tableStones, patience * (cheapest ? *cheapest + 1 : 2 * nodes));
        works[index] = search.succeedsBy(move, question) && !search.gaveUp();
        cheapest = works[index] ? std::min(cheapest.value_or(search.nodes()), search.nodes()) : cheapest;
        choice.options[index] = {.inputs = order.inputsOf(move, pit, question),
                                 .outputRow = static_cast<std::uint16_t>(MoveOrder::outputRowOf(move)),
                                 .nodes = static_cast<float>(1 + search.nodes())};
    }
    if (!cheapest || children.proven) {
        return std::nullopt;
    }
    // What is tried after a failure is seldom the cheapest.
    for (int index = 0; index < children.count; ++index) {
        choice.options[index].nodes += works[index] ? 0 : 1.5F * static_cast<float>(*cheapest);
    }
    return choice;
}

Problem randomProblem(const Rules& usual, Random& random)
{
    constexpr int mostOpeningMoves = 12;
    constexpr int needs = 11;
    const Rules rules = withStones(usual, random.oneOf(std::array{3, 4, 4, 4, 4, 5, 5, 6}));
    Game game(rules);
    for (int moves = 1 + random.below(mostOpeningMoves); moves > 0 && !game.isOver(); --moves) {
        std::ignore = game.play(random.oneOf(game.legalMoves()));
    }
    const Position position = game.isOver() ? rules.start() : game.position();
    return {PackedBoard::of(position), std::max((position.stonesInPlay() / 2) - 3 + random.below(needs), 1)};
}

template<PackedGame Game>
std::vector<Choice> gather(const Rules& rules, const EndgameLayers& endgames, const MoveOrder& order,
                           std::size_t count, Random& random)
{
    // A proof has many small nodes and few large ones, and each size matters as much as the next.
    constexpr int nodesPerProof = 40'000;
    constexpr int largestChoice = 3000;
    constexpr int alwaysChosen = 300;
    TrialSearch<Game> search(endgames, order);
    std::vector<Choice> choices;
    while (choices.size() < count) {
        const int tableStones =
            random.oneOf(std::array{0, 0, endgames.stones() - 4, endgames.stones(), endgames.stones()});
        std::vector<std::pair<Problem, int>> found;
        search.onSuccess = [&](Problem problem, int nodes) {
            if (nodes <= largestChoice && random.below(1000) < 1000 * std::sqrt(nodes / double{alwaysChosen})) {
                found.emplace_back(problem, nodes);
            }
        };
        search.restart(tableStones, nodesPerProof);
        std::ignore = search.succeeds(randomProblem(rules, random));
        search.onSuccess = {};
        for (const auto& [problem, nodes] : found) {
            if (const auto choice = choiceAt(problem, nodes, tableStones, search, order)) {
                choices.push_back(*choice);
            }
        }
    }
    return choices;
}

} // namespace

std::vector<Choice> gatherChoices(const Rules& rules, const EndgameLayers& endgames, const MoveOrder& order,
                                  std::size_t count, Random& random)
{
    return packedGameOf(rules) == PackedGame::Mangala
               ? gather<PackedGame::Mangala>(rules, endgames, order, count, random)
               : gather<PackedGame::Kalah>(rules, endgames, order, count, random);
}

} // namespace sowstone::order
