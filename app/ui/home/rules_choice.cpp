#include "app/ui/home/rules_choice.h"

#include "app/support/language.h"
#include "app/words/game_words.h"
#include "app/words/strings.h"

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
    if (const auto parsed = parseVariant(rules.toStdString()); parsed && *parsed != m_rules) {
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

QString RulesChoice::withOption(const QString& option, int value) const
{
    for (const Option& known : optionsOf(m_rules)) {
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

void RulesChoice::refresh()
{
    std::vector<GameWords::Named> listed = GameWords::namedRules();
    std::erase_if(listed,
                  [this](const GameWords::Named& named) { return static_cast<int>(named.region) != m_region; });
    // A game's named variants go right after it.
    std::ranges::stable_sort(listed, {},
                             [](const GameWords::Named& named) { return findVariant(named.rules.game()); });
    QList<GameEntry> gameRows;
    for (const GameWords::Named& named : listed) {
        gameRows.append(entryOf(named));
    }
    m_games.set(gameRows);

    QList<OptionEntry> counts;
    QList<OptionEntry> choices;
    for (const Option& option : optionsOf(m_rules)) {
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
