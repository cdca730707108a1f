#include "engine/language/keys.h"

#include "engine/rules/move.h"
#include "engine/rules/text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

namespace sowstone::detail {
namespace {

constexpr int mostListed = 4 * maxPits;

std::string inQuotes(std::string_view text)
{
    std::string written = "\"";
    for (const char c : text) {
        if (static_cast<unsigned char>(c) < ' ' || c == '\x7F') {
            written += fmt::format("\\u{:04X}", static_cast<int>(c));
        } else {
            written += c == '"' || c == '\\' ? std::string{'\\', c} : std::string{c};
        }
    }
    return written + '"';
}

std::string rangeText(int least, int most)
{
    return fmt::format("{}…{}", least, most);
}

/// Adds the keys of one group to the table.
template<class Group>
class GroupKeys {
public:
    GroupKeys(std::vector<Key>& table, std::string_view name, Group Mechanisms::* member)
        : m_table(table), m_name(name), m_member(member)
    {
    }

    /// `get` takes the group, and `set` the group and a `Value`.
    template<class Value>
    GroupKeys& add(std::string_view name, std::vector<std::string> allowed, const auto& get, const auto& set)
    {
        m_table.push_back(
            {m_name, name, std::move(allowed),
             [member = m_member, get](const Mechanisms& rules) { return KeyValue(get(partOf(rules.*member))); },
             [member = m_member, set](Mechanisms& rules, const KeyValue& value) {
                 if constexpr (std::is_same_v<Value, KeyValue>) {
                     return set(partOf(rules.*member), value);
                 } else {
                     const Value* typed = std::get_if<Value>(&value);
                     return typed != nullptr && set(partOf(rules.*member), *typed);
                 }
             }});
        return *this;
    }

    GroupKeys& flag(std::string_view name, auto field)
    {
        return add<bool>(
            name, {"false", "true"}, [field](const auto& part) { return part.*field; },
            [field](auto& part, bool value) {
                part.*field = value;
                return true;
            });
    }

    GroupKeys& number(std::string_view name, auto field, int least, int most = maxStones)
    {
        return add<int>(
            name, {rangeText(least, most)}, [field](const auto& part) { return part.*field; },
            [=](auto& part, int value) { return (part.*field = value) >= least && value <= most; });
    }

    /// `names` are those of the enum's values, in their order.
    template<class Enum, class Part>
    GroupKeys& choice(std::string_view name, Enum Part::* field, std::string_view names)
    {
        const std::vector<std::string_view> all = splitWords(names);
        std::vector<std::string> allowed(all.size());
        std::ranges::transform(all, allowed.begin(), inQuotes);
        return add<std::string>(
            name, allowed,
            [=](const Part& part) { return std::string(all.at(static_cast<std::size_t>(part.*field))); },
            [=](Part& part, const std::string& value) {
                const auto found = std::ranges::find(all, value);
                part.*field = static_cast<Enum>(found == all.end() ? 0 : found - all.begin());
                return found != all.end();
            });
    }

    GroupKeys& counts(std::string_view name, auto field)
    {
        return add<std::string>(
            name, {R"("4")", R"("2 3")", R"("2 4 ...")"},
            [field](const auto& part) { return (part.*field).text(); },
            [field](auto& part, const std::string& value) {
                const auto read = Counts::parse(value);
                part.*field = read.value_or(Counts());
                return read && read->listed().size() <= 2 * maxPits;
            });
    }

private:
    static auto& partOf(auto& group)
    {
        if constexpr (std::is_same_v<Group, std::vector<CaptureRule>>) {
            return group.back();
        } else {
            return group;
        }
    }

    std::vector<Key>& m_table;
    std::string_view m_name;
    Group Mechanisms::* m_member;
};

bool areAllWithin(const std::vector<int>& numbers, int least, int most)
{
    return numbers.size() <= mostListed &&
           std::ranges::all_of(numbers, [=](int number) { return number >= least && number <= most; });
}

KeyValue stonesOf(const BoardRules& board)
{
    return board.layout.empty() ? KeyValue(board.stones) : KeyValue(board.layout);
}

bool setStones(BoardRules& board, const KeyValue& value)
{
    const auto* each = std::get_if<int>(&value);
    const auto* layout = std::get_if<std::vector<int>>(&value);
    board.stones = each != nullptr ? *each : 0;
    board.layout = layout != nullptr ? *layout : std::vector<int>();
    return board.layout.empty() ? board.stones >= 1 && board.stones <= maxStones
                                : areAllWithin(board.layout, 0, maxStones);
}

constexpr auto skips = std::to_array<std::pair<std::string_view, bool SowRules::*>>({
    {"origin", &SowRules::skipsOrigin},
    {"first-origin", &SowRules::skipsFirstOrigin},
    {"opponent-twos", &SowRules::skipsOpponentTwos},
    {"opponent-claims", &SowRules::skipsOpponentClaims},
});

std::vector<std::string> skipsOf(const SowRules& sow)
{
    std::vector<std::string> names;
    for (const auto& [name, field] : skips) {
        if (sow.*field) {
            names.emplace_back(name);
        }
    }
    return names;
}

bool setSkips(SowRules& sow, const KeyValue& value)
{
    const auto* listed = std::get_if<std::vector<std::string>>(&value);
    std::ptrdiff_t known = 0;
    for (const auto& [name, field] : skips) {
        const std::ptrdiff_t times = listed != nullptr ? std::ranges::count(*listed, name) : 0;
        sow.*field = times > 0;
        known += times;
    }
    // An empty list is read as one of numbers.
    return listed != nullptr ? known == std::ssize(*listed) : value == KeyValue(std::vector<int>());
}

void addKeysOfSowing(std::vector<Key>& table)
{
    GroupKeys(table, "board", &Mechanisms::board)
        .add<int>(
            "rows", {"2", "4"}, [](const BoardRules& board) { return board.rows; },
            [](BoardRules& board, int rows) { return (board.rows = rows) == 2 || rows == 4; })
        .number("pits", &BoardRules::pits, 1, maxPits)
        .add<KeyValue>("stones", {rangeText(1, maxStones), "[4, 4, 0, …]"}, stonesOf, setStones)
        .flag("clockwise", &BoardRules::clockwise)
        .flag("shared", &BoardRules::shared);
    GroupKeys(table, "lift", &Mechanisms::lift)
        .number("least", &LiftRules::least, 1)
        .number("last-resort", &LiftRules::lastResort, 0)
        .choice("into-empty", &LiftRules::intoEmpty, "no singles short")
        .choice("feed", &LiftRules::feed, "no if-able or-end or-forfeit most fullest")
        .number("last-pit", &LiftRules::lastPit, 0)
        .choice("last-pit-rule", &LiftRules::lastPitRule, "forfeit unless-capture keep");
    GroupKeys(table, "opening", &Mechanisms::opening)
        .choice("kind", &OpeningRules::kind, "free every-pit alternate")
        .number("last-pits", &OpeningRules::lastPits, 0, 2 * maxPits)
        .number("quiet", &OpeningRules::quiet, 0)
        .flag("pie", &OpeningRules::pie)
        .flag("together", &OpeningRules::together);
    GroupKeys(table, "sow", &Mechanisms::sow)
        .choice("direction", &SowRules::direction, "forward either outward")
        .choice("first", &SowRules::first, "next same same-unless-single")
        .add<KeyValue>(
            "skip",
            {"[]", R"(["origin"])", R"(["first-origin"])", R"(["opponent-twos"])", R"(["opponent-claims"])"},
            skipsOf, setSkips)
        .choice("store", &SowRules::store, "skip sow again")
        .choice("relay", &SowRules::relay, "none last last-reversed next")
        .counts("relay-counts", &SowRules::relayCounts)
        .flag("long", &SowRules::isLong)
        .number("reverse", &SowRules::reverse, 0, Reversals::most);
}

void addKeysOfWinningStones(std::vector<Key>& table)
{
    constexpr std::string_view whose = "any own opponent";
    GroupKeys(table, "harvest", &Mechanisms::harvest)
        .number("count", &HarvestRules::count, 0)
        .choice("row", &HarvestRules::row, whose)
        .choice("to", &HarvestRules::to, "owner mover")
        .flag("last-stone", &HarvestRules::lastStone);
    GroupKeys(table, "claim", &Mechanisms::claim)
        .number("count", &ClaimRules::count, 0)
        .choice("kind", &ClaimRules::kind, "pit pair facing")
        .choice("row", &ClaimRules::row, whose)
        .add<std::vector<int>>(
            "pits", {"[1, 2, …]"}, [](const ClaimRules& claim) { return claim.pits; },
            [](ClaimRules& claim, const std::vector<int>& pits) {
                return areAllWithin(claim.pits = pits, 1, 2 * maxPits);
            })
        .number("most", &ClaimRules::most, 0, 2 * maxPits)
        .choice("apart", &ClaimRules::apart, "no same-number facing")
        .number("raid", &ClaimRules::raid, 0)
        .flag("tuzdyk", &ClaimRules::tuzdyk);
    GroupKeys(table, captureGroup, &Mechanisms::captures)
        .choice("landing", &CaptureRule::landing, "any empty occupied")
        .choice("landing-row", &CaptureRule::landingRow, whose)
        .choice("takes", &CaptureRule::takes, "last facing next beyond")
        .counts("counts", &CaptureRule::counts)
        .choice("row", &CaptureRule::row, whose)
        .choice("chain", &CaptureRule::chain, "none back on")
        .number("most", &CaptureRule::most, 0, 2 * maxPits)
        .choice("also", &CaptureRule::also, "nothing last last-always facing alike behind")
        .choice("needs", &CaptureRule::needs, "nothing two-sown claim touched crossing behind past-first lap");
    GroupKeys(table, "turn", &Mechanisms::turn)
        .choice("after-capture", &TurnRules::afterCapture,
                "stop again again-once sow-on sow-beyond resow resow-from-origin")
        .choice("grand-slam", &TurnRules::grandSlam, "allowed no-capture again forbidden last-resort")
        .number("sweep", &TurnRules::sweep, 0)
        .choice("sweep-to", &TurnRules::sweepTo, "mover opener capturer");
}

void addKeysOfTheWholeGame(std::vector<Key>& table)
{
    constexpr int mostRounds = 20;
    constexpr int dearestMandarin = 50;
    GroupKeys(table, "end", &Mechanisms::end)
        .flag("majority", &EndRules::majority)
        .number("target", &EndRules::target, 0)
        .number("few", &EndRules::few, 0)
        .flag("empty-row", &EndRules::emptyRow)
        .flag("both-ends", &EndRules::bothEnds)
        .choice("stuck", &EndRules::stuck, "ends passes")
        .number("occurrences", &EndRules::occurrences, 2, 3)
        .choice("goal", &EndRules::goal, "most outlast go-out")
        .choice("leftovers", &EndRules::leftovers, "owner nobody last-mover emptier halves")
        .number("margin", &EndRules::margin, 1);
    GroupKeys(table, "rounds", &Mechanisms::rounds)
        .number("count", &RoundRules::count, 1, mostRounds)
        .choice("refill", &RoundRules::refill, "from-first from-last territory territory-rounded sets")
        .choice("unfilled", &RoundRules::unfilled, "closed open")
        .choice("opener", &RoundRules::opener, "alternate loser winner last-mover both");
    GroupKeys(table, "mandarins", &Mechanisms::mandarins)
        .number("worth", &MandarinRules::worth, 0, dearestMandarin)
        .number("young", &MandarinRules::young, 0)
        .flag("reseed", &MandarinRules::reseed)
        .flag("stop", &MandarinRules::stop);
    GroupKeys(table, "bao", &Mechanisms::bao)
        .flag("kichwa", &BaoRules::kichwa)
        .number("hand", &BaoRules::hand, 0, maxStones / 2)
        .flag("house", &BaoRules::house)
        .flag("takasia", &BaoRules::takasia);
    GroupKeys(table, "starts", &Mechanisms::starts)
        .flag("random", &OtherStarts::random)
        .flag("arranged", &OtherStarts::arranged);
    GroupKeys(table, "look", &Mechanisms::look)
        .choice("board", &Look::board, "plank carved boat slots inlaid block folding chalk earth sand")
        .choice("stones", &Look::stones, "glass nickernuts cowries balls marbles seeds tamarind pebbles");
}

/// In these two, `space` goes round the signs.
std::string inlineTable(std::span<const Setting> settings, std::string_view group, std::size_t capture,
                        const std::string& space)
{
    std::vector<std::string> pairs;
    for (const Setting& setting : settings) {
        if (setting.key->group == group && setting.capture == capture) {
            pairs.push_back(fmt::format("{0}{2}={2}{1}", setting.key->name, setting.value, space));
        }
    }
    return pairs.empty() ? "{}" : fmt::format("{{{1}{0}{1}}}", fmt::join(pairs, ',' + space), space);
}

std::vector<std::string> entriesOf(std::string_view name, const Mechanisms& rules, const std::string& space)
{
    const std::vector<Setting> settings = changedSettings(rules);
    std::vector<std::string> entries{fmt::format("name{1}={1}{0}", inQuotes(name), space)};
    for (std::string_view group; const Key& key : keys()) {
        if (std::exchange(group, key.group) == key.group) {
            continue;
        }
        std::vector<std::string> captures;
        while (group == captureGroup && captures.size() < rules.captures.size()) {
            captures.push_back(inlineTable(settings, group, captures.size(), space));
        }
        const std::string value = captures.empty() ? inlineTable(settings, group, 0, space)
                                                   : fmt::format("[{}]", fmt::join(captures, ',' + space));
        if (value != "{}") {
            entries.push_back(fmt::format("{0}{2}={2}{1}", group, value, space));
        }
    }
    return entries;
}

std::string asKey(std::string_view id)
{
    const bool isBare =
        id.find_first_not_of("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_") ==
        std::string_view::npos;
    return isBare ? std::string(id) : inQuotes(id);
}

} // namespace

std::string textOf(const KeyValue& value)
{
    return std::visit(
        []<class Value>(const Value& held) {
            if constexpr (std::is_same_v<Value, std::string>) {
                return inQuotes(held);
            } else if constexpr (std::is_same_v<Value, std::vector<std::string>>) {
                std::vector<std::string> quoted(held.size());
                std::ranges::transform(held, quoted.begin(), inQuotes);
                return fmt::format("[{}]", fmt::join(quoted, ","));
            } else if constexpr (std::is_same_v<Value, std::vector<int>>) {
                return fmt::format("[{}]", fmt::join(held, ","));
            } else {
                return fmt::format("{}", held);
            }
        },
        value);
}

std::span<const Key> keys()
{
    static const std::vector<Key> all = [] {
        std::vector<Key> table;
        addKeysOfSowing(table);
        addKeysOfWinningStones(table);
        addKeysOfTheWholeGame(table);
        return table;
    }();
    return all;
}

const Key* findKey(std::string_view path)
{
    const std::size_t dot = std::min(path.find('.'), path.size());
    const auto found = std::ranges::find_if(keys(), [&](const Key& key) {
        return key.group == path.substr(0, dot) && dot < path.size() && key.name == path.substr(dot + 1);
    });
    return found == keys().end() ? nullptr : &*found;
}

Setting settingOf(const Mechanisms& rules, const Key& key, std::size_t capture)
{
    if (key.group != captureGroup) {
        return {&key, 0, textOf(key.get(rules))};
    }
    const CaptureRule rule = capture < rules.captures.size() ? rules.captures[capture] : CaptureRule();
    return {&key, capture, textOf(key.get({.captures = {rule}}))};
}

std::vector<Setting> changedSettings(const Mechanisms& rules)
{
    const Mechanisms usual;
    std::vector<Setting> changed;
    for (const Key& key : keys()) {
        for (std::size_t capture = 0; capture < (key.group == captureGroup ? rules.captures.size() : 1);
             ++capture) {
            if (Setting setting = settingOf(rules, key, capture);
                setting.value != settingOf(usual, key).value) {
                changed.push_back(std::move(setting));
            }
        }
    }
    return changed;
}

std::string canonicalText(std::string_view id, std::string_view name, const Mechanisms& rules)
{
    return fmt::format("{}={{{}}}", asKey(id), fmt::join(entriesOf(name, rules, ""), ","));
}

std::string fileText(std::string_view id, std::string_view name, const Mechanisms& rules)
{
    return fmt::format("[{}]\n{}\n", asKey(id), fmt::join(entriesOf(name, rules, " "), "\n"));
}

} // namespace sowstone::detail
