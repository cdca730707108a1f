#include "app/ui/learn/learning.h"

#include "app/support/language.h"
#include "app/text/game_words.h"
#include "app/text/strings.h"
#include "engine/learn/lesson.h"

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
    const auto found = progress().lessonSteps.find(toQString(rules.game()));
    return found == progress().lessonSteps.end() ? 0 : found->second;
}

void Learning::markStepsDone(const Rules& rules, int steps)
{
    m_profiles.changeCurrent([game = toQString(rules.game()), steps](Person& person) {
        int& done = person.progress.lessonSteps[game];
        done = std::max(done, steps);
    });
}

std::vector<Puzzle> Learning::puzzlesOf(const QString& rules) const
{
    std::vector<Puzzle> puzzles;
    if (rules.isEmpty()) {
        QList<CostlyMove> moves = progress().costlyMoves;
        std::ranges::stable_partition(moves, &CostlyMove::proven);
        std::ranges::transform(moves, std::back_inserter(puzzles), &CostlyMove::puzzle);
    } else {
        std::ranges::copy_if(
            builtInPuzzles(), std::back_inserter(puzzles),
            [game = rules.toStdString()](const Puzzle& one) { return one.rules.game() == game; });
    }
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

void Learning::list()
{
    m_listed = progress();
    const auto groupRow = [this](const QString& rules, const QString& name, const QString& detail) {
        const std::vector<Puzzle> puzzles = puzzlesOf(rules);
        const auto done = std::ranges::count_if(puzzles, [this](const Puzzle& one) { return isSolved(one); });
        return CourseEntry{rules, name, detail, static_cast<int>(done), static_cast<int>(puzzles.size())};
    };
    QList<CourseEntry> lessons;
    QList<CourseEntry> groups;
    for (const Rules& rules : games()) {
        const GameWords::Named named = GameWords::nearest(rules);
        const int steps = lessonLength(rules);
        if (steps > 0) {
            lessons.append(
                {toQString(rules), named.name, named.difference, std::min(stepsDone(rules), steps), steps});
        }
        if (const CourseEntry group = groupRow(toQString(rules), named.name, named.difference);
            group.total > 0) {
            groups.append(group);
        }
    }
    groups.append(groupRow({}, ownGroupName(), tr("Review a game, and your costly moves come back here.")));
    m_lessons.set(lessons);
    m_puzzleGroups.set(groups);
}

} // namespace sowstone
