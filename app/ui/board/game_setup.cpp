#include "app/ui/board/game_setup.h"

#include "app/text/error_words.h"
#include "app/text/player_words.h"
#include "app/text/start_choice.h"
#include "engine/game/starts.h"

#include <QRandomGenerator>

namespace sowstone {

tl::expected<StoredGame, QString> GameSetup::read() const
{
    StartChoice start{.position = position, .first = southFirst ? Side::South : Side::North};
    if (position.isEmpty()) {
        if (chosenRules().opening().together) {
            // The computer does not look at a choice, so the first is better left to its opponent.
            start.first = namesCpu(south.toStdString()) ? Side::North : Side::South;
        }
        start.randomSeed = randomStart && offersRandomStart()
                               ? std::optional(QRandomGenerator::global()->generate64())
                               : std::nullopt;
        start.headStart = std::clamp(headStart, -largestHeadStart(), largestHeadStart());
    }
    const auto game =
        readRules(rules).and_then([&start](const Rules& chosen) { return readStart(chosen, start); });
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

    StoredGame stored{.game = *game,
                      .south = *southSeat,
                      .north = *northSeat,
                      .assisted = kind != Standard,
                      .kind = static_cast<GameKind>(kind)};
    stored.limitCpuRatings();
    if (clock.isEmpty()) {
        return stored;
    }
    return readTimeControl(clock).map([&stored](const TimeControl& control) {
        stored.clock = {.control = control};
        return stored;
    });
}

bool GameSetup::offersRandomStart() const
{
    return chosenRules().mechanisms().starts.random;
}

int GameSetup::largestHeadStart() const
{
    return sowstone::largestHeadStart(chosenRules());
}

Rules GameSetup::chosenRules() const
{
    return readRules(rules).value_or(Rules());
}

} // namespace sowstone
