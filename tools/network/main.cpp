// Trains the network of a built-in game as `learn` does, and prints its file for engine/eval/weights.

#include "engine/eval/model.h"
#include "engine/rules/house_rules.h"
#include "engine/rules/text.h"
#include "engine/training/train.h"

#include <fmt/format.h>

int main(int argc, char** argv)
try {
    using namespace sowstone;

    const auto rules = parseRules(argc == 3 ? argv[1] : "");
    const int seconds = rules ? parseCount(argv[2]).value_or(0) : 0;
    if (seconds == 0) {
        std::fputs("Usage: sowstone-network RULES SECONDS > engine/eval/weights/GAME.inc\n", stderr);
        return 2;
    }
    const auto [evaluation, positions] = detail::train(
        *rules, {.time = std::chrono::seconds(seconds), .work = std::numeric_limits<int>::max()}, 0);
    fmt::print("// Written by `sowstone-network {} {}`, from {} positions. Do not edit.\n{}", toString(*rules),
               seconds, positions, evaluation.model()->network().text());
    return std::fflush(stdout) == 0 ? 0 : 1;
} catch (const std::exception& error) {
    std::fprintf(stderr, "sowstone-network: %s\n", error.what());
    return 1;
}
