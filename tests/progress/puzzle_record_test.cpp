#include "app/progress/progress_file.h"
#include "tests/support/suite.h"
#include "tests/support/user_folders.h"

#include <QTemporaryDir>
#include <QTest>

using namespace sowstone;

class PuzzleRecordTest : public QObject {
    Q_OBJECT

    static double ratingAfter(double score)
    {
        PuzzleRecord record;
        record.rate(builtInPuzzles(Rules()).front(), score);
        return record.rating.value;
    }

private slots:
    void aStreakGrowsOnceADayAndEndsWithAMissedDay()
    {
        const QDate day(2026, 12, 31);
        PuzzleRecord record;
        for (const int offset : {0, 0, 1, 2}) {
            record.solveDaily(day.addDays(offset));
        }
        QCOMPARE(record.streakOn(day.addDays(3)), 3);
        QCOMPARE(record.streakOn(day.addDays(4)), 0);
        record.solveDaily(day.addDays(4));
        QCOMPARE(std::pair(record.streak, record.bestStreak), std::pair(1, 3));
    }

    void everyPuzzleNearARatingHasItsDayBeforeAnyComesAgain()
    {
        const std::vector<Puzzle> all = builtInPuzzles(Rules());
        for (const auto& [rating, first] : {std::pair(0, 0U), {3000, 72U}}) {
            std::set<std::size_t> seen;
            for (int day = 0; day < 36; ++day) {
                seen.insert(puzzleOfDay(QDate(2026, 12, 26).addDays(day).toJulianDay(), all, rating));
            }
            QVERIFY(seen.size() == 36 && *seen.begin() == first && *seen.rbegin() == first + 35);
        }
    }

    void onlyTheFirstTryCountsAndAHintCountsHalf()
    {
        QVERIFY(ratingAfter(1) > ratingAfter(0.5) && ratingAfter(0.5) > ratingAfter(0));
        PuzzleRecord record;
        record.rate(builtInPuzzles(Rules()).front(), 0);
        record.rate(builtInPuzzles(Rules()).front(), 1);
        QCOMPARE(record.rating.value, ratingAfter(0));
        QCOMPARE(record.solved, 0);
    }

    void aRecordIsKeptFollowsItsPersonAndGoesWithThem()
    {
        const test::UserFolders folders;
        ProgressFile file;
        const auto play = [](Roster& roster) {
            roster.choose("Ada");
            Progress& ada = roster.enrol("Ada").progress;
            ada.puzzles.rate(builtInPuzzles(Rules())[0], 1);
            ada.puzzles.solveDaily({2026, 1, 2});
            ada.lessonSteps = {{"kalah", 2}, {"oware", 1}};
            Progress& bo = roster.enrol("Bo").progress;
            bo.puzzles.rate(builtInPuzzles(Rules())[1], 1);
            bo.lessonSteps["oware"] = 4;
            roster.enrol("Cy").companion = "Ada";
        };
        QCOMPARE(file.update(play), "");
        ProgressFile again;
        QCOMPARE(again.load(), "");
        Roster roster = again.roster();
        QVERIFY(roster == file.roster());

        roster.handOver("ADA", "Bo");
        const Progress merged = roster.find("bo")->progress;
        QCOMPARE(QList({merged.puzzles.solved, merged.puzzles.streak, merged.lessonSteps.at("kalah"),
                        merged.lessonSteps.at("oware")}),
                 QList({2, 1, 2, 4}));
        QCOMPARE(QStringList({roster.current, roster.find("Cy")->companion}), QStringList({"Bo", "Bo"}));
        roster.handOver("Bo", {});
        QCOMPARE(roster.people.size(), 1);
        QCOMPARE(QStringList({roster.current, roster.find("Cy")->companion}), QStringList({"Cy", ""}));
    }
};

SOWSTONE_SUITE(puzzle_record, PuzzleRecordTest)
#include "puzzle_record_test.moc"
