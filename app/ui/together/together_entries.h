#pragma once

// The rows of the lists of network games and tournaments.

#include "app/ui/common/typed_list.h"

namespace sowstone {

/// A game that waits for a guest, or a tournament.
struct ListedEntry {
    Q_GADGET
    QML_VALUE_TYPE(listedEntry)

public:
    /// What opens it: an invitation without its code, or an id.
    SOWSTONE_FIELD(QString, key)
    SOWSTONE_FIELD(QString, title)
    SOWSTONE_FIELD(QString, detail)

    friend bool operator==(const ListedEntry&, const ListedEntry&) = default;
};

/// A player of a tournament, or of a list for one.
struct EntrantEntry {
    Q_GADGET
    QML_VALUE_TYPE(entrantEntry)

public:
    SOWSTONE_FIELD(QString, name)
    /// Empty for none.
    SOWSTONE_FIELD(QString, rating)
    SOWSTONE_FIELD(QString, group)
    SOWSTONE_FIELD(bool, computer)
    SOWSTONE_FIELD(bool, withdrawn)

    friend bool operator==(const EntrantEntry&, const EntrantEntry&) = default;
};

/// A game of a round, or a player who has none.
struct PairingEntry {
    Q_GADGET
    QML_VALUE_TYPE(pairingEntry)

public:
    /// 0 for a player who has no game.
    SOWSTONE_FIELD(int, board)
    SOWSTONE_FIELD(QString, south)
    /// Or why there is no game.
    SOWSTONE_FIELD(QString, north)
    SOWSTONE_FIELD(int, southEntrant)
    /// -1 for nobody.
    SOWSTONE_FIELD(int, northEntrant)
    /// How many games of a knock-out the two have drawn before it.
    SOWSTONE_FIELD(int, replay)
    /// A `ResultSheet::Result`.
    SOWSTONE_FIELD(int, result)
    /// Empty while it is open.
    SOWSTONE_FIELD(QString, score)
    /// Empty unless they were counted.
    SOWSTONE_FIELD(QString, southStones)
    SOWSTONE_FIELD(QString, northStones)
    /// It was begun at this machine.
    SOWSTONE_FIELD(bool, hasGame)

    friend bool operator==(const PairingEntry&, const PairingEntry&) = default;
};

/// A row of a table.
struct TableEntry {
    Q_GADGET
    QML_VALUE_TYPE(tableEntry)

public:
    SOWSTONE_FIELD(QList<QString>, cells)
    SOWSTONE_FIELD(QString, spoken)
    /// -1 for a group.
    SOWSTONE_FIELD(int, entrant)
    /// It is of a player who has withdrawn, or has no game.
    SOWSTONE_FIELD(bool, muted)

    friend bool operator==(const TableEntry&, const TableEntry&) = default;
};

/// A place in the bracket of a knock-out.
struct BracketEntry {
    Q_GADGET
    QML_VALUE_TYPE(bracketEntry)

public:
    SOWSTONE_FIELD(int, column)
    /// From the top of its column.
    SOWSTONE_FIELD(int, slot)
    /// Empty while nobody has it.
    SOWSTONE_FIELD(QString, name)
    /// Of its game, while that is to be played.
    SOWSTONE_FIELD(QString, board)
    SOWSTONE_FIELD(QString, points)
    SOWSTONE_FIELD(bool, out)

    friend bool operator==(const BracketEntry&, const BracketEntry&) = default;
};

} // namespace sowstone
