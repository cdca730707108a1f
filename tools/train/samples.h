#pragma once

#include "engine/knowledge/tournament_network.h"
#include "engine/search/random.h"
#include "engine/search/search.h"

#include <vector>

namespace sowstone::train {

using detail::TournamentGame;

/// A board, and what became of it for its mover.
template<TournamentGame Game>
struct Sample {
    detail::TournamentInputs<Game>::Active inputs;
    float toCome; ///< stones of margin
    float result; ///< from 0 for a loss to 1 for a win
};

/// At least `count` boards from games that `network` plays against itself, with a search within `limits`.
template<TournamentGame Game>
[[nodiscard]] std::vector<Sample<Game>> playSelf(detail::TournamentNetwork network, SearchOptions limits,
                                                 std::size_t count, detail::Random& random);

} // namespace sowstone::train
