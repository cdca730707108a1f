#pragma once

#include "engine/rules/rules.h"
#include "engine/search/random.h"

namespace sowstone::test {

/// A game that the language allows: the plainest or a built-in one on a small board, with keys changed at
/// random.
[[nodiscard]] Rules randomRules(detail::Random& random);

} // namespace sowstone::test
