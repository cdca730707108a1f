#pragma once

#include "engine/knowledge/endgame_layers.h"
#include "engine/search/random.h"
#include "engine/solver/move_order.h"

namespace sowstone::order {

/// A node of a proof where the mover succeeds, with the moves that it could try first.
struct Choice {
    struct Option {
        detail::MoveOrder::Inputs inputs;
        std::uint16_t outputRow;
        float nodes; ///< of the whole proof, if this move goes first
    };
    std::array<Option, detail::packedPits> options;
    int count = 0;
};

/// At least `count` choices from the proofs of random openings under `rules`, as `order` searches them.
[[nodiscard]] std::vector<Choice> gatherChoices(const Rules& rules, const detail::EndgameLayers& endgames,
                                                const detail::MoveOrder& order, std::size_t count,
                                                detail::Random& random);

} // namespace sowstone::order
