#pragma once

#include "app/ui/common/typed_list.h"

namespace sowstone {

/// One choice of a menu.
struct ChoiceEntry {
    Q_GADGET
    QML_VALUE_TYPE(choiceEntry)
    Q_PROPERTY(QString value MEMBER value)
    Q_PROPERTY(QString title MEMBER title)

public:
    QString value{};
    QString title{};

    friend bool operator==(const ChoiceEntry&, const ChoiceEntry&) = default;
};

} // namespace sowstone
