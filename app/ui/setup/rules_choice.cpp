#include "app/ui/setup/rules_choice.h"

#include "app/records/rules_file.h"
#include "app/support/language.h"
#include "app/text/game_words.h"
#include "app/text/strings.h"

namespace sowstone {

RulesChoice::RulesChoice(QObject* parent) : QObject(parent)
{
    connect(LanguageWatcher::instance(), &LanguageWatcher::changed, this, &RulesChoice::refresh);
    refresh();
}

QString RulesChoice::rules() const
{
    return toQString(m_rules);
}

void RulesChoice::setRules(const QString& rules)
{
    if (const auto parsed = parseRules(rules.toStdString()); parsed && *parsed != m_rules) {
        m_rules = *parsed;
        refresh();
    }
}

QString RulesChoice::title() const
{
    return GameWords::title(m_rules);
}

void RulesChoice::setRegion(int region)
{
    if (std::exchange(m_region, region) != region) {
        refresh();
    }
}

void RulesChoice::setPlayed(const QStringList& played)
{
    if (std::exchange(m_played, played) != played) {
        refresh();
    }
}

void RulesChoice::readFile(const QUrl& file)
{
    const auto read = RulesFile::read(file.toLocalFile());
    read ? emit fileRead(toQString(*read)) : emit fileRefused(read.error());
}

QString RulesChoice::withOption(const QString& option, int value) const
{
    for (const HouseRule& known : houseRules(m_rules)) {
        if (toQString(known.name) == option && value >= 0 && value < std::ssize(known.values)) {
            return toQString(sowstone::withOption(m_rules, known.name, known.values[value]).value());
        }
    }
    return rules();
}

GameEntry RulesChoice::entryOf(const GameWords::Named& named) const
{
    const bool chosen = named.rules == GameWords::nearest(m_rules).rules;
    return {toQString(chosen ? m_rules : named.rules), named.name, named.origin, named.difference,
            GameWords::easeLine(named.ease),           chosen};
}

std::vector<GameWords::Named> RulesChoice::ownGames() const
{
    constexpr std::size_t most = 12;
    const QStringList known = m_played.contains(rules()) ? m_played : QStringList{rules()} + m_played;
    std::vector<GameWords::Named> games;
    for (const QString& text : known) {
        if (const auto own = parseRules(text.toStdString()); own && !own->isBuiltIn() && games.size() < most) {
            GameWords::Named& game = games.emplace_back(GameWords::nearest(*own));
            game.difference = joinSentences({game.difference, GameWords::distinction(*own, known)});
        }
    }
    return games;
}

void RulesChoice::refresh()
{
    std::vector<GameWords::Named> listed =
        m_region == static_cast<int>(GameWords::Region::Own) ? ownGames() : GameWords::namedRules();
    std::erase_if(listed,
                  [this](const GameWords::Named& named) { return static_cast<int>(named.region) != m_region; });
    // A game's named variants go right after it.
    std::ranges::stable_sort(listed, {},
                             [](const GameWords::Named& named) { return findGame(named.rules.game()); });
    QList<GameEntry> gameRows;
    for (const GameWords::Named& named : listed) {
        gameRows.append(entryOf(named));
    }
    m_games.set(gameRows);

    QList<OptionEntry> counts;
    QList<OptionEntry> choices;
    for (const HouseRule& option : houseRules(m_rules)) {
        QStringList values;
        for (const std::string_view value : option.values) {
            values << GameWords::valueName(option, value);
        }
        const bool numeric = option.values[0] == "1" && option.values[1] == "2";
        const auto current = std::ranges::find(option.values, option.value) - option.values.begin();
        (numeric ? counts : choices)
            .append({toQString(option.name), GameWords::optionName(option), values, static_cast<int>(current),
                     numeric});
    }
    m_options.set(counts + choices);
    emit changed();
}

} // namespace sowstone
