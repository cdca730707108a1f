#pragma once

#include "engine/search/random.h"
#include "engine/search/search.h"

namespace sowstone::detail {

/// Random openings that leave the game to the players. One that is decided already would hide their skill, and
/// with relays nearly all are.
class LevelOpenings {
public:
    /// A search of `nodes` says how level an opening is. Finding one takes up to 20 times that.
    LevelOpenings(const Rules& rules, std::uint64_t nodes);

    [[nodiscard]] Game draw(Random& random);

private:
    struct Candidate {
        Game game;
        int lead = 0;
    };

    [[nodiscard]] Candidate mostLevelOf(std::size_t count, Random& random);

    Rules m_rules;
    std::uint64_t m_nodes;
    Searcher m_judge;
};

} // namespace sowstone::detail
