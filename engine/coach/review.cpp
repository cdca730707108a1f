#include "engine/coach/review.h"

#include <algorithm>

namespace sowstone {
namespace {

using namespace std::chrono_literals;
using std::chrono::milliseconds;
using Clock = std::chrono::steady_clock;

constexpr milliseconds longestProof = 4000ms;
/// Once a proof has failed the earlier, harder positions will too, unless the opening book has them.
constexpr milliseconds bookLookUp = 10ms;

class Reviewer {
public:
    Reviewer(Analyst& analyst, const Game& game, const ReviewOptions& options)
        : m_analyst(analyst), m_game(game), m_moves(game.ply()), m_options(options)
    {
    }

    std::vector<Judgement> run()
    {
        for (std::size_t index = 0; index < m_moves && !stopped(); ++index) {
            estimate(index, affordable(Effort::glance().searchNodes));
        }
        proveBackwards();
        const auto unproven = std::ranges::count(m_judgements, false, &Judgement::proven);
        const std::uint64_t nodes = affordable(nodesForCloserLook(unproven));
        // From the end, so that each search starts with what was found out about the game's later course.
        for (std::size_t index = m_moves; index-- > 0 && !stopped();) {
            if (m_judgements[index].proven || nodes <= affordable(Effort::glance().searchNodes)) {
                ++m_stepsDone;
            } else {
                estimate(index, nodes);
            }
        }
        return std::move(m_judgements);
    }

private:
    [[nodiscard]] bool stopped() const { return m_options.stop.stop_requested(); }

    /// A move of many relays takes several times as long to search.
    [[nodiscard]] std::uint64_t affordable(std::uint64_t nodes) const
    {
        return m_game.rules().traits().canBeEndless ? nodes / 2 : nodes;
    }

    const Game& at(std::size_t ply)
    {
        m_game.goTo(ply);
        return m_game;
    }

    void estimate(std::size_t index, std::uint64_t nodes)
    {
        const Move played = m_game.line()[index];
        const std::vector<MoveValue> values = m_analyst.valueMoves(at(index), {nodes, 0ms}, m_options.stop);
        const MoveValue& best = values.front();
        const MoveValue& chosen = *std::ranges::find(values, played, &MoveValue::move);
        ++m_stepsDone;
        if (!stopped()) {
            record(index, {.played = played,
                           .best = best.move,
                           .bestScore = best.score,
                           .playedScore = chosen.score,
                           .proven = std::ranges::all_of(values, &MoveValue::proven)});
        }
    }

    /// From the end, where proofs are easy and each makes the one before it easier.
    void proveBackwards()
    {
        const Clock::time_point deadline = Clock::now() + m_options.proofTime;
        bool failed = false;
        const auto prove = [&](std::size_t ply) {
            const auto left = std::chrono::duration_cast<milliseconds>(deadline - Clock::now());
            auto solution =
                m_analyst.prove(at(ply), std::min(left, failed ? bookLookUp : longestProof), m_options.stop);
            failed = failed || !solution;
            return solution;
        };

        std::optional<Solution> after = prove(m_moves);
        for (std::size_t index = m_moves; index-- > 0 && !stopped();) {
            const std::optional<Solution> before = prove(index);
            const Move played = m_game.line()[index];
            ++m_stepsDone;
            if (before && before->move && (after || before->move == played)) {
                const bool sameMover = m_game.positionAt(index + 1).toMove() == played.side();
                const int reached = after ? after->margin * (sameMover ? 1 : -1) : before->margin;
                record(index, {.played = played,
                               .best = *before->move,
                               .bestScore = before->margin * scorePerStone,
                               .playedScore = reached * scorePerStone,
                               .proven = true});
            }
            after = before;
        }
    }

    void record(std::size_t index, Judgement judgement)
    {
        if (judgement.stonesLost() == 0) {
            judgement.best = judgement.played;
        }
        m_judgements.resize(std::max(m_judgements.size(), index + 1));
        m_judgements[index] = judgement;
        if (m_options.onJudged) {
            constexpr double passes = 3;
            m_options.onJudged(index, judgement, m_stepsDone / (passes * static_cast<double>(m_moves)));
        }
    }

    Analyst& m_analyst;
    Game m_game;
    std::size_t m_moves;
    const ReviewOptions& m_options;
    std::vector<Judgement> m_judgements;
    int m_stepsDone = 0;
};

} // namespace

std::uint64_t nodesForCloserLook(std::size_t unprovenMoves)
{
    constexpr std::uint64_t forAll = 16'000'000; // a few seconds
    constexpr std::uint64_t mostForOne = 500'000;
    return std::min<std::uint64_t>(forAll / (unprovenMoves + 1), mostForOne);
}

std::vector<Judgement> review(Analyst& analyst, const Game& game, const ReviewOptions& options)
{
    return Reviewer(analyst, game, options).run();
}

std::vector<std::size_t> costliest(std::span<const Judgement> judgements, std::size_t count,
                                   std::optional<Side> side)
{
    std::vector<std::size_t> indices;
    for (std::size_t index = 0; index < judgements.size(); ++index) {
        if (judgements[index].stonesLost() > 0 && (!side || judgements[index].played.side() == side)) {
            indices.push_back(index);
        }
    }
    std::ranges::stable_sort(indices, std::greater(),
                             [&](std::size_t index) { return judgements[index].stonesLost(); });
    indices.resize(std::min(indices.size(), count));
    return indices;
}

} // namespace sowstone
