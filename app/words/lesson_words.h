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

    /// What the first step says in place of the whole rule of sowing, where that is all there is to know.
    [[nodiscard]] static QString firstIdea(const Variant& rules);
    /// What a right move did.
    [[nodiscard]] static QString success(Skill skill, const Recap& move);
    /// What the first step says once it is done.
    [[nodiscard]] static QString aim(const Variant& rules);
    [[nodiscard]] static Wording wording(const Variant& rules, Skill skill);

private:
    [[nodiscard]] static Wording firstFamilyWording(const Variant& rules, Skill skill);
    /// The task and the tip of a skill that only the other families have.
    [[nodiscard]] static std::pair<QString, QString> worldTask(const Variant& rules, Skill skill);
};

} // namespace sowstone
