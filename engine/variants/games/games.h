#pragma once
// The rules of a round of each game, a file for each. Not part of the stable interface.

#include "engine/variants/family.h"

namespace sowstone::detail {

/// Every game that is a `Rules`.
[[nodiscard]] const Family& firstFamily();

// On two rows.
[[nodiscard]] const Family& ayoayo();
[[nodiscard]] const Family& burntCongkak();
[[nodiscard]] const Family& namnam();
[[nodiscard]] const Family& oanquan();
[[nodiscard]] const Family& ouril();
[[nodiscard]] const Family& pallanguzhi();
[[nodiscard]] const Family& songo();

// On four rows. Without hands and houses, Bao is the learner's game.
[[nodiscard]] const Family& bao();
[[nodiscard]] const Family& omweso();

} // namespace sowstone::detail
