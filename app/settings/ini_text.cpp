#include "app/settings/ini_text.h"

#include "app/support/atomic_file.h"

#include <QRegularExpression>
#include <QSet>
#include <QSettings>
#include <QTemporaryDir>

namespace sowstone {
namespace {

/// The lines that say something, as bytes, so that one which is not UTF-8 differs from what is read of it.
QSet<QString> significantLines(const QByteArray& bytes)
{
    static const QRegularExpression spacing("[ \t]");
    static const QRegularExpression sectionOrBlank(R"(^(\[\w+\])?$)");
    static const QRegularExpression outerQuotes(
        R"re(^[^=]*=\K"|"$|"(?=,)|(?<=,)")re"); // of a value, or of a list's item
    QSet<QString> lines;
    for (QString line : QString::fromLatin1(markedTextAsUtf8(bytes)).replace('\r', '\n').split('\n')) {
        if (!line.remove(spacing).contains(sectionOrBlank)) {
            lines.insert(line.remove(outerQuotes));
        }
    }
    return lines;
}

} // namespace

IniContent readIniFile(const QString& path)
{
    const QSettings file(path, QSettings::IniFormat);
    IniContent content;
    for (const QString& key : file.allKeys()) {
        // A key with a slash too many is listed and has no value. Written again, it would become another key.
        const bool isWellFormed = !key.split('/').contains(QString()) && !key.contains('\\');
        if (isWellFormed) {
            content.values.insert(key, file.value(key));
        }
    }
    content.hasBadLines = file.status() == QSettings::FormatError;
    return content;
}

std::optional<IniContent> parseIni(const QByteArray& bytes)
{
    if (bytes.isEmpty()) {
        return IniContent();
    }
    const QTemporaryDir folder;
    const QByteArray text = markedTextAsUtf8(bytes);
    QFile scratch(folder.filePath("scratch.ini"));
    if (!folder.isValid() || !scratch.open(QIODevice::WriteOnly) || scratch.write(text) != text.size() ||
        !scratch.flush()) {
        return std::nullopt;
    }
    scratch.close();
    return readIniFile(scratch.fileName());
}

std::optional<QByteArray> toIni(const QVariantMap& values)
{
    if (values.isEmpty()) {
        return QByteArray();
    }
    const QTemporaryDir folder;
    if (!folder.isValid()) {
        return std::nullopt;
    }
    QSettings writer(folder.filePath("scratch.ini"), QSettings::IniFormat);
    for (const auto& [key, value] : values.asKeyValueRange()) {
        writer.setValue(key, value);
    }
    writer.sync();
    QFile scratch(writer.fileName());
    if (writer.status() != QSettings::NoError || !scratch.open(QIODevice::ReadOnly)) {
        return std::nullopt;
    }
    return scratch.readAll();
}

bool keepsEveryLine(const QByteArray& original, const QByteArray& rewritten)
{
    return significantLines(rewritten).contains(significantLines(original));
}

std::optional<QString> iniText(const QVariantMap& values, const QString& key)
{
    auto found = values.find(key);
    for (auto other = values.begin(); found == values.end() && other != values.end(); ++other) {
        if (other.key().compare(key, Qt::CaseInsensitive) == 0) {
            found = other;
        }
    }
    // An unquoted comma, as a person would type it, makes QSettings read a list.
    return found == values.end() ? std::nullopt : std::optional(found->toStringList().join(','));
}

void setIniText(QVariantMap& values, const QString& key, const QString& text)
{
    values.removeIf(
        [&key](QVariantMap::iterator entry) { return entry.key().compare(key, Qt::CaseInsensitive) == 0; });
    values.insert(key, text);
}

void removeIniKey(QVariantMap& values, const QString& key)
{
    values.removeIf([&key](QVariantMap::iterator entry) {
        return (entry.key() + '/').startsWith(key + '/', Qt::CaseInsensitive);
    });
}

} // namespace sowstone
