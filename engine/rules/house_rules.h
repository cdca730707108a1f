#pragma once

#include "engine/rules/rules.h"

#include <tl/expected.hpp>

namespace sowstone {

/// The most bytes of a rules file.
inline constexpr std::size_t maxRulesFileBytes = 16'384;

/// One option of a rules string, such as `capture` in `kalah:capture=empty`, as some rules have it. Its text
/// lives as long as the program.
struct HouseRule {
    std::string_view name;
    std::vector<std::string_view> values;
    std::string_view value;

    friend bool operator==(const HouseRule&, const HouseRule&) = default;
};

/// Those that the game takes, sorted by name. A player's own game has none.
[[nodiscard]] std::vector<HouseRule> houseRules(const Rules& rules);

struct RulesError {
    enum class Kind : std::uint8_t {
        // In a rules string.
        UnknownGame,
        MissingValue,
        UnknownOption,
        OptionNotInGame,
        RepeatedOption,
        BadValue,
        // In a rules file, where `option` is a key such as `sow.relay`.
        TooLarge,
        NotToml,       ///< `value` says why, in English
        NotOneGame,    ///< `option` is the first key too many, and `allowed` what may have been meant
        BadId,         ///< which is in `game`
        UnknownKey,    ///< and not one of `allowed`
        BadSetting,    ///< it cannot be `value`, but only one of `allowed`
        Conflict,      ///< `option` and `value` are two settings, as `key = value`, that do not go together
        BadStoneCount, ///< the game would have `value` stones, and not 1 to the number in `allowed`
    };

    Kind kind;
    std::string game{};
    std::string option{};
    std::string value{};
    std::vector<std::string> allowed{}; ///< each as a file would have it, and a range of numbers as `1…16`
    int line = 0;
};

/// `rules` with one option changed.
[[nodiscard]] tl::expected<Rules, RulesError> withOption(const Rules& rules, std::string_view option,
                                                         std::string_view value);

/// Reads a rules string, as `toString` writes them. It opens no file.
[[nodiscard]] tl::expected<Rules, RulesError> parseRules(std::string_view text);

/// Reads the UTF-8 text of a rules file, as a player's own game.
[[nodiscard]] tl::expected<Rules, RulesError> readRulesFile(std::string_view text);

/// The canonical rules string. For a built-in game that is `game[:option=value,...]`, with defaults left out
/// and options sorted by name. For a player's own it is a whole rules file on one line: `id={name="…",…}`.
[[nodiscard]] std::string toString(const Rules& rules);

/// The settings of `rules` that `other` does not share, each as `key = value`.
[[nodiscard]] std::vector<std::string> differences(const Rules& rules, const Rules& other);

/// Whether `text` sets out to be the rules string of a player's own game, rightly or not.
[[nodiscard]] bool spellsOwnRules(std::string_view text);

} // namespace sowstone
