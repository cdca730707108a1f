// Tunes the weights of engine/solver/move_order.h by simultaneous perturbation (SPSA), and prints them.
// See docs/development/solver.md.

#include "engine/rules/house_rules.h"
#include "engine/rules/text.h"
#include "engine/solver/endgames.h"
#include "tools/order/proof_cost.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>

namespace {

using namespace sowstone;
using detail::OrderWeights;

constexpr int problemsPerRound = 4;
constexpr int problemsToJudgeBy = 200;
/// How far each weight is moved to feel the slope. Much less would seldom change the order of two moves.
constexpr double probe = 60;
/// How far each weight moves when one probe takes e times the nodes of the other.
constexpr double firstStep = 30;
constexpr double lastStep = 5;

constexpr std::size_t weightCount = sizeof(OrderWeights) / sizeof(int);
using WholeWeights = std::array<int, weightCount>;
using Point = std::array<double, weightCount>;

Point moved(Point point, const Point& direction, double distance)
{
    std::ranges::transform(point, direction, point.begin(),
                           [=](double at, double way) { return at + (way * distance); });
    return point;
}

OrderWeights weightsAt(const Point& point)
{
    WholeWeights whole{};
    std::ranges::transform(point, whole.begin(),
                           [](double weight) { return static_cast<int>(std::lround(weight)); });
    return std::bit_cast<OrderWeights>(whole);
}

/// In logarithms, so that one hard problem does not drown the others.
double meanLogarithm(const std::vector<std::uint64_t>& nodes)
{
    double sum = 0;
    for (const std::uint64_t count : nodes) {
        sum += std::log1p(static_cast<double>(count));
    }
    return sum / static_cast<double>(nodes.size());
}

OrderWeights tuned(const OrderWeights& start, order::ProofCost& cost, int stones, int rounds,
                   detail::Random& random)
{
    Point point{};
    std::ranges::copy(std::bit_cast<WholeWeights>(start), point.begin());
    for (int round = 0; round < rounds; ++round) {
        Point direction{};
        std::ranges::generate(direction, [&random] { return random.below(2) == 0 ? -1.0 : 1.0; });
        const std::vector<order::Problem> problems = cost.problems(problemsPerRound, stones, random);
        const auto costAt = [&](double distance) {
            return meanLogarithm(cost.nodes(problems, weightsAt(moved(point, direction, distance))));
        };
        const double step = std::lerp(firstStep, lastStep, (round + 1.0) / rounds);
        point = moved(point, direction, step * (costAt(-probe) - costAt(probe)));
    }
    return weightsAt(point);
}

std::string toSource(const OrderWeights& weights)
{
    const auto list = [](const auto& numbers) { return fmt::format("{{{}}}", fmt::join(numbers, ", ")); };
    const auto row = [&list](const detail::RowWeights& ofRow) {
        return list(std::bit_cast<std::array<int, sizeof ofRow / sizeof(int)>>(ofRow));
    };
    return fmt::format("{{{}, {}, {}, {}, {}, {}}}", weights.movesAgain, weights.pitWhenMovingAgain,
                       list(weights.pit), row(weights.ownWhenMovingAgain), row(weights.own),
                       row(weights.other));
}

} // namespace

int main(int argc, char** argv)
try {
    const auto rules = parseRules(argc == 6 ? argv[1] : "");
    const auto game = rules ? detail::packedGameOf(*rules) : std::nullopt;
    const int stones = game ? parseCount(argv[2]).value_or(0) : 0;
    const int rounds = game ? parseCount(argv[3]).value_or(0) : 0;
    const std::string_view from = game ? argv[4] : "";
    constexpr int fewestStones = 8;
    if (stones < fewestStones || rounds == 0 || (from != "zero" && from != "present")) {
        fmt::print(stderr,
                   "Usage: sowstone-order RULES STONES_IN_PLAY ROUNDS zero|present TABLES_FOLDER\n"
                   "RULES is kalah, kalah:capture=empty, avalanche or ayo. STONES_IN_PLAY is 8 or more.\n");
        return 2;
    }
    // As in play, where the tables reach about half way from the start.
    const int tableStones = std::min(stones / 2, recommendedEndgameStones(*rules));
    if (!buildEndgames(argv[5], *rules, tableStones)) {
        fmt::print(stderr, "Could not build endgame tables in {}.\n", argv[5]);
        return 1;
    }
    order::ProofCost cost(*rules, argv[5], tableStones);
    detail::Random random(0);
    const std::vector<order::Problem> unseen = cost.problems(problemsToJudgeBy, stones, random);
    const auto judge = [&](const char* name, const OrderWeights& weights) {
        const std::vector<std::uint64_t> nodes = cost.nodes(unseen, weights);
        const std::uint64_t all = std::reduce(nodes.begin(), nodes.end());
        fmt::print(stderr, "{} weights: {} nodes for {} other positions\n", name, all, nodes.size());
        return all;
    };

    const std::uint64_t present = judge("present", orderWeightsOf(*game));
    const std::uint64_t before = from == "zero" ? judge("zero", {}) : present;
    const OrderWeights weights =
        tuned(from == "zero" ? OrderWeights{} : orderWeightsOf(*game), cost, stones, rounds, random);
    if (judge("tuned", weights) >= before) {
        fmt::print(stderr, "They are no better than those that it started from.\n");
        return 1;
    }
    fmt::print("{}\n", toSource(weights));
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
