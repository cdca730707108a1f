#pragma once

#include <QUuid>

namespace sowstone {

/// A version 7 UUID: a time in Unix milliseconds, and then the ten last bytes of `rest`. New ones sort last,
/// which keeps an index of them cheap to add to.
[[nodiscard]] QUuid uidOf(qint64 time, const QUuid& rest);
/// For a person, a game or a tournament that is new now.
[[nodiscard]] QUuid newUid();

} // namespace sowstone
