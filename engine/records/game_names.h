#pragma once

// Not part of the stable interface.

#include "engine/variants/options.h"

namespace sowstone::ogn {

/// Reads a Variant tag: a rules string, in which the game may go by any of its names.
[[nodiscard]] tl::expected<Variant, RulesError> rulesOfVariant(std::string_view variant);

} // namespace sowstone::ogn
