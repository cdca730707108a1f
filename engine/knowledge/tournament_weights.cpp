#include "engine/knowledge/tournament_network.h"

namespace sowstone::detail {
namespace {

constexpr TournamentNetwork::Row owareRows[]{
#include "engine/knowledge/weights/oware.inc"
};
constexpr TournamentNetwork::Row toguzRows[]{
#include "engine/knowledge/weights/toguz.inc"
};
static_assert(std::size(owareRows) ==
              TournamentNetwork::firstInputRow + TournamentInputs<TournamentGame::Oware>::count);
static_assert(std::size(toguzRows) ==
              TournamentNetwork::firstInputRow + TournamentInputs<TournamentGame::Toguz>::count);

} // namespace

TournamentNetwork TournamentNetwork::builtIn(TournamentGame game)
{
    return game == TournamentGame::Oware ? TournamentNetwork{owareRows} : TournamentNetwork{toguzRows};
}

} // namespace sowstone::detail
