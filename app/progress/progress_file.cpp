#include "app/progress/progress_file.h"

#include "app/progress/progress_upgrade.h"
#include "app/settings/settings_file.h"
#include "app/support/application.h"
#include "app/support/atomic_file.h"
#include "app/support/private_files.h"
#include "app/text/strings.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QLockFile>

#include <algorithm>

namespace sowstone {

namespace {

constexpr int formatVersion = 3;
constexpr int lockWaitMs = 2000;

enum class Fault { Unreadable, Damaged, Newer };

struct Reading {
    Roster roster{};
    bool isWhole = true; ///< otherwise writing `roster` would lose something that the file has
};

QJsonObject fileJson(const Roster& roster)
{
    QJsonObject json = roster.toJson();
    json["version"] = formatVersion;
    return json;
}

/// Whether `rewritten` has all that `original` has, with lists in any order.
bool isKeptIn(const QJsonValue& original, const QJsonValue& rewritten)
{
    if (original == rewritten) {
        return true;
    }
    if (original.isObject() && rewritten.isObject()) {
        return std::ranges::all_of(original.toObject().keys(),
                                   [&](const QString& key) { return isKeptIn(original[key], rewritten[key]); });
    }
    if (!original.isArray()) {
        return false;
    }
    const QJsonArray items = original.toArray();
    const QJsonArray kept = rewritten.toArray();
    return std::all_of(items.begin(), items.end(), [&kept](const QJsonValue& item) {
        return std::any_of(kept.begin(), kept.end(),
                           [&item](const QJsonValue& other) { return isKeptIn(item, other); });
    });
}

tl::expected<Reading, Fault> readProgress(const QString& path)
{
    QFile file(path);
    if (file.exists() && !file.open(QIODevice::ReadOnly)) {
        return tl::unexpected(Fault::Unreadable);
    }
    // Even without a file, the settings of an earlier version may tell who played last.
    QJsonObject json = file.isOpen() ? QJsonDocument::fromJson(markedTextAsUtf8(file.readAll())).object()
                                     : QJsonObject{{"version", 2}};
    const int version = json["version"].toInt();
    if (version < 1 || version > formatVersion) {
        return tl::unexpected(version < 1 ? Fault::Damaged : Fault::Newer);
    }
    if (version < formatVersion) {
        json = upgradedProgress(json, SettingsFile(settingsFile()));
    }
    const Roster roster = Roster::fromJson(json);
    return Reading{.roster = roster, .isWhole = isKeptIn(json, fileJson(roster))};
}

QString unusedDamagedName(const QString& path)
{
    int number = 1;
    while (QFile::exists(damagedName(path, number))) {
        ++number;
    }
    return damagedName(path, number);
}

} // namespace

QString ProgressFile::defaultFile()
{
    return QDir(dataFolder()).filePath("learning.json");
}

QString ProgressFile::load()
{
    // The file is always replaced whole, so reading it needs no lock.
    if (const auto stored = readProgress(m_path); stored && stored->isWhole && m_unwritten.empty()) {
        m_roster = stored->roster;
        return {};
    }
    return synchronize();
}

QString ProgressFile::update(Change change)
{
    m_unwritten.push_back(std::move(change));
    return synchronize();
}

QString ProgressFile::synchronize()
{
    QDir().mkpath(QFileInfo(m_path).path());
    QLockFile lock(m_path + ".lock");
    const bool locked = lock.tryLock(lockWaitMs);

    QString damage;
    auto stored = readProgress(m_path);
    // If none of it can be read, what this copy had read before is still good.
    if (stored) {
        m_roster = stored->roster;
    }
    if (stored ? !stored->isWhole : stored.error() == Fault::Damaged) {
        stored = tl::unexpected(Fault::Damaged);
        if (const QString aside = unusedDamagedName(m_path); locked && QFile::rename(m_path, aside)) {
            makePrivate(aside);
            damage = tr("The file of your progress in lessons and puzzles was damaged. It is kept as %1.")
                         .arg(QDir::toNativeSeparators(aside));
            stored = Reading();
        }
    }
    for (const Change& change : m_unwritten) {
        change(m_roster);
    }

    const QString shownPath = QDir::toNativeSeparators(m_path);
    if (!stored && stored.error() == Fault::Newer) {
        return tr("%1 is from a newer Sowstone and is left as it is, so new progress is not saved.")
            .arg(shownPath);
    }
    if (!stored || !locked) {
        return tr("%1 cannot be opened for writing, so new progress is not saved.").arg(shownPath);
    }
    if (m_roster != stored->roster) {
        if (const auto written = writePrivately(m_path, QJsonDocument(fileJson(m_roster)).toJson()); !written) {
            return QStringList{damage, written.error()}.join(' ').trimmed();
        }
    }
    m_unwritten.clear();
    return damage;
}

} // namespace sowstone
