#include "engine/learn/lesson.h"

#include "engine/language/definition.h"
#include "engine/rules/text.h"

namespace sowstone {

std::vector<LessonStep> listedLesson(const Rules& rules)
{
    std::vector<LessonStep> steps;
    if (!rules.isBuiltIn() || rules != *findGame(rules.game())) {
        return steps;
    }
    for (const std::string& line : rules.definition().builtIn->lesson) {
        const std::vector<std::string_view> words = splitWords(line);
        steps.push_back(
            {findSkill(words.at(0)).value(),
             words.size() > 1 ? std::optional(parsePosition(words[1], rules).value()) : std::nullopt});
    }
    return steps;
}

} // namespace sowstone
