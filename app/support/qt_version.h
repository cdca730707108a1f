#pragma once

#include <QLibraryInfo>

namespace sowstone {

/// Whether the Qt that is running may have the faults of 6.4 that are worked around. 6.8 has been tried
/// without.
[[nodiscard]] inline bool needsQt64Workarounds()
{
    static const bool old = QLibraryInfo::version() < QVersionNumber(6, 8);
    return old;
}

} // namespace sowstone
