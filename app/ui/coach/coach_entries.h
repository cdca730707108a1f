#pragma once

// The rows of the coach's lists.

#include "app/ui/common/typed_list.h"

#include <QPointF>

namespace sowstone {

/// The value of a legal pit.
struct PitValueEntry {
    Q_GADGET
    QML_VALUE_TYPE(pitValueEntry)
    /// In board units.
    Q_PROPERTY(QPointF spot MEMBER spot)
    Q_PROPERTY(QString figure MEMBER figure)
    Q_PROPERTY(QString outcome MEMBER outcome)
    Q_PROPERTY(bool best MEMBER best)

public:
    QPointF spot{};
    QString figure{};
    QString outcome{};
    bool best = false;

    friend bool operator==(const PitValueEntry&, const PitValueEntry&) = default;
};

/// A level of the move tree.
struct TreeLevelEntry {
    Q_GADGET
    QML_VALUE_TYPE(treeLevelEntry)
    Q_PROPERTY(QString mover MEMBER mover)

public:
    QString mover{};

    friend bool operator==(const TreeLevelEntry&, const TreeLevelEntry&) = default;
};

/// A move of the tree.
struct TreeNodeEntry {
    Q_GADGET
    QML_VALUE_TYPE(treeNodeEntry)
    Q_PROPERTY(int level MEMBER level)
    /// Of `Analysis.columns`.
    Q_PROPERTY(double column MEMBER column)
    Q_PROPERTY(double parentColumn MEMBER parentColumn)
    /// Its place among the moves of its level.
    Q_PROPERTY(int branch MEMBER branch)
    Q_PROPERTY(QString letter MEMBER letter)
    Q_PROPERTY(QString gains MEMBER gains)
    Q_PROPERTY(QString outcome MEMBER outcome)
    Q_PROPERTY(bool best MEMBER best)
    /// The next level comes after it.
    Q_PROPERTY(bool followed MEMBER followed)
    /// It leads to the board's position.
    Q_PROPERTY(bool shown MEMBER shown)

public:
    int level = 0;
    double column = 0;
    double parentColumn = 0;
    int branch = 0;
    QString letter{};
    QString gains{};
    QString outcome{};
    bool best = false;
    bool followed = false;
    bool shown = false;

    friend bool operator==(const TreeNodeEntry&, const TreeNodeEntry&) = default;
};

/// A move that a review points out.
struct MomentEntry {
    Q_GADGET
    QML_VALUE_TYPE(momentEntry)
    /// Its row in the review.
    Q_PROPERTY(int move MEMBER move)
    Q_PROPERTY(QString title MEMBER title)
    Q_PROPERTY(QString detail MEMBER detail)
    Q_PROPERTY(bool good MEMBER good)

public:
    int move = 0;
    QString title{};
    QString detail{};
    bool good = false;

    friend bool operator==(const MomentEntry&, const MomentEntry&) = default;
};

/// As `AnnotatedGame::Passage`.
struct PassageEntry {
    Q_GADGET
    QML_VALUE_TYPE(passageEntry)
    Q_PROPERTY(int depth MEMBER depth)
    Q_PROPERTY(bool opensVariation MEMBER opensVariation)
    Q_PROPERTY(QList<int> nodes MEMBER nodes)
    /// One for each node.
    Q_PROPERTY(QStringList labels MEMBER labels)
    Q_PROPERTY(QString comment MEMBER comment)
    Q_PROPERTY(bool unread MEMBER unread)

public:
    int depth = 0;
    bool opensVariation = false;
    QList<int> nodes{};
    QStringList labels{};
    QString comment{};
    bool unread = false;

    friend bool operator==(const PassageEntry&, const PassageEntry&) = default;
};

/// A tag of a record.
struct TagEntry {
    Q_GADGET
    QML_VALUE_TYPE(tagEntry)
    Q_PROPERTY(QString name MEMBER name)
    Q_PROPERTY(QString title MEMBER title)
    Q_PROPERTY(QString value MEMBER value)

public:
    QString name{};
    QString title{};
    QString value{};

    friend bool operator==(const TagEntry&, const TagEntry&) = default;
};

/// One of the best ways to go on.
struct LineEntry {
    Q_GADGET
    QML_VALUE_TYPE(lineEntry)
    Q_PROPERTY(QString figure MEMBER figure)
    Q_PROPERTY(QString outcome MEMBER outcome)
    Q_PROPERTY(QString moves MEMBER moves)

public:
    QString figure{};
    QString outcome{};
    QString moves{};

    friend bool operator==(const LineEntry&, const LineEntry&) = default;
};

} // namespace sowstone
