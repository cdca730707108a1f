#include "tests/support/cli_process.h"
#include "tests/support/stored_games.h"
#include "tests/support/suite.h"
#include "tests/support/user_folders.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

using namespace sowstone::test;

/// `best`, `review`, `match` and `bench`.
class CpuCommandsTest : public QObject {
    Q_OBJECT

    static CliRun run(const QString& arguments, const QByteArray& input = {})
    {
        return runCli(arguments.split(' '), input);
    }
    static QJsonObject json(const QString& arguments)
    {
        return QJsonDocument::fromJson(run(arguments + " --json").out.toUtf8()).object();
    }

    UserFolders m_folders;

private slots:
    void bestPrintsTheMoveFirst()
    {
        const CliRun best = run("best --depth 1 --position 1-0-0-0-0-1-1-0-0-0-9-0-18-18-S");
        QCOMPARE(best.status, 0);
        QCOMPARE(best.out, "A score +10.00 estimated depth 1 nodes 3 line A\n");
    }

    void bestAnswersALineForEachPosition()
    {
        const CliRun best = run("best --rules oware --level 2 --position -",
                                "0-0-4-0-0-0-4-4-4-4-4-4-10-10-S\n4-4-4-4-4-4-0-0-0-0-4-0-10-10-N\n");
        QCOMPARE(best.lines().size(), 2);
        QVERIFY(best.lines()[0].startsWith("C "));
        QVERIFY(best.lines()[1].startsWith("e "));
    }

    void bestSaysProvenOnlyWithAProof()
    {
        const QJsonObject solved = json("best --rules kalah:stones=3 --time 200000 --threads 2");
        QCOMPARE(solved["move"].toString(), "E");
        QCOMPARE(solved["score"].toDouble(), 2);
        QCOMPARE(solved["proven"], QJsonValue(true));
        QCOMPARE(json("best --rules toguz --time 10")["proven"], QJsonValue(false));
    }

    void reviewGivesAReasonWithItsLines()
    {
        const QTemporaryDir folder;
        const QString file = folder.filePath("game.pgn");
        writeFile(file, R"([Variant "kalah"] [FEN "1-0-0-0-4-0-1-0-0-0-0-1-23-18-S"] [North "Bo"] 1. A)");
        const QJsonObject move =
            QJsonDocument::fromJson(runCli({"review", "--json", file}).out.toUtf8())[0].toObject();
        QCOMPARE(move["reason"].toString(), "This move lets Bo capture 5 stones.");
        QCOMPARE(move["played_line"].toArray(), QJsonArray({"A", "a"}));
        QCOMPARE(move["best_line"].toArray().at(0), move["best"]);
    }

    void bestSaysWhenOnlyTheWinIsProven()
    {
        const QString best = "best --rules toguz --time 50 --position 4-4-4-4-4-4-4-4-3-4-4-4-4-4-4-4-4-4-";
        const CliRun won = run(best + "80-11-S");
        QVERIFY(won.out.contains(" estimated "));
        QVERIFY(won.err.contains("the win is proven"));
        QCOMPARE(run(best + "46-45-S").err, "");
    }

    void aMatchIsFixedByItsSeed()
    {
        const QString match = "match --rules ayo --first cpu:4 --second cpu:random --pairs 10 --seed ";
        const CliRun once = run(match + "1");
        QVERIFY(once.lines().value(0).startsWith("games 20: "));
        QVERIFY(once.lines().value(3).startsWith("pair_score "));
        QCOMPARE(run(match + "1").out, once.out);
        QVERIFY(run(match + "2").out != once.out);
    }

    void aMatchIsScoredForTheFirstPlayer()
    {
        const QJsonObject result = json("match --first cpu:random --second cpu:depth=4 --pairs 10");
        QCOMPARE(result["games"].toInt(), 20);
        QVERIFY(result["pair_score"].toDouble(1) < 0.2);
        QVERIFY(result["interval"].toArray().at(1).toDouble() > result["pair_score"].toDouble());
    }

    /// Change this number only with a change that is meant to alter the CPU's play.
    void benchPrintsTheSignature() { QCOMPARE(run("bench").lines().value(0), "nodes 2798769"); }

    void badInputNamesItsCause_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("cause");
        const auto add = [](const char* arguments, const char* cause) {
            QTest::newRow(arguments) << arguments << cause;
        };
        add("best --level 9", "--level");
        add("best --time 0", "--time");
        add("best --level 3 --depth 3", "excludes");
        add("best --position 0-0-0-0-0-0-0-0-0-0-0-0-24-24-S", "over");
        add("match --first Ada --second cpu:1 --pairs 1", "--first: \"Ada\" is not a computer player");
        add("match --first cpu:1 --second cpu:9 --pairs 1", "--second: \"cpu:9\"");
        add("match --first cpu:1 --second cpu:1 --pairs 0", "--pairs");
        add("match --first cpu:1 --pairs 1", "--second");
        add("uci --rules chess", "chess");
    }

    void badInputNamesItsCause()
    {
        QFETCH(QString, arguments);
        QFETCH(QString, cause);
        const CliRun refused = run(arguments);
        QCOMPARE(refused.status, 2);
        QVERIFY2(refused.err.contains(cause), qPrintable(refused.err));
        QCOMPARE(refused.out, "");
    }
};

SOWSTONE_SUITE(cpu_commands, CpuCommandsTest)
#include "cpu_commands_test.moc"
