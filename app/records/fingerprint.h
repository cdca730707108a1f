#pragma once

#include "engine/records/any_record.h"

#include <QtGlobal>

namespace sowstone {

/// As `StoredGame::fingerprint`. Libraries store it, so it must not change without a migration.
[[nodiscard]] qint64 fingerprintOf(const any::Record& record);

} // namespace sowstone
