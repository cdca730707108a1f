#pragma once

#include <QByteArray>
#include <QFileDevice>
#include <QString>
#include <tl/expected.hpp>

namespace sowstone {

/// False, with the cause in the file's error, unless every byte was taken. Qt names none for a write that only
/// partly fits.
[[nodiscard]] bool writeAll(QFileDevice& file, QByteArrayView bytes);

/// Replaces the file whole or not at all. The error is a sentence.
[[nodiscard]] tl::expected<void, QString> writeAtomically(const QString& path, const QByteArray& bytes);
/// The same for one of Sowstone's own files, which only its owner may read. The target of a symbolic link keeps
/// its permissions.
[[nodiscard]] tl::expected<void, QString> writePrivately(const QString& path, const QByteArray& bytes);

/// A file that an editor has saved with a byte-order mark, as UTF-8 without one. Any other stays as it is.
[[nodiscard]] QByteArray markedTextAsUtf8(const QByteArray& bytes);

/// `library-WORD-DATE-TIME.sqlite` for `library.sqlite`, with a number if that is taken.
[[nodiscard]] QString unusedNameBeside(const QString& file, const QString& word);
/// `FILE.damaged` for number 1, then `FILE.damaged-2` and so on.
[[nodiscard]] QString damagedName(const QString& file, int number);

} // namespace sowstone
