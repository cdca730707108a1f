#include "app/words/game_words.h"

#include "app/words/strings.h"

#include <QStringList>

#include <array>

namespace sowstone {
namespace {

struct Entry {
    const char* rules;
    const char* name;
    const char* origin;
    const char* difference;
};

// The terminal numbers the games in this order, so new ones go at the end.
constexpr std::array entries{
    Entry{"kalah", QT_TRANSLATE_NOOP("GameWords", "Kalah"), QT_TRANSLATE_NOOP("GameWords", "United States"),
          QT_TRANSLATE_NOOP("GameWords", "End in your store to go again, or in an empty pit to capture.")},
    Entry{"ayo", QT_TRANSLATE_NOOP("GameWords", "Ayo"), QT_TRANSLATE_NOOP("GameWords", "Nigeria"),
          QT_TRANSLATE_NOOP("GameWords", "Sow on in relays until you reach an empty pit. No extra turns.")},
    Entry{"oware", QT_TRANSLATE_NOOP("GameWords", "Oware"), QT_TRANSLATE_NOOP("GameWords", "Ghana"),
          QT_TRANSLATE_NOOP("GameWords", "Capture twos and threes, and never starve your opponent.")},
    Entry{"avalanche", QT_TRANSLATE_NOOP("GameWords", "Avalanche"), QT_TRANSLATE_NOOP("GameWords", "Modern"),
          QT_TRANSLATE_NOOP("GameWords", "Long relays and extra turns, with no captures at all.")},
    Entry{"congkak", QT_TRANSLATE_NOOP("GameWords", "Congkak"),
          QT_TRANSLATE_NOOP("GameWords", "Southeast Asia"),
          QT_TRANSLATE_NOOP("GameWords", "Clockwise on seven pits, with relays, captures and extra turns.")},
    Entry{"mangala", QT_TRANSLATE_NOOP("GameWords", "Mangala"), QT_TRANSLATE_NOOP("GameWords", "Türkiye"),
          QT_TRANSLATE_NOOP("GameWords", "Capture even pits, and empty your row first to take the rest.")},
    Entry{"toguz", QT_TRANSLATE_NOOP("GameWords", "Toguz Kumalak"),
          QT_TRANSLATE_NOOP("GameWords", "Central Asia"),
          QT_TRANSLATE_NOOP("GameWords", "Nine pits. Capture even pits and claim one for good.")},
    Entry{"kalah:capture=empty", QT_TRANSLATE_NOOP("GameWords", "Kalah, empty capture"),
          QT_TRANSLATE_NOOP("GameWords", "United States"),
          QT_TRANSLATE_NOOP("GameWords", "Your last stone is captured even with nothing opposite.")},
};

/// By an option's name, or by `name=value`.
constexpr std::array<std::pair<std::string_view, const char*>, 12> optionWords{{
    {"pits", QT_TRANSLATE_NOOP("GameWords", "Pits")},
    {"stones", QT_TRANSLATE_NOOP("GameWords", "Stones")},
    {"capture", QT_TRANSLATE_NOOP("GameWords", "Capture")},
    {"capture=standard", QT_TRANSLATE_NOOP("GameWords", "Standard")},
    {"capture=empty", QT_TRANSLATE_NOOP("GameWords", "Empty too")},
    {"capture=none", QT_TRANSLATE_NOOP("GameWords", "None")},
    {"leftovers", QT_TRANSLATE_NOOP("GameWords", "Leftovers")},
    {"leftovers=owner", QT_TRANSLATE_NOOP("GameWords", "To their owner")},
    {"leftovers=emptier", QT_TRANSLATE_NOOP("GameWords", "To the empty row")},
    {"grand-slam", QT_TRANSLATE_NOOP("GameWords", "Grand slam")},
    {"grand-slam=no-capture", QT_TRANSLATE_NOOP("GameWords", "Captures nothing")},
    {"grand-slam=forbidden", QT_TRANSLATE_NOOP("GameWords", "Forbidden")},
}};

QString optionWord(std::string_view key, std::string_view fallback)
{
    for (const auto& [known, words] : optionWords) {
        if (known == key) {
            return GameWords::tr(words);
        }
    }
    return toQString(fallback);
}

/// Whether `rules` have every house rule that `named` is named for.
bool refines(const Rules& rules, const Rules& named)
{
    const Rules& usual = *findGame(named.game);
    return rules.game == named.game && std::ranges::all_of(houseRules(), [&](const HouseRule& option) {
               return option.chosen(named) == option.chosen(usual) ||
                      option.chosen(named) == option.chosen(rules);
           });
}

} // namespace

std::vector<GameWords::Named> GameWords::namedRules()
{
    std::vector<Named> named;
    named.reserve(entries.size());
    for (const Entry& entry : entries) {
        named.push_back(
            {parseRules(entry.rules).value(), tr(entry.name), tr(entry.origin), tr(entry.difference)});
    }
    return named;
}

GameWords::Named GameWords::nearest(const Rules& rules)
{
    Named found{.rules = rules, .name = toQString(rules), .origin = {}, .difference = {}};
    for (const Named& named : namedRules()) {
        if (refines(rules, named.rules)) {
            found = named;
        }
    }
    return found;
}

QString GameWords::title(const Rules& rules)
{
    const Named named = nearest(rules);
    QStringList changes;
    for (const HouseRule& option : houseRules()) {
        if (option.chosen(rules) != option.chosen(named.rules)) {
            //: A house rule and its value, as in "Pits: 4"
            changes << tr("%1: %2").arg(optionName(option), valueName(option, option.valueIn(rules)));
        }
    }
    //: A game and its house rules
    return changes.isEmpty() ? named.name : tr("%1 (%2)").arg(named.name, changes.join(", "));
}

QString GameWords::optionName(const HouseRule& option)
{
    return optionWord(option.name, option.name);
}

QString GameWords::valueName(const HouseRule& option, std::string_view value)
{
    return optionWord(std::string(option.name) + '=' + std::string(value), value);
}

} // namespace sowstone
