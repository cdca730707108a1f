#include "app/storage/stored_game.h"

namespace sowstone {
namespace {

bool hasRating(const Player& player)
{
    return player.cpu ? player.cpu->kind == Cpu::Kind::Level : !player.name.isEmpty();
}

} // namespace

bool wouldBeRated(const Player& south, const Player& north)
{
    return hasRating(south) && hasRating(north) && !(south.cpu && north.cpu) && south.key() != north.key();
}

bool StoredGame::counts() const
{
    return !assisted && importedRecord.isEmpty() && game.start() == game.rules().start(game.start().toMove());
}

} // namespace sowstone
