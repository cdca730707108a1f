#pragma once

#include "app/ui/common/typed_list.h"

namespace sowstone {

/// One choice of a menu.
struct ChoiceEntry {
    Q_GADGET
    QML_VALUE_TYPE(choiceEntry)

public:
    SOWSTONE_FIELD(QString, value)
    SOWSTONE_FIELD(QString, title)

    friend bool operator==(const ChoiceEntry&, const ChoiceEntry&) = default;
};

} // namespace sowstone
