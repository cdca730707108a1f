#pragma once

#include "engine/game/cpu.h"
#include "engine/search/match.h"

#include <stop_token>

namespace sowstone {

/// How games of some rules go.
struct Survey {
    /// A game is given up after this many moves.
    static constexpr int longestGame = 3000;

    Tally opener; ///< of the games that ended
    int unfinished = 0;
    int medianMoves = 0;
    int mostMoves = 0;

    [[nodiscard]] int games() const { return opener.count() + unfinished; }
};

struct SurveyOptions {
    int games = 1000; ///< fewer are played of rules under which they hardly end
    std::uint64_t seed = 0;
    std::optional<Cpu> player{}; ///< of both sides; without one, moves are random
    std::stop_token stop{};      ///< after which the result means nothing
};

[[nodiscard]] Survey survey(const Rules& rules, const SurveyOptions& options);

} // namespace sowstone
