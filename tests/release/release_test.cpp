#include "app/library/game_rows.h"
#include "app/library/tournament_store.h"
#include "app/network/link_state.h"
#include "app/progress/progress_file.h"
#include "app/settings/settings.h"
#include "app/tournament/ranking.h"
#include "tests/release/answers.h"
#include "tests/support/cli_process.h"
#include "tests/support/fixtures.h"
#include "tests/support/stored_games.h"
#include "tests/support/suite.h"
#include "tests/support/user_folders.h"

#include <QDir>
#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

using namespace sowstone;
using namespace sowstone::test;

/// Holds the promises of each release. The files of its folder were made with it, and are never edited.
class ReleaseTest : public QObject {
    Q_OBJECT

    static QString releaseFile(const QString& name) { return dataFile("../release/" + name); }

    static void copyFolder(const QString& from, const QString& to)
    {
        for (QDirIterator files(from, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            const QString file = files.next();
            writeFile(to + '/' + QDir(from).relativeFilePath(file), contentsOf(file));
        }
    }

    /// Begins again with only a release's library, or its backup restored, in a copy of that release's folder.
    bool install(const QString& source)
    {
        const QString release = source.section('/', 0, 0);
        QDir::setCurrent(m_folders.path({}));
        for (const char* folder : {"config", "data", "cache", "work"}) {
            QDir(m_folders.path(folder)).removeRecursively();
        }
        copyFolder(releaseFile(release), m_folders.path("work/" + release));
        writeFile(m_folders.path("work/data/playok-form.txt"), contentsOf(dataFile("playok-form.txt")));
        QDir::setCurrent(m_folders.path("work/" + release));
        m_installed = source;
        if (source.endsWith(".sowstone")) {
            return runCli({"restore", releaseFile(source)}).status == 0;
        }
        writeFile(dataFolder() + "/library.sqlite", contentsOf(releaseFile(source)));
        return true;
    }

    static void addLibraryAndBackup()
    {
        QTest::addColumn<QString>("source");
        QTest::newRow("files") << "1.1/library.sqlite";
        QTest::newRow("backup") << "1.1/backup.sowstone";
    }

    /// In the form of tournaments.txt.
    static QString describe(const Tournament& tournament, Sql& library)
    {
        const QStringList systems{"round-robin", "knock-out", "swiss"};
        const QStringList results{"open", "1-0", "0-1", "1/2-1/2", "+-", "-+", "--"};
        QString text;
        QTextStream out(&text);
        const auto name = [&](int entrant) { return tournament.entrants.at(entrant).player.toString(); };
        out << tournament.name << ": " << systems.at(static_cast<int>(tournament.system)) << ", "
            << tournament.rules << ", " << tournament.roundsInAll() << " rounds " << tournament.clock << '\n';
        for (int number = 0; const Round& round : tournament.rounds) {
            out << "Round " << ++number << '\n';
            for (const Pairing& pairing : round) {
                out << "  " << name(pairing.south);
                if (!pairing.isBye()) {
                    out << " v " << name(pairing.north) << ' '
                        << results.at(static_cast<int>(tournament.resultOf(pairing)));
                }
                const auto game = selectGame(library, pairing.game);
                out << (game ? QString(" game %1").arg(game->id) : QString()) << '\n';
            }
        }
        for (const Placing& placing : ranking(tournament)) {
            out << placing.rank << ". " << name(placing.entrant) << ' ' << placing.merit.first()
                << (tournament.entrants.at(placing.entrant).withdrawn ? " withdrawn\n" : "\n");
        }
        return text;
    }

    /// All that `released` has must be written back: the puzzle records as each person's, and the rest as that
    /// of the person who was chosen last.
    static void checkProgress(const QByteArray& released, int costlyMoves)
    {
        ProgressFile file;
        QCOMPARE(
            file.update([](Roster& roster) { roster.enrol(roster.current).progress.lessonSteps["ayo"] = 1; }),
            "");
        ProgressFile written;
        QCOMPARE(written.load(), "");
        const Roster& roster = written.roster();
        const Progress& progress = roster.find(roster.current)->progress;
        QCOMPARE(progress.costlyMoves.size(), costlyMoves);
        QCOMPARE(progress.lessonSteps.at("ayo"), 1);
        // The rules that have been explained have names now.
        const QByteArray renamed =
            QByteArray(released).replace("/skill2", "/extra-turn").replace("/feature1", "/relay");
        QJsonObject expected = QJsonDocument::fromJson(renamed).object();
        expected.remove("version");
        const QJsonObject records = expected.take("people").toObject();
        QVERIFY(holds(progress.toJson(), expected));
        for (const QString& name : records.keys()) {
            const Person& person = *roster.find(name);
            QVERIFY(holds(person.progress.puzzles.toJson(), records[name]));
            QCOMPARE(person.progress.lessonSteps.empty(), person.name != roster.current);
        }
    }

    /// The name, rules, computer, clocks and companion of the person who is playing.
    static QStringList lastChosen()
    {
        ProgressFile file;
        const Person person = file.load().isEmpty() ? *file.roster().find(file.roster().current) : Person();
        return {person.name, person.rules, person.computer, person.clock, person.friendClock, person.companion};
    }

    static QStringList linesOf(const QString& path) { return QString(contentsOf(path)).trimmed().split('\n'); }

    UserFolders m_folders;
    QString m_installed;

private slots:
    void initTestCase() { qputenv("TZ", "UTC"); }

    void cleanupTestCase() { QDir::setCurrent(QDir::tempPath()); }

    void theComparisonSeesAChange()
    {
        QVERIFY(answersAlike("a 1 b\nc\n", {"a … b", "…"}));
        QVERIFY(!answersAlike("a 1 b\nc\n", {"a … b"}));
        QVERIFY(answersAlike("[{\"a\":1,\"b\":2}]\n", {R"([{"a":1}])"}));
        QVERIFY(!answersAlike("[{\"a\":2}]\n", {R"([{"a":1}])"}));
        QVERIFY(!answersAlike("[{\"b\":1}]\n", {R"([{"a":"…"}])"}));
        QVERIFY(!answersAlike("[1,2]\n", {"[1]"}));
        QVERIFY(answersAlike("{ a\nb }\n", {"~ a b", "…"}));
        QVERIFY(!answersAlike("{ a\nc }\n", {"~ a b", "…"}));
    }

    void commandsAnswerAsTheyDid_data()
    {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QStringList>("lines");
        for (const QString source : {"1.0/library.sqlite", "1.1/library.sqlite", "1.1/backup.sowstone"}) {
            const QString answers = contentsOf(releaseFile(source.section('/', 0, 0) + "/answers.txt"));
            for (const QString& entry : answers.split("\n\n$ ").sliced(1)) {
                QTest::newRow(qUtf8Printable(source + ' ' + entry.section('\n', 0, 0)))
                    << source << entry.trimmed().split('\n');
            }
        }
    }

    void commandsAnswerAsTheyDid()
    {
        QFETCH(QString, source);
        QFETCH(QStringList, lines);
        QVERIFY(m_installed == source || install(source));
        const QStringList arguments = QProcess::splitCommand(lines.takeFirst());
        const int status = lines.takeLast().sliced(2).toInt();
        QByteArray input;
        for (const QString& line : takeMarked(lines, '<')) {
            input += line.toUtf8() + '\n';
        }
        const QStringList files = takeMarked(lines, '>');
        const CliRun run = runCli(arguments, input);
        QVERIFY2(answersAlike(run.out, lines), qUtf8Printable(run.out + run.err));
        QCOMPARE(run.status, status);
        for (const QString& file : files) {
            QVERIFY(QFile::exists(file.section(' ', 0, 0)));
            QVERIFY(contentsOf(file.section(' ', 0, 0)).contains(file.section(' ', 1).toUtf8()));
        }
    }

    void tournamentsAndNetworkGamesOpenWhole_data() { addLibraryAndBackup(); }

    void tournamentsAndNetworkGamesOpenWhole()
    {
        QFETCH(QString, source);
        QVERIFY(install(source));
        TestLibrary library;
        QString tournaments;
        for (const auto& [id, tournament] : TournamentStore(library).all()) {
            tournaments += describe(tournament, library);
        }
        QVERIFY2(answersAlike(tournaments, linesOf("tournaments.txt")), qUtf8Printable(tournaments));

        const QJsonArray released = QJsonDocument::fromJson(contentsOf(releaseFile("1.1/links.json"))).array();
        QCOMPARE(library.linked().size(), released.size());
        for (const auto& entry : released) {
            const QJsonValue old = entry.toObject()["link"];
            const auto link = network::LinkState::read(library.load(entry.toObject()["id"].toInteger())->link);
            QVERIFY(link && link->hosts == old["hosts"].toBool() &&
                    link->address == old["address"].toString() && link->port == old["port"].toInt());
            for (const char* secret : {"code", "token"}) {
                QVERIFY(!contentsOf(library.file()).contains(old[secret].toString().toUtf8()));
            }
        }
    }

    void aClientOfTheEngineReadsItsTablesAndAnswersAsItDid()
    {
        copyFolder(releaseFile("1.0/tables"), m_folders.path("tables"));
        QProcess client;
        client.start(SOWSTONE_RELEASE_CLIENT, {m_folders.path("tables")});
        client.setTextModeEnabled(true); // it prints as its system does
        QVERIFY(client.waitForFinished(-1));
        QCOMPARE(QString(client.readAllStandardOutput()).split('\n'),
                 QString(contentsOf(releaseFile("1.0/client.txt"))).split('\n'));
        QCOMPARE(client.exitCode(), 0);
    }

    void owareTablesAreNotBuiltAgain()
    {
        const QDir tables(tablesFolder());
        copyFolder(releaseFile("1.1/tables"), tables.path());
        const QDateTime longAgo = QDateTime::fromSecsSinceEpoch(1'000'000'000);
        const QStringList names = QDir(releaseFile("1.1/tables")).entryList(QDir::Files);
        for (const QString& name : names) {
            QFile table(tables.filePath(name));
            QVERIFY(table.open(QIODevice::Append) && table.setFileTime(longAgo, QFile::FileModificationTime));
        }
        QCOMPARE(runCli({"endgames", "--rules", "oware", "--stones", "3"}).status, 0);
        for (const QString& name : names) {
            QCOMPARE(QFileInfo(tables.filePath(name)).lastModified(), longAgo);
        }
    }

    void earlierSettingsOpenWhole()
    {
        QFile::remove(ProgressFile::defaultFile());
        writeFile(settingsFile(), contentsOf(dataFile("settings-1.ini")));
        const Settings first;
        QCOMPARE(QStringList({first.language(), first.defaultRules()}),
                 QStringList({"es", "kalah:capture=empty,stones=6"}));
        QCOMPARE(lastChosen(), QStringList({"Zoë, \"Z\"", "", "cpu:depth=5", "", "", ""}));
        QVERIFY(first.animationSpeed() == Settings::Fast && !first.buildsTables());

        writeFile(m_folders.path("whole.ini"), contentsOf(dataFile("settings-1-whole.ini")));
        const Settings whole(m_folders.path("whole.ini"));
        QVERIFY(whole.reducedMotion() && !whole.showsCounts() && whole.turnsBoard() && whole.muted());
        QVERIFY(whole.theme() == Settings::HighContrast && whole.fullScreen() && whole.maximised());
        QCOMPARE(QList({whole.textPercent(), whole.volume()}), QList({150, 30}));
        QCOMPARE(QSize(whole.windowWidth(), whole.windowHeight()), QSize(1000, 640));
    }

    void settingsAndProgressOpenWhole_data() { addLibraryAndBackup(); }

    void settingsAndProgressOpenWhole()
    {
        QFETCH(QString, source);
        QVERIFY(install(source));
        const bool restored = source.endsWith(".sowstone");
        if (!restored) {
            writeFile(settingsFile(), contentsOf("settings.ini"));
            writeFile(ProgressFile::defaultFile(), contentsOf("learning.json"));
        }
        Settings settings;
        QCOMPARE(QStringList({settings.language(), settings.defaultRules()}),
                 QStringList({"tr", "kalah:capture=empty,stones=6"}));
        QCOMPARE(lastChosen(), QStringList({"Ada", "oanquan:mandarin=5", "cpu:5", "", "5+3", "Işık"}));
        QVERIFY(settings.animationSpeed() == Settings::Slow && settings.theme() == Settings::Light);
        QVERIFY(settings.buildsTables() && settings.reducedMotion() && settings.turnsBoard());
        QVERIFY(!settings.showsCounts() && !settings.previewsMoves());
        QVERIFY(settings.muted() && settings.maximised() && settings.fullScreen());
        QCOMPARE(QList({settings.tableMegabytes(), settings.textPercent(), settings.volume()}),
                 QList({600, 125, 45}));
        QCOMPARE(QSize(settings.windowWidth(), settings.windowHeight()), QSize(1100, 700));
        const QList<Player> engines{
            {.name = "Aalina", .engine = R"(java -jar "My engines/Aalina.jar" --rules={rules},fast)"}};
        QCOMPARE(restored ? settings.heldEngines() : settings.engines(), engines);
        settings.setVolume(50);
        QVERIFY(!QFile::exists(settingsFile() + ".damaged"));
        checkProgress(contentsOf("learning.json"), 3);
    }

    void earlierProgressOpensWhole()
    {
        writeFile(ProgressFile::defaultFile(), contentsOf(dataFile("learning-1.json")));
        checkProgress(contentsOf(dataFile("learning-1.json")), 2);
    }
};

SOWSTONE_SUITE(release, ReleaseTest)
#include "release_test.moc"
