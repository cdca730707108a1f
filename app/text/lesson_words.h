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
    [[nodiscard]] static QString firstIdea(const Rules& rules);
    /// What a right move did.
    [[nodiscard]] static QString success(Skill skill, const MoveSummary& move);
    /// What the first step says once it is done.
    [[nodiscard]] static QString aim(const Rules& rules);
    [[nodiscard]] static Wording wording(const Rules& rules, Skill skill);

private:
    /// The heading and the rule of a step that no section of the rules has.
    [[nodiscard]] static std::pair<QString, QString> ownRule(Skill skill);
    [[nodiscard]] static std::pair<QString, QString> taskAndTip(const Rules& rules, Skill skill);
};

} // namespace sowstone
