#include "app/rating/glicko.h"

#include <algorithm>
#include <cmath>
#include <numbers>

// Greek names and step numbers are those of Glickman's description.

namespace sowstone {
namespace {

constexpr double tau = 0.5;
constexpr double scale = 173.7178;
constexpr double tolerance = 0.000001;
constexpr Rating newcomer;

constexpr double squared(double x)
{
    return x * x;
}

/// Step 5: the root of Glickman's f, by the Illinois algorithm.
double nextVolatility(double sigma, double phi, double variance, double delta)
{
    const double start = std::log(squared(sigma));
    const double spread = squared(phi) + variance;
    const auto f = [&](double x) {
        const double ex = std::exp(x);
        return (ex * (squared(delta) - spread - ex) / (2 * squared(spread + ex))) -
               ((x - start) / squared(tau));
    };

    double a = start;
    double b = start - tau;
    if (squared(delta) > spread) {
        b = std::log(squared(delta) - spread);
    } else {
        while (f(b) < 0) {
            b -= tau;
        }
    }
    double fa = f(a);
    double fb = f(b);
    while (std::abs(b - a) > tolerance) {
        const double c = a + ((a - b) * fa / (fb - fa));
        const double fc = f(c);
        if (fc * fb <= 0) {
            a = b;
            fa = fb;
        } else {
            fa /= 2;
        }
        b = c;
        fb = fc;
    }
    return std::exp(a / 2);
}

} // namespace

Rating afterPeriod(const Rating& before, std::span<const RatedGame> games)
{
    // A result that is certain to the last bit would make the variance infinite.
    constexpr double leastChance = 1e-9;
    double information = 0;
    double surprise = 0;
    for (const RatedGame& game : games) {
        const double g = 1 / std::sqrt(1 + (3 * squared(game.opponent.deviation / scale / std::numbers::pi)));
        const double expected =
            std::clamp(1 / (1 + std::exp(-g * (before.value - game.opponent.value) / scale)), leastChance,
                       1 - leastChance);
        information += squared(g) * expected * (1 - expected);
        surprise += g * (game.score - expected);
    }
    const double phi = before.deviation / scale;
    const double sigma = nextVolatility(before.volatility, phi, 1 / information, surprise / information);
    // Nobody is less known than a newcomer, however many foregone games they play.
    const double nextPhi = std::min(1 / std::sqrt((1 / (squared(phi) + squared(sigma))) + information),
                                    newcomer.deviation / scale);
    return {.value = before.value + (scale * squared(nextPhi) * surprise),
            .deviation = scale * nextPhi,
            .volatility = sigma};
}

} // namespace sowstone
