#pragma once

#include "engine/game/game.h"

namespace sowstone {

/// The mandarins that have been captured in this round. A position counts each as so many stones in a store,
/// and the board shows the mandarin in their place for as long as that store could still pay for it.
class Trophies {
public:
    /// After `ply` moves.
    [[nodiscard]] static Trophies of(const Game& game, std::size_t ply);

    void note(const Event& event);

    /// By whose store the mandarin of `square` lies.
    [[nodiscard]] std::optional<Side> holder(Cell square, const Position& position) const;
    /// `position` without the stones that those mandarins stand for.
    [[nodiscard]] Position looseStones(const Position& position) const;

private:
    struct Trophy {
        Cell square;
        Side taker;
        int worth;
    };

    [[nodiscard]] std::vector<Trophy> kept(const Position& position) const;

    std::vector<Trophy> m_taken;
};

} // namespace sowstone
