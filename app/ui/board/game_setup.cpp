#include "app/ui/board/game_setup.h"

#include "app/words/error_words.h"
#include "app/words/player_words.h"

namespace sowstone {

tl::expected<StoredGame, QString> GameSetup::read() const
{
    const auto game = readGame(rules, position);
    // A computer stands in for an engine, since no name can clash with that.
    const QString standIn = Player{.cpu = Cpu{}}.toString();
    const auto players = PlayerWords::readPlayers(southEngine.isEmpty() ? south : standIn,
                                                  northEngine.isEmpty() ? north : standIn);
    if (!game || !players) {
        return tl::unexpected(game ? players.error() : game.error());
    }
    const auto southSeat = southEngine.isEmpty() ? players->south : Player::outsideEngine(southEngine, south);
    const auto northSeat = northEngine.isEmpty() ? players->north : Player::outsideEngine(northEngine, north);
    if (!southSeat || !northSeat) {
        return tl::unexpected(southSeat ? northSeat.error() : southSeat.error());
    }

    StoredGame stored{.game = *game, .south = *southSeat, .north = *northSeat};
    if (position.isEmpty() && !southFirst) {
        stored.game = Game(game->rules(), game->rules().start(Side::North));
    }
    if (clock.isEmpty()) {
        return stored;
    }
    return readTimeControl(clock).map([&stored](const TimeControl& control) {
        stored.clock = {.control = control};
        return stored;
    });
}

} // namespace sowstone
