#pragma once

#include <QByteArray>
#include <QList>
#include <QString>

#include <optional>

namespace sowstone {

struct Encoding {
    QByteArray name; ///< as ICU knows it
    QString title;   ///< translated: "Cyrillic (Windows-1251)"
};

/// Those that a chooser offers, the most usual first. Every build can convert them, and a guess is one of them.
[[nodiscard]] QList<Encoding> offeredEncodings();
/// The title of an offered encoding, or else its name.
[[nodiscard]] QString titleOfEncoding(const QByteArray& name);
[[nodiscard]] bool isKnownEncoding(const QByteArray& name);

/// The text as UTF-8, if the bytes are Unicode and so leave no doubt.
[[nodiscard]] std::optional<QByteArray> unicodeText(const QByteArray& bytes);
/// The first lines that are not ASCII: all that a guess or a preview needs of a file of any size.
[[nodiscard]] QByteArray sampleOf(QByteArrayView bytes);
/// From a name or two it is often wrong, so the user must be told of it.
[[nodiscard]] QByteArray guessEncoding(const QByteArray& sample);

/// Qt knows code pages only when it is built with ICU, which on Windows and macOS it is not.
[[nodiscard]] QString fromCodePage(const QByteArray& bytes, const QByteArray& codePage);
[[nodiscard]] QByteArray toCodePage(const QString& text, const QByteArray& codePage);

} // namespace sowstone
