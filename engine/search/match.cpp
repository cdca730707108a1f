#include "engine/search/match.h"

#include <algorithm>
#include <cmath>

namespace sowstone {

void Tally::add(int margin)
{
    wins += margin > 0 ? 1 : 0;
    draws += margin == 0 ? 1 : 0;
    losses += margin < 0 ? 1 : 0;
}

double Tally::score() const
{
    return count() == 0 ? 0.5 : (wins + (draws / 2.0)) / count();
}

Tally::Interval Tally::interval() const
{
    constexpr double z = 1.96; // 95% of a normal distribution lies within this many deviations
    const double n = count();
    const double centre = ((n * score()) + (z * z / 2)) / (n + (z * z));
    const double reach = z * std::sqrt((n * score() * (1 - score())) + (z * z / 4)) / (n + (z * z));
    return {.low = std::max(centre - reach, 0.0), .high = std::min(centre + reach, 1.0)};
}

} // namespace sowstone
