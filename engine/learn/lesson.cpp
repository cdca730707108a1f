#include "engine/learn/lesson.h"

#include "engine/language/definition.h"
#include "engine/learn/example.h"
#include "engine/rules/text.h"

namespace sowstone {

std::vector<LessonStep> lessonFor(const Rules& rules)
{
    std::vector<LessonStep> steps;
    while (std::ssize(steps) < lessonLength(rules)) {
        const std::vector<std::string_view> words =
            splitWords(rules.definition().builtIn->lesson[steps.size()]);
        const Skill skill = findSkill(words.at(0)).value();
        steps.push_back({skill, words.size() > 1 ? parsePosition(words[1], rules).value()
                                                 : findExample(rules, skill).value().position});
    }
    return steps;
}

int lessonLength(const Rules& rules)
{
    return rules.isBuiltIn() ? static_cast<int>(rules.definition().builtIn->lesson.size()) : 0;
}

} // namespace sowstone
