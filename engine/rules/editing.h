// Making new rules from others. Whatever these return, a rules file can say.
#pragma once

#include "engine/rules/house_rules.h"

namespace sowstone {

/// A player's own game that is `rules` with some keys set, as in `sow.relay = "last"`, one to a line. A key of
/// `capture` is about the first way to capture, and `capture` itself replaces all of them.
[[nodiscard]] tl::expected<Rules, RulesError> withSettings(const Rules& rules, std::string_view settings);

/// Whether those settings would change nothing.
[[nodiscard]] bool hasSettings(const Rules& rules, std::string_view settings);

/// The same rules as a player's own game of this name. Its id is made from that.
[[nodiscard]] tl::expected<Rules, RulesError> withName(const Rules& rules, std::string_view name);

/// The built-in game, with any house rules, that is played just so, whatever its board looks like.
[[nodiscard]] std::optional<Rules> builtInLike(const Rules& rules);

/// How many keys two games differ in, leaving out their looks.
[[nodiscard]] int distanceBetween(const Rules& one, const Rules& other);

/// A rules file with a line for each group of keys.
[[nodiscard]] std::string toRulesFile(const Rules& rules);

} // namespace sowstone
