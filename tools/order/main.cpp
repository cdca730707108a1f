// Fits the network of engine/solver/move_order.h, and prints its file for engine/knowledge/weights.
// See docs/development/solver.md.

#include "engine/rules/house_rules.h"
#include "engine/rules/text.h"
#include "engine/solver/endgame_builder.h"
#include "tools/order/adam.h"
#include "tools/order/choices.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <numeric>

namespace {

using namespace sowstone;
using detail::MoveOrder;
using learning::addTo;
using order::Choice;

constexpr std::size_t choicesPerRound = 50'000;
constexpr std::size_t choicesKept = 2'000'000;
constexpr int choicesPerBatch = 512;
constexpr int batchesPerRound = 1000;
constexpr double firstRate = 0.005;
constexpr double lastRate = 0.0002;

class Ranker {
public:
    explicit Ranker(detail::Random& random)
    {
        for (Row& row : m_rows) {
            row.randomise(random);
        }
    }

    /// Pulls the moves' chances of going first towards the cheap ones. Returns the logarithm of how many times
    /// the fewest nodes its own first move takes.
    double study(const Choice& choice)
    {
        const std::span options = std::span(choice.options).first(choice.count);
        std::array<Row::Units, detail::packedPits> units{};
        std::array<float, detail::packedPits> chances{};
        std::array<float, detail::packedPits> deserved{};
        for (int move = 0; move < choice.count; ++move) {
            for (const int input : options[move].inputs) {
                addTo(units[move], m_rows[input].weights, 1);
            }
            std::ranges::for_each(units[move], [](float& unit) { unit = std::max(unit, 0.0F); });
            const Row::Units& output = m_rows[options[move].outputRow].weights;
            chances[move] = std::inner_product(output.begin(), output.end(), units[move].begin(), 0.0F);
            deserved[move] = 1 / (options[move].nodes * options[move].nodes);
        }
        const std::span promises = std::span(chances).first(choice.count);
        const auto first = std::ranges::max_element(promises) - promises.begin();
        const float top = chances[first];
        std::ranges::for_each(promises, [top](float& chance) { chance = std::exp(chance - top); });
        const float allChances = std::reduce(chances.begin(), chances.end());
        const float allDeserved = std::reduce(deserved.begin(), deserved.end());
        for (int move = 0; move < choice.count; ++move) {
            pullAt(options[move], units[move], (deserved[move] / allDeserved) - (chances[move] / allChances));
        }
        return std::log(options[first].nodes / std::ranges::min(options, {}, &Choice::Option::nodes).nodes);
    }

    void step(float rate)
    {
        for (Row& row : m_rows) {
            row.step(rate, static_cast<float>(MoveOrder::maxWeight) / MoveOrder::one);
        }
    }

    void forgetPulls()
    {
        std::ranges::for_each(m_rows, [](Row& row) { row.pulls = {}; });
    }

    [[nodiscard]] std::vector<MoveOrder::Weights> rounded() const
    {
        std::vector<MoveOrder::Weights> rows(m_rows.size());
        for (std::size_t row = 0; row < rows.size(); ++row) {
            std::ranges::transform(m_rows[row].weights, rows[row].of.begin(),
                                   [](float weight) { return learning::whole(weight, MoveOrder::one); });
        }
        return rows;
    }

private:
    using Row = learning::AdamRow<MoveOrder::units>;

    void pullAt(const Choice::Option& option, const Row::Units& units, float pull)
    {
        Row& output = m_rows[option.outputRow];
        addTo(output.pulls, units, pull);
        Row::Units slopes = output.weights;
        for (std::size_t unit = 0; unit < units.size(); ++unit) {
            slopes[unit] = units[unit] > 0 ? slopes[unit] : 0;
        }
        for (const int input : option.inputs) {
            addTo(m_rows[input].pulls, slopes, pull);
        }
    }

    std::vector<Row> m_rows = std::vector<Row>(MoveOrder::rowCount);
};

/// Returns nothing unless the weights save nodes.
std::vector<MoveOrder::Weights> fitted(const Rules& rules, detail::PackedGame game, int tableStones, int rounds)
{
    detail::EndgameLayers endgames(game);
    while (endgames.stones() < tableStones) {
        buildNextLayer(endgames, game, 1, [](double /*done*/) {});
    }
    detail::Random random(0);
    Ranker ranker(random);
    std::vector<MoveOrder::Weights> rows;
    std::vector<Choice> kept;
    std::vector<double> wastes;
    for (int round = 0; round < rounds; ++round) {
        const auto fresh =
            order::gatherChoices(rules, endgames, MoveOrder(game, rows), choicesPerRound, random);
        double waste = 0;
        for (const Choice& choice : fresh) {
            waste += ranker.study(choice) / static_cast<double>(fresh.size());
            (kept.size() < choicesKept ? kept.emplace_back() : kept[random.below(choicesKept)]) = choice;
        }
        ranker.forgetPulls();
        for (int studied = 1; studied <= batchesPerRound * choicesPerBatch; ++studied) {
            ranker.study(kept[random.below(static_cast<int>(kept.size()))]);
            if (studied % choicesPerBatch == 0) {
                ranker.step(static_cast<float>(std::lerp(firstRate, lastRate, (round + 1.0) / rounds)));
            }
        }
        rows = ranker.rounded();
        wastes.push_back(std::exp(waste));
        fmt::print(stderr, "round {} of {}: first moves take {:.3f} times the fewest nodes in new proofs\n",
                   round + 1, rounds, wastes.back());
    }
    return wastes.back() - 1 < (wastes.front() - 1) / 2 ? rows : std::vector<MoveOrder::Weights>();
}

} // namespace

int main(int argc, char** argv)
try {
    const std::string_view key = argc == 4 ? argv[1] : "";
    const bool known = key == "kalah" || key == "mangala";
    const int tableStones = known ? parseCount(argv[2]).value_or(0) : 0;
    const int rounds = known ? parseCount(argv[3]).value_or(0) : 0;
    if (tableStones < 6 || tableStones > detail::maxLayerStones || rounds < 2) {
        fmt::print(
            stderr,
            "Usage: sowstone-order kalah|mangala TABLE_STONES ROUNDS > engine/knowledge/weights/GAME-order.inc\n"
            "TABLE_STONES is 6 to 30, and ROUNDS is 2 or more.\n");
        return 2;
    }
    const Rules& rules = *findGame(key);
    const auto rows = fitted(rules, *detail::packedGameOf(rules), tableStones, rounds);
    if (rows.empty()) {
        fmt::print(stderr, "The weights do not save half of what random ones waste.\n");
        return 1;
    }
    fmt::print("// Written by `sowstone-order {} {} {}`. Do not edit.\n", key, tableStones, rounds);
    for (const MoveOrder::Weights& weights : rows) {
        fmt::print("{{{}}},\n", fmt::join(weights.of, ","));
    }
    return std::fflush(stdout) == 0 ? 0 : 1;
} catch (const std::exception& error) {
    std::fprintf(stderr, "sowstone-order: %s\n", error.what());
    return 1;
}
