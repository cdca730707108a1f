// Fits a game's evaluation to self-play, from nothing, and prints its file for engine/knowledge/weights.

#include "engine/rules/text.h"
#include "tools/fit/trainer.h"

#include <fmt/format.h>

#include <cmath>
#include <fmt/ranges.h>

namespace {

using namespace sowstone;
using detail::Network;

constexpr std::size_t samplesPerRound = 50'000;
/// Playing costs far more than learning, so a sample is learned from in this many rounds.
constexpr std::size_t roundsKept = 8;
constexpr double firstRate = 0.003;
constexpr double lastRate = 0.0001;

Network fitNetwork(const Rules& game, int rounds)
{
    detail::Random random(0);
    fit::Trainer trainer(random);
    std::vector<std::vector<fit::Sample>> recent;
    for (int round = 0; round < rounds; ++round) {
        const Network network = trainer.rounded();
        if (recent.size() == roundsKept) {
            recent.pop_back();
        }
        recent.insert(recent.begin(), fit::playSelf(game, Evaluation(network), samplesPerRound, random));
        const auto rate = static_cast<float>(std::lerp(firstRate, lastRate, (round + 1.0) / rounds));
        for (auto& samples : recent) {
            random.shuffle(samples);
            const double error = trainer.learn(samples, rate);
            if (&samples == &recent.front()) {
                fmt::print(stderr, "round {}: off by {:.2f} stones on new positions\n", round + 1, error);
            }
        }
    }
    return trainer.rounded();
}

void print(const Network& network, const Rules& game, int rounds)
{
    fmt::print("// Written by `sowstone-fit {} {}`. Do not edit.\n", game.game, rounds);
    for (const Network::Weights& weights : {network.output, network.ownStone, network.opponentStone}) {
        fmt::print("{{{}}},\n", fmt::join(weights, ","));
    }
    fmt::print("{{{{\n");
    for (int input = 0; input < 2 * game.pits * Network::statesPerPit; ++input) {
        fmt::print("{{{}}},\n", fmt::join(network.pitStates[input], ","));
    }
    fmt::print("}}}},\n");
}

} // namespace

int main(int argc, char** argv)
try {
    const Rules* game = argc == 3 ? findGame(argv[1]) : nullptr;
    const int rounds = game != nullptr ? parseCount(argv[2]).value_or(0) : 0;
    if (rounds == 0) {
        std::fputs("Usage: sowstone-fit GAME ROUNDS > engine/knowledge/weights/GAME.inc\n", stderr);
        return 2;
    }
    print(fitNetwork(*game, rounds), *game, rounds);
    return std::fflush(stdout) == 0 ? 0 : 1;
} catch (const std::exception& error) {
    std::fprintf(stderr, "sowstone-fit: %s\n", error.what());
    return 1;
}
