#pragma once

// The rows of the lists that set up a game.

#include "app/ui/common/typed_list.h"

namespace sowstone {

/// A game on offer.
struct GameEntry {
    Q_GADGET
    QML_VALUE_TYPE(gameEntry)

public:
    SOWSTONE_FIELD(QString, rules)
    SOWSTONE_FIELD(QString, name)
    SOWSTONE_FIELD(QString, origin)
    SOWSTONE_FIELD(QString, difference)
    /// How hard it is to learn.
    SOWSTONE_FIELD(QString, ease)
    SOWSTONE_FIELD(bool, chosen)
    /// The games that are folded under it.
    SOWSTONE_FIELD(QStringList, relatedRules)
    SOWSTONE_FIELD(QStringList, relatedNames)

    friend bool operator==(const GameEntry&, const GameEntry&) = default;
};

} // namespace sowstone
