#include "engine/game/outcome.h"

#include <algorithm>
#include <array>

namespace sowstone {
namespace {

constexpr std::array<std::string_view, 7> reasonNames{"score", "no-move",  "resignation", "agreement",
                                                      "time",  "recorded", "abandoned"};

} // namespace

GameResult Outcome::result() const
{
    return resultOf(signFor(Side::South), 0);
}

int Outcome::signFor(Side side) const
{
    if (!winner) {
        return 0;
    }
    return winner == side ? 1 : -1;
}

std::string_view toString(Outcome::Reason reason)
{
    return reasonNames.at(static_cast<std::size_t>(reason));
}

std::optional<Outcome::Reason> parseOutcomeReason(std::string_view text)
{
    const auto index = std::ranges::find(reasonNames, text) - reasonNames.begin();
    return index == std::ssize(reasonNames) ? std::nullopt : std::optional(static_cast<Outcome::Reason>(index));
}

} // namespace sowstone
