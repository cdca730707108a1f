#pragma once

#include "engine/learn/skill.h"

#include <QCoreApplication>
#include <QStringList>

namespace sowstone {

/// The rules of a game as questions in a player's words, each with the rules that its answers lead to.
class Questions {
    Q_DECLARE_TR_FUNCTIONS(Questions)

public:
    enum class Group : std::uint8_t { HouseRules, Board, Sowing, Capturing, Ending };

    struct Answer {
        QString label;
        tl::expected<Rules, QString> rules; ///< or why it cannot be given
        bool isGiven = false;
    };
    struct Question {
        QString text;
        QString note{};
        bool applies = true;
        bool isNumber = false;        ///< its answers count upwards
        std::optional<Skill> skill{}; ///< what a picture of it should show
        std::vector<Answer> answers{};
    };

    /// By `Group`.
    [[nodiscard]] static QStringList groupNames();
    /// But for the house rules, a group always has the same questions.
    [[nodiscard]] static std::vector<Question> of(const Rules& rules, Group group);
};

} // namespace sowstone
