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

/// One of the computer's levels.
struct LevelEntry {
    Q_GADGET
    QML_VALUE_TYPE(levelEntry)

public:
    SOWSTONE_FIELD(int, level)
    SOWSTONE_FIELD(QString, name)
    SOWSTONE_FIELD(QString, line)
    /// 0 if it has not been measured.
    SOWSTONE_FIELD(int, rating)

    friend bool operator==(const LevelEntry&, const LevelEntry&) = default;
};

} // namespace sowstone
