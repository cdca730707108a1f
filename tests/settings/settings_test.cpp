#include "app/settings/settings.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QSignalSpy>
#include <QStringEncoder>
#include <QTemporaryDir>

using namespace sowstone;
using namespace sowstone::test;

class SettingsTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString fileWith(const QString& name, const QByteArray& content)
    {
        QFile file(m_folder.filePath(name));
        return file.open(QIODevice::WriteOnly) && file.write(content) >= 0 ? file.fileName() : QString();
    }

    static QByteArray contentOf(const QString& path)
    {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

private slots:
    void everySettingIsSaidToChangeOnceAndAfterAReload()
    {
        Settings settings(m_folder.filePath("signals.ini"));
        const QSignalSpy volume(&settings, &Settings::volumeChanged);
        const QSignalSpy theme(&settings, &Settings::themeChanged);
        settings.setVolume(30);
        settings.setVolume(30);
        QCOMPARE(QList({volume.size(), theme.size()}), QList<qsizetype>({1, 0}));
        settings.reload();
        QCOMPARE(QList({volume.size(), theme.size()}), QList<qsizetype>({2, 1}));
    }

    void aFileOfVersionOneOpensWhole()
    {
        const Settings settings(fileWith("old.ini", contentOf(dataFile("settings-1.ini"))));
        QCOMPARE(settings.language(), "es");
        QCOMPARE(settings.defaultRules(), "kalah:capture=empty,stones=6");
        QCOMPARE(settings.animationSpeed(), Settings::Fast);

        QVERIFY(!settings.buildsTables());
    }

    void theLookSoundAndWindowAreKeptAndHeldToTheirRanges()
    {
        const Settings kept(fileWith("whole.ini", contentOf(dataFile("settings-1-whole.ini"))));
        QCOMPARE(kept.theme(), Settings::HighContrast);
        QCOMPARE(kept.textPercent(), 150);
        QVERIFY(kept.reducedMotion() && !kept.showsCounts() && kept.turnsBoard());
        QVERIFY(kept.muted() && kept.maximised() && kept.fullScreen());
        QCOMPARE(kept.volume(), 30);
        QCOMPARE(QSize(kept.windowWidth(), kept.windowHeight()), QSize(1000, 640));

        const Settings typed(fileWith("typed.ini",
                                      "[Look]\nTheme=Light # mine\ntextPercent=900\nshowCounts=No\n"
                                      "[sound]\nvolume=loud\nmuted=perhaps\n"));
        QCOMPARE(typed.theme(), Settings::Light);
        QCOMPARE(typed.textPercent(), 200);
        QVERIFY(!typed.showsCounts() && !typed.muted());
        QCOMPARE(typed.volume(), Settings(m_folder.filePath("none.ini")).volume());
    }

    void changesAreInTheFileAtOnce()
    {
        Settings settings(m_folder.filePath("new.ini"));
        settings.setDefaultRules("oware:stones=3,pits=4");
        settings.allowEngine({.name = "@Variant(x)", .engine = "x"});
        const Settings copy(fileWith("copy.ini", contentOf(m_folder.filePath("new.ini"))));
        QCOMPARE(copy.defaultRules(), "oware:pits=4,stones=3");
        QCOMPARE(copy.engines().at(0).name, "@Variant(x)");
    }

    void nonsenseReadsAsTheDefaultsAndUnknownKeysAreKept()
    {
        const QString file =
            fileWith("odd.ini", "language=xx\ndefaultRules=chess\nanimationSpeed=9\nfuture=1\n");
        Settings settings(file);
        QCOMPARE(settings.language(), "");
        QCOMPARE(settings.defaultRules(), "kalah");
        QCOMPARE(settings.animationSpeed(), Settings::Normal);
        settings.setAnimationSpeed(Settings::Off);
        QVERIFY(contentOf(file).contains("future=1"));
    }

    void whatARewriteWouldLoseIsKeptFirst_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("no equals sign") << contentOf(dataFile("faults/settings-bad-line.ini"));
        QTest::newRow("open section") << QByteArray("language=es\n[broken\n");
        QTest::newRow("comment") << QByteArray("; mine\nlanguage=es\n");
        QTest::newRow("key twice") << QByteArray("language=es\nlanguage=fr\n");
        QTest::newRow("semicolon") << QByteArray("[engines]\n1\\command=run a;b\n");
        QTest::newRow("backslashes") << QByteArray("[engines]\n1\\command=C:\\Games\\run.exe\n");
        QTest::newRow("inner quotes") << QByteArray("[engines]\n1\\command=\"my engine\" uci\n");
        QTest::newRow("open quote") << QByteArray("[players]\nsouth=\"Ada\nnorth=Bo\n");
        QTest::newRow("Latin-1") << QByteArray("[players]\nsouth=Zo\xEB\n");
        QTest::newRow("zeros") << QByteArray(64, '\0');
    }

    void whatARewriteWouldLoseIsKeptFirst()
    {
        QFETCH(QByteArray, bytes);
        const QString file = fileWith(QTest::currentDataTag(), bytes);
        Settings settings(file);
        QSignalSpy message(&settings, &Settings::message);
        settings.setVolume(10);
        settings.setVolume(20);
        Settings(file).setVolume(30);
        QCOMPARE(contentOf(file + ".damaged"), bytes);
        QVERIFY(!QFile::exists(file + ".damaged-2"));
        QCOMPARE(message.count(), 1);
        QCOMPARE(Settings(file).volume(), 30);
    }

    void eachDamageIsKeptOnceEvenWhileRunning()
    {
        const QString file = fileWith("twice.ini", "[look]\nfirst\n");
        Settings settings(file);
        QCOMPARE(Settings(file).theme(), Settings::DarkWood);
        QCOMPARE(contentOf(file + ".damaged"), "[look]\nfirst\n");
        settings.setVolume(10);
        fileWith("twice.ini", "[look]\nsecond\ntheme=light\n");
        settings.setVolume(20);
        QCOMPARE(contentOf(file + ".damaged"), "[look]\nfirst\n");
        QCOMPARE(contentOf(file + ".damaged-2"), "[look]\nsecond\ntheme=light\n");
        QCOMPARE(settings.theme(), Settings::Light);
    }

    void aDamagedFileThatCannotBeCopiedIsNotWritten()
    {
        // There is room in the name for `.lock` and for a draft's suffix, but not for `.damaged`.
        const QString file = fileWith(QString(248, 'a'), "bad line\n");
        if (file.isEmpty()) {
            QSKIP("This system takes no name that long");
        }
        Settings settings(file);
        settings.setVolume(10);
        QCOMPARE(settings.volume(), 10);
        QCOMPARE(contentOf(file), "bad line\n");
    }

    void aFileAsEditorsSaveItIsReadAndIsNoDamage_data()
    {
        const QString text = "defaultRules = kalah:capture=empty,stones=6\n\n[Players]\n  South = \"Işık\"\n";
        const auto marked = [&text](QStringConverter::Encoding encoding) -> QByteArray {
            return QStringEncoder(encoding, QStringConverter::Flag::WriteBom).encode(text);
        };
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("plain") << text.toUtf8();
        QTest::newRow("CRLF") << text.toUtf8().replace("\n", "\r\n");
        QTest::newRow("UTF-8 with a mark") << marked(QStringConverter::Utf8);
        QTest::newRow("UTF-16LE") << marked(QStringConverter::Utf16LE);
        QTest::newRow("UTF-16BE") << marked(QStringConverter::Utf16BE);
    }

    void aFileAsEditorsSaveItIsReadAndIsNoDamage()
    {
        QFETCH(QByteArray, bytes);
        const QString file = fileWith(QTest::currentDataTag(), bytes);
        QCOMPARE(SettingsFile(file).text("players/south").value(), "Işık");
        Settings(file).setVolume(10);
        QCOMPARE(SettingsFile(file).text("players/south").value(), "Işık");
        QCOMPARE(Settings(file).defaultRules(), "kalah:capture=empty,stones=6");
        QVERIFY(!QFile::exists(file + ".damaged"));
    }

    void twoCopiesKeepEachOthersChanges()
    {
        Settings one(m_folder.filePath("shared.ini"));
        Settings other(m_folder.filePath("shared.ini"));
        const QList<Player> engines{{.name = "One", .engine = "a \"b; c\",\t\\d"},
                                    {.name = "@2", .engine = "e"}};
        one.allowEngine(engines[0]);
        other.allowEngine(engines[1]);
        one.setVolume(10);
        QCOMPARE(Settings(m_folder.filePath("shared.ini")).engines(), engines);
        QVERIFY(!QFile::exists(m_folder.filePath("shared.ini.damaged")));
    }

    void enginesEditedByHandAreNeitherLostNorStuck()
    {
        const QString file = fileWith("engines.ini", "[Engines]\n1\\name=Unfinished\n3\\Command=third\n");
        Settings settings(file);
        const Player third{.name = "third", .engine = "third"};
        const Player added{.name = "Added", .engine = "added"};
        QCOMPARE(settings.engines(), QList{third});
        settings.allowEngine(added);
        settings.removeEngine(third);
        QCOMPARE(Settings(file).engines(), QList{added});
        QVERIFY(contentOf(file).contains("Unfinished"));
    }

    void aFileThatCannotBeWrittenIsSaidOnce()
    {
        Settings settings(fileWith("not-a-folder", {}) + "/settings.ini");
        QSignalSpy failed(&settings, &Settings::message);
        settings.setAnimationSpeed(Settings::Slow);
        settings.setLanguage("es");
        QCOMPARE(failed.count(), 1);
        QCOMPARE(settings.animationSpeed(), Settings::Slow);
    }
};

SOWSTONE_SUITE(settings, SettingsTest)
#include "settings_test.moc"
