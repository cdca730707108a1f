#include "app/support/language.h"
#include "tests/packaging/installation.h"
#include "tests/support/suite.h"
#include "tests/support/user_folders.h"

#include <QRegularExpression>

using namespace sowstone;
using namespace sowstone::test;

namespace {

QStringList captures(const QString& pattern, const QString& text)
{
    QStringList found;
    for (const QRegularExpressionMatch& match :
         QRegularExpression(pattern, QRegularExpression::MultilineOption).globalMatch(text)) {
        found << match.captured(1);
    }
    found.sort();
    found.removeDuplicates();
    return found;
}

QStringList flagsIn(const QString& text)
{
    return captures("(--[a-z][a-z-]*)", text);
}

} // namespace

/// Holds the man pages, the completion and the desktop's files to what the installed programs say of
/// themselves.
class InstalledGameTest : public QObject {
    Q_OBJECT

    UserFolders m_folders;
    Installation m_game{"game"};

    /// `invocation` is a program, or a program and a command.
    [[nodiscard]] QString helpOf(const QString& invocation) const
    {
        QStringList words = invocation.split(' ') << "--help";
        const QString program = m_game.path("bin/" + words.takeFirst());
        return runProgram(program, words).output;
    }

    [[nodiscard]] QStringList commands() const
    {
        return captures(
            "^ +([a-z]+)  ",
            helpOf("sowstone-cli").section("subcommands:", 1, 1, QString::SectionCaseInsensitiveSeps));
    }

    [[nodiscard]] QString manPageOf(const QString& program) const
    {
        return textOf(m_game.path("share/man/man6/" + program + ".6")).replace("\\-", "-");
    }

    /// What bash offers when Tab is pressed at the end of `line`.
    [[nodiscard]] QStringList completions(const QString& line) const
    {
        const QString script = R"sh(
            PATH=$1/bin:$PATH COMP_LINE=$2 COMP_POINT=${#2}
            compopt() { echo "(files)"; }
            source "$1/share/bash-completion/completions/${2%% *}"
            _sowstone
            printf '%s\n' "${COMPREPLY[@]}")sh";
        return captures("^(.+)$", runProgram("bash", {"-c", script, "bash", m_game.path(), line}).output);
    }

private slots:
    void theManPageAndCompletionHaveEveryCommand()
    {
        QVERIFY(commands().contains("solve"));
        QCOMPARE(captures("^\\.SS (.*)$", manPageOf("sowstone-cli")), commands());
        QCOMPARE(completions("sowstone-cli "), commands());
    }

    void theManPageAndCompletionHaveEveryFlag_data()
    {
        QTest::addColumn<QString>("invocation");
        QTest::addColumn<QString>("manual");
        QTest::newRow("sowstone") << "sowstone" << manPageOf("sowstone");

        const QString page = manPageOf("sowstone-cli");
        const auto sectionOf = [&page](const QString& command) {
            return page.section(".SS " + command + '\n', 1).section(QRegularExpression("\n\\.S[SH] "), 0, 0);
        };
        const QString common = " --help --verbose";
        QTest::newRow("sowstone-cli") << "sowstone-cli" << sectionOf("play") + common + " --version";
        for (const QString& command : commands()) {
            QTest::newRow(qPrintable(command)) << "sowstone-cli " + command << sectionOf(command) + common;
        }
    }

    void theManPageAndCompletionHaveEveryFlag()
    {
        QFETCH(QString, invocation);
        QFETCH(QString, manual);
        const QStringList flags = flagsIn(helpOf(invocation));
        QCOMPARE(flagsIn(manual), flags);
        QCOMPARE(completions(invocation + " --"), flags);
    }

    void completionKnowsWhatAWordCanBe_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("offered");
        QTest::newRow("a game") << "sowstone --rules ow" << "oware";
        QTest::newRow("a game after =") << "sowstone-cli best --rules=to" << "toguz toguz-xorgol";
        QTest::newRow("a game to explain") << "sowstone-cli rules ay" << "ayo ayoayo";
        QTest::newRow("a player after :") << "sowstone-cli match --first cpu:r" << "random";
        QTest::newRow("a side") << "sowstone-cli explore --side n" << "north";
        QTest::newRow("a language") << "sowstone --language e" << "en es";
        QTest::newRow("a file") << "sowstone --verbose " << "(files)";
        QTest::newRow("a command's file") << "sowstone-cli --verbose show --json ga" << "(files)";
        QTest::newRow("a number") << "sowstone-cli solve --threads " << "";
        QTest::newRow("after a name like a command")
            << "sowstone-cli --south best --n" << "--north --north-engine --north-head-start";
    }

    void completionKnowsWhatAWordCanBe()
    {
        QFETCH(QString, line);
        QFETCH(QString, offered);
        QCOMPARE(completions(line).join(' '), offered);
    }

    void theDesktopsFilesSpeakEveryLanguageOfTheGame()
    {
        const QString entry = textOf(m_game.path("share/applications/sowstone.desktop"));
        const QString appStream = textOf(m_game.path("share/metainfo/local.sowstone.Sowstone.metainfo.xml"));
        const QString fileType = textOf(m_game.path("share/mime/packages/sowstone.xml"));
        for (const Language& language : languages().sliced(1)) {
            const QString attribute = QString(" xml:lang=\"%1\">").arg(language.code);
            QVERIFY2(entry.contains("\nComment[" + language.code + "]="), qPrintable(language.code));
            QVERIFY2(appStream.contains("<summary" + attribute), qPrintable(language.code));
            QCOMPARE(appStream.count("<p" + attribute), appStream.count("<p>"));
            QVERIFY2(fileType.contains("<comment" + attribute), qPrintable(language.code));
        }
    }
};

SOWSTONE_SUITE(installed_game, InstalledGameTest)
#include "installed_game_test.moc"
