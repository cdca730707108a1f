#pragma once

#include "app/ui/common/typed_list.h"

namespace sowstone {

/// A figure at the head of a page.
struct FigureEntry {
    Q_GADGET
    QML_VALUE_TYPE(figureEntry)

public:
    SOWSTONE_FIELD(QString, label)
    SOWSTONE_FIELD(QString, figure)

    friend bool operator==(const FigureEntry&, const FigureEntry&) = default;
};

} // namespace sowstone
