#include "engine/rules/rules.h"

#include <algorithm>
#include <array>

namespace sowstone {
namespace {

// Every game must end: either each lap banks a stone (sowsOwnStore) or a repetition ends it.
constexpr std::array gameTable{
    Rules{.game = "kalah",
          .sowsOwnStore = true,
          .extraTurn = true,
          .ownPitCapture = OwnPitCapture::OppositeAndLastStone},
    Rules{.game = "ayo",
          .sowsOwnStore = true,
          .relay = true,
          .origin = Origin::Skipped,
          .ownPitCapture = OwnPitCapture::OppositeOnly},
    Rules{.game = "oware",
          .origin = Origin::Skipped,
          .opponentPitCapture = OpponentPitCapture::TwosAndThrees,
          .mustFeed = true,
          .ending = Ending::MajorityOrNoMove},
    Rules{.game = "avalanche", .sowsOwnStore = true, .extraTurn = true, .relay = true},
    Rules{.game = "congkak",
          .pits = 7,
          .stones = 7,
          .sowsOwnStore = true,
          .extraTurn = true,
          .relay = true,
          .ownPitCapture = OwnPitCapture::OppositeAndLastStone,
          .ending = Ending::BothRowsEmpty,
          .drawnClockwise = true},
    Rules{.game = "mangala",
          .sowsOwnStore = true,
          .extraTurn = true,
          .origin = Origin::TakesFirstStone,
          .ownPitCapture = OwnPitCapture::OppositeAndLastStone,
          .opponentPitCapture = OpponentPitCapture::Even,
          .leftovers = Leftovers::Emptier},
    Rules{.game = "toguz",
          .pits = 9,
          .stones = 9,
          .origin = Origin::TakesFirstStone,
          .opponentPitCapture = OpponentPitCapture::EvenOrTuzdyk,
          .ending = Ending::MajorityOrNoMove},
};

constexpr bool alwaysEnds(const Rules& rules)
{
    return rules.sowsOwnStore || (!rules.relay && rules.ending == Ending::MajorityOrNoMove);
}
static_assert(std::ranges::all_of(gameTable, alwaysEnds));

} // namespace

std::span<const Rules> games()
{
    return gameTable;
}

const Rules* findGame(std::string_view key)
{
    const auto found = std::ranges::find(games(), key, &Rules::game);
    return found == games().end() ? nullptr : &*found;
}

} // namespace sowstone
