#include "app/ui/setup/rules_choice.h"

#include "app/support/language.h"
#include "app/text/piece_words.h"
#include "app/text/strings.h"

namespace sowstone {

RulesChoice::RulesChoice(QObject* parent) : QObject(parent)
{
    connect(LanguageWatcher::instance(), &LanguageWatcher::changed, this, &RulesChoice::changed);
}

QString RulesChoice::rules() const
{
    return toQString(m_rules);
}

void RulesChoice::setRules(const QString& rules)
{
    if (const auto parsed = parseRules(rules.toStdString()); parsed && *parsed != m_rules) {
        m_rules = *parsed;
        emit changed();
    }
}

GameEntry RulesChoice::entryOf(const GameWords::Named& named) const
{
    const bool isChosen = named.rules.id() == m_rules.id() && named.rules == GameWords::nearest(m_rules).rules;
    return {toQString(isChosen ? m_rules : named.rules),
            named.name,
            named.origin,
            PieceWords::lineOf(named.rules, named.difference),
            GameWords::easeLine(named.ease),
            isChosen,
            {},
            {}};
}

} // namespace sowstone
