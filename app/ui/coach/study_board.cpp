#include "app/ui/coach/study_board.h"

#include "app/text/player_words.h"

namespace sowstone {

StoredGame studyOf(Game game, const Players& players)
{
    return {.game = std::move(game),
            .south = {.name = PlayerWords::name(players, Side::South)},
            .north = {.name = PlayerWords::name(players, Side::North)},
            .assisted = true};
}

} // namespace sowstone
