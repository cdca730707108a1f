#include "engine/coach/review.h"
#include "engine/coach/summary.h"
#include "engine/eval/model.h"

#include <algorithm>
#include <cmath>

namespace sowstone {
namespace {

using namespace std::chrono_literals;
using std::chrono::milliseconds;
using Clock = std::chrono::steady_clock;

constexpr milliseconds longestProof = 4000ms;
/// Once a proof has failed the earlier, harder positions will too, unless the opening book has them.
constexpr milliseconds bookLookUp = 10ms;
/// What follows a proven position is mostly in the solver's table already.
constexpr milliseconds proofInLine = 20ms;
constexpr int passes = 4;

class Reviewer {
public:
    Reviewer(Analyst& analyst, const Game& game, const ReviewOptions& options)
        : m_analyst(analyst), m_game(game), m_moves(game.ply()), m_options(options),
          m_proofTimeLeft(options.proofTime)
    {
    }

    std::vector<Judgement> run()
    {
        for (std::size_t index = 0; index < m_moves && !stopped(); ++index) {
            glance(index);
        }
        proveBackwards();
        lookAgain();
        if (m_options.explains) {
            explainLosses();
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

    void glance(std::size_t index)
    {
        const std::uint64_t nodes =
            affordable(std::min(Effort::glance().searchNodes, m_options.nodes / m_moves / 4));
        ++m_stepsDone;
        recordEstimate(index, m_analyst.valueMoves(at(index), {nodes, 0ms}, m_options.stop), true);
    }

    /// Each pass has a like share of the work. The first looks at every unproven move, and each later one
    /// longer at fewer: those whose verdicts are most in doubt.
    void lookAgain()
    {
        // However few they are, so that a short game is soon done.
        constexpr std::size_t leastShares = 40;
        const std::uint64_t nodes = m_options.nodes / passes;
        std::uint64_t each = std::max<std::uint64_t>(nodes / std::max(unsettled().size(), leastShares), 1);
        for (int pass = 0; pass < passes; ++pass, each = each * 5 / 2) {
            std::vector<std::size_t> indices = unsettled();
            std::ranges::stable_sort(indices, {}, [this](std::size_t index) { return certaintyOf(index); });
            indices.resize(std::min<std::size_t>(indices.size(), nodes / each));
            // From the end, so that each search starts with what was found out about the game's later course.
            std::ranges::sort(indices, std::greater());
            const std::size_t stepsBefore = m_stepsDone;
            for (std::size_t done = 0; done < indices.size() && !stopped(); ++done) {
                m_stepsDone = stepsBefore + (m_moves * (done + 1) / indices.size());
                compareWithBest(indices[done], affordable(each));
            }
            m_stepsDone = stepsBefore + m_moves;
            carryWinsBack();
        }
    }

    /// The most decisive first, and mistakes with more care than slips.
    void explainLosses()
    {
        constexpr std::size_t mostExplained = 100;
        constexpr std::size_t leastShares = 8;
        constexpr std::size_t sharesOfMistake = 4;
        constexpr std::uint64_t secondLook = 3; // times as long, where the first finds no reason
        const std::vector<std::size_t> indices = mostDecisive(m_judgements, mostExplained);
        const auto sharesOf = [this](std::size_t index) {
            return m_judgements[index].isMistake() ? sharesOfMistake : 1;
        };
        std::size_t shares = 0;
        for (const std::size_t index : indices) {
            shares += sharesOf(index);
        }
        const std::uint64_t nodes =
            affordable(m_options.nodes / std::max(shares, leastShares * sharesOfMistake) /
                       (2 * Explanation::turnsCompared));
        const std::size_t stepsBefore = m_stepsDone;
        for (std::size_t done = 0; done < indices.size() && !stopped(); ++done) {
            const std::size_t index = indices[done];
            Judgement judged = m_judgements[index];
            judged.why = explanationOf(index, nodes * sharesOf(index));
            if (judged.why.kind == Explanation::Kind::None && judged.isMistake()) {
                judged.why = explanationOf(index, secondLook * nodes * sharesOf(index));
            }
            m_stepsDone = stepsBefore + (m_moves * (done + 1) / indices.size());
            if (!stopped()) {
                record(index, judged);
            }
        }
    }

    /// With so many nodes for each move of the lines.
    Explanation explanationOf(std::size_t index, std::uint64_t nodes)
    {
        const Judgement& judged = m_judgements[index];
        constexpr int mostMoves = 4 * Explanation::turnsCompared; // of both lines, with their extra turns
        const Effort effort{std::max<std::uint64_t>(nodes, 1),
                            judged.proven ? std::min(proofInLine, m_proofTimeLeft / mostMoves) : 0ms};
        const Clock::time_point began = Clock::now();
        const auto lineOf = [&](const Move& move) {
            return m_analyst.lineFrom(at(index), move, Explanation::turnsCompared, effort, m_options.stop);
        };
        const std::vector<Move> worse = lineOf(judged.played);
        const std::vector<Move> better = lineOf(judged.best);
        if (effort.proofTime > 0ms) {
            spendProofTime(began);
        }
        return explain(at(index), worse, better, judged.stonesLost());
    }

    void spendProofTime(Clock::time_point since)
    {
        m_proofTimeLeft -= std::min(std::chrono::ceil<milliseconds>(Clock::now() - since), m_proofTimeLeft);
    }

    /// Where no stones are counted, a move that leads to a proven win cannot be bettered.
    void carryWinsBack()
    {
        if (m_game.rules().countsStones() || stopped()) {
            return;
        }
        for (std::size_t next = m_judgements.size(); next-- > 1;) {
            const Move played = m_game.line()[next - 1];
            const int score = scoreAfter(next - 1);
            if (score > 0 && m_judgements[next].proven && !m_judgements[next - 1].proven &&
                !endsRound(next - 1)) {
                record(next - 1, {.played = played,
                                  .best = played,
                                  .bestScore = score,
                                  .playedScore = score,
                                  .proven = true});
            }
        }
    }

    [[nodiscard]] bool endsRound(std::size_t index) const
    {
        return m_game.positionAt(index + 1).round != m_game.positionAt(index).round;
    }

    /// What the next move's verdict makes of the position after this one, for its mover.
    [[nodiscard]] int scoreAfter(std::size_t index) const
    {
        const Judgement& next = m_judgements[index + 1];
        return next.played.side() == m_judgements[index].played.side() ? next.bestScore : -next.bestScore;
    }

    [[nodiscard]] std::vector<std::size_t> unsettled()
    {
        std::vector<std::size_t> indices;
        for (std::size_t index = 0; index < m_judgements.size(); ++index) {
            if (!m_judgements[index].proven && at(index).legalMoves().size() > 1) {
                indices.push_back(index);
            }
        }
        return indices;
    }

    /// Finds the best move, and then searches it and the one that was played alike.
    void compareWithBest(std::size_t index, std::uint64_t nodes)
    {
        const Move played = m_game.line()[index];
        const MoveValue best = m_analyst.bestMove(at(index), {nodes / 2, 0ms}, m_options.stop);
        if (best.move == played) {
            recordEstimate(index, std::span(&best, 1), best.proven);
        } else {
            recordEstimate(index,
                           m_analyst.compareMoves(m_game, {best.move, played}, nodes / 2, m_options.stop),
                           best.proven);
        }
    }

    /// `hasBest` is whether no move that `values` leave out could be better than a proven one of theirs.
    void recordEstimate(std::size_t index, std::span<const MoveValue> values, bool hasBest)
    {
        const Move played = m_game.line()[index];
        if (!stopped()) {
            record(index, {.played = played,
                           .best = values.front().move,
                           .bestScore = values.front().score,
                           .playedScore = std::ranges::find(values, played, &MoveValue::move)->score,
                           .proven = hasBest && std::ranges::all_of(values, &MoveValue::proven)});
        }
    }

    /// How far a move's loss is from that of the least mistake. The next position's value gives a second
    /// opinion, and where the two disagree it is 0.
    [[nodiscard]] double certaintyOf(std::size_t index) const
    {
        const Judgement& judged = m_judgements[index];
        const Position& position = m_game.positionAt(index);
        const double first = judged.chancesLost - Judgement::leastMistake;
        if (index + 1 == m_judgements.size() || endsRound(index)) {
            return std::abs(first);
        }
        const auto chancesOf = [&](int score) {
            return winningChances(m_game.rules(), position, score, false);
        };
        const double second =
            chancesOf(judged.bestScore) - chancesOf(scoreAfter(index)) - Judgement::leastMistake;
        return first * second < 0 ? 0 : std::min(std::abs(first), std::abs(second));
    }

    /// From the end, where proofs are easy and each makes the one before it easier.
    void proveBackwards()
    {
        const Clock::time_point began = Clock::now();
        const Clock::time_point deadline = began + m_proofTimeLeft;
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
        spendProofTime(began);
    }

    void record(std::size_t index, Judgement judgement)
    {
        judgement = weighed(judgement, m_game.rules(), m_game.positionAt(index));
        m_judgements.resize(std::max(m_judgements.size(), index + 1));
        m_judgements[index] = judgement;
        if (m_options.onJudged) {
            // With the glance, the proofs and the lines.
            const double stages = passes + (m_options.explains ? 3 : 2);
            m_options.onJudged(index, judgement,
                               static_cast<double>(m_stepsDone) / (stages * static_cast<double>(m_moves)));
        }
    }

    Analyst& m_analyst;
    Game m_game;
    std::size_t m_moves;
    const ReviewOptions& m_options;
    milliseconds m_proofTimeLeft;
    std::vector<Judgement> m_judgements;
    std::size_t m_stepsDone = 0;
};

} // namespace

double winningChances(const Rules& rules, const Position& position, int score, bool proven)
{
    // The lead, in stones, that makes the odds e to 1. docs/development/cpu.md says where it is from.
    const double doubt = rules.countsStones()
                             ? 1 + (position.stonesInPlay() / 7.0)
                             : 2 * inStones(detail::Model::scorePerLogOdds(position.totalStones()));
    const double inPractice = 1 / (1 + std::exp(-inStones(score) / doubt));
    // A proven win may still be thrown away, and so is not all that counts.
    const double atBest = (std::clamp(score / (scorePerStone * rules.end().margin), -1, 1) + 1) / 2.0;
    return proven ? (inPractice + atBest) / 2 : inPractice;
}

Judgement weighed(Judgement judgement, const Rules& rules, const Position& position)
{
    constexpr int largeShare = 12;
    judgement.chancesLost = winningChances(rules, position, judgement.bestScore, judgement.proven) -
                            winningChances(rules, position, judgement.playedScore, judgement.proven);
    const int loss = judgement.bestScore - judgement.playedScore;
    const int all = scorePerStone * position.totalStones();
    const bool isLarge = rules.countsStones()
                             ? largeShare * loss >= all
                             : loss > 0 && (judgement.bestScore >= all || judgement.playedScore <= -all);
    judgement.isTooClose = !judgement.proven && !judgement.isMistake() && !isLarge;
    if (judgement.stonesLost() == 0) {
        judgement.best = judgement.played;
        judgement.chancesLost = std::min(judgement.chancesLost, std::nextafter(Judgement::leastMistake, 0.0));
    }
    return judgement;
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
