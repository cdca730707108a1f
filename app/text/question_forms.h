// The workshop's questions, before they are put to a game.
#pragma once

#include "app/text/questions.h"

namespace sowstone {

/// Its text is to be translated by `Questions`.
struct QuestionForm {
    struct Choice {
        const char* label;
        const char* settings;       ///< as `withSettings` takes them
        const char* sign = nullptr; ///< fewer settings, by which rules have this answer
    };

    Questions::Group group;
    const char* text;
    std::optional<Skill> skill;
    bool (*applies)(const Mechanisms&);
    std::vector<Choice> choices;
    /// In place of choices, a number for this key.
    const char* key = nullptr;
    int least = 0;
    int most = 0;
};

[[nodiscard]] const std::vector<QuestionForm>& questionForms();

} // namespace sowstone
