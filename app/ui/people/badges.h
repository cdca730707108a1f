#pragma once

#include "app/library/career.h"
#include "app/progress/progress.h"
#include "app/ui/common/typed_list.h"

#include <QCoreApplication>

namespace sowstone {

struct BadgeEntry {
    Q_GADGET
    QML_VALUE_TYPE(badgeEntry)

public:
    /// Its file in qml/images/badges, without the ending.
    SOWSTONE_FIELD(QString, picture)
    SOWSTONE_FIELD(QString, name)
    /// What it takes, or what was done for it.
    SOWSTONE_FIELD(QString, note)
    SOWSTONE_FIELD(bool, earned)
    /// Who has earned it in the game that has just ended.
    SOWSTONE_FIELD(QStringList, earners)

    friend bool operator==(const BadgeEntry&, const BadgeEntry&) = default;
};

/// Badges follow from what a person has done, so nothing is stored for them.
class Badges {
    Q_DECLARE_TR_FUNCTIONS(Badges)

public:
    /// All of them, the easiest first.
    [[nodiscard]] static QList<BadgeEntry> of(const Career& career, const Progress& progress);
};

} // namespace sowstone
