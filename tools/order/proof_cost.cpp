#include "tools/order/proof_cost.h"

#include "engine/solver/endgames.h"
#include "engine/solver/packed_prover.h"

namespace sowstone::order {
namespace {

/// A limit keeps the solver from building tables of its own.
constexpr std::uint64_t endlessNodes = std::uint64_t{1} << 40U;

SolverOptions optionsFor(const std::filesystem::path& folder, int tableStones)
{
    // Too little for larger tables that the folder may have, which would change the counts.
    const std::uint64_t tables = endgameBytes(tableStones);
    return {.memory = tables + std::max(detail::firstTableBytes, (tables / 7) + 1),
            .tablesFolder = folder,
            .useBook = false,
            .transpositionBytes = detail::firstTableBytes};
}

} // namespace

ProofCost::ProofCost(const Rules& rules, const std::filesystem::path& folder, int tableStones)
    : m_options(optionsFor(folder, tableStones)), m_solver(rules, m_options)
{
}

std::vector<Problem> ProofCost::problems(int count, int stones, detail::Random& random)
{
    std::vector<Problem> problems;
    while (std::ssize(problems) < count) {
        Game game(m_solver.rules());
        do {
            std::ignore = game.play(random.oneOf(game.legalMoves()));
        } while (game.position().stonesInPlay() > stones);
        if (!game.isOver()) {
            const int margin = m_solver.solve(game, {.nodes = endlessNodes}).value().margin;
            problems.push_back({.game = game, .take = (margin - detail::marginOfTake(game.position(), 0)) / 2});
        }
    }
    return problems;
}

std::vector<std::uint64_t> ProofCost::nodes(std::span<const Problem> problems,
                                            const detail::OrderWeights& weights) const
{
    const auto prover = makePackedProver(*detail::packedGameOf(m_solver.rules()), m_options, weights);
    const SolveLimits limits{.nodes = endlessNodes};
    std::vector<std::uint64_t> nodes;
    for (const auto& [game, take] : problems) {
        detail::WorkMeter meter(limits);
        detail::Worker worker(meter, [] {});
        prover->forget();
        prover->prepare(game.position(), endlessNodes, meter); // as after long work, with all tables
        for (const int need : {take, take + 1}) {
            if (need > 0 && need <= game.position().stonesInPlay()) {
                std::ignore = prover->prove(game, need, worker);
            }
        }
        nodes.push_back(worker.nodes());
    }
    return nodes;
}

} // namespace sowstone::order
