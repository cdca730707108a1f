#pragma once

#include "engine/game/record_reader.h"

#include <QtGlobal>

namespace sowstone {

/// As `StoredGame::fingerprint`. Libraries store it, so it must not change without a migration.
[[nodiscard]] qint64 fingerprintOf(const Record& record);

} // namespace sowstone
