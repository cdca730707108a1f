#pragma once

// Results as people write them, in figures and in words.

#include "engine/game/record_reader.h"

namespace sowstone::ogn {

/// PGN's Result is only 1-0, 0-1 or 1/2-1/2, so this tag keeps one that was written in another way.
inline constexpr std::string_view recordedResultTag = "RecordedResult";

/// `1-0`, `26 - 22`, `26:22`, `0,5-0,5` or `½–½`.
struct StatedResult {
    Outcome outcome;    ///< as recorded
    std::string plain;  ///< as other programs read it: `1-0`, `26-22` or `1/2-1/2`
    std::size_t length; ///< in the text
};

/// The result that `text` begins with.
[[nodiscard]] std::optional<StatedResult> readResult(std::string_view text);
/// The stones if they were counted, and otherwise the points.
[[nodiscard]] std::string resultText(const Outcome& outcome);

/// What a phrase such as "North resigns", "draw agreed" or "time" says of a game's end.
struct ClosingWords {
    Outcome::Reason reason = Outcome::Reason::Recorded;
    std::optional<Outcome> outcome{}; ///< if it also says who won
};

/// Nothing unless every word of `text` belongs to such a phrase. `record` has the players' names.
[[nodiscard]] std::optional<ClosingWords> readClosingWords(std::string_view text, const Record& record);

/// The value of PGN's Termination tag; empty for a reason that needs none.
[[nodiscard]] std::string_view terminationOf(Outcome::Reason reason);

} // namespace sowstone::ogn
