#pragma once

#include "app/settings/settings_file.h"

#include <QStringList>

namespace sowstone {

// The kinds of setting. Each reads its value from a file, where one that makes no sense is the default, and
// gives the text to store.
namespace setting {

struct Flag {
    bool fallback;

    [[nodiscard]] bool read(const SettingsFile& file, const char* key) const
    {
        return file.flag(key, fallback);
    }
    [[nodiscard]] static QString text(bool value) { return value ? "true" : "false"; }
};

struct Number {
    int fallback;
    int least;
    int most;

    [[nodiscard]] int read(const SettingsFile& file, const char* key) const
    {
        return file.number(key, least, most, fallback);
    }
    [[nodiscard]] static QString text(int value) { return QString::number(value); }
};

/// An enum, whose values have these names in order.
template<class Enum>
struct Choice {
    Enum fallback;
    QStringList names;

    [[nodiscard]] Enum read(const SettingsFile& file, const char* key) const
    {
        return static_cast<Enum>(file.choice(key, names, fallback));
    }
    [[nodiscard]] QString text(Enum value) const { return names.value(value); }
};

/// The code of a language that is shipped, or empty.
struct LanguageCode {
    [[nodiscard]] static QString read(const SettingsFile& file, const char* key);
    [[nodiscard]] static QString text(const QString& code) { return code; }
};

/// A canonical rules string.
struct RulesString {
    QString fallback;

    [[nodiscard]] QString read(const SettingsFile& file, const char* key) const;
    [[nodiscard]] QString text(const QString& rules) const;
};

/// Those of a player's own games, one to a line.
struct OwnRulesList {
    static constexpr int most = 100;

    [[nodiscard]] static QStringList read(const SettingsFile& file, const char* key);
    [[nodiscard]] static QString text(const QStringList& all) { return all.join('\n'); }
};

} // namespace setting

} // namespace sowstone
