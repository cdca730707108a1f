#pragma once

#include "engine/game/game_result.h"

#include <optional>
#include <string_view>

namespace sowstone {

/// How a game ended. Ratings, lists, records and the board all read this one value.
struct Outcome {
    enum class Reason : std::uint8_t {
        Score,  ///< played to its end, and the stones decide
        NoMove, ///< played to its end, under rules by which a player without a move loses
        Resignation,
        Agreement,
        Time,
        Recorded,  ///< a record says so, and not why
        Abandoned, ///< the winner claimed it in the other's absence; if both did, it is a draw
    };

    struct Score {
        int south;
        int north;

        friend bool operator==(const Score&, const Score&) = default;
    };

    std::optional<Side> winner{}; ///< nobody, in a draw
    Reason reason = Reason::Score;
    std::optional<Score> score{}; ///< in stones, where they were counted

    [[nodiscard]] GameResult result() const;
    /// 1 for a win, 0 for a draw and -1 for a loss.
    [[nodiscard]] int signFor(Side side) const;

    friend bool operator==(const Outcome&, const Outcome&) = default;
};

/// `score`, `no-move`, `resignation`, `agreement`, `time`, `recorded` or `abandoned`.
[[nodiscard]] std::string_view toString(Outcome::Reason reason);
[[nodiscard]] std::optional<Outcome::Reason> parseOutcomeReason(std::string_view text);

} // namespace sowstone
