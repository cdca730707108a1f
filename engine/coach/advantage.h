#pragma once

#include "engine/coach/analyst.h"
#include "engine/coach/explanation.h"

namespace sowstone {

/// What a good move wins or avoids, which a weaker one does not.
struct Advantage {
    Explanation why{};
    bool isOverNextBest = false; ///< no other move is better than the weaker one
};

/// For a legal move that `reasonFor` has nothing to say of. Its line is compared with those of the best few
/// moves that are weaker, until one shows a reason which a search at the ends of both lines bears out. It takes
/// one or two million nodes.
[[nodiscard]] Advantage advantageOf(Analyst& analyst, const Game& game, const Move& move,
                                    const std::stop_token& stop = {});

} // namespace sowstone
