#pragma once

#include <QByteArray>
#include <QString>
#include <tl/expected.hpp>

namespace sowstone {

/// Replaces the file whole or not at all. The error is a sentence.
[[nodiscard]] tl::expected<void, QString> writeAtomically(const QString& path, const QByteArray& bytes);

/// Copies a file to a new name. The copy can be written even if the file cannot.
[[nodiscard]] bool copyWritable(const QString& from, const QString& to);
/// `library-WORD-DATE-TIME.sqlite` for `library.sqlite`, with a number if that is taken.
[[nodiscard]] QString unusedNameBeside(const QString& file, const QString& word);

} // namespace sowstone
