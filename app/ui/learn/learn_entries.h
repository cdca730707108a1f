#pragma once

// The rows of the lists that teach.

#include "app/ui/common/typed_list.h"

namespace sowstone {

/// A lesson or a group of puzzles.
struct CourseEntry {
    Q_GADGET
    QML_VALUE_TYPE(courseEntry)
    Q_PROPERTY(QString rules MEMBER rules)
    Q_PROPERTY(QString name MEMBER name)
    Q_PROPERTY(QString detail MEMBER detail)
    Q_PROPERTY(int done MEMBER done)
    Q_PROPERTY(int total MEMBER total)

public:
    QString rules{};
    QString name{};
    QString detail{};
    int done = 0;
    int total = 0;

    friend bool operator==(const CourseEntry&, const CourseEntry&) = default;
};

/// The puzzles of one grade in a group.
struct GradeEntry {
    Q_GADGET
    QML_VALUE_TYPE(gradeEntry)
    Q_PROPERTY(QString name MEMBER name)
    /// The index of its first puzzle.
    Q_PROPERTY(int first MEMBER first)
    Q_PROPERTY(QList<bool> solved MEMBER solved)
    Q_PROPERTY(int solvedCount MEMBER solvedCount)

public:
    QString name{};
    int first = 0;
    QList<bool> solved{};
    int solvedCount = 0;

    friend bool operator==(const GradeEntry&, const GradeEntry&) = default;
};

} // namespace sowstone
