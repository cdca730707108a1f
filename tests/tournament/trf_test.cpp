#include "app/records/text_decoding.h"
#include "app/text/strings.h"
#include "app/tournament/ranking.h"
#include "app/tournament/trf.h"
#include "tests/support/cli_process.h"
#include "tests/support/fixtures.h"
#include "tests/support/stored_games.h"
#include "tests/support/suite.h"
#include "tests/support/tournaments.h"
#include "tests/support/user_folders.h"

#include <QJsonDocument>

using namespace sowstone;
using namespace sowstone::test;

class TrfTest : public QObject {
    Q_OBJECT

    using System = Tournament::System;
    using enum Pairing::Result;

    static QString sample() { return contentsOf(dataFile("faults/swiss-withdrawn.trf")); }

private slots:
    void whatIsWrittenIsReadBack()
    {
        std::mt19937 random(5);
        QList<Tournament> events;
        for (int run = 0; run < 40; ++run) {
            events << randomEvent(random);
        }
        Tournament running = begunTournament(System::Swiss, 7, 4);
        running.rules = toQString(ownRules("name=\"Our game, #1\",board.pits=5"));
        running.clock = "10+5";
        running.date = QDate(2027, 1, 4);
        running.options = {4, {TieBreak::Stones}, true, 2};
        running.entrants[0] = {
            .player = {.name = QString("Әбенова 😀").repeated(6)}, .rating = 1850, .group = "Hill, 5b"};
        running.entrants[1].player = playerOf("cpu:3");
        QVERIFY(running.setResult(0, 0, SouthWon, Outcome::Score{30, 0}) &&
                running.setAbsence(2, 2, Absence::HalfPoint));
        Tournament cup = begunTournament(System::KnockOut, 6);
        QVERIFY(cup.pairByHand(0, 0, 5) && cup.setResult(0, 0, Draw));
        events << running << cup << begunTournament(System::RoundRobin, 5);
        playOut(cup);
        for (const Tournament& event : events << cup) {
            const auto read = Trf::read(Trf::write(event), "cup.trf", "oware");
            QCOMPARE(errorOf(read), "");
            QCOMPARE(read->remarks, QStringList());
            QCOMPARE(Trf::write(read->tournament), Trf::write(event));
            QCOMPARE(ranking(read->tournament), ranking(event));
            QCOMPARE(read->tournament.isOver(), event.isOver());
        }
    }

    void otherProgramsHabitsChangeNothing()
    {
        const auto standings = [](const QString& text) {
            const auto read = Trf::read(text, "cup.trf", "kalah");
            return read ? checkerLines(read->tournament).join('|') : read.error();
        };
        for (const auto& [ours, theirs] :
             QList<std::pair<QString, QString>>{{"\n", "\r"},
                                                {"\n", "   \r\n\r\n"},
                                                {"0000 - Z", "        "},
                                                {"0000 - Z", "0000 - -"},
                                                {"0000 - Z", "   0   0"},
                                                {" w ", " W "},
                                                {"2.5", "2,5"},
                                                {"P1    ", "Айда  "},
                                                {"P1        ", "Айда  "},
                                                {"XXR 3", "142 3\n132 27/01/04"}}) {
            QCOMPARE(standings(sample().replace(ours, theirs)), standings(sample()));
        }
        QVERIFY(standings(sample()).startsWith("1 1 2.5 4 5 3.75 2|2 2"));
    }

    void theDatesOfTheRoundsSayHowManyThereAre()
    {
        const QString header = "042 18.12.2026\n132" + QString(88, ' ') + QString("26/12/18  ").repeated(5);
        const Tournament read =
            Trf::read(sample().replace("XXR 3", header), "cup.trf", "kalah").value().tournament;
        QVERIFY(read.roundsInAll() == 5 && read.canPairRound() && read.date == QDate(2026, 12, 18));
    }

    void whatCannotBeKeptIsToldOf()
    {
        const auto read = Trf::read(sample().replace("P2", "P1") + "202 ARO,DE\n013 " +
                                        QString("Hill").leftJustified(32) + "   1    3\n",
                                    "cup.trf", "kalah");
        QCOMPARE(read->remarks, QStringList({"The tie-break ARO is not known, and is left out.",
                                             "Two players are called P1. The second is now P1 (2)."}));
        QCOMPARE(read->tournament.options.tieBreaks, QList{TieBreak::DirectEncounter});
        QCOMPARE(read->tournament.entrants[2].group, "Hill");
    }

    void aBadFileGetsItsLineAndTheCause_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("error");
        const auto with = [](const char* good, const char* bad) { return sample().replace(good, bad); };
        QTest::addRow("empty") << "" << "cup.trf: It is not a tournament report";
        QTest::addRow("result") << with("5 w 1", "5 w x")
                                << "line 5: Round 1 is not an opponent, a side and a result: \"5 w x\"";
        QTest::addRow("both win") << with("1 b 0  0000", "1 b 1  0000")
                                  << "line 5: Round 1 does not agree with the opponent's line 9";
        QTest::addRow("one side") << with("4 b 1", "4 w 1")
                                  << "line 5: Round 2 does not agree with the opponent's line 8";
        QTest::addRow("stranger") << with("5 w 1", "9 w 1") << "line 5: In round 1 the opponent is number 9";
        QTest::addRow("number") << with("001    2", "001    1") << "line 6: The starting number";
        QTest::addRow("shifted") << with("P3 ", "P3 long ")
                                 << "line 7: The rating, points and rank are not in their columns";
        QTest::addRow("points") << with("0.5", "1.5")
                                << "line 10: It gives 1.5 points, but its results add up to 0.5";
        QTest::addRow("nameless") << with("P4", "  ") << "line 8: A name cannot be empty";
        QTest::addRow("cut") << sample().section('\n', 0, 9)
                             << "line 2: It announces 8 players, but the file has 6";
    }

    void aBadFileGetsItsLineAndTheCause()
    {
        QFETCH(QString, text);
        QFETCH(QString, error);
        const QString said = errorOf(Trf::read(text, "cup.trf", "kalah"));
        QVERIFY2(said.contains(error), qPrintable(said));
    }

    void commandsImportListAndPrint()
    {
        const UserFolders home;
        const QString file = home.path("cup.txt");
        writeFile(home.path("bad.trf"), sample().replace("5 w 1", "5 w 0").toUtf8());
        const auto bad = runCli({"import", home.path("bad.trf")});
        QVERIFY(bad.status == 2 && bad.err.contains("bad.trf, line 5"));
        QCOMPARE(runCli({"tournaments", "--json"}).out.trimmed(), "[]");

        writeFile(file, toCodePage(sample().replace("P1  ", "Айда"), "windows-1251"));
        const QStringList import{"import", "--encoding", "windows-1251", "--rules", "toguz", file};
        QCOMPARE(runCli(import).out, "Tournament 1 imported: x\n");
        QCOMPARE(runCli({"import", "--encoding", "windows-1251", file}).out,
                 "Already in the library as tournament 1: x\n");
        const auto json = [](const QStringList& arguments) {
            return QJsonDocument::fromJson(runCli(arguments).out.toUtf8());
        };
        const QJsonDocument list = json({"tournaments", "--json"});
        QVERIFY(list[0]["id"] == 1 && list[0]["name"] == "x" && list[0]["rules"] == "toguz" &&
                list[1].isUndefined());
        const QJsonValue winner = json({"tournaments", "1", "--json"})[0];
        QVERIFY(winner["rank"] == 1 && winner["name"] == "Айда" && winner["points"] == 2.5 &&
                winner["buchholz"] == 5);
        QVERIFY(runCli({"tournaments", "1"}).out.simplified().contains("1 Айда 2.5 4 5 3.75 2"));
        QVERIFY(runCli({"tournaments", "1", "--trf"}).out.contains("2.5    1     5 w 1     4 b 1     2 w ="));
        QCOMPARE(runCli({"games", "--json"}).out.trimmed(), "[]");
        QVERIFY(runCli({"tournaments", "2"}).status == 2 && runCli({"tournaments", "--trf"}).status == 2);
        QVERIFY(runCli({"import", "--undo"}).out.contains("Tournaments removed: 1"));
        QCOMPARE(runCli({"tournaments"}).out, "No tournaments yet.\n");
    }
};

SOWSTONE_SUITE(trf, TrfTest)
#include "trf_test.moc"
