#include "app/support/application.h"
#include "app/text/game_words.h"
#include "app/text/rules_text.h"
#include "app/ui/coach/own_puzzles.h"
#include "app/ui/learn/lesson_exercise.h"
#include "app/ui/learn/puzzle_exercise.h"
#include "engine/learn/example.h"
#include "tests/support/fixtures.h"
#include "tests/support/random_rules.h"
#include "tests/support/suite.h"
#include "tests/support/user_folders.h"

#include <QDir>
#include <QSignalSpy>

#include <thread>

using namespace sowstone;
using namespace sowstone::test;

namespace {

/// A different position for each `number` below 200.
CostlyMove costlyMove(int number, bool proven = false)
{
    Position position = games().front().start();
    position.set(Cell::store(Side::South), number);
    return {games().front(), position, pitOf('A'), {pitOf('C')}, 3, proven};
}

QByteArray contents(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

void store(const QByteArray& bytes)
{
    QDir().mkpath(dataFolder());
    QFile file(ProgressFile::defaultFile());
    QVERIFY(file.open(QIODevice::WriteOnly));
    file.write(bytes);
}

Progress stored()
{
    ProgressFile file;
    return file.load().isEmpty() ? file.roster().people.value(0).progress : Progress();
}

QString solve(ProgressFile& file, const QString& key)
{
    return file.update([key](Roster& roster) { roster.enrol({}).progress.solved.insert(key); });
}

QString rememberCostlyMove(const CostlyMove& move)
{
    return ProgressFile().update([move](Roster& roster) { roster.enrol({}).progress.remember(move); });
}

void attach(Exercise& exercise, Learning& learning)
{
    exercise.setProperty("learning", QVariant::fromValue(&learning));
    exercise.board()->setProperty("pace", 0);
}

} // namespace

class LearningTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 60'000;

    std::optional<UserFolders> m_folders;

private slots:
    void init() { m_folders.emplace(); }

    void aFileOfVersionOneOpens()
    {
        store(contents(dataFile("learning-1.json")));
        App app;
        Profiles profiles(app);
        Learning learning(profiles);
        QVERIFY(!learning.offersLesson());
        QCOMPARE(learning.stepsDone(rulesOf("oware")), 2);
        const auto own = learning.ownPuzzles();
        QCOMPARE(own.size(), 2U);
        QVERIFY(learning.isSolved(own[0]));
        QVERIFY(!learning.isSolved(own[1]));
        QCOMPARE(toQString(own[1].rules), "kalah:capture=empty");
    }

    void theOfferEndsWithALessonOrAGame()
    {
        App app;
        settle(*app.library());
        Profiles profiles(app);
        Learning learning(profiles);
        QVERIFY(learning.offersLesson());
        LessonExercise lesson;
        attach(lesson, learning);
        lesson.open("ayo");
        QVERIFY(!learning.offersLesson());

        profiles.choose("Ada");
        QVERIFY(learning.offersLesson());
        StoredGame game{.game = gameOf("kalah", {}, "A"), .south = {.name = "Ada"}};
        QVERIFY(TestLibrary().save(game));
        emit app.library()->changed();
        settle(*app.library());
        QVERIFY(!learning.offersLesson());
        profiles.choose("Bo");
        QVERIFY(learning.offersLesson());
    }

    void twoCopiesKeepEachOthersProgress()
    {
        constexpr int each = 10;
        const auto solveAll = [](const QString& prefix) {
            ProgressFile file;
            for (int i = 0; i < each; ++i) {
                std::ignore = solve(file, prefix + QString::number(i));
            }
        };
        std::thread other(solveAll, "a");
        solveAll("b");
        other.join();
        QCOMPARE(stored().solved.size(), 2U * each);
    }

    void aDamagedFileIsSetAside_data()
    {
        const QByteArray good = contents(dataFile("learning-1.json"));
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("empty") << QByteArray();
        QTest::newRow("cut short") << good.left(good.size() / 2);
        QTest::newRow("other JSON") << QByteArray("[1]");
        QTest::newRow("illegal move") << QByteArray(good).replace(R"("best": "C")", R"("best": "B")");
    }

    void aDamagedFileIsSetAside()
    {
        QFETCH(QByteArray, bytes);
        App app;
        QSignalSpy notices(&app, &App::notice);
        for (const QString suffix : {".damaged", ".damaged-2"}) {
            store(bytes);
            Profiles profiles(app);
            Learning learning(profiles);
            const QString aside = ProgressFile::defaultFile() + suffix;
            QCoreApplication::processEvents();
            QCOMPARE(notices.size(), 1);
            QVERIFY(notices.takeFirst().first().toString().contains(QDir::toNativeSeparators(aside)));
            QVERIFY(QFile::exists(aside));
            QCOMPARE(contents(aside), bytes);
            learning.answerOffer();
            QVERIFY(stored().offerAnswered);
        }
    }

    void aNewerFileIsLeftAloneAndSaidOnce()
    {
        const QByteArray newer = R"({"version": 4, "medals": []})";
        store(newer);
        App app;
        QSignalSpy notices(&app, &App::notice);
        Profiles profiles(app);
        Learning learning(profiles);
        learning.markStepDone(rulesOf("kalah"), 2);
        learning.markStepDone(rulesOf("kalah"), 1);
        QCOMPARE(learning.stepsDone(rulesOf("kalah")), 2);
        QCoreApplication::processEvents();
        QCOMPARE(notices.size(), 1);
        QVERIFY(rememberCostlyMove(costlyMove(0)).contains("newer"));
        QCOMPARE(contents(ProgressFile::defaultFile()), newer);
    }

    void aChangeThatCannotBeWrittenIsWrittenLater()
    {
        QFile obstacle(m_folders->path("obstacle"));
        QVERIFY(obstacle.open(QIODevice::WriteOnly));
        const QString path = obstacle.fileName() + "/learning.json";
        ProgressFile file(path);
        QVERIFY(solve(file, "first").contains("not saved"));
        QVERIFY(obstacle.remove());
        QCOMPARE(solve(file, "second"), "");
        ProgressFile later(path);
        QCOMPARE(later.load(), "");
        QCOMPARE(later.roster().people.at(0).progress.solved.size(), 2U);
    }

    void aCostlyMoveIsKeptOnceAndAProofReplacesAnEstimate()
    {
        CostlyMove notCostly = costlyMove(1);
        notCostly.best.push_back(notCostly.played);
        for (const CostlyMove& move : {costlyMove(0), costlyMove(0, true), costlyMove(0), notCostly}) {
            QCOMPARE(rememberCostlyMove(move), "");
        }
        QVERIFY(stored().costlyMoves == QList{costlyMove(0, true)});
    }

    void aFullListForgetsSolvedMovesFirst()
    {
        Progress progress;
        progress.solved.insert(toQString(keyOf(costlyMove(5).puzzle())));
        for (int number = 0; number < Progress::mostCostlyMoves + 2; ++number) {
            progress.remember(costlyMove(number));
        }
        QCOMPARE(progress.costlyMoves.size(), Progress::mostCostlyMoves);
        QVERIFY(!progress.costlyMoves.contains(costlyMove(5)));
        QVERIFY(progress.costlyMoves.back() == costlyMove(1));
        QVERIFY(progress.solved.empty());
    }

    void aCostlyMoveComesBackAsAPuzzle()
    {
        store(contents(dataFile("learning-1.json")));
        App app;
        Profiles profiles(app);
        Learning learning(profiles);
        PuzzleExercise puzzles;
        attach(puzzles, learning);
        puzzles.openGroup({});
        QVERIFY(!puzzles.explanation().contains("estimate"));
        QVERIFY(puzzles.next());
        QVERIFY(puzzles.explanation().contains("estimate"));
        QVERIFY(!puzzles.learnerIsSouth());

        puzzles.playNumber(1);
        QTRY_COMPARE_WITH_TIMEOUT(puzzles.phase(), Exercise::Missed, patience);
        QVERIFY(puzzles.feedback().contains("from your game"));
        for (const int number : {2, 3}) {
            puzzles.retry();
            puzzles.playNumber(number);
            QCOMPARE(puzzles.phase(), Exercise::Done);
        }
        QCOMPARE(stored().solved.size(), 2U);
    }

    void aReviewThatIsStoppedAtItsFirstVerdictStillYieldsItsPuzzle()
    {
        // F would capture three pits.
        const StoredGame game{.game = gameOf("oware", "4-4-4-4-4-3-2-2-2-6-6-7-0-0-S", "A"),
                              .south = {.name = "Ada"},
                              .north = {.name = "Bo"}};
        Analyst analyst(game.game.rules(), tablesFolder());
        std::stop_source leaving;
        const auto leave = [&](std::size_t, const Judgement&, double) { leaving.request_stop(); };
        const auto judgements = review(analyst, game.game, {.stop = leaving.get_token(), .onJudged = leave});
        QVERIFY(leaving.stop_requested());
        QCOMPARE(keepAsPuzzles(analyst, game, judgements, leaving.get_token()), "");
        ProgressFile file;
        QCOMPARE(file.load(), "");
        QCOMPARE(file.roster().find("Ada")->progress.costlyMoves.size(), 1);
        QVERIFY(stored().costlyMoves.isEmpty());
    }

    void aCostlyMoveOfAnyGameComesBack()
    {
        const Game game = gameOf("bao");
        const std::vector<Move> moves = game.legalMoves();
        const CostlyMove move{game.rules(), game.position(), moves.front(), {moves[1], moves[2]}, 4, false};
        QCOMPARE(rememberCostlyMove(move), "");
        QVERIFY(stored().costlyMoves == QList{move});
    }

    void everyRuleThatAsksForAPictureHasOne()
    {
        for (const GameWords::Named& named : GameWords::namedRules()) {
            for (const RulesText::Section& section : RulesText::sections(named.rules)) {
                QVERIFY2(!section.topic || findExample(named.rules, *section.topic),
                         qPrintable(named.name + ": " + section.title));
            }
        }
    }

    void anyRulesHaveAPageOfWholeSentences()
    {
        detail::Random random(1);
        for (int drawn = 0; drawn < 300; ++drawn) {
            const Rules rules = randomRules(random);
            const std::vector<RulesText::Section> sections = RulesText::sections(rules);
            QVERIFY(sections.size() >= 3);
            for (const RulesText::Section& section : sections) {
                QVERIFY2(section.text.endsWith('.') && !section.text.contains('%') && !section.title.isEmpty(),
                         qPrintable(toQString(rules) + ": " + section.text));
            }
        }
    }
};

SOWSTONE_SUITE(learning, LearningTest)
#include "learning_test.moc"
