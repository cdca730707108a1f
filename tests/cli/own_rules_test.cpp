#include "tests/support/cli_process.h"
#include "tests/support/fixtures.h"
#include "tests/support/stored_games.h"
#include "tests/support/suite.h"
#include "tests/support/user_folders.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace sowstone;
using namespace sowstone::test;

/// A player's rules file, through the commands.
class OwnRulesTest : public QObject {
    Q_OBJECT

    [[nodiscard]] QString file() const { return m_folders->path("mine.toml"); }

    static QJsonDocument json(const QStringList& arguments)
    {
        return QJsonDocument::fromJson(runCli(arguments + QStringList{"--json"}).out.toUtf8());
    }

    std::optional<UserFolders> m_folders;

private slots:
    void init()
    {
        m_folders.emplace();
        writeFile(
            file(),
            "[mine]\nname = 'Ours'\nlike = 'kalah'\nboard = { pits = 3, stones = 2 }\ncapture.takes = 'next'\n");
    }

    void everyCommandTakesIt()
    {
        for (const QString command :
             {"apply A", "perft 3", "best --level 5", "best", "solve", "tree --depth 2 --coach", "games",
              "explore", "leaderboard", "match --first cpu:1 --second cpu:2 --pairs 1"}) {
            const CliRun run = runCli(command.split(' ') + QStringList{"--rules", file()});
            QVERIFY2(run.status == 0, qPrintable(command + ": " + run.err));
        }
        QVERIFY(
            runCli({"rules", file()}).out.simplified().contains("You capture the pit after your last stone."));
        QCOMPARE(runCli({"apply", "--rules", file(), "A"}).out, "0-3-3-0-2-2-2-0-N\n");
    }

    void aGameOutlivesItsFileInTheLibraryAndInItsRecord()
    {
        const QString rules = json({"check", "--games", "1", file()})["rules"].toString();
        const CliRun played =
            runCli({"play", "--rules", file(), "--south", "Ada", "--north", "Bo"}, "A\nresign\ny\n");
        QCOMPARE(played.status, 0);
        QVERIFY(QFile::remove(file()));
        QCOMPARE(json({"games"})[0]["rules"].toString(), rules);
        const QString record = runCli({"export"}).out;

        m_folders.emplace();
        writeFile(m_folders->path("game.ogn"), record.toUtf8());
        QCOMPARE(json({"import", m_folders->path("game.ogn")})["imported"], 1);
        QCOMPARE(json({"games", "--rules", rules}).array().size(), 1);
        QCOMPARE(json({"games", "--rules", "kalah"}).array().size(), 0);
    }

    void checkSaysHowGamesGo()
    {
        const QJsonDocument found = json({"check", "--games", "40", file()});
        QCOMPARE(found["opener_wins"].toInt() + found["draws"].toInt() + found["opener_losses"].toInt(), 40);
        QVERIFY(runCli({"check", file()}).out.startsWith("Ours: the rules are sound."));
    }

    void checkRefusesABadFileAndAGameWithoutAMove()
    {
        for (const auto& [text, words] : {std::pair("[g]\nboard.pits = 0", "line 2: board.pits cannot be 0"),
                                          std::pair("[g]\nlift.least = 5", "over before its first move")}) {
            writeFile(file(), text);
            const CliRun run = runCli({"check", file()});
            QCOMPARE(run.status, 2);
            QVERIFY2(run.err.contains(words), qPrintable(run.err));
        }
    }
};

SOWSTONE_SUITE(own_rules, OwnRulesTest)
#include "own_rules_test.moc"
