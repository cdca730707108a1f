#include "app/ui/learn/learning.h"

#include "app/support/language.h"
#include "app/text/error_words.h"
#include "app/text/game_words.h"
#include "app/text/lesson_words.h"
#include "app/text/piece_words.h"
#include "app/text/strings.h"
#include "engine/learn/puzzle_finder.h"

namespace sowstone {

Learning::Learning(Profiles& profiles) : m_profiles(profiles)
{
    connect(&profiles, &Profiles::changed, this, [this] {
        if (m_listed && m_listed != progress()) {
            list();
        }
        emit changed();
    });
    connect(LanguageWatcher::instance(), &LanguageWatcher::changed, this, &Learning::list);
}

Learning* Learning::create(QQmlEngine* engine, QJSEngine* /*scripts*/)
{
    return new Learning(Profiles::of(*engine));
}

bool Learning::offersLesson() const
{
    return !progress().offerAnswered && overview().isLoaded() && !m_profiles.hasPlayed();
}

void Learning::refresh()
{
    m_profiles.refresh();
    list();
}

void Learning::answerOffer()
{
    m_profiles.changeCurrent([](Person& person) { person.progress.offerAnswered = true; });
}

int Learning::stepsDone(const Rules& rules) const
{
    const auto found = progress().lessonSteps.find(toQString(rules));
    return found == progress().lessonSteps.end() ? 0 : found->second;
}

void Learning::markStepDone(const Rules& rules, int step)
{
    m_profiles.changeCurrent(
        [game = toQString(rules), step](Person& person) { person.progress.tick(game, step); });
}

std::vector<Puzzle> Learning::ownPuzzles() const
{
    std::vector<Puzzle> puzzles;
    QList<CostlyMove> moves = progress().costlyMoves;
    std::ranges::stable_partition(moves, &CostlyMove::proven);
    std::ranges::transform(moves, std::back_inserter(puzzles), &CostlyMove::puzzle);
    return puzzles;
}

bool Learning::isSolved(const Puzzle& puzzle) const
{
    return progress().solved.contains(toQString(keyOf(puzzle)));
}

void Learning::markSolved(const Puzzle& puzzle)
{
    m_profiles.changeCurrent(
        [key = toQString(keyOf(puzzle))](Person& person) { person.progress.solved.insert(key); });
}

void Learning::changeRecord(const std::function<void(PuzzleRecord&)>& edit)
{
    m_profiles.changeCurrent([edit](Person& person) { edit(person.progress.puzzles); });
}

bool Learning::isNewTo(const Players& players, const QString& key) const
{
    return std::ranges::any_of(players.names(), [&](const QString& name) {
        const Person* person = m_profiles.roster().find(name);
        return person == nullptr || !person->progress.explained.contains(key);
    });
}

bool Learning::introduce(const Players& players, const QString& key)
{
    if (!isNewTo(players, key)) {
        return false;
    }
    m_profiles.change([names = players.names(), key](Roster& roster) {
        for (const QString& name : names) {
            roster.enrol(name).progress.explained.insert(key);
        }
    });
    return true;
}

/// The person's present game, the principal ones, and any others whose lesson has been begun.
std::vector<Rules> Learning::listedGames() const
{
    std::vector<Rules> listed(games().begin(), games().end());
    const auto add = [&listed](const QString& text, bool first) {
        if (const auto rules = readRules(text); rules && std::ranges::count(listed, *rules) == 0) {
            listed.insert(first ? listed.begin() : listed.end(), *rules);
        }
    };
    add(m_profiles.rules(), true);
    for (const auto& [rules, steps] : progress().lessonSteps) {
        add(rules, false);
    }
    return listed;
}

CourseEntry Learning::puzzleGroupOf(const Rules& rules) const
{
    const std::vector<Puzzle> puzzles = builtInPuzzles(rules);
    CourseEntry group{toQString(rules), GameWords::title(rules),
                      PieceWords::lineOf(rules, GameWords::nearest(rules).difference), solvedAmong(puzzles),
                      static_cast<int>(puzzles.size())};
    if (puzzles.empty()) {
        // They are found only when they are opened.
        const auto isOfGame = [start = group.rules + ' '](const QString& key) {
            return key.startsWith(start) && !key.endsWith(toQString(nameOf(Goal::Improve)));
        };
        group.total = static_cast<int>(PuzzleSearch().wanted);
        group.done =
            std::min(static_cast<int>(std::ranges::count_if(progress().solved, isOfGame)), group.total);
    }
    return group;
}

int Learning::solvedAmong(const std::vector<Puzzle>& puzzles) const
{
    return static_cast<int>(
        std::ranges::count_if(puzzles, [this](const Puzzle& one) { return isSolved(one); }));
}

void Learning::list()
{
    m_listed = progress();
    QList<CourseEntry> lessons;
    QList<CourseEntry> groups;
    for (const Rules& rules : listedGames()) {
        groups.append(puzzleGroupOf(rules));
        const int steps = static_cast<int>(LessonWords::lesson(rules).size()) - 1;
        lessons.append({toQString(rules), groups.back().name, groups.back().detail,
                        static_cast<int>(progress().ticks(toQString(rules), steps).size()), steps});
    }
    const std::vector<Puzzle> own = ownPuzzles();
    groups.append({{},
                   ownGroupName(),
                   tr("Review any saved game, and its costly moves come back here."),
                   solvedAmong(own),
                   static_cast<int>(own.size())});
    m_lessons.set(lessons);
    m_puzzleGroups.set(groups);
}

} // namespace sowstone
