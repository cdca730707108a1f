#pragma once

#include "engine/rules/house_rules.h"

namespace sowstone {

/// `rules` with so many stones in each pit, where that is a house rule.
[[nodiscard]] inline Rules withStones(const Rules& rules, int stones)
{
    return withOption(rules, "stones", std::to_string(stones)).value_or(rules);
}

} // namespace sowstone
