#pragma once

#include "engine/learn/skill.h"

#include <QCoreApplication>

namespace sowstone {

/// What the steps of a lesson say. They quote the rules page, so that the two agree and are translated once.
class LessonWords {
    Q_DECLARE_TR_FUNCTIONS(LessonWords)

public:
    struct Wording {
        QString heading;
        QString rule;
        QString task;
        QString tip; ///< after a miss
    };

    /// What comes before the rule of the first step.
    [[nodiscard]] static QString aim(const Variant& rules);
    [[nodiscard]] static Wording wording(const Variant& rules, Skill skill);

private:
    [[nodiscard]] static Wording firstFamilyWording(const Variant& rules, Skill skill);
    /// The task and the tip of a skill that only the other families have.
    [[nodiscard]] static std::pair<QString, QString> worldTask(const Variant& rules, Skill skill);
};

} // namespace sowstone
