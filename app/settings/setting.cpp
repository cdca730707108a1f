#include "app/settings/setting.h"

#include "app/support/language.h"
#include "app/text/error_words.h"
#include "app/text/strings.h"

namespace sowstone {

QString setting::LanguageCode::read(const SettingsFile& file, const char* key)
{
    return shippedLanguage(file.word(key));
}

QString setting::RulesString::read(const SettingsFile& file, const char* key) const
{
    // The name of a player's own game may hold what would begin a comment.
    const QString whole = file.text(key).value_or(QString());
    return text(spellsOwnRules(whole.toStdString()) ? whole : file.word(key));
}

QString setting::RulesString::text(const QString& rules) const
{
    const auto parsed = readRules(rules);
    return parsed ? toQString(*parsed) : fallback;
}

QStringList setting::OwnRulesList::read(const SettingsFile& file, const char* key)
{
    return file.text(key).value_or(QString()).split('\n', Qt::SkipEmptyParts);
}

} // namespace sowstone
