#pragma once

#include "engine/knowledge/network.h"
#include "engine/search/random.h"

#include <vector>

namespace sowstone::fit {

/// A position as a network sees it.
struct Sample {
    std::array<std::uint16_t, detail::Network::mostInputs> inputs{};
    std::uint8_t count = 0; ///< of the inputs
    std::uint8_t ownStones = 0;
    std::uint8_t opponentStones = 0;
    float toCome = 0; ///< the margin that the side to move went on to gain in its round, in stones

    [[nodiscard]] std::span<const std::uint16_t> active() const { return std::span(inputs).first(count); }
};

/// At least `count` positions from games that a short search with `network` plays against itself.
[[nodiscard]] std::vector<Sample> playSelf(const Rules& game, const detail::Network& network, std::size_t count,
                                           detail::Random& random);

} // namespace sowstone::fit
