#pragma once

#include <QByteArray>
#include <QString>
#include <tl/expected.hpp>

namespace sowstone {

/// Replaces the file whole or not at all. The error is a sentence.
[[nodiscard]] tl::expected<void, QString> writeAtomically(const QString& path, const QByteArray& bytes);

} // namespace sowstone
