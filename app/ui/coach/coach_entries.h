#pragma once

// The rows of the coach's lists.

#include "app/ui/common/typed_list.h"

#include <QPointF>

namespace sowstone {

/// The value of a legal pit.
struct PitValueEntry {
    Q_GADGET
    QML_VALUE_TYPE(pitValueEntry)

public:
    /// In board units.
    SOWSTONE_FIELD(QPointF, spot)
    SOWSTONE_FIELD(QString, figure)
    SOWSTONE_FIELD(QString, outcome)
    SOWSTONE_FIELD(bool, best)

    friend bool operator==(const PitValueEntry&, const PitValueEntry&) = default;
};

/// A level of the move tree.
struct TreeLevelEntry {
    Q_GADGET
    QML_VALUE_TYPE(treeLevelEntry)

public:
    SOWSTONE_FIELD(QString, mover)

    friend bool operator==(const TreeLevelEntry&, const TreeLevelEntry&) = default;
};

/// A move of the tree.
struct TreeNodeEntry {
    Q_GADGET
    QML_VALUE_TYPE(treeNodeEntry)

public:
    SOWSTONE_FIELD(int, level)
    /// Of `Analysis.columns`.
    SOWSTONE_FIELD(double, column)
    SOWSTONE_FIELD(double, parentColumn)
    /// Its place among the moves of its level.
    SOWSTONE_FIELD(int, branch)
    SOWSTONE_FIELD(QString, letter)
    SOWSTONE_FIELD(QString, gains)
    SOWSTONE_FIELD(QString, figure)
    SOWSTONE_FIELD(QString, outcome)
    SOWSTONE_FIELD(bool, best)
    /// The next level comes after it.
    SOWSTONE_FIELD(bool, followed)
    /// It leads to the board's position.
    SOWSTONE_FIELD(bool, shown)

    friend bool operator==(const TreeNodeEntry&, const TreeNodeEntry&) = default;
};

/// A move that a review points out.
struct MomentEntry {
    Q_GADGET
    QML_VALUE_TYPE(momentEntry)

public:
    /// Its row in the review.
    SOWSTONE_FIELD(int, move)
    SOWSTONE_FIELD(QString, title)
    SOWSTONE_FIELD(QString, detail)
    SOWSTONE_FIELD(bool, good)

    friend bool operator==(const MomentEntry&, const MomentEntry&) = default;
};

/// As `AnnotatedGame::Passage`.
struct PassageEntry {
    Q_GADGET
    QML_VALUE_TYPE(passageEntry)

public:
    SOWSTONE_FIELD(int, depth)
    SOWSTONE_FIELD(bool, opensVariation)
    SOWSTONE_FIELD(QList<int>, nodes)
    /// One for each node.
    SOWSTONE_FIELD(QStringList, labels)
    /// For each node, whether it asks for a diagram in print.
    SOWSTONE_FIELD(QList<bool>, pictured)
    SOWSTONE_FIELD(QString, comment)
    SOWSTONE_FIELD(bool, unread)

    friend bool operator==(const PassageEntry&, const PassageEntry&) = default;
};

/// A tag of a record.
struct TagEntry {
    Q_GADGET
    QML_VALUE_TYPE(tagEntry)

public:
    SOWSTONE_FIELD(QString, name)
    SOWSTONE_FIELD(QString, title)
    SOWSTONE_FIELD(QString, value)

    friend bool operator==(const TagEntry&, const TagEntry&) = default;
};

/// One of the best ways to go on.
struct LineEntry {
    Q_GADGET
    QML_VALUE_TYPE(lineEntry)

public:
    SOWSTONE_FIELD(QString, figure)
    SOWSTONE_FIELD(QString, outcome)
    SOWSTONE_FIELD(QString, moves)

    friend bool operator==(const LineEntry&, const LineEntry&) = default;
};

} // namespace sowstone
