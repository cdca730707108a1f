#include "engine/training/learn.h"

#include "engine/eval/model.h"
#include "engine/search/search.h"
#include "engine/training/measure.h"
#include "engine/training/train.h"

namespace sowstone {

namespace {

using detail::Budget;

/// Counting visits up to half as many nodes again in the same time, so it is given those.
MoveChooser searchingWith(const Evaluation& evaluation)
{
    constexpr std::uint64_t nodes = 1000;
    constexpr std::size_t tableBytes = std::size_t{1} << 16U;
    return [searcher = std::make_shared<Searcher>(evaluation, Horizon::Selective, tableBytes)](
               const Game& game, std::uint64_t seed) {
        const std::uint64_t given = searcher->evaluation().isBare() ? nodes * 3 / 2 : nodes;
        return searcher->search(game, {.nodes = given, .seed = seed}).moves.front().move;
    };
}

MatchResult matchOf(const Rules& rules, const Evaluation& first, const Evaluation& second, const Budget& budget)
{
    return playMatch(rules, searchingWith(first), searchingWith(second),
                     {.pairs = budget.work,
                      .onProgress = [&](const MatchResult& /*soFar*/) { budget.report(budget.shareOfTime()); },
                      .openingNodes = 1000,
                      .longestGame = detail::longestPractice,
                      .endsEarly = [&](const MatchResult& /*soFar*/) { return budget.isSpent(); }});
}

bool isWon(const MatchResult& match)
{
    return match.pairs.score() + match.games.score() > 1;
}

class Learner {
public:
    Learner(const Rules& rules, const LearnOptions& options) : m_rules(rules), m_options(options) {}

    LearnReport run()
    {
        using enum LearnReport::Network;
        const auto earlier = findLearned(m_rules);
        const bool isBuiltIn = detail::Model::builtIn(m_rules) != nullptr;
        m_learned = earlier.value_or(Learned());
        m_report.network = isBuiltIn ? BuiltIn : m_learned.evaluation.isBare() ? None : Earlier;
        const bool trains = !isBuiltIn && (!earlier || m_options.again);
        m_whole = (trains ? trainingShare : 0) + matchShare + measuringShare;
        if (trains) {
            trainAndTry();
        } else {
            m_report.match =
                matchOf(m_rules, Evaluation::fitted(m_rules), {}, stage(matchShare, m_options.pairs));
        }
        m_report.ladder = Ladder::of(m_rules);
        const bool measuresAgain = m_options.again && m_learned.ladder.isMeasured();
        if ((!m_report.ladder.isMeasured() || measuresAgain) && !m_options.stop.stop_requested()) {
            measure();
        }
        return m_report;
    }

private:
    /// Of the time for training.
    static constexpr double trainingShare = 1;
    static constexpr double matchShare = 0.1;
    static constexpr double measuringShare = 0.65;

    Budget stage(double share, int work)
    {
        const auto report = [this, share, before = std::exchange(m_begun, m_begun + share)](double done) {
            if (m_options.onProgress) {
                m_options.onProgress(std::min((before + (done * share)) / m_whole, 1.0));
            }
        };
        return {.time = std::chrono::round<std::chrono::microseconds>(m_options.time * share),
                .work = work,
                .stop = m_options.stop,
                .onProgress = report};
    }

    void trainAndTry()
    {
        const auto [trained, positions] =
            detail::train(m_rules, stage(trainingShare, m_options.rounds), m_options.seed);
        m_report.positions = positions;
        const bool hasRival = !m_learned.evaluation.isBare();
        const double share = hasRival ? matchShare / 2 : matchShare;
        m_report.match = matchOf(m_rules, trained, {}, stage(share, m_options.pairs));
        const bool isBest =
            isWon(m_report.match) && (!hasRival || isWon(matchOf(m_rules, trained, m_learned.evaluation,
                                                                 stage(share, m_options.pairs))));
        if (m_options.stop.stop_requested()) {
            return;
        }
        if (isBest) {
            m_learned.evaluation = trained;
            m_learned.ladder = {};
            m_report.network = LearnReport::Network::New;
        }
        m_report.notSaved = keepLearned(m_rules, m_learned);
    }

    void measure()
    {
        const Ladder ladder =
            detail::measureLadder(m_rules, Evaluation::fitted(m_rules), stage(measuringShare, m_options.pairs),
                                  {.highestLevel = m_options.highestLevel});
        // A hurried measurement does not replace one that reached higher.
        if (ladder.isMeasured() && ladder.highestStep() >= m_learned.ladder.highestStep()) {
            m_report.ladder = m_learned.ladder = ladder;
            if (m_learned.measuredSince == Learned().measuredSince) {
                m_learned.measuredSince =
                    std::chrono::floor<std::chrono::milliseconds>(std::chrono::system_clock::now());
            }
            m_report.notSaved = keepLearned(m_rules, m_learned);
        }
    }

    const Rules& m_rules;
    const LearnOptions& m_options;
    Learned m_learned;
    LearnReport m_report;
    double m_whole = 1;
    double m_begun = 0;
};

} // namespace

bool needsLearning(const Rules& rules)
{
    return !Ladder::of(rules).isMeasured() && !Game(rules).isOver();
}

LearnReport learn(const Rules& rules, const LearnOptions& options)
{
    return Game(rules).isOver() ? LearnReport() : Learner(rules, options).run();
}

} // namespace sowstone
