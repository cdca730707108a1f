#include "app/model/game_kind.h"

#include <algorithm>
#include <array>

namespace sowstone {

namespace {

constexpr std::array kindNames{"standard", "coached", "family", "tournament"};

} // namespace

QString nameOf(GameKind kind)
{
    return kindNames.at(static_cast<std::size_t>(kind));
}

GameKind gameKindNamed(const QString& name)
{
    const auto* found = std::find(kindNames.begin(), kindNames.end(), name);
    return found == kindNames.end() ? GameKind::Standard : static_cast<GameKind>(found - kindNames.begin());
}

} // namespace sowstone
