#pragma once

#include <QByteArray>
#include <QString>

namespace sowstone {

/// The text of a file in UTF-8, UTF-16 or UTF-32, with or without a byte-order mark. A line that is not
/// valid UTF-8 is taken for Windows-1252, which includes Latin-1.
[[nodiscard]] QString decodeText(const QByteArray& bytes);

} // namespace sowstone
