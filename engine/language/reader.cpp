#include "engine/language/combinations.h"
#include "engine/language/definition.h"
#include "engine/rules/text.h"

#include <fmt/format.h>

#include "engine/language/toml.h"

#include <algorithm>
#include <map>

namespace sowstone::detail {
namespace {

using Fault = RulesError::Kind;

constexpr std::size_t longestId = 60;
constexpr std::size_t longestName = 120;
constexpr std::size_t longestFact = 1000;

int lineOf(const toml::node& node)
{
    return static_cast<int>(node.source().begin.line);
}

template<class Item>
std::optional<KeyValue> listOf(const toml::array& array);

/// Nothing for what no key can be.
std::optional<KeyValue> valueOf(const toml::node& node)
{
    if (const toml::array* array = node.as_array()) {
        return !array->empty() && array->front().is_string() ? listOf<std::string>(*array)
                                                             : listOf<int>(*array);
    }
    if (const auto number = node.value_exact<std::int64_t>(); number && std::in_range<int>(*number)) {
        return static_cast<int>(*number);
    }
    if (const auto flag = node.value_exact<bool>()) {
        return *flag;
    }
    return node.value_exact<std::string>();
}

template<class Item>
std::optional<KeyValue> listOf(const toml::array& array)
{
    std::vector<Item> items;
    for (const toml::node& node : array) {
        const auto value = node.is_array() ? std::nullopt : valueOf(node);
        if (!value || !std::holds_alternative<Item>(*value)) {
            return std::nullopt;
        }
        items.push_back(std::get<Item>(*value));
    }
    return items;
}

[[noreturn]] void refuseValue(std::string key, const toml::node& node, std::vector<std::string> allowed)
{
    const auto value = valueOf(node);
    std::string shown = node.is_table() ? "{…}" : node.is_array() ? "[…]" : "…";
    if (const auto fraction = node.value<double>(); fraction && !value) {
        shown = fmt::format("{:#}", *fraction);
    }
    throw RulesError{Fault::BadSetting,  {},          std::move(key), value ? textOf(*value) : shown,
                     std::move(allowed), lineOf(node)};
}

/// Reads the groups of keys into mechanisms, and remembers the line of each key. It throws a `RulesError`.
class MechanismReader {
public:
    explicit MechanismReader(Mechanisms& rules) : m_rules(rules) {}

    [[nodiscard]] static bool isGroup(std::string_view name)
    {
        return std::ranges::count(keys(), name, &Key::group) > 0;
    }

    /// `path` is that of a group or of a key.
    void read(std::string_view path, const toml::node& node)
    {
        if (const Key* key = findKey(path)) {
            readKey(*key, node);
        } else if (path == captureGroup) {
            readCaptures(node);
        } else {
            readGroup(path, node);
        }
    }

    /// The keys of the first capture, which keeps its others.
    void changeFirstCapture(const toml::node& node)
    {
        std::vector<CaptureRule> all = std::exchange(m_rules.captures, {});
        all.resize(std::max<std::size_t>(all.size(), 1));
        m_rules.captures = {all.front()};
        readGroup(captureGroup, node);
        all.front() = m_rules.captures.front();
        m_rules.captures = std::move(all);
    }

    /// 0 if the file does not have it.
    [[nodiscard]] int lineOfSetting(const Setting& setting) const
    {
        const auto found = m_lines.find({setting.key, setting.capture});
        return found == m_lines.end() ? 0 : found->second;
    }

private:
    void readKey(const Key& key, const toml::node& node)
    {
        if (const auto value = valueOf(node); !value || !key.set(m_rules, *value)) {
            refuseValue(key.path(), node, key.allowed);
        }
        m_lines[{&key, key.group == captureGroup ? m_rules.captures.size() - 1 : 0}] = lineOf(node);
    }

    void readGroup(std::string_view group, const toml::node& node)
    {
        std::vector<std::string> names;
        for (const Key& key : keys()) {
            if (key.group == group) {
                names.emplace_back(key.name);
            }
        }
        if (!node.is_table()) {
            refuseValue(std::string(group), node, {fmt::format("{{ {} = … }}", names.at(0))});
        }
        for (const auto& [name, value] : *node.as_table()) {
            const std::string path = fmt::format("{}.{}", group, name.str());
            if (findKey(path) == nullptr) {
                throw RulesError{Fault::UnknownKey, {}, path, {}, names, lineOf(value)};
            }
            readKey(*findKey(path), value);
        }
    }

    void readCaptures(const toml::node& node)
    {
        m_rules.captures.clear();
        const toml::array* several = node.as_array();
        if (several != nullptr && several->size() > mostCaptureRules) {
            refuseValue(std::string(captureGroup), node,
                        {"{…}", fmt::format("[{{…}} × 1…{}]", mostCaptureRules)});
        }
        for (std::size_t index = 0; index < (several != nullptr ? several->size() : 1); ++index) {
            m_rules.captures.emplace_back();
            readGroup(captureGroup, several != nullptr ? (*several)[index] : node);
        }
    }

    Mechanisms& m_rules;
    std::map<std::pair<const Key*, std::size_t>, int> m_lines;
};

bool isPlainText(std::string_view text, std::size_t longest)
{
    return text.size() <= longest &&
           std::ranges::none_of(text, [](unsigned char c) { return c < ' ' || c == 0x7F; });
}

std::string factOf(std::string_view key, const toml::node& node, std::size_t longest)
{
    const auto text = node.value_exact<std::string>();
    if (!text || (longest == longestName ? !isPlainText(*text, longest) : text->size() > longest)) {
        refuseValue(std::string(key), node, {fmt::format("\"…\" (≤ {} B)", longest)});
    }
    return std::string(trimmed(*text));
}

std::vector<std::string> factsOf(std::string_view key, const toml::node& node)
{
    if (!node.is_array()) {
        refuseValue(std::string(key), node, {R"(["…", "…"])"});
    }
    std::vector<std::string> facts;
    for (const toml::node& item : *node.as_array()) {
        facts.push_back(factOf(key, item, longestFact));
    }
    return facts;
}

/// Returns whether the key is that of a fact.
bool readFact(std::string_view key, const toml::node& node, RulesFacts& facts)
{
    if (key == "other-names" || key == "omits") {
        (key == "omits" ? facts.omits : facts.otherNames) = factsOf(key, node);
    } else if (key == "name") {
        facts.name = factOf(key, node, longestName);
    } else if (key == "people" || key == "region" || key == "source") {
        (key == "people"   ? facts.people
         : key == "region" ? facts.region
                           : facts.source) = factOf(key, node, longestFact);
    } else {
        return false;
    }
    return true;
}

/// `key` is what it sets, to one of `values`, or to the entry of `means` that stands in the same place.
OptionDefinition optionOf(std::string_view name, const toml::table& table, const Mechanisms& usual)
{
    OptionDefinition option{.name = std::string(name), .values = {}, .choose = {}};
    const toml::array& values = table["values"].ref<toml::array>();
    option.choose = [key = table["key"].ref<std::string>(),
                     means = table.contains("means") ? table["means"].ref<toml::array>()
                                                     : values](Mechanisms& rules, std::size_t value) {
        // It is also tried on other games' rules, which may have no capture to change.
        if (!rules.captures.empty() || !key.starts_with("capture.")) {
            MechanismReader(rules).read(key, means[value]);
        }
    };
    for (const toml::node& value : values) {
        Mechanisms chosen = usual;
        option.choose(chosen, option.values.size());
        option.usual = chosen == usual ? option.values.size() : option.usual;
        option.values.push_back(value.is_string() ? value.ref<std::string>() : textOf(valueOf(value).value()));
    }
    return option;
}

void readBuiltIn(const toml::table& table, Definition& game)
{
    BuiltIn extras{.order = table["order"].value_or(std::numeric_limits<int>::max()),
                   .shortNotation = table["short-notation"].value_or(false)};
    if (const toml::table* options = table["options"].as_table()) {
        for (const auto& [name, option] : *options) {
            extras.options.push_back(optionOf(name, option.ref<toml::table>(), game.mechanisms));
            game.choices.push_back(extras.options.back().usual);
        }
    }
    if (const toml::node* lesson = table.get("lesson")) {
        extras.lesson = factsOf("lesson", *lesson);
    }
    game.builtIn = std::make_shared<const BuiltIn>(std::move(extras));
}

Mechanisms inheritedBy(const toml::table& table)
{
    const toml::node* like = table.get("like");
    if (like == nullptr) {
        return {};
    }
    if (const Rules* game = findGame(like->value_or(std::string_view()))) {
        return game->mechanisms();
    }
    std::vector<std::string> ids;
    for (const Rules& game : games()) {
        ids.push_back(textOf(std::string(game.id())));
    }
    ids.emplace_back("…");
    refuseValue("like", *like, ids);
}

[[noreturn]] void refuseKeyOfGame(std::string_view key, const toml::node& node)
{
    std::vector<std::string> allowed{"name", "like", "other-names", "people", "region", "source", "omits"};
    for (const Key& known : keys()) {
        if (allowed.back() != known.group) {
            allowed.emplace_back(known.group);
        }
    }
    throw RulesError{Fault::UnknownKey, {}, std::string(key), {}, allowed, lineOf(node)};
}

void checkWhole(const Mechanisms& rules, const MechanismReader& reader, int lineOfGame)
{
    if (const auto conflict = findConflict(rules)) {
        const auto& [first, second, wanted] = *conflict;
        const int line = std::max({reader.lineOfSetting(first), reader.lineOfSetting(second), lineOfGame});
        throw RulesError{Fault::Conflict,
                         {},
                         first.text(),
                         second.text(),
                         wanted.empty() ? std::vector<std::string>()
                                        : std::vector{second.key->path() + " = " + wanted},
                         line};
    }
    if (const auto [stones, most] = stonesAndLimit(rules); stones < 1 || stones > most) {
        const int line = std::max({reader.lineOfSetting({findKey("board.stones"), 0, {}}),
                                   reader.lineOfSetting({findKey("board.pits"), 0, {}}), lineOfGame});
        throw RulesError{Fault::BadStoneCount,   {},  "board.stones", std::to_string(stones),
                         {std::to_string(most)}, line};
    }
}

Definition gameOf(std::string_view id, const toml::table& table, bool isBuiltIn)
{
    if (trimmed(id).empty() || !isPlainText(id, longestId) ||
        id.find_first_of(":=") != std::string_view::npos) {
        throw RulesError{.kind = Fault::BadId,
                         .game = std::string(id),
                         .allowed = {std::to_string(longestId)},
                         .line = lineOf(table)};
    }
    Definition game{.id = std::string(id), .mechanisms = isBuiltIn ? Mechanisms() : inheritedBy(table)};
    MechanismReader reader(game.mechanisms);
    for (const auto& [name, node] : table) {
        const std::string_view key = name.str();
        const bool isReadApart =
            isBuiltIn ? key == "order" || key == "short-notation" || key == "options" || key == "lesson"
                      : key == "like";
        if (MechanismReader::isGroup(key)) {
            reader.read(key, node);
        } else if (!isReadApart && !readFact(key, node, game.facts)) {
            refuseKeyOfGame(key, node);
        }
    }
    game.facts.name = game.facts.name.empty() ? game.id : game.facts.name;
    if (game.mechanisms.end.goal != EndRules::Goal::Most) {
        game.mechanisms.end.few = 0;
    }
    if (isBuiltIn) {
        readBuiltIn(table, game);
    } else {
        checkWhole(game.mechanisms, reader, lineOf(table));
    }
    game.text = isBuiltIn ? game.id : canonicalText(game.id, game.facts.name, game.mechanisms);
    return game;
}

Definition onlyGameOf(const toml::table& file, bool isBuiltIn)
{
    std::vector<std::pair<int, std::string_view>> entries;
    for (const auto& [name, node] : file) {
        entries.emplace_back(lineOf(node), name.str());
    }
    std::ranges::sort(entries);
    const bool beginsWell = !entries.empty() && file[entries[0].second].is_table();
    if (!beginsWell || entries.size() > 1) {
        const auto [line, key] =
            entries.empty() ? std::pair(1, std::string_view()) : entries[beginsWell ? 1 : 0];
        RulesError error{.kind = Fault::NotOneGame, .option = std::string(key), .line = line};
        if (beginsWell && MechanismReader::isGroup(key)) {
            error.allowed = {fmt::format("[{}.{}]", entries[0].second, key)};
        }
        throw RulesError(error);
    }
    return gameOf(entries[0].second, *file[entries[0].second].as_table(), isBuiltIn);
}

/// Turns what reading throws into a value.
template<class Read>
auto readToml(std::string_view text, Read read) -> tl::expected<decltype(read(toml::table())), RulesError>
{
    if (text.size() > maxRulesFileBytes) {
        return tl::unexpected(RulesError{.kind = Fault::TooLarge});
    }
    try {
        return read(toml::parse(text));
    } catch (const toml::parse_error& error) {
        return tl::unexpected(RulesError{.kind = Fault::NotToml,
                                         .value = std::string(error.description()),
                                         .line = static_cast<int>(error.source().begin.line)});
    } catch (const RulesError& error) {
        return tl::unexpected(error);
    }
}

} // namespace

tl::expected<Definition, RulesError> readDefinition(std::string_view text, bool isBuiltIn)
{
    return readToml(text, [isBuiltIn](const toml::table& file) { return onlyGameOf(file, isBuiltIn); });
}

tl::expected<Mechanisms, RulesError> applySettings(Mechanisms rules, std::string_view settings)
{
    return readToml(settings, [&rules](const toml::table& groups) {
        MechanismReader reader(rules);
        for (const auto& [name, node] : groups) {
            if (!MechanismReader::isGroup(name.str())) {
                refuseKeyOfGame(name.str(), node);
            }
            name.str() == captureGroup&& node.is_table() ? reader.changeFirstCapture(node)
                                                         : reader.read(name.str(), node);
        }
        return rules;
    });
}

} // namespace sowstone::detail
