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
    const auto badge = [](const char* picture, const QString& name, bool earned, const QString& task,
                          const QString& deed) {
        return BadgeEntry{.picture = picture,
                          .name = name,
                          .note = earned ? deed : tr("Still to earn: %1").arg(task),
                          .earned = earned};
    };
    const QString guard = Opponent::of(summit).name;
    return {
        //: The names of badges, each with what it takes and what was done
        badge("first-win", tr("First win"), career.wins() > 0, tr("Win a game."), tr("You won a game.")),
        badge("lesson", tr("Quick learner"), hasFinishedALesson(progress), tr("Finish a lesson."),
              tr("You finished a lesson.")),
        badge("company", tr("Good company"),
              std::ranges::any_of(career.meetings, &Career::Meeting::againstPerson),
              tr("Finish a game with another person."), tr("You played a game with another person.")),
        badge("puzzles", tr("Sharp eye"), progress.puzzles.solved >= 10,
              tr("Solve ten puzzles at the first try."), tr("You solved ten puzzles at the first try.")),
        badge("traveller", tr("Traveller"), differentGames(career) >= 5, tr("Finish five different games."),
              tr("You finished five different games.")),
        badge("week", tr("Seven suns"), progress.puzzles.bestStreak >= 7,
              tr("Solve the day's puzzle seven days in a row."),
              tr("You solved the day's puzzle seven days in a row.")),
        badge("summit", tr("Mountaineer"), hasClimbed,
              tr("Beat %1, or someone stronger, without help.").arg(guard),
              tr("You beat %1, or someone stronger, without help.").arg(guard)),
    };
}

} // namespace sowstone
