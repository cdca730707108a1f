#pragma once

#include "app/ui/common/typed_list.h"

namespace sowstone {

/// A row of the list of repertoires.
struct RepertoireEntry {
    Q_GADGET
    QML_VALUE_TYPE(repertoireEntry)

public:
    SOWSTONE_FIELD(QString, rules)
    SOWSTONE_FIELD(bool, south)
    SOWSTONE_FIELD(QString, title)
    /// How many positions it has, and when they are due.
    SOWSTONE_FIELD(QString, detail)
    SOWSTONE_FIELD(int, positions)
    SOWSTONE_FIELD(int, due)

    friend bool operator==(const RepertoireEntry&, const RepertoireEntry&) = default;
};

} // namespace sowstone
