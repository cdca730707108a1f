#include "engine/rules/house_rules.h"

#include "engine/rules/rules_string.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace sowstone {
namespace {

template<int Rules::* Field>
HouseRule countRule(std::string_view name, std::size_t most)
{
    static constexpr std::array<std::string_view, 12> numbers{"1", "2", "3", "4",  "5",  "6",
                                                              "7", "8", "9", "10", "11", "12"};
    const auto values = std::span(numbers).first(most);
    return {.name = name,
            .games = {},
            .values = {values.begin(), values.end()},
            .chosen = [](const Rules& rules) { return static_cast<std::size_t>(rules.*Field - 1); },
            .choose = [](Rules& rules, std::size_t value) { rules.*Field = static_cast<int>(value) + 1; }};
}

template<auto Field, auto... Choices>
HouseRule choiceRule(std::string_view name, std::initializer_list<std::string_view> games,
                     std::initializer_list<std::string_view> values)
{
    static constexpr std::array choices{Choices...};
    return {.name = name,
            .games = games,
            .values = values,
            .chosen =
                [](const Rules& rules) {
                    return static_cast<std::size_t>(std::ranges::find(choices, rules.*Field) - choices.begin());
                },
            .choose = [](Rules& rules, std::size_t value) { rules.*Field = choices.at(value); }};
}

} // namespace

bool HouseRule::appliesTo(const Rules& rules) const
{
    return games.empty() || std::ranges::find(games, rules.game) != games.end();
}

std::span<const HouseRule> houseRules()
{
    static const std::array table{
        choiceRule<&Rules::ownPitCapture, OwnPitCapture::OppositeAndLastStone,
                   OwnPitCapture::EvenWithEmptyOpposite, OwnPitCapture::None>("capture", {"kalah"},
                                                                              {"standard", "empty", "none"}),
        choiceRule<&Rules::grandSlam, GrandSlam::CapturesNothing, GrandSlam::Forbidden>(
            "grand-slam", {"oware"}, {"no-capture", "forbidden"}),
        choiceRule<&Rules::leftovers, Leftovers::Owner, Leftovers::Emptier>("leftovers", {"kalah", "avalanche"},
                                                                            {"owner", "emptier"}),
        countRule<&Rules::pits>("pits", maxPits),
        countRule<&Rules::stones>("stones", 12),
    };
    return table;
}

const HouseRule* findHouseRule(std::string_view name)
{
    const auto found = std::ranges::find(houseRules(), name, &HouseRule::name);
    return found == houseRules().end() ? nullptr : &*found;
}

tl::expected<Rules, RulesError> withOption(Rules rules, std::string_view option, std::string_view value)
{
    const HouseRule* rule = findHouseRule(option);
    if (rule == nullptr) {
        return detail::refuse(RulesError::Kind::UnknownOption, rules.game, option, value);
    }
    if (!rule->appliesTo(rules)) {
        return detail::refuse(RulesError::Kind::OptionNotInGame, rules.game, option, value);
    }
    const auto found = std::ranges::find(rule->values, value);
    if (found == rule->values.end()) {
        return detail::refuse(RulesError::Kind::BadValue, rules.game, option, value);
    }
    rule->choose(rules, static_cast<std::size_t>(found - rule->values.begin()));
    return rules;
}

tl::expected<Rules, RulesError> parseRules(std::string_view text)
{
    return detail::readRulesString(text, findGame);
}

std::string toString(const Rules& rules)
{
    std::string text(rules.game);
    const Rules* usual = findGame(rules.game);
    char separator = ':';
    for (const HouseRule& rule : houseRules()) {
        if (usual != nullptr && rule.appliesTo(rules) && rule.chosen(rules) != rule.chosen(*usual)) {
            text += fmt::format("{}{}={}", separator, rule.name, rule.valueIn(rules));
            separator = ',';
        }
    }
    return text;
}

} // namespace sowstone
