#pragma once
// Not part of the stable interface.

#include "engine/rules/house_rules.h"
#include "engine/rules/text.h"

#include <algorithm>

namespace sowstone::detail {

inline tl::unexpected<RulesError> refuse(RulesError::Kind kind, std::string_view game,
                                         std::string_view option = {}, std::string_view value = {})
{
    return tl::unexpected(RulesError{
        .kind = kind, .game = std::string(game), .option = std::string(option), .value = std::string(value)});
}

/// Reads `game[:option=value,...]`, with `find` to look the game up.
template<class AnyRules>
tl::expected<AnyRules, RulesError> readRulesString(std::string_view text,
                                                   const AnyRules* (*find)(std::string_view))
{
    const std::size_t colon = text.find(':');
    const std::string_view key = trimmed(text.substr(0, colon));
    const AnyRules* game = find(key);
    if (game == nullptr) {
        return refuse(RulesError::Kind::UnknownGame, key);
    }
    if (colon == std::string_view::npos) {
        return *game;
    }

    AnyRules rules = *game;
    std::vector<std::string_view> seen;
    for (const std::string_view setting : split(text.substr(colon + 1), ',')) {
        const std::size_t equals = setting.find('=');
        const std::string_view option = trimmed(setting.substr(0, equals));
        if (equals == std::string_view::npos) {
            return refuse(RulesError::Kind::MissingValue, key, option);
        }
        if (std::ranges::find(seen, option) != seen.end()) {
            return refuse(RulesError::Kind::RepeatedOption, key, option);
        }
        seen.push_back(option);
        const auto changed = withOption(rules, option, trimmed(setting.substr(equals + 1)));
        if (!changed) {
            return changed;
        }
        rules = *changed;
    }
    return rules;
}

} // namespace sowstone::detail
