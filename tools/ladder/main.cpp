// Measures a game's ladder, and prints its line for engine/search/ladders.inc.

#include "engine/rules/house_rules.h"
#include "engine/rules/text.h"
#include "engine/training/measure.h"

#include <fmt/format.h>

int main(int argc, char** argv)
try {
    using namespace sowstone;
    using namespace std::chrono_literals;
    constexpr int mostPairs = 500;
    constexpr auto topLevelTime = 50ms; // its own would take hours for each game

    const auto rules = parseRules(argc == 3 ? argv[1] : "");
    const int seconds = rules ? parseCount(argv[2]).value_or(0) : 0;
    if (seconds == 0) {
        std::fputs("Usage: sowstone-ladder RULES SECONDS\n", stderr);
        return 2;
    }
    const Ladder ladder = detail::measureLadder(*rules, Evaluation::fitted(*rules),
                                                {.time = std::chrono::seconds(seconds), .work = mostPairs},
                                                {.topLevelTime = topLevelTime});
    fmt::print("{{\"{}\", \"{}\"}},\n", toString(*rules), ladder.text());
    return std::fflush(stdout) == 0 ? 0 : 1;
} catch (const std::exception& error) {
    std::fprintf(stderr, "sowstone-ladder: %s\n", error.what());
    return 1;
}
