#include "engine/game/record_reader.h"
#include "engine/game/starts.h"
#include "engine/search/search.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

using namespace sowstone;
using namespace sowstone::test;

/// The house rules by which games are played in particular places, and the names of the catalogue.
class LocalRulesTest : public QObject {
    Q_OBJECT

private slots:
    void eachOptionChangesItsRule_data()
    {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("option");
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("move");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const char* game, const char* option, const char* before,
                            const char* move, const char* expected) {
            QTest::newRow(name) << game << option << before << move << expected;
        };
        row("no capture before a lap", "congkak", "lap=on", "1-0-0-0-0-0-2-0-0-0-0-0-5-1-0-0-S", "A",
            "0-1-0-0-0-0-2-0-0-0-0-0-5-1-0-0-N");
        row("two in the last pit capture", "songo", "last-pit=capture", "5-0-0-0-0-0-2-4-1-9-9-0-0-0-20-20-S",
            "G", "5-0-0-0-0-0-0-5-0-9-9-0-0-0-22-20-N");
        row("a lone stone is kept", "songo", "last-pit=keep", "0-0-0-0-0-0-1-0-0-0-9-9-9-0-21-21-S", "G",
            "0-0-0-0-0-0-0-0-0-0-9-9-9-0-22-21-N");
        row("any pit feeds", "songo", "feed=any", "0-0-0-0-9-3-0-0-0-0-0-0-0-0-29-29-S", "F",
            "0-0-0-0-9-0-1-1-1-0-0-0-0-0-29-29-N");
        row("who cannot feed moves once more", "songo", "feed=any", "2-2-2-2-2-0-0-0-0-0-0-0-0-0-30-30-S", "A",
            "0-0-0-0-0-0-0-0-0-0-0-0-0-0-40-30-N");
        row("the fullest pit feeds", "songo", "feed=fullest", "8-0-0-0-0-5-0-0-0-0-0-0-0-0-28-29-S", "A",
            "0-1-1-1-1-6-1-1-1-0-0-0-0-0-28-29-N");
        row("the first pit is open", "songo", "first-pit=open", "9-0-0-0-0-2-0-1-9-9-0-0-0-0-20-20-S", "F",
            "9-0-0-0-0-0-1-0-9-9-0-0-0-0-22-20-N");
        row("36 stones win", "songo", "win=36", "9-0-0-0-0-3-0-4-1-9-0-0-0-0-34-10-S", "F",
            "0-0-0-0-0-0-0-0-0-0-0-0-0-0-46-24-N");
        row("sowing on after a capture", "pallanguzhi", "after-capture=sow-on",
            "1-0-0-5-1-0-0-0-2-0-0-0-0-0-0-0-S-r1S", "A", "0-1-0-0-0-1-0-0-2-0-0-0-0-0-5-0-N-r1S");
        row("no gap at a square", "oanquan", "empty-square=stop", "1-0-0-1-0-0-3-0-0-2-0-0Q-0-0-S", "DR",
            "1-0-0-0-1-0-3-0-0-2-0-0Q-0-0-N");
    }

    void eachOptionChangesItsRule()
    {
        QFETCH(QString, game);
        QFETCH(QString, option);
        QFETCH(QString, before);
        QFETCH(QString, move);
        QFETCH(QString, expected);
        const Game changed = gameOf(game + ':' + option, before, move);
        QCOMPARE(toQString(changed.position()), expected);
        Game usual = gameOf(game, before);
        QVERIFY(!usual.play(changed.moves().front()) || toQString(usual.position()) != expected);
    }

    void aMoveThatHasPassedTheStoreCaptures()
    {
        QCOMPARE(after("congkak:lap=on,pits=3", "0-0-5-1-1-1-0-0-S", "C"), "0-0-0-2-2-0-4-0-N");
    }

    void twoInTheLastPitStillWaitIfTheyCaptureNothing()
    {
        Game game = gameOf("songo:last-pit=capture", "5-0-0-0-0-0-2-4-5-9-5-0-0-0-20-20-S");
        QCOMPARE(game.play(pitOf('G')).error(), Refusal::LastPit);
    }

    void everyGameOfTheCatalogueComesBackFromItsRecord()
    {
        for (const Rules& rules : catalogue()) {
            Game game(rules);
            std::ignore = game.play(game.legalMoves().back());
            const auto read = readRecord(toOgn({.game = game}));
            QCOMPARE(toQString(read.value().record.value().game.rules()), toQString(rules));
        }
    }

    void aNameThatAPrincipalGameHasKeepsItsMeaningInRecords()
    {
        for (const auto& [name, game] : {std::pair("Wari", "oware"),
                                         {"dakon", "congkak"},
                                         {"Sungka", "congkak"},
                                         {"Toguz Xorgol", "toguz"},
                                         {"Pallanguli", "pallanguzhi"},
                                         {"Wari (catalogue)", "wari"},
                                         {"Num-num", "adi"}}) {
            const auto read = readRecord(std::string("[Variant \"") + name + "\"]\n\n*");
            QCOMPARE(toQString(read.value().record.value().game.rules()), game);
        }
    }

    void noPairOfOmwesosLayoutsIsLostAtOnce()
    {
        const Rules rules = rulesOf("omweso");
        constexpr std::array layouts{Layout::Usual, Layout::FrontRow, Layout::Zigzag, Layout::BigPit};
        for (const Layout south : layouts) {
            for (const Layout north : layouts) {
                const Position start =
                    withLayout(rules, withLayout(rules, rules.start(), Side::South, south), Side::North, north);
                QCOMPARE(start.tally(Side::South), 32);
                QCOMPARE(start.tally(Side::North), 32);
                const SearchResult found = Searcher(rules).search(Game(rules, start), {.depth = 6});
                QVERIFY2(!found.proven && !found.moves.front().forcesWin, toString(start).c_str());
            }
        }
    }
};

SOWSTONE_SUITE(local_rules, LocalRulesTest)
#include "local_rules_test.moc"
