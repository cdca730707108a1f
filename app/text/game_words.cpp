#include "app/text/game_words.h"

#include "app/text/strings.h"

#include <QStringList>

#include <array>

namespace sowstone {
namespace {

using Region = GameWords::Region;
using Ease = GameWords::Ease;

struct Entry {
    const char* rules;
    Region region;
    Ease ease;
    const char* name;
    const char* origin;
    const char* difference;
};

// The terminal numbers the games in this order, so new ones go at the end.
constexpr std::array entries{
    Entry{"kalah", Region::Modern, Ease::Easy, QT_TRANSLATE_NOOP("GameWords", "Kalah"),
          QT_TRANSLATE_NOOP("GameWords", "United States"),
          QT_TRANSLATE_NOOP("GameWords", "End in your store to go again, or in an empty pit to capture.")},
    Entry{"ayo", Region::WestAfrica, Ease::Easy, QT_TRANSLATE_NOOP("GameWords", "Ayo"),
          QT_TRANSLATE_NOOP("GameWords", "Nigeria"),
          QT_TRANSLATE_NOOP("GameWords", "Sow on in relays until you reach an empty pit. No extra turns.")},
    Entry{"oware", Region::WestAfrica, Ease::Medium, QT_TRANSLATE_NOOP("GameWords", "Oware"),
          QT_TRANSLATE_NOOP("GameWords", "Ghana"),
          QT_TRANSLATE_NOOP("GameWords", "Capture twos and threes, and never starve your opponent.")},
    Entry{"avalanche", Region::Modern, Ease::Easy, QT_TRANSLATE_NOOP("GameWords", "Avalanche"),
          QT_TRANSLATE_NOOP("GameWords", "Modern"),
          QT_TRANSLATE_NOOP("GameWords", "Long relays and extra turns, with no captures at all.")},
    Entry{"congkak", Region::SouthAsia, Ease::Medium, QT_TRANSLATE_NOOP("GameWords", "Congkak"),
          QT_TRANSLATE_NOOP("GameWords", "Southeast Asia"),
          QT_TRANSLATE_NOOP("GameWords", "Clockwise on seven pits, with relays, captures and extra turns.")},
    Entry{"mangala", Region::Steppe, Ease::Medium, QT_TRANSLATE_NOOP("GameWords", "Mangala"),
          QT_TRANSLATE_NOOP("GameWords", "Türkiye"),
          QT_TRANSLATE_NOOP("GameWords", "Capture even pits, and empty your row first to take the rest.")},
    Entry{"toguz", Region::Steppe, Ease::Hard, QT_TRANSLATE_NOOP("GameWords", "Toguz Kumalak"),
          QT_TRANSLATE_NOOP("GameWords", "Central Asia"),
          QT_TRANSLATE_NOOP("GameWords", "Nine pits. Capture even pits and claim one for good.")},
    Entry{"kalah:capture=empty", Region::Modern, Ease::Easy,
          QT_TRANSLATE_NOOP("GameWords", "Kalah, empty capture"),
          QT_TRANSLATE_NOOP("GameWords", "United States"),
          QT_TRANSLATE_NOOP("GameWords", "Your last stone is captured even with nothing opposite.")},
    Entry{"bao", Region::EastAfrica, Ease::Hard, QT_TRANSLATE_NOOP("GameWords", "Bao"),
          QT_TRANSLATE_NOOP("GameWords", "East Africa"),
          QT_TRANSLATE_NOOP("GameWords",
                            "The masters' game: four rows, a house, and captures that are sown again.")},
    Entry{"bao-kujifunza", Region::EastAfrica, Ease::Medium,
          QT_TRANSLATE_NOOP("GameWords", "Bao for beginners"), QT_TRANSLATE_NOOP("GameWords", "East Africa"),
          QT_TRANSLATE_NOOP("GameWords", "Bao with two stones in every pit, and no house or stones in hand.")},
    Entry{"omweso", Region::EastAfrica, Ease::Hard, QT_TRANSLATE_NOOP("GameWords", "Omweso"),
          QT_TRANSLATE_NOOP("GameWords", "Uganda"),
          QT_TRANSLATE_NOOP("GameWords", "Four rows. Capture whole columns, and turn back to strike.")},
    Entry{"ayoayo", Region::WestAfrica, Ease::Medium, QT_TRANSLATE_NOOP("GameWords", "Ayoayo"),
          QT_TRANSLATE_NOOP("GameWords", "Nigeria"),
          QT_TRANSLATE_NOOP("GameWords", "Relays that capture from an empty pit. The stores are never sown.")},
    Entry{"namnam", Region::WestAfrica, Ease::Medium, QT_TRANSLATE_NOOP("GameWords", "Nam-nam"),
          QT_TRANSLATE_NOOP("GameWords", "Ghana"),
          QT_TRANSLATE_NOOP("GameWords", "Make fours, and win your opponent's pits for the next round.")},
    Entry{"ouril", Region::WestAfrica, Ease::Medium, QT_TRANSLATE_NOOP("GameWords", "Ouril"),
          QT_TRANSLATE_NOOP("GameWords", "Cape Verde"),
          QT_TRANSLATE_NOOP("GameWords", "Oware where single stones wait, and a grand slam does capture.")},
    Entry{"songo", Region::EastAfrica, Ease::Hard, QT_TRANSLATE_NOOP("GameWords", "Songo"),
          QT_TRANSLATE_NOOP("GameWords", "Cameroon"),
          QT_TRANSLATE_NOOP("GameWords", "Capture twos, threes and fours. It takes 40 stones to win.")},
    Entry{"oanquan", Region::SouthAsia, Ease::Medium, QT_TRANSLATE_NOOP("GameWords", "Ô ăn quan"),
          QT_TRANSLATE_NOOP("GameWords", "Vietnam"),
          QT_TRANSLATE_NOOP("GameWords", "Sow either way, and jump a gap to capture the mandarins.")},
    Entry{"pallanguzhi", Region::SouthAsia, Ease::Medium, QT_TRANSLATE_NOOP("GameWords", "Pallanguzhi"),
          QT_TRANSLATE_NOOP("GameWords", "South India"),
          QT_TRANSLATE_NOOP("GameWords", "Sow on from the next pit, and capture beyond an empty one.")},
    Entry{"bestemshe", Region::Steppe, Ease::Easy, QT_TRANSLATE_NOOP("GameWords", "Bestemshe"),
          QT_TRANSLATE_NOOP("GameWords", "Kazakhstan"),
          QT_TRANSLATE_NOOP("GameWords", "Toguz Kumalak on five pits, with no tuzdyk.")},
    Entry{"congkak:rounds=3", Region::SouthAsia, Ease::Medium,
          QT_TRANSLATE_NOOP("GameWords", "Congkak in rounds"), QT_TRANSLATE_NOOP("GameWords", "Southeast Asia"),
          QT_TRANSLATE_NOOP("GameWords", "Pits that you cannot refill are burnt for the next round.")},
    Entry{"mangala:sets=5", Region::Steppe, Ease::Medium, QT_TRANSLATE_NOOP("GameWords", "Mangala match"),
          QT_TRANSLATE_NOOP("GameWords", "Türkiye"),
          QT_TRANSLATE_NOOP("GameWords", "Five sets, as in tournaments.")},
    Entry{"kalah:pie=on", Region::Modern, Ease::Easy, QT_TRANSLATE_NOOP("GameWords", "Kalah, pie rule"),
          QT_TRANSLATE_NOOP("GameWords", "United States"),
          QT_TRANSLATE_NOOP("GameWords", "The second player may take over the first one's opening.")},
};

/// By an option's name, or by `name=value`.
constexpr auto optionWords = std::to_array<std::pair<std::string_view, const char*>>({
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
    {"rounds", QT_TRANSLATE_NOOP("GameWords", "Rounds")},
    {"sets", QT_TRANSLATE_NOOP("GameWords", "Sets")},
    {"pie", QT_TRANSLATE_NOOP("GameWords", "Pie rule")},
    {"pie=off", QT_TRANSLATE_NOOP("GameWords", "Off")},
    {"pie=on", QT_TRANSLATE_NOOP("GameWords", "On")},
    {"mandarin", QT_TRANSLATE_NOOP("GameWords", "A mandarin is worth")},
    {"young-mandarin", QT_TRANSLATE_NOOP("GameWords", "Young mandarin")},
    {"young-mandarin=capturable", QT_TRANSLATE_NOOP("GameWords", "Can be captured")},
    {"young-mandarin=protected", QT_TRANSLATE_NOOP("GameWords", "Protected")},
    {"pasu", QT_TRANSLATE_NOOP("GameWords", "Fours go to")},
    {"pasu=owner", QT_TRANSLATE_NOOP("GameWords", "The pit's owner")},
    {"pasu=sower", QT_TRANSLATE_NOOP("GameWords", "The sower")},
});

QString optionWord(std::string_view key, std::string_view fallback)
{
    for (const auto& [known, words] : optionWords) {
        if (known == key) {
            return GameWords::tr(words);
        }
    }
    return toQString(fallback);
}

/// Those of `rules` that are not as `other` has them.
std::vector<HouseRule> optionsBeyond(const Rules& rules, const Rules& other)
{
    std::vector<HouseRule> options = houseRules(rules);
    std::erase_if(options, [same = houseRules(other)](const HouseRule& one) {
        return std::ranges::count(same, one) != 0;
    });
    return options;
}

/// Whether `rules` have every house rule that `named` is named for.
bool refines(const Rules& rules, const Rules& named)
{
    return std::ranges::all_of(
        optionsBeyond(named, *findGame(named.game())),
        [own = houseRules(rules)](const HouseRule& one) { return std::ranges::count(own, one) != 0; });
}

GameWords::Named namedOf(const Entry& entry)
{
    return {parseRules(entry.rules).value(),
            GameWords::tr(entry.name),
            GameWords::tr(entry.origin),
            GameWords::tr(entry.difference),
            entry.region,
            entry.ease};
}

/// A game that has no entry goes by what its file says.
GameWords::Named namedByFacts(const Rules& rules)
{
    const RulesFacts& facts = rules.facts();
    const auto* neighbour = std::ranges::find(entries, std::string_view(facts.region), &Entry::origin);
    const Region region = !rules.isBuiltIn()           ? Region::Own
                          : neighbour != entries.end() ? neighbour->region
                                                       : Region::Modern;
    return {rules,
            toQString(facts.name),
            rules.isBuiltIn() ? GameWords::tr(facts.region.c_str()) : GameWords::tr("From a rules file"),
            GameWords::tr("%1 rows of %n pit(s).", nullptr, rules.board().pits).arg(rules.board().rows),
            region,
            Ease::Medium};
}

} // namespace

std::vector<GameWords::Named> GameWords::namedRules()
{
    std::vector<Named> named;
    std::ranges::transform(entries, std::back_inserter(named), namedOf);
    for (const Rules& game : games()) {
        if (std::ranges::count(entries, game.id(), &Entry::rules) == 0) {
            named.push_back(namedByFacts(game));
        }
    }
    return named;
}

GameWords::Named GameWords::nearest(const Rules& rules)
{
    Named found = namedByFacts(rules.isBuiltIn() ? *findGame(rules.game()) : rules);
    for (const Entry& entry : entries) {
        const std::string_view text = entry.rules;
        if (text.substr(0, text.find(':')) == rules.game() && refines(rules, parseRules(text).value())) {
            found = namedOf(entry);
        }
    }
    return found;
}

QString GameWords::title(const Rules& rules)
{
    const Named named = nearest(rules);
    QStringList changes;
    for (const HouseRule& option : optionsBeyond(rules, named.rules)) {
        //: A house rule and its value, as in "Pits: 4"
        changes << tr("%1: %2").arg(optionName(option), valueName(option, option.value));
    }
    //: A game and its house rules
    return changes.isEmpty() ? named.name : tr("%1 (%2)").arg(named.name, changes.join(", "));
}

QString GameWords::distinction(const Rules& rules, const QStringList& among)
{
    constexpr int mostShown = 3;
    QStringList settings;
    for (const QString& text : rules.isBuiltIn() ? QStringList() : among) {
        if (const auto other = parseRules(text.toStdString());
            other && *other != rules && other->facts().name == rules.facts().name) {
            const std::vector<std::string> own = differences(rules, *other);
            settings << toQString(own.empty() ? rules.id() : own.front());
        }
    }
    settings.removeDuplicates();
    return settings.mid(0, mostShown).join(", ");
}

QString GameWords::optionName(const HouseRule& option)
{
    return optionWord(option.name, option.name);
}

QString GameWords::valueName(const HouseRule& option, std::string_view value)
{
    return optionWord(std::string(option.name) + '=' + std::string(value), value);
}

QStringList GameWords::regionNames()
{
    return {tr("Modern games"),
            tr("West Africa"),
            tr("East and Central Africa"),
            tr("Türkiye and Central Asia"),
            tr("South and Southeast Asia"),
            tr("Your own games")};
}

QString GameWords::easeLine(Ease ease)
{
    return ease == Ease::Easy     ? tr("Easy to learn")
           : ease == Ease::Medium ? tr("Takes a game or two to learn")
                                  : tr("Takes time to learn");
}

QString GameWords::progress(const Rules& rules, const Position& position)
{
    if (position.carry == Carry::Sets) {
        //: %3 and %4 are the sets that South and North have won
        return tr("Set %1 of %2 (%3 – %4)")
            .arg(QString::number(position.round), QString::number(rules.rounds().count),
                 QString::number(position.sets[0]), QString::number(position.sets[1]));
    }
    return position.carry == Carry::Nothing
               ? QString()
               : tr("Round %1 of %2")
                     .arg(QString::number(position.round), QString::number(rules.rounds().count));
}

} // namespace sowstone
