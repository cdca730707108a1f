#pragma once

// Between the bytes of an INI file and its values. QSettings does both, on a scratch file: on the real one it
// would write whenever it likes, and parse only the sections that are asked for.

#include <QVariantMap>

#include <optional>

namespace sowstone {

struct IniContent {
    QVariantMap values{}; ///< by `section/key`, and those of `General` by their key alone
    bool hasBadLines = false;
};

[[nodiscard]] IniContent readIniFile(const QString& path);
/// These two give nothing if there is no room for the scratch file.
[[nodiscard]] std::optional<IniContent> parseIni(const QByteArray& bytes);
[[nodiscard]] std::optional<QByteArray> toIni(const QVariantMap& values);

/// Whether `rewritten` has every line of `original`, but for their order, their spacing and needless quotes.
[[nodiscard]] bool keepsEveryLine(const QByteArray& original, const QByteArray& rewritten);

/// The value of a key in any letter case, since people edit the file.
[[nodiscard]] std::optional<QString> iniText(const QVariantMap& values, const QString& key);
/// Replaces a key in every letter case.
void setIniText(QVariantMap& values, const QString& key, const QString& text);
/// Removes a key, and all keys beneath it, in every letter case.
void removeIniKey(QVariantMap& values, const QString& key);

} // namespace sowstone
