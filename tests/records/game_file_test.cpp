#include "tests/support/fixtures.h"
#include "tests/support/stored_games.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QTemporaryDir>

using namespace sowstone;
using namespace sowstone::test;

class GameFileTest : public QObject {
    Q_OBJECT

    QString path(const QString& name) const { return m_folder->filePath(name); }

    tl::expected<GameFile, QString> opened(const QByteArray& bytes) const
    {
        writeFile(path("games.ogn"), bytes);
        return GameFile::open(path("games.ogn"));
    }

    static RecordedGame first(const QString& text) { return GameFile::fromText(text).value().at(0); }

    std::optional<QTemporaryDir> m_folder;

private slots:
    void init() { m_folder.emplace(); }

    void theDayOfPlayIsReadAsItIsWritten()
    {
        const auto day = [](const QString& date) {
            return first("[Date \"" + date + "\"] F").stored->playedOn;
        };
        for (const char* date : {"2024.03.09", "2024-3-9", "2024/03/09 10:30", "09.03.2024", "9.3.2024"}) {
            QCOMPARE(day(date), "2024-03-09");
        }
        QCOMPARE(QStringList(
                     {day("2024.03.??"), day("2024"), day("????.??.??"), day("09/03/2024"), day("2024.13.01")}),
                 QStringList({"2024-03", "2024", "", "09/03/2024", "2024.13.01"}));
    }

    void aFileThatCannotBeUsedIsNamedWithTheReason()
    {
        const QString missing = path("none.ogn");
        QVERIFY(
            GameFile::open(missing).error().contains("Could not read " + QDir::toNativeSeparators(missing)));
        QVERIFY(GameFile::open(m_folder->path()).error().contains("is a folder"));
        QVERIFY(opened("").error().contains("games.ogn holds no game"));
        QVERIFY(opened(QByteArray("\x89PNG\n\0\0\0\nF f", 12).repeated(9)).error().contains("not a text file"));
    }

    void anIllegalMoveIsReportedWithItsGameLineAndReason()
    {
        const GameFile file = GameFile::fromText("A *\n[Variant \"oware\"]\n1. F f\n2. a b").value();
        QCOMPARE(file.at(1).problem,
                 "Game 2, line 4: Move 2 (a) is illegal in oware. Pit a is your opponent's.");
        QVERIFY(first(R"([Variant "toguz"] 1. 76 61)")
                    .problem.endsWith("Move 1… (61) is illegal in toguz. Pit 6 is empty."));
        QCOMPARE(movesOf(file.at(1).stored->game).toStdString(), "Ff");
    }

    void rulesThatWereAssumedAreSaidToBe()
    {
        QVERIFY(first("C F a").problem.contains("Variant tag"));
        QCOMPARE(GameFile::fromText("C F a", rulesOf("kalah"))->at(0).problem, "");
    }

    void aNameBeyondTheLimitRefusesItsGame()
    {
        const QString record = "[North \"%1\"] F";
        QVERIFY(first(record.arg(QString(64, u'é'))).stored);
        QVERIFY(!first(record.arg(QString(65, u'é'))).stored);
        QVERIFY(first(record.arg(QString(65, u'é'))).problem.contains("at most 64 characters"));
    }

    void namesStayTextInARecord()
    {
        for (const char* name :
             {"<b>x</b>", "=1+1", "'; DROP TABLE", "\"] [Result \"1-0\\", "ليلى 🎲", "%1 {", "cpu:3"}) {
            const StoredGame stored{.game = gameOf("ayo", {}, "A"), .south = playerOf(name)};
            QVERIFY(writeGame(path("one.ogn"), stored));
            const RecordedGame again = GameFile::open(path("one.ogn"))->at(0);
            QCOMPARE(again.stored->south, stored.south);
            QCOMPARE(again.stored->north, Player());
            QVERIFY(!again.stored->outcome());
        }
    }

    void aFileMayBeLargerThan64MiB()
    {
        const QByteArray gap = QByteArray(1 << 20, ' ').repeated(65);
        QCOMPARE(opened("F f *" + gap + "A a *")->size(), 2);
    }
};

SOWSTONE_SUITE(game_file, GameFileTest)
#include "game_file_test.moc"
