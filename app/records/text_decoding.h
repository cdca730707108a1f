#pragma once

#include <QByteArray>
#include <QString>

namespace sowstone {

struct DecodedText {
    QByteArray utf8;
    QByteArray codePage{}; ///< that of the lines which were not Unicode, if there were any
};

/// The text of a file in UTF-8, UTF-16 or UTF-32, or in Windows-1251, 1252 or 1254. Latin-1 is part of 1252.
[[nodiscard]] DecodedText decodeText(QByteArray bytes);

/// Qt knows code pages only when it is built with ICU, which on Windows and macOS it is not.
[[nodiscard]] QString fromCodePage(const QByteArray& bytes, const QByteArray& codePage);
[[nodiscard]] QByteArray toCodePage(const QString& text, const QByteArray& codePage);

} // namespace sowstone
