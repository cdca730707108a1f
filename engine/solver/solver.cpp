#include "engine/solver/solver.h"

#include "engine/eval/model.h"
#include "engine/knowledge/opening_book.h"
#include "engine/machine/machine.h"
#include "engine/solver/general_prover.h"
#include "engine/solver/packed_prover.h"
#include "engine/solver/threads.h"

#include <algorithm>
#include <cassert>

namespace sowstone {

using detail::Interruption;

using detail::Proof;
using detail::WorkMeter;

class Solver::Implementation {
public:
    Implementation(const Rules& rules, SolverOptions options)
        : m_rules(rules), m_packedGame(detail::packedGameOf(rules)), m_options(std::move(options))
    {
        m_options.memory = std::max(m_options.memory, SolverOptions::leastMemory);
        m_options.transpositionBytes =
            std::max<std::size_t>(m_options.transpositionBytes, detail::firstTableBytes);
    }

    [[nodiscard]] const Rules& rules() const { return m_rules; }

    void forget()
    {
        if (m_prover) {
            m_prover->forget();
        }
    }

    /// Runs `work` under `limits`, and turns whatever cuts it short into a value.
    template<class Work>
    auto attempt(const Game& game, const SolveLimits& limits, Work work)
        -> tl::expected<std::invoke_result_t<Work, WorkMeter&>, Unsolved>
    {
        if (game.position().together) {
            return tl::unexpected(Unsolved{.reason = Unsolved::Reason::BothChoose, .known = unknownOf(game)});
        }
        constexpr std::uint64_t patienceWithCycles = 5'000'000; // nodes: a few seconds
        const bool givesUp = m_rules.canRepeat() && !limits.nodes && !limits.deadline;
        dropUntrustworthyProver();
        WorkMeter meter(limits, givesUp ? std::optional(patienceWithCycles) : std::nullopt);
        Unsolved::Reason reason = Unsolved::Reason::OutOfMemory;
        try {
            auto result = work(meter);
            m_nodesBeforeCall += meter.nodes();
            return result;
        } catch (const Interruption& interruption) {
            reason = interruption.reason;
        } catch (const std::bad_alloc&) {
            m_prover.reset();
        }
        m_nodesBeforeCall += meter.nodes();
        return tl::unexpected(Unsolved{.reason = reason, .known = meter.progress()});
    }

    /// `onKnown` hears each time that the bounds on the margin narrow.
    Solution solve(const Game& game, WorkMeter& meter, const std::function<void(const SolveProgress&)>& onKnown)
    {
        assert(game.rules() == m_rules);
        const Position& position = game.position();
        const detail::Margins margins(m_rules);
        if (game.isOver()) {
            return {.margin = margins.secured(position)};
        }
        if (m_packedGame && m_options.useBook) {
            if (const auto best = detail::OpeningBook::builtIn(*m_packedGame).find(position)) {
                return {.margin = best->margin, .move = best->move, .fromBook = true};
            }
        }
        const std::uint64_t nodesBefore = meter.nodes();
        // Where the margin may be out of reach, the result is still worth knowing.
        SolveProgress known = m_rules.canRepeat() ? solveResult(game, meter, onKnown) : unknownOf(game);
        // From the network's guess, a stone at a time. Bisection costs more, since a proof that overshoots the
        // value is hardly cheaper than the last one.
        const auto model = detail::Model::builtIn(m_rules);
        constexpr int hundredths = 100;
        for (int need = model ? model->scoreOf(position) / hundredths : margins.secured(position) + 1;
             known.atLeast < known.atMost;) {
            onKnown(known);
            need = std::clamp(need, known.atLeast + 1, known.atMost);
            narrow(game, need, known, meter);
        }
        return {.margin = known.atLeast, .move = known.move, .nodes = meter.nodes() - nodesBefore};
    }

    SolveProgress solveResult(const Game& game, WorkMeter& meter,
                              const std::function<void(const SolveProgress&)>& onKnown)
    {
        const int win = m_rules.end().margin;
        SolveProgress known = unknownOf(game);
        while (!known.result(m_rules)) {
            onKnown(known);
            int need = known.atMost >= win ? win : 1 - win;
            narrow(game, need, known, meter);
        }
        known.nodes = meter.nodes();
        return known;
    }

private:
    [[nodiscard]] SolveProgress unknownOf(const Game& game) const
    {
        const auto [least, most] = detail::Margins(m_rules).rangeOf(game.position());
        return {.atLeast = least,
                .atMost = most,
                .move = game.isOver() ? std::nullopt : std::optional(game.legalMoves().front())};
    }

    void narrow(const Game& game, int& need, SolveProgress& known, WorkMeter& meter)
    {
        if (const Proof proof = prove(game, need, {known.atLeast, known.atMost}, meter); proof.margin >= need) {
            known.atLeast = proof.margin;
            known.move = proof.move;
        } else {
            known.atMost = proof.margin;
        }
    }

    /// Where a look at the tables narrows `known`, it changes `need` to the question that this answers.
    Proof prove(const Game& game, int& need, detail::MarginRange known, WorkMeter& meter)
    {
        while (true) {
            meter.checkLimits();
            if (!m_prover) {
                m_prover = m_packedGame ? makePackedProver(*m_packedGame, m_options)
                                        : detail::makeGeneralProver(m_rules, m_options);
            }
            const std::uint64_t nodesEver = m_nodesBeforeCall + meter.nodes();
            m_prover->prepare(game.position(), nodesEver, meter);
            const auto tabled = m_prover->lookUp(game);
            if (tabled && (tabled->atLeast > known.least || tabled->atMost < known.most) &&
                m_prover->isTrustworthy()) {
                const bool raises = tabled->atLeast > known.least;
                need = raises ? tabled->atLeast : tabled->atMost + 1;
                return {raises ? tabled->atLeast : tabled->atMost, *tabled->move};
            }
            constexpr std::uint64_t firstAllowance = 8192;
            const std::uint64_t allowance = std::max(firstAllowance, nodesEver / 2);
            const auto proof = proveWithin(allowance, game, need, meter);
            dropUntrustworthyProver();
            if (proof && m_prover) {
                return *proof;
            }
        }
    }

    void dropUntrustworthyProver()
    {
        if (m_prover && !m_prover->isTrustworthy()) {
            m_prover.reset();
        }
    }

    std::optional<Proof> proveWithin(std::uint64_t allowance, const Game& game, int need, WorkMeter& meter)
    {
        const std::uint64_t nodesBefore = meter.nodes();
        std::optional<Proof> proof;
        detail::runOnThreads(m_options.threads, [&](detail::Teammate& self) {
            detail::Worker worker(meter, [&] {
                if (meter.nodes() - nodesBefore >= allowance) {
                    self.dismissAll();
                }
                self.leaveIfDismissed();
                meter.checkLimits();
                if (self.isCaller()) {
                    meter.reportProgress();
                }
            });
            const Proof found = m_prover->prove(game, need, worker);
            if (self.dismissAll()) {
                proof = found;
            }
        });
        return proof;
    }

    Rules m_rules;
    std::optional<detail::PackedGame> m_packedGame;
    SolverOptions m_options;
    std::unique_ptr<detail::Prover> m_prover;
    std::uint64_t m_nodesBeforeCall = 0;
};

Solver::Solver(const Rules& rules, SolverOptions options)
    : m_implementation(std::make_unique<Implementation>(rules, std::move(options)))
{
}

Solver::Solver(Solver&&) noexcept = default;
Solver& Solver::operator=(Solver&&) noexcept = default;
Solver::~Solver() = default;

const Rules& Solver::rules() const
{
    return m_implementation->rules();
}

tl::expected<Solution, Unsolved> Solver::solve(const Game& game, const SolveLimits& limits)
{
    return m_implementation->attempt(game, limits, [&](WorkMeter& meter) {
        return m_implementation->solve(game, meter, [&](const SolveProgress& known) { meter.setKnown(known); });
    });
}

tl::expected<SolveProgress, Unsolved> Solver::solveResult(const Game& game, const SolveLimits& limits)
{
    return m_implementation->attempt(game, limits, [&](WorkMeter& meter) {
        return m_implementation->solveResult(game, meter,
                                             [&](const SolveProgress& known) { meter.setKnown(known); });
    });
}

tl::expected<std::vector<Solution>, Unsolved> Solver::solveEachMove(const Game& game, const SolveLimits& limits)
{
    return m_implementation->attempt(game, limits, [&](WorkMeter& meter) {
        std::vector<Solution> solutions;
        for (const Move& move : game.legalMoves()) {
            if (move.isSwap()) {
                continue;
            }
            if (const Position after = rules().machine().after(game.through(game.ply()), move);
                after.isOver()) {
                solutions.push_back(
                    {.margin = detail::Margins(rules()).final(after, move.mover), .move = move});
                continue;
            }
            Game next = game;
            std::ignore = next.play(move);
            const int sign = next.position().toMove() == game.position().toMove() ? 1 : -1;
            Solution solution = m_implementation->solve(next, meter, [&](const SolveProgress& known) {
                meter.setKnown({.atLeast = std::min(sign * known.atLeast, sign * known.atMost),
                                .atMost = std::max(sign * known.atLeast, sign * known.atMost),
                                .move = move});
            });
            solution.margin *= sign;
            solution.move = move;
            solutions.push_back(solution);
        }
        return solutions;
    });
}

void Solver::forget()
{
    m_implementation->forget();
}

} // namespace sowstone
