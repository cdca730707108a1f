#include "app/library/game_rows.h"
#include "app/library/game_search.h"
#include "app/library/leaderboard.h"
#include "app/library/results.h"
#include "app/library/schema.h"
#include "app/library/tournament_store.h"
#include "app/rating/standings_text.h"
#include "app/records/game_file.h"
#include "tests/support/fixtures.h"
#include "tests/support/stored_games.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

using namespace sowstone;
using namespace sowstone::test;

/// tests/data/library-N.sqlite is the same small library as version N of the schema wrote it. These files
/// are never edited, and every later version must open each of them whole.
class OldLibraryTest : public QObject {
    Q_OBJECT

    static QString outline(const GameSummary& game)
    {
        return QStringList{game.rules, game.south.toString(), game.north.toString(),
                           QString("%1-%2").arg(game.southStore).arg(game.northStore),
                           game.rated ? "rated" : ""}
            .join('|');
    }

private slots:
    void opensWhole_data()
    {
        QTest::addColumn<QString>("fixture");
        for (int version = 1; version <= schemaVersion(); ++version) {
            QTest::addRow("version %d", version) << dataFile(QString("library-%1.sqlite").arg(version));
        }
    }

    void opensWhole()
    {
        QFETCH(QString, fixture);
        const QTemporaryDir folder;
        writeFile(folder.filePath("library.sqlite"), contentsOf(fixture));
        TestLibrary library(folder.filePath("library.sqlite"));
        Leaderboard leaderboard(library);

        QStringList games;
        QSet<QUuid> uids{QUuid()};
        for (const GameSummary& game : library.games()) {
            games.prepend(outline(game));
            uids << library.load(game.id).value().uid;
        }
        QCOMPARE(games, QStringList({"kalah|Ada|cpu:3|27-21|rated", "kalah|ليلى|Ada|24-24|rated",
                                     "kalah||ليلى|27-21|rated", "kalah|Ada|cpu:random|22-26|",
                                     "oware:grand-slam=forbidden|cpu:8|Ada|26-22|rated", "oware|Bo||0-0|",
                                     "kalah:pits=3|Ada|cpu:depth=4|7-9|"}));
        QCOMPARE(uids.size(), games.size() + 1);
        QCOMPARE(library.knownNames(), QStringList({"Ada", "ليلى"}));

        const QString standings = "1,Ada,1643,3,1,1,1,27,0\r\n2,ليلى,1434,2,0,1,1,24,0\r\n";
        QCOMPARE(standingsAsCsv(leaderboard.standings("kalah")).section('\n', 1), standings);
        rebuildStandings(library);
        QCOMPARE(standingsAsCsv(leaderboard.standings("kalah")).section('\n', 1), standings);

        QVERIFY(recordText(*library.load(6)).endsWith("[Opening \"Fan\"]\n\n1. F { good } ( A ) f\n"));

        GameSearch search(library);
        QVERIFY(library.catchUp());
        QCOMPARE(search.find({.words = "fan good"}), QList<qint64>{6});
        QCOMPARE(search.explore(Game()).games.size(), 4);

        StoredGame going = library.unfinished().value(0);
        QCOMPARE(toString(going.game.line()), "aB");
        QCOMPARE(toQString(going.game.start()), "1-2-3-4-5-6-7-8-N");
        QVERIFY(going.assisted && going.game.redo() && library.save(going));
        QCOMPARE(going.id, 7);
        QCOMPARE(library.error, "");
    }

    void aTournamentFindsTheGamesThatAnEarlierRescueRenumbered()
    {
        const QTemporaryDir folder;
        QList<QList<std::pair<QUuid, Tournament>>> opened;
        for (const char* shift : {"0", "1000"}) {
            const QString file = folder.filePath(shift);
            writeFile(file, contentsOf(dataFile("../release/1.1/library.sqlite")));
            runSql(file, QString("UPDATE games SET id = id + %1").arg(shift));
            TestLibrary library(file);
            opened << TournamentStore(library).all();
            for (const auto& [uid, tournament] : opened.back()) {
                const auto game = selectGame(library, tournament.rounds[0][0].game);
                QVERIFY(!game || (game->kind == GameKind::Tournament && game->tournament == uid));
            }
        }
        QCOMPARE(opened[1], opened[0]);
        QVERIFY(std::ranges::any_of(opened[1],
                                    [](const auto& one) { return !one.second.rounds[0][0].game.isNull(); }));
    }
};

SOWSTONE_SUITE(old_library, OldLibraryTest)
#include "old_library_test.moc"
