#include "app/records/rules_file.h"
#include "app/text/game_words.h"
#include "engine/language/keys.h"
#include "engine/rules/house_rules.h"
#include "engine/search/survey.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QStringEncoder>
#include <QTemporaryDir>

using namespace sowstone;
using namespace sowstone::test;

class RulesFileTest : public QObject {
    Q_OBJECT

    /// The rules string, or the message.
    QString opened(const QByteArray& bytes) const
    {
        QFile file(m_folder.filePath("mine.toml"));
        if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush()) {
            qFatal("Could not write a test file");
        }
        const auto rules = RulesFile::read(file.fileName());
        return rules ? toQString(*rules) : rules.error().mid(file.fileName().size());
    }

    QTemporaryDir m_folder;

private slots:
    void aFileAsPeopleSaveItGivesTheSameRules_data()
    {
        const QString clean = "[mine]\nname = \"Ayò\"\nboard = { pits = 5 }\nsow = { relay = \"last\" }\n";
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("clean") << clean.toUtf8();
        QTest::newRow("from Notepad") << "\xEF\xBB\xBF" + QString(clean).replace('\n', "\r\n").toUtf8();
        QTest::newRow("in UTF-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(clean));
        QTest::newRow("with dots") << QByteArray("[mine]\nsow.relay='last' # ours\n\tboard.pits=5\nname='Ayò'");
        QTest::newRow("with tables") << QByteArray(
            "[mine]\nname='Ayò'\n[mine.board]\npits=5\n[mine.sow]\nrelay='last'");
        QTest::newRow("with braces over lines")
            << QByteArray("[mine]\nname='Ayò'\nboard={\npits=5,\nstones=4,\n}\nsow.relay='last'");
    }

    void aFileAsPeopleSaveItGivesTheSameRules()
    {
        QFETCH(QByteArray, bytes);
        QCOMPARE(opened(bytes), R"(mine={name="Ayò",board={pits=5},sow={relay="last"}})");
    }

    void aBadFileGetsItsLineItsKeyAndWhatIsAllowed_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* name, const QByteArray& bytes, const QString& message) {
            QTest::newRow(name) << bytes << message;
        };
        row("a value", "[g]\n\nsow = { store = 'yes' }",
            R"(, line 3: sow.store cannot be "yes". It can be: "skip", "sow", "again".)");
        row("a number", "[g]\nboard.pits = 17", ", line 2: board.pits cannot be 17. It can be: 1…16.");
        row("a huge number", "[g]\nboard.pits = 4294967302", ", line 2: board.pits cannot be 4294967302");
        row("a fraction", "[g]\nboard.pits = 6.5", ", line 2: board.pits cannot be 6.5.");
        row("counts", "[g]\ncapture.counts = '3 2 ...'", ", line 2: capture.counts cannot be");
        row("a key", "[g]\nharvest.cuont = 4",
            R"(, line 2: Unknown key "harvest.cuont". The keys here are: count, row, to, last-stone.)");
        row("a group", "[g]\ncaptures = {}",
            R"(, line 2: Unknown key "captures". The keys here are: name, like,)");
        row("a key of built-in games", "[g]\norder = 1", R"(, line 2: Unknown key "order".)");
        row("another game", "[g]\nlike = 'chess'",
            R"(, line 2: like cannot be "chess". It can be: "kalah", "ayo",)");
        row("a pair", "[g]\nboard.rows = 4\nclaim.count = 3",
            ", line 3: board.rows = 4 does not go together with claim.count = 3.");
        row("a need", "[g]\nsow.first = 'same'",
            R"(, line 2: sow.first = "same" does not go together with lift.least = 1. It needs lift.least = 2…255.)");
        row("a tuzdyk with a mark", "[g]\nlike = 'toguz'\nopening.kind = 'every-pit'",
            ", line 3: claim.tuzdyk = true does not go together with opening.kind");
        row("too many stones", "[g]\nboard = { pits = 16, stones = 8 }",
            ", line 2: The stones of this game would number 256. It must have from 1 to 255.");
        row("curly quotes", "[g]\nname = “Mine”", ", line 2: This is not valid TOML");
        row("no table", "name = 'Mine'", ", line 1: A rules file holds one game");
        row("two games", "[a]\n[b]", ", line 2: A rules file holds one game");
        row("an id of two words", "[Our Game]", ", line 1: The id in brackets is one word");
        row("a group as a game", "[a]\n[board]\npits = 4", ", line 2: Write [a.board] in place of [board].");
        row("nothing", "", ", line 1: A rules file holds one game");
        row("an id that is a rules string", "['kalah:pits=4']", ", line 1: The id in brackets");
        row("an old encoding", "[g]\nname = 'Ay\xF2'", " is not in UTF-8.");
        row("too large", "[g]\n" + QByteArray(1'000'000, '#'), ": A rules file can have at most");
        row("nested without end", "[g]\nboard = " + QByteArray(10'000, '['),
            ", line 2: This is not valid TOML");
        row("dotted without end", "[g]\n" + QByteArray("a.").repeated(8000) + "a = 1", ", line 2: ");
    }

    void aBadFileGetsItsLineItsKeyAndWhatIsAllowed()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, message);
        QCOMPARE(opened(bytes).left(message.size()), message);
    }

    void namesakesAreToldApartByASetting()
    {
        const Rules first = ownRules("board.pits=5");
        const Rules second = ownRules("board.pits=5,capture.chain='on'");
        const QStringList all{toQString(first), toQString(second), "kalah"};
        QCOMPARE(GameWords::distinction(first, all), "capture.chain = \"none\"");
        QCOMPARE(GameWords::distinction(second, all), "capture.chain = \"on\"");
        QCOMPARE(GameWords::distinction(ownRules("name='Other'"), all), "");
    }

    void anIdMayBeInAnyScript() { QCOMPARE(opened("[тоғыз]"), R"("тоғыз"={name="тоғыз"})"); }

    void likeTakesEveryKeyButReplacesTheCapturesWhole()
    {
        const Rules rules = ownRules(R"(like="mangala",board.pits=5,capture.counts="3")");
        QCOMPARE(rules.mechanisms().captures.size(), 1U);
        QCOMPARE(rules.board().pits, 5);
        QVERIFY(rules.sow() == rulesOf("mangala").sow() && !rules.isBuiltIn());
    }

    void aPlayerCouldHaveWrittenEveryBuiltInGame()
    {
        QCOMPARE(games().size(), 17U);
        for (const Rules& game : games()) {
            const Rules own = ownRules("like=\"" + toQString(game.id()) + '"');
            QVERIFY(parseRules(toString(own))->mechanisms() == game.mechanisms());
            QVERIFY(own != game);
        }
    }

    void theIdOfABuiltInGameGivesNoneOfItsStanding()
    {
        const Rules rules = readRulesFile("[oware]\nboard.pits = 2").value();
        QVERIFY(rules.game().empty() && houseRules(rules).empty());
        QVERIFY(parseRules(toString(rules)) == rules);
    }

    void theManualNamesEveryKeyAndValue()
    {
        QFile file(dataFile("../../docs/manual/rules-files.md"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QString manual = file.readAll();
        for (const detail::Key& key : detail::keys()) {
            QVERIFY2(manual.contains('`' + toQString(key.path()) + '`'), key.path().c_str());
            for (const std::string& value : key.allowed) {
                QVERIFY2(!value.starts_with('"') || key.name.ends_with("counts") ||
                             manual.contains(toQString(value)),
                         value.c_str());
            }
        }
    }

    void aSurveyGivesUpGamesThatDoNotEnd()
    {
        const Survey sound = survey(rulesOf("kalah"), {.games = 50, .seed = 1});
        QCOMPARE(sound.opener.count(), 50);
        const Survey aimless = survey(ownRules("board={pits=16,stones=7},end.stuck=\"passes\""), {.seed = 1});
        QVERIFY(aimless.unfinished > 0 && aimless.games() < 1000);
    }
};

SOWSTONE_SUITE(rules_file, RulesFileTest)
#include "rules_file_test.moc"
