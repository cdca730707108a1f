#include "app/progress/progress.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>
#include <QTest>

using namespace sowstone;

class PuzzleRecordTest : public QObject {
    Q_OBJECT

    static double ratingAfter(double score)
    {
        PuzzleRecord record;
        record.rate(builtInPuzzles().front(), score);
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

    void everyPuzzleHasItsDayBeforeAnyComesAgain()
    {
        std::set<std::size_t> seen;
        for (int day = 0; day < 36; ++day) {
            seen.insert(puzzleOfDay(QDate(2026, 12, 26).addDays(day).toJulianDay(), 36));
        }
        QCOMPARE(seen.size(), 36U);
    }

    void onlyTheFirstTryCountsAndAHintCountsHalf()
    {
        QVERIFY(ratingAfter(1) > ratingAfter(0.5) && ratingAfter(0.5) > ratingAfter(0));
        PuzzleRecord record;
        record.rate(builtInPuzzles().front(), 0);
        record.rate(builtInPuzzles().front(), 1);
        QCOMPARE(record.rating.value, ratingAfter(0));
        QCOMPARE(record.solved, 0);
    }

    void aRecordIsKeptFollowsItsPersonAndGoesWithThem()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("learning.json");
        ProgressFile file(path);
        QCOMPARE(file.update([](Progress& progress) {
            progress.people["ada"].rate(builtInPuzzles()[0], 1);
            progress.people["ada"].solveDaily({2026, 1, 2});
            progress.people["bo"].rate(builtInPuzzles()[1], 1);
            progress.explained.insert("kalah");
        }),
                 "");
        ProgressFile again(path);
        QCOMPARE(again.load(), "");
        Progress progress = again.progress();
        QVERIFY(progress == file.progress());

        progress.handOver("ADA", "Bo");
        QCOMPARE(progress.people.size(), 1U);
        QCOMPARE(std::pair(progress.people["bo"].solved, progress.people["bo"].streak), std::pair(2, 1));
        progress.handOver("Bo", {});
        QVERIFY(progress.people.empty());
    }
};

SOWSTONE_SUITE(puzzle_record, PuzzleRecordTest)
#include "puzzle_record_test.moc"
