#include "app/settings/settings_file.h"

#include "app/settings/ini_text.h"
#include "app/support/atomic_file.h"

#include <QDir>
#include <QLockFile>

#include <algorithm>

namespace sowstone {
namespace {

constexpr int settingsVersion = 1;
constexpr auto versionKey = "version";
constexpr int lockWaitMs = 2000;

/// Empty for a file that is missing, and nothing for one that cannot be read.
std::optional<QByteArray> bytesOf(const QString& path)
{
    QFile file(path);
    if (!file.exists()) {
        return QByteArray();
    }
    return file.open(QIODevice::ReadOnly) ? std::optional(file.readAll()) : std::nullopt;
}

/// The name of a copy with these bytes, made unless there is one; empty if it cannot be made.
QString keepCopy(const QString& path, const QByteArray& bytes)
{
    for (int number = 1;; ++number) {
        QString name = damagedName(path, number);
        if (!QFile::exists(name)) {
            return writePrivately(name, bytes) ? name : QString();
        }
        if (bytesOf(name) == bytes) {
            return name;
        }
    }
}

} // namespace

SettingsFile::SettingsFile(QString path) : m_path(std::move(path))
{
    reload();
}

void SettingsFile::reload()
{
    m_unwritten.clear();
    const QByteArray bytes = bytesOf(m_path).value_or(QByteArray());
    const auto parsed = parseIni(bytes);
    const IniContent content = parsed ? *parsed : readIniFile(m_path);
    m_values = content.values;
    if (content.hasBadLines) {
        keepCopy(m_path, bytes);
    }
}

QString SettingsFile::update(Change change)
{
    change(m_values);
    m_unwritten.push_back(std::move(change));
    QString copy;
    if (!write(copy)) {
        return std::exchange(m_failureSaid, true)
                   ? QString()
                   : tr("Settings cannot be written to %1, so they last only until you quit.")
                         .arg(QDir::toNativeSeparators(m_path));
    }
    m_unwritten.clear();
    return copy.isEmpty()
               ? QString()
               : tr("The file of your settings had lines that Sowstone cannot use. It is kept as %1.")
                     .arg(QDir::toNativeSeparators(copy));
}

bool SettingsFile::write(QString& copy)
{
    QDir().mkpath(QFileInfo(m_path).path());
    QLockFile lock(m_path + ".lock");
    const auto bytes = lock.tryLock(lockWaitMs) ? bytesOf(m_path) : std::nullopt;
    auto content = bytes ? parseIni(*bytes) : std::nullopt;
    if (!bytes || !content) {
        return false;
    }
    if (*bytes != m_written) {
        const auto rewritten = toIni(content->values);
        if (!rewritten) {
            return false;
        }
        if (content->hasBadLines || !keepsEveryLine(*bytes, *rewritten)) {
            copy = keepCopy(m_path, *bytes);
            if (copy.isEmpty()) {
                return false;
            }
        }
    }

    m_values = std::move(content->values);
    for (const Change& change : m_unwritten) {
        change(m_values);
    }
    if (!text(versionKey)) {
        m_values.insert(versionKey, settingsVersion);
    }
    const auto changed = toIni(m_values);
    if (!changed || !writePrivately(m_path, *changed)) {
        return false;
    }
    m_written = *changed;
    return true;
}

std::optional<QString> SettingsFile::text(const QString& key) const
{
    return iniText(m_values, key);
}

QString SettingsFile::word(const QString& key) const
{
    return text(key).value_or(QString()).section('#', 0, 0).trimmed();
}

bool SettingsFile::flag(const QString& key, bool fallback) const
{
    static const QStringList offAndOn{"false", "true", "0", "1", "no", "yes", "off", "on"};
    return choice(key, offAndOn, fallback ? 1 : 0) % 2 == 1;
}

int SettingsFile::number(const QString& key, int least, int most, int fallback) const
{
    bool isNumber = false;
    const int read = word(key).toInt(&isNumber);
    return isNumber ? std::clamp(read, least, most) : fallback;
}

int SettingsFile::choice(const QString& key, const QStringList& names, int fallback) const
{
    const auto index = names.indexOf(word(key).toLower());
    return index < 0 ? fallback : static_cast<int>(index);
}

} // namespace sowstone
