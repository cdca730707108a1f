#include "engine/search/matrix_game.h"

#include <algorithm>
#include <numeric>

namespace sowstone::detail {
namespace {

using Numbers = std::vector<double>;

/// Even, if all are zero.
Numbers normalised(Numbers weights)
{
    const double sum = std::accumulate(weights.begin(), weights.end(), 0.0);
    for (double& weight : weights) {
        weight = sum > 0 ? weight / sum : 1 / static_cast<double>(weights.size());
    }
    return weights;
}

double dotProduct(const Numbers& a, const Numbers& b)
{
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

/// One side of the game.
class RegretMatcher {
public:
    explicit RegretMatcher(Payoffs payoffs)
        : m_payoffs(std::move(payoffs)), m_regrets(m_payoffs.size()), m_played(m_payoffs.size())
    {
    }

    [[nodiscard]] Numbers mix() const { return normalised(m_regrets); }
    [[nodiscard]] Numbers meanMix() const { return normalised(m_played); }

    [[nodiscard]] Numbers valuesAgainst(const Numbers& other) const
    {
        Numbers values;
        for (const Numbers& row : m_payoffs) {
            values.push_back(dotProduct(row, other));
        }
        return values;
    }

    void learnFrom(const Numbers& other, double weight)
    {
        const Numbers own = mix();
        const Numbers values = valuesAgainst(other);
        const double expected = dotProduct(own, values);
        for (std::size_t row = 0; row < own.size(); ++row) {
            m_regrets[row] = std::max(m_regrets[row] + values[row] - expected, 0.0);
            m_played[row] += weight * own[row];
        }
    }

private:
    Payoffs m_payoffs;
    Numbers m_regrets;
    Numbers m_played;
};

Payoffs forOtherPlayer(const Payoffs& payoffs)
{
    Payoffs turned(payoffs.front().size());
    for (const Numbers& row : payoffs) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            turned[column].push_back(-row[column]);
        }
    }
    return turned;
}

} // namespace

std::size_t Equilibrium::draw(Random& random) const
{
    // In whole hundredths, so that what the first guesses have left in the mix is never drawn.
    std::vector<std::size_t> lots;
    for (std::size_t row = 0; row < chances.size(); ++row) {
        lots.insert(lots.end(), static_cast<std::size_t>(100 * chances[row]), row);
    }
    return random.oneOf(lots);
}

Equilibrium solveMatrixGame(const Payoffs& payoffs)
{
    constexpr int iterations = 1000;
    RegretMatcher rows(payoffs);
    RegretMatcher columns(forOtherPlayer(payoffs));
    for (int iteration = 1; iteration <= iterations; ++iteration) {
        rows.learnFrom(columns.mix(), iteration);
        columns.learnFrom(rows.mix(), iteration);
    }
    return {rows.meanMix(), rows.valuesAgainst(columns.meanMix())};
}

} // namespace sowstone::detail
