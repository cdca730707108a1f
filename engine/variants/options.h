#pragma once
// Not part of the stable interface.

#include "engine/rules/house_rules.h"
#include "engine/variants/variant.h"

namespace sowstone {

/// One option of a variant's rules string, as that variant has it.
struct Option {
    std::string_view name;
    std::vector<std::string_view> values;
    std::string_view value;

    friend bool operator==(const Option&, const Option&) = default;
};

/// Those that the variant's game takes, sorted by name.
[[nodiscard]] std::vector<Option> optionsOf(const Variant& variant);

/// `variant` with one option changed.
[[nodiscard]] tl::expected<Variant, RulesError> withOption(Variant variant, std::string_view option,
                                                           std::string_view value);

/// Reads `game[:option=value,...]`, for any game.
[[nodiscard]] tl::expected<Variant, RulesError> parseVariant(std::string_view text);

/// The canonical rules string: defaults left out, options sorted by name.
[[nodiscard]] std::string toString(const Variant& variant);

} // namespace sowstone
