#include "engine/training/train.h"

#include "engine/eval/model.h"
#include "engine/training/self_play.h"
#include "engine/training/trainer.h"

#include <cmath>
#include <deque>

namespace sowstone::detail {

namespace {

constexpr int positionsPerRound = 4096;
/// Playing costs far more than learning, so a position is learned from this often, in later rounds.
constexpr int timesLearned = 7;
/// The older rounds were played by a network that knew less.
constexpr double shareOfRoundsKept = 0.3;
constexpr std::size_t leastRoundsKept = 4;
constexpr std::size_t mostRoundsKept = 2000;
constexpr int samplesPerRun = 32;
constexpr int runsPerBatch = 32;
constexpr double firstRate = 0.003;
constexpr double lastRate = 0.00005;

Trainer::Design designFor(const Rules& rules)
{
    constexpr float resultWeight = 4;
    const bool learnsBoth = owareToguzGameOf(rules).has_value();
    return {.units = learnsBoth ? Network::wide : Network::narrow,
            .inputRuns = Model::inputRunsOf(rules),
            .stonesPerOutput = std::clamp(static_cast<float>(rules.start().totalStones()) / 12, 2.0F, 10.0F),
            .marginWeight = rules.countsStones() ? 1.0F : 0.0F,
            .resultWeight = learnsBoth || !rules.countsStones() ? resultWeight : 0.0F};
}

/// The further off its guesses are, the less a search may trust them. In six games, half and twice these
/// shares played no better.
Selectivity selectivityFor(double guessingError)
{
    return {.step = static_cast<int>(0.8 * guessingError), .handicap = static_cast<int>(0.7 * guessingError)};
}

/// A weak network learns most from many games, and a strong one from good games.
int nodesPerMoveIn(int round)
{
    return 8 + static_cast<int>(std::sqrt(round));
}

void learnFrom(const std::deque<Samples>& rounds, int samples, float rate, Trainer& trainer, Random& random)
{
    for (int batch = 0; batch * runsPerBatch * samplesPerRun < samples; ++batch) {
        for (int run = 0; run < runsPerBatch; ++run) {
            const Samples& round = rounds[random.below(static_cast<int>(rounds.size()))];
            const int count = std::min(samplesPerRun, round.size());
            trainer.backpropagate(round, random.below(round.size() - count + 1), count);
        }
        trainer.step(rate);
    }
}

} // namespace

TrainedNetwork train(const Rules& rules, const Budget& budget, std::uint64_t seed)
{
    Random random(seed);
    Trainer trainer(designFor(rules), random);
    SelfPlay selfPlay(rules);
    std::deque<Samples> rounds;
    double guessingError = scorePerStone;
    TrainedNetwork trained;
    for (int round = 0;; ++round) {
        trained.evaluation =
            Evaluation(std::make_shared<Model>(rules, trainer.rounded(selectivityFor(guessingError))));
        if (round == budget.work || budget.isSpent()) {

            return trained;
        }
        const SelfPlayResult played = selfPlay.play(
            trained.evaluation,
            {positionsPerRound, nodesPerMoveIn(round), [&budget] { return budget.isSpent(); }}, random);
        trained.positions += played.samples.size();
        guessingError = std::lerp(guessingError, played.guessingError, 0.25);
        rounds.push_back(played.samples.shuffled(random));
        if (rounds.size() >
            std::clamp(static_cast<std::size_t>(shareOfRoundsKept * round), leastRoundsKept, mostRoundsKept)) {
            rounds.pop_front();
        }
        const double done =
            std::min(std::max(budget.shareOfTime(), static_cast<double>(round) / budget.work), 1.0);
        learnFrom(rounds, timesLearned * played.samples.size(),
                  static_cast<float>(std::lerp(firstRate, lastRate, done)), trainer, random);
        budget.report(done);
    }
}

} // namespace sowstone::detail
