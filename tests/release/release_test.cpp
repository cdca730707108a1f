#include "app/progress/progress.h"
#include "app/settings/settings.h"
#include "tests/support/cli_process.h"
#include "tests/support/fixtures.h"
#include "tests/support/stored_games.h"
#include "tests/support/suite.h"
#include "tests/support/user_folders.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QRegularExpression>

using namespace sowstone;
using namespace sowstone::test;

/// Holds the promises of release 1.0.0. The files of this folder were made with it, and are never edited.
class ReleaseTest : public QObject {
    Q_OBJECT

    static QString releaseFile(const QString& name) { return dataFile("../release/" + name); }

    static bool holds(const QJsonValue& now, const QJsonValue& then)
    {
        if (then.isObject()) {
            return std::ranges::all_of(then.toObject().keys(),
                                       [&](const QString& key) { return holds(now[key], then[key]); });
        }
        if (!then.isArray()) {
            return then == "…" ? !now.isUndefined() : now == then;
        }
        QJsonArray items = then.toArray();
        const bool mayGrow = !items.isEmpty() && items.last() == "…";
        if (mayGrow) {
            items.removeLast();
        }
        for (qsizetype index = 0; index < items.size(); ++index) {
            if (!holds(now[index], items.at(index))) {
                return false;
            }
        }
        return now.isArray() && (mayGrow || now.toArray().size() == items.size());
    }

    static bool answersAlike(const QString& now, const QStringList& then)
    {
        const auto json = [](const QString& text) {
            return QJsonDocument::fromJson('[' + text.toUtf8() + ']').array().at(0);
        };
        if (const QJsonValue promised = json(then.join('\n')); promised.isObject() || promised.isArray()) {
            return now.count('\n') == 1 && holds(json(now), promised);
        }
        QString pattern;
        for (const QString& line : then) {
            pattern += line == "…" ? R"((?:.*\n)*?)"
                                   : QRegularExpression::escape(line).replace("\\…", R"(\S+)") + R"( *\r?\n)";
        }
        return QRegularExpression(QRegularExpression::anchoredPattern(pattern))
            .match(now.isEmpty() || now.endsWith('\n') ? now : now + '\n')
            .hasMatch();
    }

    UserFolders m_folders;

private slots:
    void initTestCase()
    {
        qputenv("TZ", "UTC");
        QDir::setCurrent(releaseFile({}));
        QDir().mkpath(m_folders.path("data/sowstone"));
        writeFile(m_folders.path("data/sowstone/library.sqlite"), contentsOf("library.sqlite"));
    }

    void theComparisonSeesAChange()
    {
        QVERIFY(answersAlike("a 1 b\nc\n", {"a … b", "…"}));
        QVERIFY(!answersAlike("a 1 b\nc\n", {"a … b"}));
        QVERIFY(answersAlike("[{\"a\":1,\"b\":2}]\n", {R"([{"a":1}])"}));
        QVERIFY(!answersAlike("[{\"a\":2}]\n", {R"([{"a":1}])"}));
        QVERIFY(!answersAlike("[{\"b\":1}]\n", {R"([{"a":"…"}])"}));
        QVERIFY(!answersAlike("[1,2]\n", {"[1]"}));
    }

    void commandsAnswerAsTheyDid_data()
    {
        QTest::addColumn<QStringList>("lines");
        for (const QString& entry : QString(contentsOf("answers.txt")).split("\n\n$ ").sliced(1)) {
            QTest::newRow(qUtf8Printable(entry.section('\n', 0, 0))) << entry.trimmed().split('\n');
        }
    }

    void commandsAnswerAsTheyDid()
    {
        QFETCH(QStringList, lines);
        const QStringList arguments = QProcess::splitCommand(lines.takeFirst());
        const int status = lines.takeLast().sliced(2).toInt();
        QByteArray input;
        while (lines.value(0).startsWith("< ")) {
            input += lines.takeFirst().sliced(2).toUtf8() + '\n';
        }
        const CliRun run = runCli(arguments, input);
        QVERIFY2(answersAlike(run.out, lines), qUtf8Printable(run.out + run.err));
        QCOMPARE(run.status, status);
    }

    void aClientOfTheStableHeadersReadsItsTablesAndAnswersAsItDid()
    {
        const QDir copy(m_folders.path("tables"));
        copy.mkpath(".");
        for (const QFileInfo& table : QDir("tables").entryInfoList(QDir::Files)) {
            writeFile(copy.filePath(table.fileName()), contentsOf(table.filePath()));
        }
        QProcess client;
        client.start(SOWSTONE_RELEASE_CLIENT, {copy.path()});
        client.setTextModeEnabled(true); // it prints as its system does
        QVERIFY(client.waitForFinished(-1));
        QCOMPARE(QString(client.readAllStandardOutput()).split('\n'),
                 QString(contentsOf("client.txt")).split('\n'));
        QCOMPARE(client.exitCode(), 0);
    }

    void settingsOpenWhole()
    {
        writeFile(m_folders.path("first.ini"), contentsOf(dataFile("settings-1.ini")));
        const Settings first(m_folders.path("first.ini"));
        QCOMPARE(QStringList({first.language(), first.defaultRules(), first.south(), first.north()}),
                 QStringList({"es", "kalah:capture=empty,stones=6", "Zoë, \"Z\"", "cpu:depth=5"}));
        QVERIFY(first.animationSpeed() == Settings::Fast && !first.buildsTables());

        writeFile(m_folders.path("whole.ini"), contentsOf(dataFile("settings-1-whole.ini")));
        const Settings whole(m_folders.path("whole.ini"));
        QVERIFY(whole.reducedMotion() && !whole.showsCounts() && whole.turnsBoard() && whole.isMuted());
        QVERIFY(whole.theme() == Settings::HighContrast && whole.isFullScreen() && whole.isMaximised());
        QCOMPARE(QList({whole.textPercent(), whole.volume()}), QList({150, 30}));
        QCOMPARE(whole.windowSize(), QSize(1000, 640));
    }

    void progressOpensWholeAndIsWrittenBackWhole()
    {
        const QByteArray released = contentsOf(dataFile("learning-1.json"));
        writeFile(m_folders.path("learning.json"), released);
        ProgressFile file(m_folders.path("learning.json"));
        QCOMPARE(file.update([](Progress& progress) { progress.lessonSteps["ayo"] = 1; }), "");
        QCOMPARE(file.progress().costlyMoves.size(), 2);

        const QJsonObject written =
            QJsonDocument::fromJson(contentsOf(m_folders.path("learning.json"))).object();
        QCOMPARE(written["lessons"]["ayo"], 1);
        QVERIFY(holds(written, QJsonDocument::fromJson(released).object()));
    }
};

SOWSTONE_SUITE(release, ReleaseTest)
#include "release_test.moc"
