#pragma once

#include "app/ui/common/typed_list.h"

namespace sowstone {

/// A figure at the head of a page.
struct FigureEntry {
    Q_GADGET
    QML_VALUE_TYPE(figureEntry)
    Q_PROPERTY(QString label MEMBER label)
    Q_PROPERTY(QString figure MEMBER figure)

public:
    QString label{};
    QString figure{};

    friend bool operator==(const FigureEntry&, const FigureEntry&) = default;
};

} // namespace sowstone
