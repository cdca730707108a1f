#include "app/progress/progress_file.h"
#include "app/support/application.h"
#include "tests/support/fixtures.h"
#include "tests/support/stored_games.h"
#include "tests/support/suite.h"
#include "tests/support/user_folders.h"

#include <QStringEncoder>
#include <QTemporaryDir>

using namespace sowstone;
using namespace sowstone::test;

class ProgressFileTest : public QObject {
    Q_OBJECT

    static QByteArray sound() { return contentsOf(dataFile("../release/1.1/learning.json")); }

    UserFolders m_user;
    QTemporaryDir m_folder;

private slots:
    void whatCannotBeReadIsKeptAndTheRestStays_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("number as text") << sound().replace(R"("bao": 2)", R"("bao": "2")");
        QTest::newRow("unknown key") << sound().replace("offerAnswered", "OfferAnswered");
        QTest::newRow("other date") << sound().replace("2026-12-30", "30.12.2026");
        QTest::newRow("illegal move") << sound().replace(R"("best": "C")", R"("best": "B")");
        QTest::newRow("a name that is none") << sound().replace("\"işık\"", "\"cpu:1\"");
        QTest::newRow("number in a list") << sound().replace(R"("kalah/feature1")", "7");
    }

    void whatCannotBeReadIsKeptAndTheRestStays()
    {
        QFETCH(QByteArray, bytes);
        const QString path = m_folder.filePath(QTest::currentDataTag());
        writeFile(path, bytes);
        QVERIFY(ProgressFile(path).load().contains(".damaged"));
        QCOMPARE(contentsOf(path + ".damaged"), bytes);
        ProgressFile later(path);
        QCOMPARE(later.load(), "");
        QCOMPARE(later.roster().people.at(0).progress.lessonSteps.at("kalah"), 5);
        QCOMPARE(later.roster().find("Ada")->progress.puzzles.bestStreak, 2);
    }

    void theLastClockGoesToTheKindOfGameThatHadIt_data()
    {
        QTest::addColumn<QByteArray>("north");
        QTest::addColumn<QStringList>("clocks");
        QTest::newRow("computer") << QByteArray("cpu:2") << QStringList{"5+3", ""};
        QTest::newRow("friend") << QByteArray("Bo") << QStringList{"", "5+3"};
    }

    void theLastClockGoesToTheKindOfGameThatHadIt()
    {
        QFETCH(QByteArray, north);
        QFETCH(QStringList, clocks);
        writeFile(settingsFile(), "[players]\nsouth=Ada\nclock=5+3\nnorth=" + north + '\n');
        ProgressFile file(m_folder.filePath("none"));
        QCOMPARE(file.load(), "");
        QVERIFY(QFile::remove(settingsFile()));
        const Person ada = file.roster().people.at(0);
        QCOMPARE(file.roster().current, "Ada");
        QCOMPARE(QStringList({ada.clock, ada.friendClock}), clocks);
    }

    void aFileAsEditorsSaveItIsNoDamage_data()
    {
        const auto marked = [](QStringConverter::Encoding encoding) -> QByteArray {
            return QStringEncoder(encoding, QStringConverter::Flag::WriteBom).encode(QString(sound()));
        };
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("UTF-8 with a mark") << marked(QStringConverter::Utf8);
        QTest::newRow("UTF-16") << marked(QStringConverter::Utf16LE);
        QTest::newRow("a list out of order") << sound().replace(R"("bao/skill2")", R"("toguz")");
    }

    void aFileAsEditorsSaveItIsNoDamage()
    {
        QFETCH(QByteArray, bytes);
        const QString path = m_folder.filePath(QTest::currentDataTag());
        writeFile(path, bytes);
        ProgressFile file(path);
        QCOMPARE(file.load(), "");
        QVERIFY(file.roster().find("Işık") != nullptr);
    }
};

SOWSTONE_SUITE(progress_file, ProgressFileTest)
#include "progress_file_test.moc"
