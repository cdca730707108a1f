#include "app/text/game_words.h"

#include "app/text/named_games.h"
#include "app/text/option_words.h"
#include "app/text/strings.h"
#include "engine/rules/editing.h"

namespace sowstone {
namespace {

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

GameWords::Named namedOf(const NamedGame& game)
{
    return {parseRules(game.rules).value(),
            GameWords::tr(game.name),
            GameWords::tr(game.origin),
            GameWords::tr(game.difference),
            {game.region},
            game.ease};
}

/// By how many keys its file must set.
GameWords::Ease easeOf(const Rules& rules)
{
    static const Rules plainest = readRulesFile("[plainest]").value();
    const int keys = distanceBetween(rules, plainest);
    return keys <= 7 ? GameWords::Ease::Easy : keys <= 12 ? GameWords::Ease::Medium : GameWords::Ease::Hard;
}

/// A game that has no words of its own goes by what its file says.
GameWords::Named namedByFacts(const Rules& rules)
{
    const RulesFacts& facts = rules.facts();
    GameWords::Named named{
        rules, toQString(facts.name), GameWords::tr("Your own game"), AtlasWords::brief(rules),
        {},    easeOf(rules)};
    if (rules.isBuiltIn()) {
        named.regions = AtlasWords::regionsOf(facts);
        named.origin = !facts.people.empty() ? AtlasWords::translated(facts.people)
                       : named.regions.empty()
                           ? toQString(facts.region)
                           : AtlasWords::regionNames().at(static_cast<int>(named.regions.front()));
    }
    return named;
}

} // namespace

std::vector<GameWords::Named> GameWords::namedRules()
{
    std::vector<Named> named;
    std::ranges::transform(namedGames(), std::back_inserter(named), namedOf);
    for (const Rules& game : games()) {
        if (std::ranges::count(namedGames(), game.id(), &NamedGame::rules) == 0) {
            named.push_back(namedByFacts(game));
        }
    }
    return named;
}

std::vector<GameWords::Named> GameWords::allGames()
{
    std::vector<Named> all = namedRules();
    std::ranges::transform(catalogue(), std::back_inserter(all), namedByFacts);
    return all;
}

GameWords::Named GameWords::nearest(const Rules& rules)
{
    const NamedGame* found = nullptr;
    std::ptrdiff_t mostOptions = 0;
    for (const NamedGame& game : namedGames()) {
        const std::string_view text = game.rules;
        if (const auto options = std::ranges::count(text, '=');
            text.substr(0, text.find(':')) == rules.game() && options >= mostOptions &&
            refines(rules, parseRules(text).value())) {
            found = &game;
            mostOptions = options;
        }
    }
    return found != nullptr ? namedOf(*found)
                            : namedByFacts(rules.isBuiltIn() ? *findGame(rules.game()) : rules);
}

QString GameWords::title(const Rules& rules)
{
    const Named named = nearest(rules);
    QStringList changes;
    for (const HouseRule& option : optionsBeyond(rules, named.rules)) {
        //: A house rule and its value, as in "Pits: 4"
        changes << tr("%1: %2").arg(OptionWords::name(option), OptionWords::value(option, option.value));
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

QString GameWords::easeLine(Ease ease)
{
    return ease == Ease::Easy     ? tr("Easy to learn")
           : ease == Ease::Medium ? tr("Takes a game or two to learn")
                                  : tr("Takes time to learn");
}

QString GameWords::round(const Rules& rules, const Position& position)
{
    if (position.carry == Carry::Nothing) {
        return {};
    }
    return (position.carry == Carry::Sets ? tr("Set %1 of %2") : tr("Round %1 of %2"))
        .arg(QString::number(position.round), QString::number(rules.rounds().count));
}

QString GameWords::progress(const Rules& rules, const Position& position)
{
    if (position.carry != Carry::Sets) {
        return round(rules, position);
    }
    //: %3 and %4 are the sets that South and North have won
    return tr("Set %1 of %2 (%3 – %4)")
        .arg(QString::number(position.round), QString::number(rules.rounds().count),
             QString::number(position.sets[0]), QString::number(position.sets[1]));
}

} // namespace sowstone
