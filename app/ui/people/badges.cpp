#include "app/ui/people/badges.h"

#include "app/text/lesson_words.h"
#include "app/text/opponents.h"
#include "engine/rules/house_rules.h"

namespace sowstone {
namespace {

bool hasFinishedALesson(const Progress& progress)
{
    return std::ranges::any_of(progress.lessonSteps, [](const auto& begun) {
        const auto rules = parseRules(begun.first.toStdString());
        return rules && begun.second >= std::ssize(LessonWords::lesson(*rules)) - 1;
    });
}

/// House rules do not make another game.
qsizetype differentGames(const Career& career)
{
    std::set<std::string> ids;
    for (const QString& text : career.games()) {
        if (const auto rules = parseRules(text.toStdString())) {
            ids.emplace(rules->id());
        }
    }
    return std::ssize(ids);
}

} // namespace

QList<BadgeEntry> Badges::of(const Career& career, const Progress& progress)
{
    constexpr Cpu summit{.strength = 6};
    const bool hasClimbed = std::ranges::any_of(career.meetings, [summit](const Career::Meeting& meeting) {
        return meeting.unaidedWins > 0 && meeting.cpu && meeting.cpu->kind == Cpu::Kind::Level &&
               meeting.cpu->strength >= summit.strength;
    });
    return {
        //: The names of badges, each with what it takes
        {"first-win", tr("First win"), tr("Win a game."), career.wins() > 0},
        {"lesson", tr("Quick learner"), tr("Finish a lesson."), hasFinishedALesson(progress)},
        {"company", tr("Good company"), tr("Finish a game with another person."),
         std::ranges::any_of(career.meetings, &Career::Meeting::againstPerson)},
        {"puzzles", tr("Sharp eye"), tr("Solve ten puzzles at the first try."), progress.puzzles.solved >= 10},
        {"traveller", tr("Traveller"), tr("Finish five different games."), differentGames(career) >= 5},
        {"week", tr("Seven suns"), tr("Solve the day's puzzle seven days in a row."),
         progress.puzzles.bestStreak >= 7},
        {"summit", tr("Mountaineer"),
         tr("Beat %1, or someone stronger, without help.").arg(Opponent::of(summit).name), hasClimbed},
    };
}

} // namespace sowstone
