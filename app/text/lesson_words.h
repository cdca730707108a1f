#pragma once

#include "app/text/rules_text.h"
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

    /// A page of a lesson. Without a topic it is only read.
    struct Step {
        Wording wording;
        std::optional<Topic> topic{};
        std::optional<Position> position{}; ///< if one is given, and need not be found
    };

    /// The aim, and then the steps that the game's file lists, or else one for each section of its rules.
    [[nodiscard]] static std::vector<Step> lesson(const Rules& rules);
    /// What a right move did.
    [[nodiscard]] static QString success(Skill skill, const MoveSummary& move);

private:
    [[nodiscard]] static Wording wording(const Rules& rules, Skill skill);
    [[nodiscard]] static std::vector<Step> composedSteps(const Rules& rules);
    /// A section in the words for a beginner, without what a first game will not meet.
    [[nodiscard]] static QString abridged(const Rules& rules, const RulesText::Section& section);
    /// The heading and the rule of a step that no section of the rules has.
    [[nodiscard]] static std::pair<QString, QString> ownRule(Skill skill);
    /// Empty for a skill that any capture shows.
    [[nodiscard]] static QString rareTask(Skill skill);
    [[nodiscard]] static std::pair<QString, QString> taskAndTip(const Rules& rules, Skill skill);
};

} // namespace sowstone
