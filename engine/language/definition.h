#pragma once

#include "engine/rules/house_rules.h"

#include <functional>

namespace sowstone::detail {

/// A house rule of a built-in game, and what each of its values makes of the mechanisms.
struct OptionDefinition {
    std::string name;
    std::vector<std::string> values;
    std::size_t usual = 0;
    std::function<void(Mechanisms&, std::size_t value)> choose;
};

/// What only the file of a built-in game may say.
struct BuiltIn {
    int order = 0;
    bool shortNotation = false; ///< a finished position keeps its marks, and names no result that its pits show
    std::vector<OptionDefinition> options{}; ///< sorted by name
    std::vector<std::string> lesson{};
};

/// A rules file as it was read, with any house rules.
struct Definition {
    std::string id{};
    RulesFacts facts{};
    Mechanisms mechanisms{};
    std::shared_ptr<const BuiltIn> builtIn{}; ///< null for a player's own
    std::vector<std::size_t> choices{};       ///< of the values of its options
    std::string text{};                       ///< the canonical rules string

    [[nodiscard]] bool hasShortNotation() const { return builtIn && builtIn->shortNotation; }
};

/// The files of engine/games, and those of its catalogue, as the build took them in.
[[nodiscard]] std::span<const std::string_view> principalGameTexts();
[[nodiscard]] std::span<const std::string_view> catalogueTexts();

/// As `withSettings` describes. Whether the keys then go together is not checked.
[[nodiscard]] tl::expected<Mechanisms, RulesError> applySettings(Mechanisms rules, std::string_view settings);

/// `isBuiltIn` allows the keys of `BuiltIn`.
[[nodiscard]] tl::expected<Definition, RulesError> readDefinition(std::string_view text, bool isBuiltIn);

} // namespace sowstone::detail
