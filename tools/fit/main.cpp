// Fits a game's evaluation to self-play, from nothing, and prints its file for engine/knowledge/weights.

#include "engine/rules/house_rules.h"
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

std::vector<Network::Weights> fitNetwork(const Rules& game, int rounds)
{
    detail::Random random(0);
    fit::Trainer trainer(Network::inputsOf(game), random);
    std::vector<std::vector<fit::Sample>> recent;
    for (int round = 0; round < rounds; ++round) {
        const std::vector<Network::Weights> rows = trainer.rounded();
        if (recent.size() == roundsKept) {
            recent.pop_back();
        }
        recent.insert(recent.begin(), fit::playSelf(game, Network{rows}, samplesPerRound, random));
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

void print(std::span<const Network::Weights> rows, const Rules& game, int rounds)
{
    fmt::print("// Written by `sowstone-fit {} {}`. Do not edit.\n", toString(game), rounds);
    for (const Network::Weights& weights : rows) {
        fmt::print("{{{}}},\n", fmt::join(weights, ","));
    }
}

} // namespace

int main(int argc, char** argv)
try {
    const auto game = parseRules(argc == 3 ? argv[1] : "");
    const int rounds = game ? parseCount(argv[2]).value_or(0) : 0;
    if (rounds == 0 || game->game() == "oware" || game->game() == "toguz") {
        std::fputs("Usage: sowstone-fit RULES ROUNDS > engine/knowledge/weights/GAME.inc\n"
                   "Oware and Toguz have sowstone-train.\n",
                   stderr);
        return 2;
    }
    print(fitNetwork(*game, rounds), *game, rounds);
    return std::fflush(stdout) == 0 ? 0 : 1;
} catch (const std::exception& error) {
    std::fprintf(stderr, "sowstone-fit: %s\n", error.what());
    return 1;
}
