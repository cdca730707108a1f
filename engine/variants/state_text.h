#pragma once
// Not part of the stable interface.

#include "engine/rules/notation.h"
#include "engine/variants/variant.h"

#include <variant>

namespace sowstone {

/// The pits, the stores or hands, the side to move, and what else the game keeps: `…-0-0-S-r2N-m1:0`.
[[nodiscard]] std::string toString(const State& state);

/// One field of that text: `4`, `6H`, `C` or `d3`.
[[nodiscard]] std::string fieldOf(const State& state, Place place);

/// What is wrong with a position, beyond what `PositionError` can say.
struct StateFault {
    enum class Kind : std::uint8_t {
        NotInGame, ///< the mark or field in `text`
        MissingField,
        BadRound,
        BadSets,
        BadOwnership,
        MisplacedHouse,
        MisplacedTakasia,
        MisplacedMandarin,
        NoOpenPit,
        NoHands,
        DebtTooLarge,
    };
    Kind kind;
    std::string text{}; ///< the field at fault, or an example of the one that is missing
};

using StateError = std::variant<PositionError, StateFault>;

/// Reads a state as it is written. Start a `Contest` from it before play.
[[nodiscard]] tl::expected<State, StateError> parseState(std::string_view text, const Variant& variant);

} // namespace sowstone
