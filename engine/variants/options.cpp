#include "engine/variants/options.h"

#include "engine/rules/rules_string.h"

#include <fmt/format.h>

namespace sowstone {
namespace {

/// An option beyond the house rules of `games()`. Its values are numbers, or else stand for their own indices.
struct OptionRow {
    std::string_view name;
    std::string_view games;
    std::string_view values;
    int (*get)(const Variant&);
    void (*set)(Variant&, int);

    [[nodiscard]] bool appliesTo(const Variant& variant) const
    {
        return std::ranges::count(splitWords(games), variant.game()) != 0;
    }
    [[nodiscard]] int meaningOf(std::string_view value) const
    {
        const std::vector<std::string_view> all = splitWords(values);
        return parseCount(value).value_or(std::ranges::find(all, value) - all.begin());
    }
};

template<auto Field>
constexpr OptionRow optionOver(std::string_view name, std::string_view games, std::string_view values)
{
    return {name, games, values, [](const Variant& variant) { return static_cast<int>(variant.*Field); },
            [](Variant& variant, int value) {
                variant.*Field = static_cast<std::remove_reference_t<decltype(variant.*Field)>>(value);
            }};
}

constexpr std::array optionTable{
    optionOver<&Variant::mandarinWorth>("mandarin", "oanquan", "10 5"),
    optionOver<&Variant::sowerTakesFours>("pasu", "pallanguzhi", "owner sower"),
    optionOver<&Variant::pie>("pie", "kalah", "off on"),
    optionOver<&Variant::rounds>("rounds", "congkak namnam pallanguzhi",
                                 "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20"),
    optionOver<&Variant::rounds>("sets", "mangala", "1 3 5"),
    OptionRow{"stones", "pallanguzhi", "6 5", [](const Variant& variant) { return variant.base.stones; },
              [](Variant& variant, int stones) { variant.base.stones = stones; }},
    optionOver<&Variant::protectsYoungMandarins>("young-mandarin", "oanquan", "capturable protected"),
};

bool hasHouseRules(const Variant& variant)
{
    return findGame(variant.game()) != nullptr;
}

} // namespace

std::vector<Option> optionsOf(const Variant& variant)
{
    std::vector<Option> options;
    for (const HouseRule& rule : houseRules()) {
        if (hasHouseRules(variant) && rule.appliesTo(variant.base)) {
            options.push_back({rule.name, rule.values, rule.valueIn(variant.base)});
        }
    }
    for (const OptionRow& row : optionTable) {
        if (row.appliesTo(variant)) {
            const std::vector<std::string_view> values = splitWords(row.values);
            const auto meaning = [&row](std::string_view value) { return row.meaningOf(value); };
            options.push_back({row.name, values, *std::ranges::find(values, row.get(variant), meaning)});
        }
    }
    std::ranges::sort(options, {}, &Option::name);
    return options;
}

tl::expected<Variant, RulesError> withOption(Variant variant, std::string_view option, std::string_view value)
{
    using enum RulesError::Kind;
    const auto* row = std::ranges::find(optionTable, option, &OptionRow::name);
    if (row != optionTable.end() && row->appliesTo(variant)) {
        if (std::ranges::count(splitWords(row->values), value) == 0) {
            return detail::refuse(BadValue, variant.game(), option, value);
        }
        row->set(variant, row->meaningOf(value));
        return variant;
    }
    const bool isHouseRule = findHouseRule(option) != nullptr;
    if (!isHouseRule || !hasHouseRules(variant)) {
        const bool known = isHouseRule || row != optionTable.end();
        return detail::refuse(known ? OptionNotInGame : UnknownOption, variant.game(), option, value);
    }
    return withOption(variant.base, option, value).map([&variant](const Rules& base) {
        variant.base = base;
        return variant;
    });
}

tl::expected<Variant, RulesError> parseVariant(std::string_view text)
{
    return detail::readRulesString(text, findVariant);
}

std::string toString(const Variant& variant)
{
    std::string text(variant.game());
    const Variant* usual = findVariant(variant.game());
    if (usual == nullptr || *usual == variant) {
        return text;
    }
    const std::vector<Option> defaults = optionsOf(*usual);
    char separator = ':';
    for (const Option& option : optionsOf(variant)) {
        if (std::ranges::count(defaults, option) == 0) {
            text += fmt::format("{}{}={}", std::exchange(separator, ','), option.name, option.value);
        }
    }
    return text;
}

} // namespace sowstone
