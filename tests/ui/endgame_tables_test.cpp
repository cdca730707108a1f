#include "app/ui/common/endgame_tables.h"
#include "engine/solver/endgames.h"
#include "tests/support/suite.h"
#include "tests/support/user_folders.h"

#include <QSignalSpy>

using namespace sowstone;
using namespace sowstone::test;

class EndgameTablesTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 120'000;

private slots:
    void theyAreBuiltInTheBackgroundAndCanBeRemovedMeanwhile()
    {
        const UserFolders folders;
        Settings settings;
        settings.setBuildsTables(true);
        EndgameTables tables(settings, nullptr);
        tables.need("kalah");
        QVERIFY(tables.isBuilding());
        QTRY_VERIFY_WITH_TIMEOUT(
            (tables.percent() > 0 || !tables.isBuilding()) && !EndgameTables::size().isEmpty(), patience);
        tables.remove();
        QVERIFY(!tables.isBuilding());
        QTRY_COMPARE_WITH_TIMEOUT(EndgameTables::size(), "", patience);
    }

    void nothingIsBuiltForOtherGamesOrAgainstTheSettings()
    {
        const UserFolders folders;
        Settings settings;
        settings.setBuildsTables(true);
        EndgameTables tables(settings, nullptr);
        tables.need("toguz");
        QVERIFY(!tables.isBuilding());
        tables.need("ayo");
        settings.setBuildsTables(false);
        QVERIFY(!tables.isBuilding());
        tables.need("kalah");
        QVERIFY(!tables.isBuilding());
    }

    void thePlayerIsAskedOnceBeforeAnyAreBuilt()
    {
        for (const bool agrees : {false, true}) {
            const UserFolders folders;
            Settings settings;
            EndgameTables tables(settings, nullptr);
            tables.need("toguz");
            QCOMPARE(tables.question(), "");
            tables.need("kalah");
            QVERIFY(!tables.isBuilding());
            QVERIFY2(tables.question().contains("274 MB"), qPrintable(tables.question()));
            QCOMPARE(EndgameTables::persistence(games().front()).proofTime.count(), 0);
            tables.answer(agrees);
            QCOMPARE(tables.isBuilding(), agrees);

            Settings nextRun;
            EndgameTables later(nextRun, nullptr);
            later.need("ayo");
            QCOMPARE(tables.question() + later.question(), "");
        }
    }

    void theOfferSaysWhatThatGamesTablesCostAndGive()
    {
        const UserFolders folders;
        Settings settings;
        EndgameTables tables(settings, nullptr);
        for (const auto& [rules, gain, time] : {std::array{"kalah", "perfectly", "about a minute"},
                                                {"bestemshe", "better", "about a minute"},
                                                {"oware", "better", "a quarter of an hour"}}) {
            tables.need(rules);
            QVERIFY2(tables.question().contains(gain) && tables.question().contains(time),
                     qPrintable(tables.question()));
        }
    }

    void theBudgetLimitsWhatIsOfferedAndBuiltAndALowerOneRemoves()
    {
        const UserFolders folders;
        Settings settings;
        EndgameTables tables(settings, nullptr);
        tables.need("oware");
        QVERIFY2(tables.question().contains("277 MB"), qPrintable(tables.question()));
        settings.setTableMegabytes(3);
        tables.need("kalah");
        QVERIFY2(tables.question().contains("3 MB"), qPrintable(tables.question()));
        tables.answer(true);
        QTRY_VERIFY_WITH_TIMEOUT(!tables.isBuilding(), patience);
        QCOMPARE(EndgameTables::size(), "3 MB");
        tables.need("ayo");
        QTRY_VERIFY_WITH_TIMEOUT(!tables.isBuilding(), patience);
        QCOMPARE_LE(endgameBytesOnDisk(tablesFolder()), 3'000'000U);

        settings.setTableMegabytes(1);
        QTRY_VERIFY_WITH_TIMEOUT(endgameBytesOnDisk(tablesFolder()) <= 1'000'000, patience);
        QVERIFY(endgamesReady(tablesFolder(), games().front(), 10));
    }

    void aFolderThatCannotBeWrittenIsSaidOnce()
    {
        const UserFolders folders;
        QVERIFY(QFile(folders.path("cache")).open(QIODevice::WriteOnly));
        Settings settings;
        settings.setBuildsTables(true);
        EndgameTables tables(settings, nullptr);
        QSignalSpy failed(&tables, &EndgameTables::failed);
        tables.need("kalah");
        QVERIFY(failed.wait(patience));
        QVERIFY(failed.first().first().toString().contains(folders.path("cache")));
        tables.need("kalah");
        QVERIFY(!tables.isBuilding());
    }
};

SOWSTONE_SUITE(endgame_tables, EndgameTablesTest)
#include "endgame_tables_test.moc"
