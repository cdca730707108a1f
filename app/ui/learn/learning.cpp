#include "app/ui/learn/learning.h"

#include "app/support/language.h"
#include "app/text/game_words.h"
#include "app/text/player_words.h"
#include "app/text/strings.h"
#include "engine/learn/lesson.h"

namespace sowstone {

Learning::Learning(App& app) : m_app(app)
{
    connect(&app.overview(), &LibraryReader::answered, this, &Learning::offerChanged);
    connect(LanguageWatcher::instance(), &LanguageWatcher::changed, this, &Learning::list);
    connect(app.library(), &Library::personRenamed, this, &Learning::refresh);
    connect(&app, &App::restored, this, &Learning::refresh);
    connect(app.settings(), &Settings::playersChanged, this, &Learning::recordChanged);
    connect(LanguageWatcher::instance(), &LanguageWatcher::changed, this, &Learning::recordChanged);
    connect(this, &Learning::offerChanged, this, &Learning::recordChanged);
    report(m_file.load());
}

Learning* Learning::create(QQmlEngine* engine, QJSEngine* /*scripts*/)
{
    return new Learning(App::of(*engine));
}

bool Learning::offersLesson() const
{
    return !progress().offerAnswered && overview().isLoaded() && overview().rules().isEmpty();
}

void Learning::refresh()
{
    report(m_file.load());
    list();
    emit offerChanged();
}

void Learning::answerOffer()
{
    if (!progress().offerAnswered) {
        change([](Progress& progress) { progress.offerAnswered = true; });
    }
}

int Learning::stepsDone(const Rules& rules) const
{
    const auto found = progress().lessonSteps.find(toQString(rules.game()));
    return found == progress().lessonSteps.end() ? 0 : found->second;
}

void Learning::markStepsDone(const Rules& rules, int steps)
{
    change([game = toQString(rules.game()), steps](Progress& progress) {
        progress.lessonSteps[game] = std::max(progress.lessonSteps[game], steps);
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
    change([key = toQString(keyOf(puzzle))](Progress& progress) { progress.solved.insert(key); });
}

QString Learning::person() const
{
    const QString name = m_app.settings()->person();
    return name.isEmpty() ? PlayerWords::defaultName(Side::South) : name;
}

PuzzleRecord Learning::record() const
{
    const auto found = progress().people.find(Player{.name = person()}.key());
    return found == progress().people.end() ? PuzzleRecord() : found->second;
}

void Learning::changeRecord(const std::function<void(PuzzleRecord&)>& edit)
{
    // The default name is translated, and a record must not be lost with a change of language.
    m_app.settings()->setPerson(person());
    change([key = Player{.name = person()}.key(), edit](Progress& progress) { edit(progress.people[key]); });
}

bool Learning::introduce(const QString& key)
{
    if (progress().explained.contains(key)) {
        return false;
    }
    report(m_file.update([key](Progress& progress) { progress.explained.insert(key); }));
    return true;
}

void Learning::change(ProgressFile::Change change)
{
    report(m_file.update(std::move(change)));
    list();
    emit offerChanged();
}

void Learning::report(const QString& trouble)
{
    if (std::exchange(m_lastTrouble, trouble) != trouble && !trouble.isEmpty()) {
        emit m_app.notice(trouble);
    }
}

void Learning::list()
{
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
