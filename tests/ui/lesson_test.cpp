#include "app/text/game_words.h"
#include "app/ui/learn/lesson_exercise.h"
#include "app/ui/learn/puzzle_exercise.h"
#include "tests/support/fixtures.h"
#include "tests/support/random_rules.h"
#include "tests/support/suite.h"
#include "tests/support/user_folders.h"

using namespace sowstone;
using namespace sowstone::test;

/// Every game has a lesson and puzzles.
class LessonTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 120'000;

    struct Learner {
        Learner()
        {
            for (Exercise* exercise : std::initializer_list<Exercise*>{&lesson, &puzzles}) {
                exercise->setProperty("learning", QVariant::fromValue(&learning));
                exercise->board()->setProperty("pace", 0);
            }
        }

        UserFolders folders;
        App app;
        Profiles profiles{app};
        Learning learning{profiles};
        LessonExercise lesson;
        PuzzleExercise puzzles;
    };

    /// Returns how many steps had a move to show, or -1 if one went wrong.
    static int showEveryStep(LessonExercise& lesson, const Rules& rules)
    {
        int moves = 0;
        lesson.open(toQString(rules));
        for (int step = 0; step <= lesson.steps(); ++step) {
            lesson.goTo(step);
            if (!lesson.isReading()) {
                lesson.reveal();
                ++moves;
            }
            if (lesson.phase() != Exercise::Done || lesson.explanation().size() < 20 ||
                lesson.task().isEmpty()) {
                return -1;
            }
        }
        return moves;
    }

private slots:
    void everyBuiltInGameHasALessonOfMoves()
    {
        Learner one;
        for (const GameWords::Named& named : GameWords::allGames()) {
            QVERIFY2(showEveryStep(one.lesson, named.rules) >= 2, qPrintable(named.name));
            QCOMPARE(LessonWords::lesson(named.rules).front().wording.heading, "The aim");
        }
    }

    void anyRulesHaveALesson()
    {
        Learner one;
        detail::Random random(2);
        for (int drawn = 0; drawn < 12; ++drawn) {
            const Rules rules = randomRules(random);
            QVERIFY2(showEveryStep(one.lesson, rules) >= 0 && one.lesson.steps() >= 2, toString(rules).c_str());
        }
    }

    void aTermIsExplainedBeforeItIsUsed()
    {
        const QMap<QString, QString> explainedBy{
            {"kichwa", "are its kichwa"},      {"kimbi", "its kimbi"},
            {"house", "nyumba, or house"},     {"takasa", "a takasa,"},
            {"namua", "is called namua"},      {"mtaji", "mtaji: capturing"},
            {"safari", "go on safari: "},      {"takasia", "under takasia for"},
            {"tuzdyk", "becomes your tuzdyk"}, {"mandarin", "mandarin squares, and"}};
        for (const Rules& rules : games()) {
            QString said;
            for (const LessonWords::Step& step : LessonWords::lesson(rules)) {
                said += (step.wording.heading + ' ' + step.wording.rule + ' ' + step.wording.task + ' ' +
                         step.wording.tip)
                            .toLower();
                for (const QString& term : explainedBy.keys()) {
                    QVERIFY2(!said.contains(term) || said.contains(explainedBy[term]),
                             qPrintable(toQString(rules) + ": " + term));
                }
            }
        }
    }

    void aStepThatWasSkippedOrShownIsWhereTheLessonIsTakenUp()
    {
        Learner one;
        one.lesson.open("kalah");
        QVERIFY(one.lesson.step() == 0 && one.lesson.isReading());
        one.lesson.goTo(1);
        one.lesson.playNumber(5);
        one.lesson.goTo(2);
        one.lesson.reveal();
        one.lesson.goTo(3);
        one.lesson.playNumber(2);
        QCOMPARE(one.lesson.ticks(), QList({true, true, false, true, false, false}));
        one.lesson.open("kalah");
        QCOMPARE(one.lesson.step(), 2);
        one.lesson.reveal();
        one.lesson.playNumber(1);
        QCOMPARE(one.lesson.phase(), Exercise::Asking);
    }

    void solutionsCanBeShownAndDoNotCountAsSolving()
    {
        Learner one;
        for (const Rules& rules : games()) {
            one.puzzles.openGroup(toQString(rules));
            for (int index = 0; index < 108; index += 12) {
                one.puzzles.open(index);
                one.puzzles.reveal();
                QVERIFY(QTest::qWaitFor([&one] { return one.puzzles.phase() == Exercise::Done; }, patience));
                QVERIFY(one.puzzles.spokenFeedback().startsWith("Solution: "));
            }
        }
        QVERIFY(one.learning.progress().solved.empty());
    }

    void aMissedWinIsPlayedOutToTheEndAndCanBeTriedAgain()
    {
        Learner one;
        const std::vector<Puzzle> all = builtInPuzzles(Rules());
        const auto puzzle = std::ranges::find(all, Goal::Win, &Puzzle::goal);
        one.puzzles.openGroup("kalah");
        one.puzzles.open(static_cast<int>(puzzle - all.begin()));
        std::vector<Move> wrong = legalMoves(Rules(), puzzle->position);
        std::erase(wrong, puzzle->answers.front());
        one.puzzles.play(wrong.front().pit.id());
        QVERIFY(one.puzzles.isRefuting());
        QTRY_COMPARE_WITH_TIMEOUT(one.puzzles.phase(), Exercise::Missed, patience);
        const Position& end = one.puzzles.board()->position();
        QVERIFY(end.isOver() && end.result != GameResult::SouthWon);
        one.puzzles.retry();
        QVERIFY(one.puzzles.board()->position() == puzzle->position);
    }

    void todaysPuzzleIsOfTheGameAndNearThePersonsStrength()
    {
        Learner one;
        one.puzzles.openDaily("bao");
        QCOMPARE(one.puzzles.title(), "Bao");
        QVERIFY(one.puzzles.label().endsWith("Easy"));
        const Position first = one.puzzles.board()->position();
        one.learning.changeRecord([](PuzzleRecord& record) { record.rating = {2100, 60}; });
        one.puzzles.openDaily("bao");
        QVERIFY(one.puzzles.board()->position() == first);
        one.learning.changeRecord([](PuzzleRecord& record) { record.dayOfAim = record.dayOfAim.addDays(-1); });
        one.puzzles.openDaily("bao");
        QVERIFY(one.puzzles.label().endsWith("Hard"));
    }

    void otherGamesGetPuzzlesOnDemandOrSayThatThereAreNone()
    {
        Learner one;
        one.puzzles.openGroup("qelat");
        QVERIFY(one.puzzles.absence().startsWith("Looking"));
        QTRY_COMPARE_WITH_TIMEOUT(one.puzzles.absence(), "", patience);
        QVERIFY(one.puzzles.task().contains("claim"));
        one.puzzles.openDaily(toQString(ownRules("board.pits=3")));
        QTRY_VERIFY_WITH_TIMEOUT(one.puzzles.absence().startsWith("No puzzle"), patience);
    }
};

SOWSTONE_SUITE(lesson, LessonTest)
#include "lesson_test.moc"
