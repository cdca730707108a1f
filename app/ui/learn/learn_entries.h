#pragma once

// The rows of the lists that teach.

#include "app/ui/common/typed_list.h"

namespace sowstone {

/// A lesson or a group of puzzles.
struct CourseEntry {
    Q_GADGET
    QML_VALUE_TYPE(courseEntry)

public:
    SOWSTONE_FIELD(QString, rules)
    SOWSTONE_FIELD(QString, name)
    SOWSTONE_FIELD(QString, detail)
    SOWSTONE_FIELD(int, done)
    SOWSTONE_FIELD(int, total)

    friend bool operator==(const CourseEntry&, const CourseEntry&) = default;
};

/// The puzzles of one grade in a group.
struct GradeEntry {
    Q_GADGET
    QML_VALUE_TYPE(gradeEntry)

public:
    SOWSTONE_FIELD(QString, name)
    /// The index of its first puzzle.
    SOWSTONE_FIELD(int, first)
    SOWSTONE_FIELD(QList<bool>, solved)
    SOWSTONE_FIELD(int, solvedCount)

    friend bool operator==(const GradeEntry&, const GradeEntry&) = default;
};

} // namespace sowstone
