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

/// A game of a round.
struct PairingEntry {
    Q_GADGET
    QML_VALUE_TYPE(pairingEntry)

public:
    SOWSTONE_FIELD(QString, south)
    /// Empty for a bye.
    SOWSTONE_FIELD(QString, north)
    /// Empty while it is open.
    SOWSTONE_FIELD(QString, score)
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
    SOWSTONE_FIELD(int, entrant)
    SOWSTONE_FIELD(bool, withdrawn)

    friend bool operator==(const TableEntry&, const TableEntry&) = default;
};

} // namespace sowstone
