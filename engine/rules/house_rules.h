#pragma once

#include "engine/rules/rules.h"

#include <tl/expected.hpp>

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace sowstone {

/// One option of a rules string, such as `capture` in `kalah:capture=empty`.
struct HouseRule {
    std::string_view name;
    std::vector<std::string_view> games; ///< those that take it; empty for all
    std::vector<std::string_view> values;
    /// Which of `values` the rules have now.
    std::size_t (*chosen)(const Rules&);
    void (*choose)(Rules&, std::size_t value);

    [[nodiscard]] bool appliesTo(const Rules& rules) const;
    [[nodiscard]] std::string_view valueIn(const Rules& rules) const { return values[chosen(rules)]; }
};

/// Every option, sorted by name.
[[nodiscard]] std::span<const HouseRule> houseRules();

/// The option with this name, or null.
[[nodiscard]] const HouseRule* findHouseRule(std::string_view name);

struct RulesError {
    enum class Kind : std::uint8_t {
        UnknownGame,
        MissingValue,
        UnknownOption,
        OptionNotInGame,
        RepeatedOption,
        BadValue,
    };
    Kind kind;
    std::string game;
    std::string option;
    std::string value;
};

/// `rules` with one option changed.
[[nodiscard]] tl::expected<Rules, RulesError> withOption(Rules rules, std::string_view option,
                                                         std::string_view value);

/// Reads `game[:option=value,...]`.
[[nodiscard]] tl::expected<Rules, RulesError> parseRules(std::string_view text);

/// The canonical rules string: defaults left out, options sorted by name.
[[nodiscard]] std::string toString(const Rules& rules);

} // namespace sowstone
