#pragma once

#include "engine/rules/house_rules.h"

namespace sowstone::ogn {

/// Reads a Variant or Rules tag: a rules string, in which the game may go by any of its names.
[[nodiscard]] tl::expected<Rules, RulesError> rulesOfVariant(std::string_view variant);
/// The Variant tag that `rulesOfVariant` takes for these rules and no others. A player's own need a Rules tag
/// too.
[[nodiscard]] std::string variantOf(const Rules& rules);

} // namespace sowstone::ogn
