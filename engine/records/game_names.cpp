#include "engine/records/game_names.h"

#include "engine/records/characters.h"

#include <algorithm>
#include <map>

namespace sowstone::ogn {
namespace {

/// In small letters, and without spaces and hyphens.
std::string comparableName(std::string_view name)
{
    std::string plain = lowered(name);
    std::erase_if(plain, [](char c) { return std::string_view(" -_()").find(c) != std::string_view::npos; });
    return plain;
}

std::string unmistakableName(const Rules& game)
{
    return std::string(game.id()) + " (catalogue)";
}

/// Of two games with one name, a principal one has it.
std::map<std::string, std::string_view> idsByName()
{
    std::map<std::string, std::string_view> ids;
    for (const std::span<const Rules> list : {games(), catalogue()}) {
        for (const Rules& game : list) {
            ids.emplace(comparableName(game.id()), game.id());
            ids.emplace(comparableName(game.facts().name), game.id());
        }
        for (const Rules& game : list) {
            for (const std::string& name : game.facts().otherNames) {
                ids.emplace(comparableName(name), game.id());
            }
        }
    }
    for (const Rules& game : catalogue()) {
        ids.emplace(comparableName(unmistakableName(game)), game.id());
    }
    return ids;
}

} // namespace

std::string variantOf(const Rules& rules)
{
    // A player's own game may have the name of another, by whose rules no program is to replay it.
    if (!rules.isBuiltIn()) {
        return "Custom";
    }
    const std::string text = toString(rules);
    return text == "oware" ? "Oware Abapa" : rulesOfVariant(text) == rules ? text : unmistakableName(rules);
}

tl::expected<Rules, RulesError> rulesOfVariant(std::string_view variant)
{
    if (spellsOwnRules(variant)) {
        return parseRules(variant);
    }
    static const std::map<std::string, std::string_view> ids = idsByName();
    std::string text = lowered(withPlainSpaces(variant));
    const std::size_t nameEnd = std::min(text.find(':'), text.size());
    const auto found = ids.find(comparableName(text.substr(0, nameEnd)));
    return parseRules(found == ids.end() ? text : text.replace(0, nameEnd, found->second));
}

} // namespace sowstone::ogn
