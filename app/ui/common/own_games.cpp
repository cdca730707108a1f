#include "app/ui/common/own_games.h"

#include "app/records/rules_file.h"
#include "app/text/error_words.h"
#include "app/text/strings.h"

namespace sowstone {
namespace {

QStringList without(QStringList all, const QString& rules)
{
    all.removeAll(rules);
    return all;
}

} // namespace

void OwnGames::keep(const QString& rules, const QString& earlier)
{
    const auto game = readRules(rules);
    if (!game || game->isBuiltIn()) {
        return;
    }
    QStringList all = m_settings.ownGames();
    if (const auto replaced = readRules(earlier); replaced && replaced->facts().name == game->facts().name) {
        all.removeAll(earlier);
    }
    all.removeAll(rules);
    if (all.size() >= setting::OwnRulesList::most) {
        emit m_settings.message(tr("This game is not kept: there is room for %n of your own. Remove one first.",
                                   nullptr, setting::OwnRulesList::most));
        return;
    }
    m_settings.setOwnGames(QStringList{rules} + all);
    m_settings.setRemovedGames(without(m_settings.removedGames(), rules));
}

bool OwnGames::isOwn(const QString& rules)
{
    return spellsOwnRules(rules.toStdString());
}

void OwnGames::remove(const QString& rules)
{
    m_settings.setOwnGames(without(m_settings.ownGames(), rules));
    const QStringList removed = QStringList{rules} + without(m_settings.removedGames(), rules);
    m_settings.setRemovedGames(removed.mid(0, setting::OwnRulesList::most));
}

QString OwnGames::open(const QUrl& file)
{
    const auto read = RulesFile::read(file.toLocalFile());
    m_refusal = errorOf(read);
    const QString rules = read ? toQString(*read) : QString();
    keep(rules);
    return rules;
}

} // namespace sowstone
