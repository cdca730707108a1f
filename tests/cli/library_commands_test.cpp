#include "tests/support/cli_process.h"
#include "tests/support/fixtures.h"
#include "tests/support/stored_games.h"
#include "tests/support/suite.h"
#include "tests/support/user_folders.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

#include <array>

using namespace sowstone;
using namespace sowstone::test;

class LibraryCommandsTest : public QObject {
    Q_OBJECT

    QString fileWith(const QByteArray& text) const
    {
        writeFile(m_home->path("games.ogn"), text);
        return m_home->path("games.ogn");
    }

    static QJsonArray listed(const QStringList& arguments)
    {
        return QJsonDocument::fromJson(runCli(arguments + QStringList{"--json"}).out.toUtf8()).array();
    }

    std::optional<UserFolders> m_home;

private slots:
    void init() { m_home.emplace(); }

    void gamesAreFilteredAndExplored()
    {
        std::ignore = runCli(
            {"import", fileWith("[South \"Ada\"] [Event \"Cup\"] [Date \"2024.03.09\"] 1. F f {sharp} 1-0\n"
                                "[South \"Bo\"] 1. F e 0-1\n[Variant \"kalah\"] [South \"Ada\"] 1. A *")});
        const auto ids = [](const QStringList& filters) {
            QString found;
            for (const auto& game : listed(QStringList{"games"} + filters)) {
                found += QString::number(game.toObject()["id"].toInt());
            }
            return found;
        };
        QCOMPARE(ids({"--player", "ada"}), "13");
        QCOMPARE(ids({"--player", "ada", "--rules", "kalah:stones=4"}), "3");
        QCOMPARE(ids({"--text", "cup SHARP"}), "1");
        QCOMPARE(ids({"--position", "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S"}), "123");
        QCOMPARE(ids({"--position", after("oware", {}, "Fe")}), "2");
        QCOMPARE(ids({"--result", "north"}) + ids({"--until", "2024"}) + ids({"--event", "cup"}), "211");
        for (const char* flag : {"--position", "--rules", "--from", "--result"}) {
            QCOMPARE(runCli({"games", flag, "nonsense"}).status, 2);
        }
        const QJsonObject both{{"move", "F"}, {"games", 2}, {"south_wins", 1}, {"draws", 0}, {"north_wins", 1}};
        QCOMPARE(listed({"explore", "--rules", "oware"}), QJsonArray{both});
        QCOMPARE(runCli({"explore", "--player", "Bo", "--json"}).out.trimmed(), "[]");
        QCOMPARE(listed({"explore", "--rules", "oware", "--player", "Ada", "--side", "south"})
                     .at(0)["games"]
                     .toInt(),
                 1);
        QCOMPARE(listed({"explore", "--rules", "oware", "--player", "Ada", "--side", "north"}), QJsonArray());
        QCOMPARE(runCli({"explore", "--player", "Ada", "--side", "east"}).status, 2);
        QCOMPARE(runCli({"explore", "--side", "south"}).status, 2);
    }

    void aDiagramIsOfTheKindThatItsNameSays()
    {
        for (const auto& [name, head] :
             {std::pair("a b.svg", "<?xml"), {"-é.PNG", "\x89PNG"}, {"c.pdf", "%PDF"}}) {
            QCOMPARE(runCli({"diagram", "--rules", "bao", m_home->path(name)}).status, 0);
            QVERIFY(contentsOf(m_home->path(name)).startsWith(head));
        }
        QCOMPARE(runCli({"diagram", m_home->path("d.txt")}).status, 2);
        QCOMPARE(runCli({"diagram", "--position", "1-2", m_home->path("d.svg")}).status, 2);
        const CliRun refused = runCli({"diagram", m_home->path("nowhere/d.svg")});
        QVERIFY(refused.status == 1 && refused.err.contains("Could not write"));
    }

    void showPrintsALineAGameAndLeavesTheLibraryAlone()
    {
        const CliRun run =
            runCli({"show", fileWith("[Variant \"kalah\"]\n1. C F"), dataFile("playok-form.txt")});
        QCOMPARE(run.status, 0);
        QCOMPARE(run.lines().size(), 3);
        QCOMPARE(run.lines()[0], "kalah\t2\t4-4-0-5-5-0-5-5-5-5-4-4-2-0-N");
        QVERIFY(run.lines()[1].startsWith("toguz\t103\tX-0-0-0-0-0-0-0-0-0-X-0-0-0-0-0-0-0-95-67"));
        QVERIFY(!QFile::exists(Database::defaultFile()));
    }

    void aGuessedEncodingIsNamedAndAnotherCanBeGiven()
    {
        const QString file = dataFile("faults/windows-1254.ogn");
        for (const char* command : {"show", "import"}) {
            const CliRun guessed = runCli({command, file});
            QCOMPARE(guessed.status, 0);
            QVERIFY(guessed.err.contains("windows-1252, which reads: Ayþe") &&
                    guessed.err.contains("--encoding"));
        }
        const CliRun named = runCli({"show", "--json", "--encoding", "windows-1254", file});
        QCOMPARE(named.err, "");
        QCOMPARE(QJsonDocument::fromJson(named.out.toUtf8())["south"], "Ayşe");
        QCOMPARE(QJsonDocument::fromJson(named.out.toUtf8())["encoding"], "windows-1254");

        const CliRun unknown = runCli({"review", "--encoding", "klingon", file});
        QCOMPARE(unknown.status, 2);
        QVERIFY(unknown.err.contains("klingon") && unknown.err.contains("windows-1251"));
    }

    void showGoesOnAfterABadGameOrFile()
    {
        const CliRun run = runCli({"show", "--json", m_home->path("missing.ogn"), fileWith("F f\nF *\nA")});
        QCOMPARE(run.status, 2);
        QVERIFY(run.err.contains("missing.ogn"));
        QVERIFY2(run.err.contains("games.ogn: Game 1, line 2: Move 2 (F)"), qPrintable(run.err));
        QCOMPARE(run.lines().size(), 2);
        const QJsonDocument second = QJsonDocument::fromJson(run.lines()[1].toUtf8());
        QCOMPARE(second["moves"], "A");
        QVERIFY(second["problem"].isNull());
    }

    void whatIsImportedIsListedAndExported()
    {
        QCOMPARE(runCli({"import", dataFile("playok-form.txt"), fileWith("[South \"<b>é</b>\"] F {x} f")}).out,
                 "Games imported: 3\n");
        const QJsonArray games = listed({"games"});
        QCOMPARE(games.size(), 3);
        QCOMPARE(games[0]["rules"], "toguz");
        QCOMPARE(games[0]["finished"], true);
        QCOMPARE(games[2]["id"], 3);
        QCOMPARE(games[2]["south"], "<b>é</b>");
        QCOMPARE(games[2]["north"], "");
        QCOMPARE(games[2]["moves"], "Ff");
        QCOMPARE(games[2]["finished"], false);
        QVERIFY(runCli({"games"}).lines()[3].endsWith("0-0  unfinished"));
        QVERIFY(listed({"leaderboard", "--rules", "toguz"}).isEmpty());

        QVERIFY(runCli({"export", "--game", "3"}).out.endsWith("\n1. F { x } f\n"));
        const QString all = runCli({"export"}).out;
        m_home.emplace();
        QCOMPARE(runCli({"import", fileWith(all.toUtf8())}).status, 0);
        QCOMPARE(runCli({"export"}).out, all);
    }

    void importAddsTheGoodGamesOfABadFile()
    {
        const CliRun run =
            runCli({"import", "--json",
                    fileWith("[Variant \"go\"] A * [Event \"1\"] F f F * [Event \"2\"] A * B b 1-0")});
        QCOMPARE(run.status, 2);
        QCOMPARE(
            run.out,
            "{\"already_there\":0,\"doubtful\":2,\"imported\":1,\"mended\":0,\"notes_taken\":0,\"other_notes\":0,\"problems\":2,\"tournaments\":[]}\n");
        QVERIFY2(run.err.contains("Game 2") && run.err.contains("Game 4"), qPrintable(run.err));

        QCOMPARE(runCli({"import", "--all", m_home->path("games.ogn")}).out,
                 "Games imported: 2\nAlready in the library: 1\n");
        QCOMPARE(runCli({"import", "--undo"}).out, "Games removed: 2\n");
        QCOMPARE(runCli({"import", "--undo", "--json"}).out,
                 "{\"kept\":0,\"notes_restored\":0,\"removed\":1,\"tournaments_removed\":0}\n");
        QCOMPARE(QList({runCli({"import", "--undo"}).status, runCli({"import"}).status}), QList({2, 2}));
    }

    void anImportMakesACollectionAndOffersTheNotesOfCopies()
    {
        std::ignore = runCli({"import", fileWith("[South \"Ada\"] F f *\n[South \"Bo\"] A a *")});
        const QString copies = m_home->path("notes.ogn");
        writeFile(copies, "[South \"Ada\"] [SouthElo \"1850\"] F {good} f *");
        QVERIFY(
            runCli({"import", copies}).out.startsWith("Games imported: 0\nKnown, but with other notes: 1 ("));
        QCOMPARE(runCli({"import", "--take-notes", copies}).out, "Games imported: 0\nNotes taken: 1\n");

        QCOMPARE(listed({"games", "--collection", "games"}).size(), 2);
        const QJsonArray noted = listed({"games", "--collection", "Notes"});
        QCOMPARE(noted.size(), 1);
        QVERIFY(noted[0]["annotated"] == true && noted[0]["south_rating"] == 1850 &&
                noted[0]["north_rating"].isNull());
        QCOMPARE(runCli({"import", "--undo"}).out, "Games removed: 0\nNotes restored: 1\n");
        QCOMPARE(runCli({"import", "--undo"}).out, "Games removed: 0\n");
        const CliRun gone = runCli({"games", "--collection", "notes"});
        QVERIFY2(gone.status == 2 && gone.err.contains("has \"games\"."), qPrintable(gone.err));

        writeFile(copies, "[South \"Ada\"] F {bad} f *");
        QCOMPARE(runCli({"import", "--separate", "--take-notes", copies}).status, 2);
        QCOMPARE(runCli({"import", "--separate", copies}).out, "Games imported: 1\n");
    }

    void importingAgainWithTheRightEncodingMendsTheNames()
    {
        const QString file = dataFile("faults/windows-1254.ogn");
        QCOMPARE(runCli({"import", "--encoding", "windows-1251", file}).status, 0);
        QVERIFY(runCli({"import", "--encoding", "windows-1254", file})
                    .out.endsWith("Mended with this encoding: 1\n"));
        QCOMPARE(runCli({"import", file}).out, "Games imported: 0\nAlready in the library: 1\n");
        QCOMPARE(listed({"games", "--player", "Ayşe"}).size(), 1);
    }

    void twoImportsAtOnceAddEachGameOnce()
    {
        const QString file = fileWith(QByteArray("[Event \"x\"] F f B e *\n").repeated(5000));
        std::array<QProcess, 2> copies;
        for (QProcess& copy : copies) {
            copy.start(cliPath(), {"import", file});
        }
        for (QProcess& copy : copies) {
            QVERIFY(copy.state() == QProcess::NotRunning || copy.waitForFinished(120'000));
            QCOMPARE(copy.exitCode(), 0);
        }
        QCOMPARE(TestLibrary().games().size(), 5000);
    }

    void aGameIsSavedInTheMiddleOfAnImport()
    {
        constexpr int games = 25'000;
        QProcess import;
        import.start(cliPath(), {"import", fileWith(QByteArray("[Event \"x\"] F *\n").repeated(games))});
        TestLibrary library;
        QTRY_VERIFY_WITH_TIMEOUT(library.load(1).has_value(), 120'000);
        StoredGame played{.game = Game(*parseRules("oware"))};
        const bool saved = library.save(played);
        QVERIFY(import.state() == QProcess::NotRunning || import.waitForFinished(120'000));
        QVERIFY2(saved, qPrintable(library.error));
        QCOMPARE(library.games().size(), games + 1);
        QVERIFY(played.id < games);
    }

    void exportRefusesAnUnknownGame()
    {
        const CliRun run = runCli({"export", "--game", "7"});
        QCOMPARE(run.status, 2);
        QVERIFY(run.err.contains("no game 7"));
    }

    void theLeaderboardComesAsTextJsonAndCsv()
    {
        QVERIFY(runCli({"leaderboard"}).out.contains("Play a first game"));
        TestLibrary library;
        saveFinished(library, "=1+1", "Bo", GameResult::SouthWon, "kalah:capture=empty,stones=3");
        QVERIFY(runCli({"leaderboard"}).out.contains("--rules kalah:capture=empty,stones=3"));

        const QStringList command{"leaderboard", "--rules", "kalah:stones=3,capture=empty"};
        const QJsonArray table = listed(command);
        QCOMPARE(table.size(), 2);
        QCOMPARE(table[0]["name"], "=1+1");
        QCOMPARE(table[0]["rating"], 1662);
        QCOMPARE(table[1]["losses"], 1);
        QVERIFY(runCli(command).lines()[2].startsWith("   1  =1+1    1662      1     1"));
        QVERIFY(runCli(command + QStringList{"--csv"}).lines()[1].startsWith("1,'=1+1,1662,1,1,0,0,"));
        QCOMPARE(runCli({"leaderboard", "--csv", "--json"}).status, 2);
        QCOMPARE(runCli({"leaderboard", "--rules", "go"}).status, 2);
    }

    void aDamagedLibraryIsReportedAndTheCommandGoesOn()
    {
        writeFile(Database::defaultFile(), QByteArray(2000, 'x'));
        const CliRun run = runCli({"games", "--json"});
        QCOMPARE(run.status, 0);
        QCOMPARE(run.out, "[]\n");
        QCOMPARE(run.err.count("library-damaged-"), 1);
    }

    void aNewerLibraryFailsEachCommandWithOneMessage()
    {
        fillLibrary(Database::defaultFile(), 1);
        runSql(Database::defaultFile(), "PRAGMA user_version = 999");
        for (const QStringList& command :
             {QStringList{"games"}, {"leaderboard"}, {"export"}, {"import", fileWith("F")}}) {
            const CliRun run = runCli(command);
            QCOMPARE(run.status, 1);
            QCOMPARE(run.err.count("newer version"), 1);
        }
    }
};

SOWSTONE_SUITE(library_commands, LibraryCommandsTest)
#include "library_commands_test.moc"
