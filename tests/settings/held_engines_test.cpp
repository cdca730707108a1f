#include "app/settings/engine_lists.h"
#include "app/settings/settings.h"
#include "tests/support/cli_process.h"
#include "tests/support/stored_games.h"
#include "tests/support/suite.h"
#include "tests/support/user_folders.h"

#include <QStringEncoder>

using namespace sowstone;
using namespace sowstone::test;

class HeldEnginesTest : public QObject {
    Q_OBJECT

    static Player own() { return {.name = "Own", .engine = "own --fast"}; }

    static void restore(const QByteArray& bytes)
    {
        writeFile(settingsFile(), settingsToRestore(bytes).value_or("refused"));
    }

    std::optional<UserFolders> m_folders;

private slots:
    void init()
    {
        m_folders.emplace();
        Settings().allowEngine(own());
    }

    void anUnknownCommandIsHeld_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("plain") << QByteArray("[engines]\n1\\command=own\n");
        QTest::newRow("capitals") << QByteArray("[ENGINES]\n1\\Command=own\n");
        QTest::newRow("no section") << QByteArray("engines/1/command=own\n");
        QTest::newRow("escaped key") << QByteArray("[%65ngines]\n7\\command=own\n");
        QTest::newRow("known name") << QByteArray("[engines]\n1\\name=Own\n1\\command=own\n");
        QTest::newRow("said to be allowed") << QByteArray("[engines]\n1\\command=own\n1\\allowed=true\n");
        QTest::newRow("held already") << QByteArray("[heldEngines]\n1\\command=own\n");
        QTest::newRow("UTF-16") << QByteArray(
            QStringEncoder(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom)
                .encode(u"[engines]\n1\\command=own\n"));
    }

    void anUnknownCommandIsHeld()
    {
        QFETCH(QByteArray, bytes);
        // A second restore must not take the held one for confirmed.
        for (int time = 0; time < 2; ++time) {
            restore(bytes);
            const Settings settings;
            QVERIFY(settings.engines().isEmpty());
            QCOMPARE(settings.heldEngines().size(), 1);
            QCOMPARE(settings.heldEngines().first().engine, "own");
        }
    }

    void noSpellingOfAKeyBringsACommandIn_data()
    {
        QTest::addColumn<QByteArray>("line");
        for (const char* key :
             {"Engines/1/command", "engines/1/COMMAND", "/engines/1/command", "engines//1/command",
              "engines/1/command/", "engines%5C1%5Ccommand", "engines/01/command"}) {
            QTest::newRow(key) << QByteArray(key) + "=stranger\n";
        }
    }

    void noSpellingOfAKeyBringsACommandIn()
    {
        QFETCH(QByteArray, line);
        restore(line + "[engines]\n1\\command=own --fast\n1\\name=Own\n");
        Settings settings;
        QCOMPARE(settings.engines(), QList{own()});
        settings.removeEngine(own());
        QVERIFY(Settings().engines().isEmpty());
    }

    void aConfirmedCommandStaysOnAndOtherSettingsAreRestored()
    {
        restore("language=es\n[engines]\n1\\command=other\n2\\command=own --fast\n2\\name=Own\n");
        Settings settings;
        const Player other{.name = "other", .engine = "other"};
        QCOMPARE(settings.language(), "es");
        QCOMPARE(settings.engines(), QList{own()});
        QCOMPARE(settings.heldEngines(), QList{other});
        settings.allowEngine(other);
        QCOMPARE(Settings().engines(), QList({own(), other}));
        QCOMPARE(heldEnginesSentence(), "");
    }

    void settingsWithNothingToHoldAreRestoredAsTheyAre()
    {
        const QByteArray bytes = "; mine\n" + contentsOf(settingsFile());
        QCOMPARE(settingsToRestore(bytes).value_or("refused"), bytes);
    }

    void theRestoreCommandSaysHowManyAreOff()
    {
        const QString backup = m_folders->path("mine.sowstone");
        Settings().allowEngine({.name = "Other", .engine = "other"});
        QCOMPARE(runCli({"backup", backup}).status, 0);
        QVERIFY(!runCli({"restore", backup}).out.contains("allow"));
        QVERIFY(QFile::remove(settingsFile()));
        const QString said = runCli({"restore", backup}).lines().value(1);
        QVERIFY2(said.startsWith("2 engine") && said.contains("off until you allow"), qPrintable(said));
        QVERIFY(Settings().engines().isEmpty());
    }
};

SOWSTONE_SUITE(held_engines, HeldEnginesTest)
#include "held_engines_test.moc"
