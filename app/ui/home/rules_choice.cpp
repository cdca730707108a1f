#include "app/ui/home/rules_choice.h"

#include "app/support/language.h"
#include "app/words/game_words.h"
#include "app/words/strings.h"

namespace sowstone {

RulesChoice::RulesChoice(QObject* parent) : QObject(parent), m_rules(sowstone::games().front())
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

QString RulesChoice::withOption(const QString& option, int value) const
{
    Rules changed = m_rules;
    const HouseRule* rule = findHouseRule(option.toStdString());
    if (rule != nullptr && rule->appliesTo(m_rules) && value >= 0 && value < std::ssize(rule->values)) {
        rule->choose(changed, static_cast<std::size_t>(value));
    }
    return toQString(changed);
}

void RulesChoice::refresh()
{
    const Rules chosen = GameWords::nearest(m_rules).rules;
    QList<GameEntry> gameRows;
    for (const GameWords::Named& named : GameWords::namedRules()) {
        // A game's named variants go right after it.
        const bool variant = named.rules != *findGame(named.rules.game);
        const auto sameGame = std::ranges::find(sowstone::games(), named.rules.game, &Rules::game);
        gameRows.insert(
            variant ? sameGame - sowstone::games().begin() + 1 : gameRows.size(),
            {toQString(named.rules), named.name, named.origin, named.difference, named.rules == chosen});
    }
    m_games.set(gameRows);

    QList<OptionEntry> counts;
    QList<OptionEntry> choices;
    for (const HouseRule& option : houseRules()) {
        if (!option.appliesTo(m_rules)) {
            continue;
        }
        QStringList values;
        for (const std::string_view value : option.values) {
            values << GameWords::valueName(option, value);
        }
        const bool numeric = option.values.front() == "1";
        (numeric ? counts : choices)
            .append({toQString(option.name), GameWords::optionName(option), values,
                     static_cast<int>(option.chosen(m_rules)), numeric});
    }
    m_options.set(counts + choices);
    emit changed();
}

} // namespace sowstone
