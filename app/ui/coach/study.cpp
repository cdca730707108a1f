#include "app/ui/coach/study.h"

#include "app/words/player_words.h"

namespace sowstone {

Game gameUpTo(const Game& game, std::size_t ply)
{
    Game shortened(game.rules(), game.start());
    for (const Cell pit : game.line().first(ply)) {
        std::ignore = shortened.play(pit);
    }
    return shortened;
}

StoredGame studyOf(Game game, const Players& players)
{
    return {.game = std::move(game),
            .south = {.name = PlayerWords::name(players, Side::South)},
            .north = {.name = PlayerWords::name(players, Side::North)},
            .assisted = true};
}

} // namespace sowstone
