#include "app/cli/console.h"
#include "app/support/application.h"
#include "app/support/language.h"
#include "app/support/logging.h"
#include "app/support/terminal_text.h"
#include "app/text/columns.h"
#include "engine/game/record_reader.h"
#include "tests/support/cli_process.h"
#include "tests/support/fixtures.h"
#include "tests/support/stored_games.h"
#include "tests/support/suite.h"
#include "tests/support/user_folders.h"

#include <QJsonDocument>
#include <QProcess>
#include <QRegularExpression>
#include <spdlog/spdlog.h>

using namespace sowstone;
using namespace sowstone::test;

/// What comes from standard input, and what may go to a terminal.
class ConsoleTest : public QObject {
    Q_OBJECT

    /// Compilers warn of an unpaired direction in a literal, even as an escape.
    static QString sign(char16_t code) { return QChar(code); }
    static QString hostile()
    {
        return "a\x1b[2J" + sign(0x9B) + sign(0x202E) + sign(0x2067) + sign(0x200F) + "z";
    }

    static bool isHarmless(const QString& text)
    {
        static const QRegularExpression harmful(
            R"((?![\n\t]|\r\n)[\p{Cc}\x{61C}\x{200E}\x{200F}\x{2028}-\x{202E}\x{2066}-\x{2069}])");
        return !text.contains(harmful);
    }

    std::optional<UserFolders> m_folders;

private slots:
    void init() { m_folders.emplace(); }
    void cleanup() { useLanguage("en"); }

    void aLineThatIsTooLongIsRefused_data()
    {
        QTest::addColumn<QStringList>("arguments");
        QTest::newRow("at the question of the rules") << QStringList{"play"};
        QTest::newRow("at the prompt")
            << QStringList{"play", "--rules", "kalah", "--south", "Ada", "--north", "Bo"};
        QTest::newRow("by the engine") << QStringList{"uci"};
        QTest::newRow("as a position") << QStringList{"perft", "1", "--position", "-"};
    }

    void aLineThatIsTooLongIsRefused()
    {
        QFETCH(QStringList, arguments);
        QProcess process;
        process.start(cliPath(), arguments);
        process.write(QByteArray(cli::longestInputLine + 1, '\0')); // neither the line nor the input ends
        QVERIFY(process.waitForFinished(240'000));
        QCOMPARE(process.exitCode(), 2);
        QVERIFY(process.readAllStandardError().contains("longer than 4194304 bytes"));
    }

    void theLongestGameFitsInALine()
    {
        constexpr std::string_view longestMoveText = "A8r993r994r995r996r997r998r999r1000 ";
        constexpr std::size_t roomForStart = 1000;
        static_assert(roomForStart + (maxRecordMoves * longestMoveText.size()) <= cli::longestInputLine);
        const CliRun run = runCli({"uci"}, QByteArray("isready").leftJustified(cli::longestInputLine) + '\n');
        QCOMPARE(run.status, 0);
        QCOMPARE(run.out, "readyok\n");
    }

    void noCommandPassesOnAnEscapeOrADirection_data()
    {
        QTest::addColumn<QStringList>("arguments");
        const QString file = dataFile("faults/escapes.ogn");
        QTest::newRow("the errors of a file") << QStringList{"show", file};
        QTest::newRow("a file as JSON") << QStringList{"show", "--json", file};
        QTest::newRow("the table of games") << QStringList{"games"};
        QTest::newRow("the games as JSON") << QStringList{"games", "--json"};
        QTest::newRow("an export") << QStringList{"export"};
        QTest::newRow("the name of a file") << QStringList{"import", hostile()};
        QTest::newRow("an unknown flag") << QStringList{"--" + hostile()};
        QTest::newRow("a bad number") << QStringList{"perft", hostile()};
        QTest::newRow("a player's name")
            << QStringList{"--rules", "kalah", "--south", hostile(), "--north", "Bo", "--verbose"};
        QTest::newRow("an engine's name")
            << QStringList{"--rules", "kalah", "--south-engine", "/nowhere/" + hostile(), "--north", "Bo"};
        QTest::newRow("the window's program") << QStringList{"diagram", "/nowhere/" + hostile() + ".svg"};
    }

    void noCommandPassesOnAnEscapeOrADirection()
    {
        QFETCH(QStringList, arguments);
        // An export keeps isolates and marks, which are text.
        writeFile(m_folders->path("one.ogn"),
                  QString("[Variant \"kalah\"]\n[Event \"%1\"]\n[South \"%1\"]\n\n1. A { %1 } a *\n")
                      .arg(hostile().remove(sign(0x2067)).remove(sign(0x200F)))
                      .toUtf8());
        QCOMPARE(runCli({"import", m_folders->path("one.ogn")}).status, 0);
        const CliRun run = runCli(arguments);
        QVERIFY(run.status >= 0 && !(run.out + run.err).isEmpty());
        QVERIFY2(isHarmless(run.out + run.err), (run.out + run.err).toUtf8().toPercentEncoding(" \n"));
    }

    void jsonLosesNothing()
    {
        const QString name = "N" + sign(0x202E) + sign(0x2066) + "x";
        writeFile(m_folders->path("a.ogn"), ("[South \"" + name + "\"]\n1. A *").toUtf8());
        QCOMPARE(
            QJsonDocument::fromJson(runCli({"show", "--json", m_folders->path("a.ogn")}).out.toUtf8())["south"],
            name);
    }

    void anExportKeepsJoinersAndMarksOfDirection()
    {
        const QString persian = "علی" + sign(0x200C) + "رضا";
        const QString hindi = "लक्" + sign(0x200D) + "ष्मी";
        const QString comment = sign(0x2067) + "حسن" + sign(0x200F) + "!" + sign(0x2069) + " move";
        writeFile(m_folders->path("a.ogn"),
                  QString("[Variant \"kalah\"]\n[South \"%1\"]\n[North \"%2\"]\n\n1. A { %3 } a *\n")
                      .arg(persian, hindi, comment)
                      .toUtf8());
        QCOMPARE(runCli({"import", m_folders->path("a.ogn")}).status, 0);
        const QString exported = runCli({"export"}).out;
        QVERIFY2(exported.contains(persian) && exported.contains(hindi) && exported.contains(comment),
                 qPrintable(exported));
        const QString table = runCli({"games"}).out;
        QVERIFY(table.contains(persian) && table.contains(hindi));
    }

    void aCellCannotBreakItsRow()
    {
        QCOMPARE(alignedColumns({{"a\nb" + sign(0x202E), "1"}, {"c" + sign(0x200B), "2"}}, "lr"),
                 "a\uFFFDb\uFFFD  1\nc" + sign(0x200B) + "     2\n");
    }

    void arabicKeepsItsOwnMarksAndNoOthers()
    {
        useLanguage("ar");
        const QString sentence = QCoreApplication::translate("TerminalGame", "%1 declines the draw.");
        QVERIFY(!isHarmless(sentence));
        QCOMPARE(forTerminal(sentence.arg("Ada")), sentence.arg("Ada"));
        QCOMPARE(forTerminal(sentence.arg("A" + sign(0x202E) + "\r")), sentence.arg("A\uFFFD\uFFFD"));
        const QString unpaired = forTerminal(sentence.arg(sign(0x2068)));
        QCOMPARE(unpaired.count(sign(0x2068)), unpaired.count(sign(0x2069)));
    }

    void theDesktopProgramsMessagesAreHarmless()
    {
        QProcess window;
        window.start(SOWSTONE_DESKTOP, {"--language", hostile()});
        QVERIFY(window.waitForFinished(240'000));
        const QString said = QString::fromUtf8(window.readAllStandardError());
        QVERIFY(said.contains("Unknown language") && isHarmless(said));
    }

    void theLogIsHarmless()
    {
        startLogging(false);
        spdlog::info("Opened {}", hostile().toStdString());
        spdlog::default_logger()->sinks().clear();
        const QString log = QString::fromUtf8(contentsOf(stateFolder() + "/sowstone.log"));
        QVERIFY(log.contains("[sowstone] [info] Opened a") && isHarmless(log));
    }
};

SOWSTONE_SUITE(console, ConsoleTest)
#include "console_test.moc"
