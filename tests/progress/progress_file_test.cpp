#include "app/progress/progress.h"
#include "tests/support/fixtures.h"
#include "tests/support/stored_games.h"
#include "tests/support/suite.h"

#include <QStringEncoder>
#include <QTemporaryDir>

using namespace sowstone;
using namespace sowstone::test;

class ProgressFileTest : public QObject {
    Q_OBJECT

    static QByteArray sound() { return contentsOf(dataFile("../release/1.1/learning.json")); }

    QTemporaryDir m_folder;

private slots:
    void whatCannotBeReadIsKeptAndTheRestStays_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("number as text") << sound().replace(R"("bao": 2)", R"("bao": "2")");
        QTest::newRow("unknown key") << sound().replace("offerAnswered", "OfferAnswered");
        QTest::newRow("other date") << sound().replace("2026-12-30", "30.12.2026");
        QTest::newRow("illegal move") << sound().replace(R"("best": "C")", R"("best": "B")");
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
        QCOMPARE(later.progress().lessonSteps.at("kalah"), 5);
        QCOMPARE(later.progress().people.at("ada").bestStreak, 2);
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
        QVERIFY(file.progress().people.contains("işık"));
    }
};

SOWSTONE_SUITE(progress_file, ProgressFileTest)
#include "progress_file_test.moc"
