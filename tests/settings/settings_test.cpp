#include "app/settings/settings.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QSignalSpy>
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
    void eachKindOfOpponentIsRememberedAndFollowsARenaming()
    {
        const QTemporaryDir folder;
        Settings settings(folder.filePath("settings.ini"));
        QCOMPARE(settings.computer(), "cpu:rating=1100");
        settings.rememberPlayers("cpu:5", "Ada");
        settings.rememberPlayers("Bo", "Ada");
        QCOMPARE(QStringList({settings.person(), settings.companion(), settings.computer()}),
                 QStringList({"Ada", "Bo", "cpu:5"}));
        settings.rename("ada", "Ida");
        QCOMPARE(QStringList({settings.person(), settings.north()}), QStringList({"Ida", "Ida"}));
    }

    void aFileOfVersionOneOpensWhole()
    {
        const Settings settings(fileWith("old.ini", contentOf(dataFile("settings-1.ini"))));
        QCOMPARE(settings.language(), "es");
        QCOMPARE(settings.defaultRules(), "kalah:capture=empty,stones=6");
        QCOMPARE(settings.animationSpeed(), Settings::Fast);
        QCOMPARE(settings.south(), "Zoë, \"Z\"");
        QVERIFY(!settings.buildsTables());
        QCOMPARE(settings.north(), "cpu:depth=5");
    }

    void theLookSoundAndWindowAreKeptAndHeldToTheirRanges()
    {
        const Settings kept(fileWith("whole.ini", contentOf(dataFile("settings-1-whole.ini"))));
        QCOMPARE(kept.theme(), Settings::HighContrast);
        QCOMPARE(kept.textPercent(), 150);
        QVERIFY(kept.reducedMotion() && !kept.showsCounts() && kept.turnsBoard());
        QVERIFY(kept.isMuted() && kept.isMaximised() && kept.isFullScreen());
        QCOMPARE(kept.volume(), 30);
        QCOMPARE(kept.windowSize(), QSize(1000, 640));

        const Settings typed(fileWith("typed.ini", "[Look]\nTheme=Light\ntextPercent=900\nshowCounts=No\n"
                                                   "[sound]\nvolume=loud\nmuted=perhaps\n"));
        QCOMPARE(typed.theme(), Settings::Light);
        QCOMPARE(typed.textPercent(), 200);
        QVERIFY(!typed.showsCounts() && !typed.isMuted());
        QCOMPARE(typed.volume(), Settings(m_folder.filePath("none.ini")).volume());
    }

    void changesAreInTheFileAtOnce()
    {
        Settings settings(m_folder.filePath("new.ini"));
        settings.setDefaultRules("oware:stones=3,pits=4");
        settings.rememberPlayers("@Variant(x)", "cpu:2");
        const Settings copy(fileWith("copy.ini", contentOf(m_folder.filePath("new.ini"))));
        QCOMPARE(copy.defaultRules(), "oware:pits=4,stones=3");
        QCOMPARE(copy.south(), "@Variant(x)");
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

    void aDamagedFileIsKeptAside()
    {
        const QByteArray damaged = "language=es\n[broken\nno equals sign\n";
        const QString file = fileWith("damaged.ini", damaged);
        Settings(file).setAnimationSpeed(Settings::Off);
        QCOMPARE(contentOf(file + ".damaged"), damaged);
    }

    void aFileThatCannotBeWrittenIsSaidOnce()
    {
        Settings settings(fileWith("not-a-folder", {}) + "/settings.ini");
        QSignalSpy failed(&settings, &Settings::saveFailed);
        settings.setAnimationSpeed(Settings::Slow);
        settings.setLanguage("es");
        QCOMPARE(failed.count(), 1);
        QCOMPARE(settings.animationSpeed(), Settings::Slow);
    }
};

SOWSTONE_SUITE(settings, SettingsTest)
#include "settings_test.moc"
