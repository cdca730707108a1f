// Trains the network of Oware or Toguz Kumalak on self-play, and prints its file for engine/knowledge/weights.

#include "engine/rules/house_rules.h"
#include "engine/rules/text.h"
#include "tools/train/learner.h"

#include <fmt/format.h>

#include <cmath>
#include <deque>
#include <filesystem>
#include <fmt/ranges.h>
#include <fstream>

namespace {

using namespace sowstone;
using detail::TournamentGame;
using detail::TournamentNetwork;

constexpr std::size_t samplesPerRound = 100'000;
/// Playing costs far more than learning, so a round learns from the samples of earlier ones too.
constexpr std::size_t leastRoundsKept = 4;
constexpr std::size_t mostRoundsKept = 100;
constexpr int batchesPerRound = 500;
constexpr int samplesPerBatch = 2048;
constexpr double firstRate = 0.002;
constexpr double lastRate = 0.00005;

/// A weak network learns most from many games, and a strong one from good games.
SearchOptions searchAt(double done)
{
    return done < 0.85 ? SearchOptions{.depth = done < 0.55 ? 5 : 8} : SearchOptions{.nodes = 512};
}

/// What a stopped run goes on from. The samples are played anew.
template<TournamentGame Game>
struct Checkpoint {
    train::Learner<Game> learner;
    int roundsDone = 0;

    bool read(const std::filesystem::path& file)
    {
        std::error_code error;
        return file_size(file, error) == sizeof *this &&
               std::ifstream(file, std::ios::binary).read(reinterpret_cast<char*>(this), sizeof *this);
    }
    void write(const std::filesystem::path& file) const
    {
        const std::filesystem::path draft = std::filesystem::path(file) += ".draft";
        std::ofstream stream;
        stream.exceptions(std::ios::failbit | std::ios::badbit);
        stream.open(draft, std::ios::binary);
        stream.write(reinterpret_cast<const char*>(this), sizeof *this);
        stream.close();
        rename(draft, file);
    }
};

template<TournamentGame Game>
train::Errors learn(train::Learner<Game>& learner, const std::deque<std::vector<train::Sample<Game>>>& recent,
                    float rate, detail::Random& random)
{
    // The new samples come first, so that their errors are those of boards never seen.
    train::Errors errors;
    std::vector<train::Sample<Game>> samples = recent.back();
    random.shuffle(samples);
    const std::size_t fresh = samples.size();
    while (samples.size() < std::size_t{batchesPerRound} * samplesPerBatch) {
        samples.push_back(random.oneOf(recent[random.below(static_cast<int>(recent.size()))]));
    }
    for (std::size_t index = 0; index < samples.size(); ++index) {
        const train::Errors one = learner.study(samples[index]);
        if (index < fresh) {
            errors.stones += one.stones / static_cast<double>(fresh);
            errors.result += one.result / static_cast<double>(fresh);
        }
        if ((index + 1) % samplesPerBatch == 0) {
            learner.step(rate);
        }
    }
    return errors;
}

template<TournamentGame Game>
std::vector<TournamentNetwork::Row> trained(int rounds, const std::filesystem::path& file)
{
    const auto state = std::make_unique<Checkpoint<Game>>();
    const bool resumes = state->read(file);
    if (!resumes && exists(file)) {
        throw std::runtime_error(fmt::format("{} is not a checkpoint of this game", file.string()));
    }
    detail::Random random(state->roundsDone);
    if (!resumes) {
        state->learner.randomise(random);
    }
    std::deque<std::vector<train::Sample<Game>>> recent;
    while (state->roundsDone < rounds) {
        const double done = static_cast<double>(state->roundsDone++) / rounds;
        const std::vector<TournamentNetwork::Row> rows = state->learner.rounded();
        do {
            recent.push_back(train::playSelf<Game>({rows}, searchAt(done), samplesPerRound, random));
        } while (recent.size() < leastRoundsKept);
        if (recent.size() > std::clamp<std::size_t>(state->roundsDone / 3, leastRoundsKept, mostRoundsKept)) {
            recent.pop_front();
        }
        const auto rate = static_cast<float>(std::lerp(firstRate, lastRate, done));
        const train::Errors errors = learn(state->learner, recent, rate, random);
        state->write(file);
        fmt::print(stderr, "round {} of {}: off by {:.3f} stones and {:.4f} of a win on new positions\n",
                   state->roundsDone, rounds, errors.stones, errors.result);
    }
    return state->learner.rounded();
}

} // namespace

int main(int argc, char** argv)
try {
    const auto rules = parseRules(argc == 4 ? argv[1] : "");
    const auto game = rules ? detail::tournamentGameOf(*rules) : std::nullopt;
    const int rounds = game ? parseCount(argv[2]).value_or(0) : 0;
    if (rounds == 0) {
        std::fputs("Usage: sowstone-train oware|toguz ROUNDS CHECKPOINT > engine/knowledge/weights/GAME.inc\n",
                   stderr);
        return 2;
    }
    const auto rows = withConstant(*game, [&](auto constant) { return trained<constant()>(rounds, argv[3]); });
    fmt::print("// Written by `sowstone-train {} {}`. Do not edit.\n", rules->game(), rounds);
    for (const TournamentNetwork::Row& row : rows) {
        fmt::print("{{{}}},\n", fmt::join(row.weights, ","));
    }
    return std::fflush(stdout) == 0 ? 0 : 1;
} catch (const std::exception& error) {
    std::fprintf(stderr, "sowstone-train: %s\n", error.what());
    return 1;
}
