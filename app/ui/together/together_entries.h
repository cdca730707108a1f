#pragma once

// The rows of the lists of network games and tournaments.

#include "app/ui/common/typed_list.h"

namespace sowstone {

/// A game that waits for a guest, or a tournament.
struct ListedEntry {
    Q_GADGET
    QML_VALUE_TYPE(listedEntry)
    /// What opens it: an invitation without its code, or an id.
    Q_PROPERTY(QString key MEMBER key)
    Q_PROPERTY(QString title MEMBER title)
    Q_PROPERTY(QString detail MEMBER detail)

public:
    QString key{};
    QString title{};
    QString detail{};

    friend bool operator==(const ListedEntry&, const ListedEntry&) = default;
};

/// A game of a round.
struct PairingEntry {
    Q_GADGET
    QML_VALUE_TYPE(pairingEntry)
    Q_PROPERTY(QString south MEMBER south)
    /// Empty for a bye.
    Q_PROPERTY(QString north MEMBER north)
    /// Empty while it is open.
    Q_PROPERTY(QString score MEMBER score)
    /// It was begun at this machine.
    Q_PROPERTY(bool hasGame MEMBER hasGame)

public:
    QString south{};
    QString north{};
    QString score{};
    bool hasGame = false;

    friend bool operator==(const PairingEntry&, const PairingEntry&) = default;
};

/// A row of a table.
struct TableEntry {
    Q_GADGET
    QML_VALUE_TYPE(tableEntry)
    Q_PROPERTY(QList<QString> cells MEMBER cells)
    Q_PROPERTY(QString spoken MEMBER spoken)
    Q_PROPERTY(int entrant MEMBER entrant)
    Q_PROPERTY(bool withdrawn MEMBER withdrawn)

public:
    QStringList cells{};
    QString spoken{};
    int entrant = 0;
    bool withdrawn = false;

    friend bool operator==(const TableEntry&, const TableEntry&) = default;
};

} // namespace sowstone
