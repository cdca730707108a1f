#include "engine/rules/editing.h"

#include "engine/language/definition.h"
#include "engine/language/keys.h"

#include <algorithm>

namespace sowstone {
namespace {

/// Without what leaves every game the same.
Mechanisms essenceOf(Mechanisms rules)
{
    rules.look = {};
    rules.starts = {};
    rules.rounds = rules.rounds.count == 1 ? RoundRules() : rules.rounds;
    return rules;
}

/// `game` with each house rule as `wanted` has it, as far as one can.
Rules withOptionsOf(Rules game, const Mechanisms& wanted)
{
    for (const detail::OptionDefinition& option : findGame(game.id())->definition().builtIn->options) {
        for (std::size_t value = 0; value < option.values.size(); ++value) {
            Mechanisms chosen = wanted;
            option.choose(chosen, value);
            if (chosen == wanted) {
                game = withOption(game, option.name, option.values[value]).value();
                break;
            }
        }
    }
    return game;
}

std::string idFor(std::string_view name)
{
    constexpr std::size_t longestId = 40;
    std::string id;
    for (const char letter : name.substr(0, longestId)) {
        if ((letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9')) {
            id += letter;
        } else if (letter >= 'A' && letter <= 'Z') {
            id += static_cast<char>(letter - 'A' + 'a');
        } else if (letter == ' ' && !id.empty() && id.back() != '-') {
            id += '-';
        }
    }
    id.erase(id.find_last_not_of('-') + 1);
    return id.empty() ? "mine" : id;
}

} // namespace

tl::expected<Rules, RulesError> withSettings(const Rules& rules, std::string_view settings)
{
    return detail::applySettings(rules.mechanisms(), settings).and_then([&rules](const Mechanisms& changed) {
        return readRulesFile(detail::canonicalText(rules.id(), rules.facts().name, changed));
    });
}

bool hasSettings(const Rules& rules, std::string_view settings)
{
    return detail::applySettings(rules.mechanisms(), settings) == rules.mechanisms();
}

tl::expected<Rules, RulesError> withName(const Rules& rules, std::string_view name)
{
    return readRulesFile(detail::canonicalText(idFor(name), name, rules.mechanisms()));
}

std::optional<Rules> builtInLike(const Rules& rules)
{
    const Mechanisms wanted = essenceOf(rules.mechanisms());
    std::vector<Rules> candidates;
    if (const Rules* namesake = findGame(rules.id())) {
        candidates.push_back(*namesake);
    }
    candidates.insert(candidates.end(), games().begin(), games().end());
    candidates.insert(candidates.end(), catalogue().begin(), catalogue().end());
    for (const Rules& game : candidates) {
        if (Rules nearest = withOptionsOf(game, rules.mechanisms());
            essenceOf(nearest.mechanisms()) == wanted) {
            return nearest;
        }
    }
    return std::nullopt;
}

int distanceBetween(const Rules& one, const Rules& other)
{
    const auto bearsOnPlay = [](const std::string& setting) {
        return !setting.starts_with("look.") && !setting.starts_with("starts.");
    };
    const bool justOneCaptures = one.mechanisms().captures.empty() != other.mechanisms().captures.empty();
    return static_cast<int>(std::ranges::count_if(differences(one, other), bearsOnPlay)) +
           (justOneCaptures ? 1 : 0);
}

std::string toRulesFile(const Rules& rules)
{
    return detail::fileText(rules.id(), rules.facts().name, rules.mechanisms());
}

} // namespace sowstone
