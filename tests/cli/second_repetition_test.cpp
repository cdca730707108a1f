#include "tests/support/cli_process.h"
#include "tests/support/fixtures.h"
#include "tests/support/stored_games.h"
#include "tests/support/suite.h"
#include "tests/support/user_folders.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

using namespace sowstone;
using namespace sowstone::test;

/// Release 1.1 ended Ô ăn quan when a position occurred for the second time. It wrote the files of
/// tests/data/second-repetition, with one such game that was played and one that was imported.
class SecondRepetitionTest : public QObject {
    Q_OBJECT

    static QStringList results()
    {
        QStringList all;
        for (const QJsonValue game :
             QJsonDocument::fromJson(runCli({"games", "--json"}).out.toUtf8()).array()) {
            all << QString("%1 %2 %3-%4")
                       .arg(game["south"].toString(), game["winner"].toString(),
                            QString::number(game["score"][0].toInt()),
                            QString::number(game["score"][1].toInt()));
        }
        all.sort();
        return all;
    }

private slots:
    void storedGamesKeepTheirResultsAlsoThroughAnExport()
    {
        const QStringList expected{"Hoa south 34-8", "Lan north 28-29"};
        const UserFolders old;
        QVERIFY(QDir().mkpath(old.path("data/sowstone")));
        writeFile(old.path("data/sowstone/library.sqlite"),
                  contentsOf(dataFile("second-repetition/library.sqlite")));
        QCOMPARE(results(), expected);
        QCOMPARE(QJsonDocument::fromJson(
                     runCli({"leaderboard", "--rules", "oanquan", "--json"}).out.toUtf8())[0]["name"],
                 "Minh");
        writeFile(old.path("export.ogn"), runCli({"export"}).out.toUtf8());
        QCOMPARE(runCli({"import", old.path("export.ogn"), dataFile("second-repetition/export.ogn")}).status,
                 0);
        QCOMPARE(results(), expected);

        const UserFolders fresh;
        QCOMPARE(runCli({"import", old.path("export.ogn")}).status, 0);
        QCOMPARE(results(), expected);
    }

    void exportedGamesKeepTheirResults_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("played");
        QTest::newRow("OGN has the score") << "export.ogn" << "Lan north 28-29";
        QTest::newRow("PGN has only the winner") << "export.pgn" << "Lan north 0-0";
    }

    void exportedGamesKeepTheirResults()
    {
        QFETCH(QString, file);
        QFETCH(QString, played);
        const UserFolders folders;
        QCOMPARE(runCli({"import", dataFile("second-repetition/" + file)}).status, 0);
        QCOMPARE(results(), (QStringList{"Hoa south 34-8", played}));
    }

    void aNewGameGoesOnUntilTheThirdTime()
    {
        const QString opening = "CL bL EL aR BL dL EL cR DL cL AL aL CR bR DL bL AR aR DL bR BL cR AR dL BL eL";
        const QString circle = " AR dR DL eL";
        const auto after = [](const QString& moves) {
            return gameOf("oanquan:mandarin=5,young-mandarin=protected", {}, moves);
        };
        const Game twice = after(opening + circle + circle);
        QCOMPARE(std::ranges::count(twice.through(twice.ply()), twice.position()), 2);
        QVERIFY(!twice.isOver());
        QCOMPARE(after(opening + circle + circle + circle).ending().value().reason, EndReason::Repetition);
    }
};

SOWSTONE_SUITE(second_repetition, SecondRepetitionTest)
#include "second_repetition_test.moc"
