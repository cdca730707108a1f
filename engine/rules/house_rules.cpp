#include "engine/rules/house_rules.h"

#include "engine/language/definition.h"
#include "engine/language/keys.h"
#include "engine/rules/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <mutex>
#include <utility>

namespace sowstone {
namespace {

using detail::OptionDefinition;

std::span<const OptionDefinition> definedOptions(const Rules& rules)
{
    return rules.isBuiltIn() ? rules.definition().builtIn->options : std::span<const OptionDefinition>();
}

tl::unexpected<RulesError> refuseOption(RulesError::Kind kind, std::string_view game,
                                        std::string_view option = {}, std::string_view value = {})
{
    return tl::unexpected(RulesError{kind, std::string(game), std::string(option), std::string(value)});
}

bool isAnyGamesOption(std::string_view name)
{
    return std::ranges::any_of(games(), [name](const Rules& game) {
        return std::ranges::count(definedOptions(game), name, &OptionDefinition::name) > 0;
    });
}

Rules withChoices(const Rules& usual, std::vector<std::size_t> choices)
{
    if (choices == usual.definition().choices) {
        return usual;
    }
    detail::Definition changed = usual.definition();
    char separator = ':';
    for (std::size_t index = 0; const OptionDefinition& option : definedOptions(usual)) {
        if (const std::size_t value = choices[index++]; value != option.usual) {
            option.choose(changed.mechanisms, value);
            changed.text +=
                fmt::format("{}{}={}", std::exchange(separator, ','), option.name, option.values[value]);
        }
    }
    changed.choices = std::move(choices);
    return Rules(std::move(changed));
}

tl::expected<Rules, RulesError> readRulesString(std::string_view text)
{
    const std::size_t colon = text.find(':');
    const std::string_view id = trimmed(text.substr(0, colon));
    const Rules* game = findGame(id);
    if (game == nullptr) {
        return refuseOption(RulesError::Kind::UnknownGame, id);
    }
    tl::expected<Rules, RulesError> rules = *game;
    if (colon == std::string_view::npos) {
        return rules;
    }
    std::vector<std::string_view> seen;
    for (const std::string_view setting : split(text.substr(colon + 1), ',')) {
        const std::size_t equals = setting.find('=');
        const std::string_view option = trimmed(setting.substr(0, equals));
        if (equals == std::string_view::npos) {
            return refuseOption(RulesError::Kind::MissingValue, id, option);
        }
        if (std::ranges::count(seen, option) > 0) {
            return refuseOption(RulesError::Kind::RepeatedOption, id, option);
        }
        seen.push_back(option);
        if (rules = withOption(*rules, option, trimmed(setting.substr(equals + 1))); !rules) {
            break;
        }
    }
    return rules;
}

} // namespace

std::vector<HouseRule> houseRules(const Rules& rules)
{
    std::vector<HouseRule> all;
    for (const OptionDefinition& option : definedOptions(rules)) {
        const std::size_t chosen = rules.definition().choices[all.size()];
        all.push_back({option.name, {option.values.begin(), option.values.end()}, option.values[chosen]});
    }
    return all;
}

tl::expected<Rules, RulesError> withOption(const Rules& rules, std::string_view option, std::string_view value)
{
    using enum RulesError::Kind;
    const auto options = definedOptions(rules);
    const auto named = std::ranges::find(options, option, &OptionDefinition::name);
    if (named == options.end()) {
        return refuseOption(isAnyGamesOption(option) ? OptionNotInGame : UnknownOption, rules.id(), option,
                            value);
    }
    const auto found = std::ranges::find(named->values, value);
    if (found == named->values.end()) {
        return refuseOption(BadValue, rules.id(), option, value);
    }
    std::vector<std::size_t> choices = rules.definition().choices;
    choices[named - options.begin()] = found - named->values.begin();
    return withChoices(*findGame(rules.id()), std::move(choices));
}

std::vector<std::string> differences(const Rules& rules, const Rules& other)
{
    const std::size_t captures =
        std::max(rules.mechanisms().captures.size(), other.mechanisms().captures.size());
    std::vector<std::string> found;
    for (const detail::Key& key : detail::keys()) {
        for (std::size_t capture = 0; capture < (key.group == detail::captureGroup ? captures : 1); ++capture) {
            if (const detail::Setting own = settingOf(rules.mechanisms(), key, capture);
                own.value != settingOf(other.mechanisms(), key, capture).value) {
                found.push_back(own.text());
            }
        }
    }
    return found;
}

bool spellsOwnRules(std::string_view text)
{
    const std::size_t sign = text.find_first_of(":=");
    return sign != std::string_view::npos && text[sign] == '=' &&
           trimmed(text.substr(sign + 1)).starts_with('{');
}

tl::expected<Rules, RulesError> parseRules(std::string_view text)
{
    // A library's games have few rules among them, which so share their tables.
    constexpr std::size_t mostKept = 64;
    static std::mutex mutex;
    static std::map<std::string, Rules, std::less<>> kept;
    const std::scoped_lock lock(mutex);
    if (const auto found = kept.find(text); found != kept.end()) {
        return found->second;
    }
    auto rules = spellsOwnRules(text) ? readRulesFile(text) : readRulesString(text);
    if (rules && text.size() <= maxRulesFileBytes) {
        if (kept.size() == mostKept) {
            kept.clear();
        }
        kept.emplace(text, *rules);
    }
    return rules;
}

tl::expected<Rules, RulesError> readRulesFile(std::string_view text)
{
    return detail::readDefinition(text, false).map([](detail::Definition read) {
        return Rules(std::move(read));
    });
}

std::string toString(const Rules& rules)
{
    return rules.definition().text;
}

} // namespace sowstone
