#include "app/records/game_file.h"
#include "tests/support/fixtures.h"
#include "tests/support/stored_games.h"
#include "tests/support/suite.h"

#include <QStringEncoder>
#include <QTemporaryDir>

using namespace sowstone;
using namespace sowstone::test;

class EncodingsTest : public QObject {
    Q_OBJECT

    tl::expected<GameFile, QString> opened(const QByteArray& bytes, const QByteArray& encoding = {}) const
    {
        writeFile(m_folder.filePath("games.ogn"), bytes);
        return GameFile::open(m_folder.filePath("games.ogn"), GameFile::usualRules(), {}, encoding);
    }

    QTemporaryDir m_folder;

private slots:
    void unicodeIsNoGuess_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const QString text = "[South \"José O’Neil\"]\r\n\r\n1. F f\r\n";
        for (const char* name : {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"}) {
            QTest::addRow("%s has a mark", name)
                << QByteArray(QStringEncoder(name, QStringEncoder::Flag::WriteBom)(text));
            QTest::addRow("%s has no mark", name) << QByteArray(QStringEncoder(name)(text));
        }
        QTest::newRow("zeros pad the end") << text.toUtf8() + QByteArray(500, '\0');
    }

    void unicodeIsNoGuess()
    {
        QFETCH(QByteArray, bytes);
        for (const char* named : {"", "windows-1251"}) {
            const GameFile file = opened(bytes, named).value();
            QVERIFY(!file.isGuessed());
            QCOMPARE(file.encoding(), "");
            QCOMPARE(file.namesAsRead(), "");
            QCOMPARE(file.at(0).problem, "");
            QCOMPARE(file.readAs("windows-1254")->at(0).stored->south.name, "José O’Neil");
            QCOMPARE(file.at(0).stored->game.ply(), 2U);
        }
    }

    void unmarkedUtf16ThatBeginsInAnotherAlphabetMustBeNamed()
    {
        const QByteArray bytes = QStringEncoder("UTF-16LE")(QString("Партия\n[South \"Ян\"]\n1. F f"));
        QVERIFY(opened(bytes).error().contains("UTF-16 without a byte-order mark"));
        QCOMPARE(opened(bytes, "UTF-16LE")->at(0).stored->south.name, "Ян");
    }

    void aGuessIsSaidToBeOneAndCanBeMended_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("encoding");
        QTest::addColumn<QString>("names");
        QTest::newRow("one Turkish letter is too little")
            << "windows-1254.ogn" << QByteArray("windows-1254") << "Ayşe";
        QTest::newRow("two short Russian names are too little")
            << "windows-1251-short.ogn" << QByteArray("windows-1251") << "Ян, Ли";
    }

    void aGuessIsSaidToBeOneAndCanBeMended()
    {
        QFETCH(QString, file);
        QFETCH(QByteArray, encoding);
        QFETCH(QString, names);
        const GameFile guessed = GameFile::open(dataFile("faults/" + file)).value();
        QVERIFY(guessed.isGuessed());
        QVERIFY(guessed.namesAsRead().startsWith(guessed.at(0).stored->south.name));
        QCOMPARE(guessed.namesAsReadIn(encoding), names);

        const GameFile mended = guessed.readAs(encoding).value();
        QVERIFY(!mended.isGuessed());
        QCOMPARE(mended.encoding(), encoding);
        QCOMPARE(mended.at(0).stored->south.name, names.section(',', 0, 0));
    }

    void usualNamesAreGuessedRightly_data()
    {
        QTest::addColumn<QByteArray>("codePage");
        QTest::addColumn<QString>("name");
        const auto rows = [](const char* codePage, const QStringList& names) {
            for (const QString& name : names) {
                QTest::addRow("%s is in %s", qUtf8Printable(name), codePage) << QByteArray(codePage) << name;
            }
        };
        rows("windows-1252",
             {"Zoë", "José", "Jürgen Weiß", "Søren Åberg", "João Conceição", "Þórður", "Adébáyò"});
        rows("windows-1251", {"Иван", "Хакимжан Елеусиз"});
        rows("windows-1254", {"Işık", "Yıldız", "Çağrı Öztürk", "Tuğba Çelik"});
    }

    void usualNamesAreGuessedRightly()
    {
        QFETCH(QByteArray, codePage);
        QFETCH(QString, name);
        const QByteArray bytes = toCodePage(QString("[South \"%1\"]\n1. F f { it won }").arg(name), codePage);
        QCOMPARE(opened(bytes)->at(0).stored->south.name, name);
    }

    void aFileOfTwoEncodingsIsReadInOne()
    {
        const GameFile file = opened("[South \"José\"]\n1. F f {caf\xE9}").value();
        QVERIFY(file.isGuessed());
        QCOMPARE(file.readAs("UTF-8")->at(0).stored->south.name, "José");
    }

    void withoutSuchNamesOtherWordsAreShown()
    {
        QCOMPARE(opened("[South \"Bo\"] F {caf\xE9 or th\xE9, caf\xE9} f", "latin1")->namesAsRead(),
                 "café, thé");
    }

    void everyOfferedEncodingCanBeConverted()
    {
        for (const Encoding& encoding : offeredEncodings()) {
            QVERIFY2(isKnownEncoding(encoding.name), encoding.name);
        }
        QCOMPARE(fromCodePage("\xD0\xFD", "windows-1251"), "Рэ");
        QCOMPARE(toCodePage("Ğı", "windows-1254"), "\xD0\xFD");
        QCOMPARE(titleOfEncoding("WINDOWS-1251"), "Cyrillic (Windows-1251)");
    }

    void anUnknownEncodingIsRefused() { QVERIFY(opened("F f", "klingon").error().contains("klingon")); }

    void aScoreSheetInWindows1251HasItsTuzdyks()
    {
        const QString sheet = contentsOf(dataFile("records/kazakh-sheet-draw.txt"));
        const RecordedGame game = opened(toCodePage(sheet, "windows-1251"))->at(0);
        QCOMPARE(game.problem, "");
        QCOMPARE(game.stored->game.ply(), 24U);
        QCOMPARE(game.stored->outcome()->result(), GameResult::Draw);
    }
};

SOWSTONE_SUITE(encodings, EncodingsTest)
#include "encodings_test.moc"
