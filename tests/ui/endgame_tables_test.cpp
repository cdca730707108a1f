#include "app/ui/common/endgame_tables.h"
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
        const Settings settings;
        EndgameTables tables(settings, nullptr);
        tables.need("kalah");
        QVERIFY(tables.isBuilding());
        QTRY_VERIFY_WITH_TIMEOUT(tables.percent() > 0 && !EndgameTables::size().isEmpty(), patience);
        tables.remove();
        QVERIFY(!tables.isBuilding());
        QTRY_COMPARE_WITH_TIMEOUT(EndgameTables::size(), "", patience);
    }

    void nothingIsBuiltForOtherGamesOrAgainstTheSettings()
    {
        const UserFolders folders;
        Settings settings;
        EndgameTables tables(settings, nullptr);
        tables.need("oware");
        QVERIFY(!tables.isBuilding());
        tables.need("ayo");
        settings.setBuildsTables(false);
        QVERIFY(!tables.isBuilding());
        tables.need("kalah");
        QVERIFY(!tables.isBuilding());
    }

    void aFolderThatCannotBeWrittenIsSaidOnce()
    {
        const UserFolders folders;
        QVERIFY(QFile(folders.path("cache")).open(QIODevice::WriteOnly));
        const Settings settings;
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
