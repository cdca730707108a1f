#include "app/text/error_words.h"
#include "app/text/start_choice.h"
#include "engine/game/move_summary.h"
#include "engine/game/starts.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

using namespace sowstone;
using namespace sowstone::test;

class WorldRulesTest : public QObject {
    Q_OBJECT

private slots:
    void aRefusalNamesItsRule_data()
    {
        QTest::addColumn<QString>("rules");
        QTest::addColumn<QString>("position");
        QTest::addColumn<QString>("move");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* rules, const QString& position, const char* move, const char* words) {
            QTest::addRow("%s %s", rules, words) << rules << position << move << words;
        };
        row("bao", {}, "A7", "Add L or R");
        row("bao", {}, "A5L", "from your house");
        row("bao", {}, "A1L", "is empty");
        row("bao", {}, "A7L>", "no safari");
        row("bao", {}, "C", "written like A6L");
        row("bao", fourRows({"0 2 0 3", "2", "0 0 0 0 0 0 1", ""}, "5-5-S"), "A4L", "must capture");
        row("bao", fourRows({"0 2 0 3", "2", "0 0 0 0 0 0 1", ""}, "5-5-S"), "A2R", "enter at the kichwa");
        row("bao", fourRows({"0 2 0 3", "2", "1", ""}, "5-5-S"), "B1R", "in the front row");
        row("bao", fourRows({"0 1 0 3", "", "1", ""}, "5-5-S"), "A2L", "single stone");
        row("bao", fourRows({"3", "", "1", "2"}), "A1L", "along the front row");
        row("bao", fourRows({"0 2T 0 3", "", "1", "2"}), "A2L", "takasia");
        row("bao", fourRows({"2 1 0 2 1 3 3 0", "3 2 3 2 3 1 2 1", "2", "33"}), "A5L", "two or more");
        row("bao", fourRows({"2 1 0 2 1 3 3 0", "3 2 3 2 3 1 2 1", "2", "33"}), "A6R", "endless");
        row("omweso", {}, "B1r1", "cannot reverse");
        row("omweso", {}, "b1", "opponent's");
        row("oanquan", {}, "C", "Add L or R");
        row("oanquan", {}, "FL", "A to E");
        row("ouril", "1-2-0-0-0-0-4-4-4-4-4-4-10-11-S", "A", "must wait");
        row("ayoayo", "1-0-0-0-0-2-0-0-0-0-0-0-22-23-S", "A", "must feed");
        row("songo", "0-0-0-0-0-9-4-0-0-0-0-0-0-0-28-29-S", "G", "a stone for each pit");
        row("songo", "5-0-0-0-0-0-2-5-5-5-5-5-5-5-14-14-S", "G", "last pit");
        row("pallanguzhi", "6-6-6-6-6-6-C-6-6-6-6-6-6-6-0-6-S-r2N", "G", "closed");
        row("namnam", "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S-r2N-o4", "A", "opponent's");
        row("kalah:pie=on", {}, "swap", "Only North");
    }

    void aRefusalNamesItsRule()
    {
        QFETCH(QString, rules);
        QFETCH(QString, position);
        QFETCH(QString, move);
        QFETCH(QString, words);
        const auto read = readMove(move, gameOf(rules, position));
        QVERIFY(!read);
        QVERIFY2(read.error().contains(words), qPrintable(read.error()));
    }

    void aBadPositionNamesItsRule_data()
    {
        QTest::addColumn<QString>("rules");
        QTest::addColumn<QString>("position");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* rules, const QString& position, const char* words) {
            QTest::addRow("%s %s", rules, words) << rules << position << words;
        };
        row("bao", "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S", "35 fields");
        row("bao", fourRows({"6H", "", "2", ""}), "fifth pit");
        row("bao", fourRows({"2", "", "2T", ""}), "side to move");
        row("bao", fourRows({"200", "", "200", ""}), "at most 255");
        row("bao-kujifunza", fourRows({"0 0 0 0 6H", "", "2", ""}), "\"6H\"");
        row("omweso", fourRows({"2", "", "2", ""}, "3-0-S"), "no stones in hand");
        row("oanquan", "5Q-5-5-5-5-0Q-5-5-5-5-5-0Q-0-0-S", "mandarin square");
        row("oanquan", "5-5-5-5-5-0Q-5-5-5-5-5-0Q-d26-26-S", "at most 25");
        row("ouril", "4-4-4-4-4-4-4-4-4-4-4-4-d1-0-S", "\"d1\"");
        row("ouril", "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S-r1S", "\"r1S\"");
        row("namnam", "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S-r1S", "\"o6\"");
        row("namnam", "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S-r4S-o6", "not a round");
        row("namnam", "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S-r1S-o12", "at least one");
        row("mangala:sets=3", "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S-r2N-m1:1", "sets that are over");
        row("congkak:pits=2,rounds=2", "C-C-2-2-0-0-S-r2S", "not closed");
        row("kalah", "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S-p", "\"p\"");
    }

    void aBadPositionNamesItsRule()
    {
        QFETCH(QString, rules);
        QFETCH(QString, position);
        QFETCH(QString, words);
        const auto read = readPosition(position, rulesOf(rules));
        QVERIFY(!read);
        QVERIFY2(read.error().contains(words), qPrintable(read.error()));
    }

    void aGameTakesOnlyItsOwnOptions()
    {
        QVERIFY(readRules("bao:pits=4").error().contains("no options"));
        QVERIFY(readRules("pallanguzhi:pits=4").error().contains("pasu, rounds, stones"));
        QVERIFY(readRules("pallanguzhi:stones=4").error().contains("6, 5"));
        QVERIFY(readRules("mangala:sets=2").error().contains("1, 3, 5"));
        QCOMPARE(toQString(rulesOf("kalah:stones=3,pie=on,capture=empty")),
                 "kalah:capture=empty,pie=on,stones=3");
        QCOMPARE(toQString(rulesOf("namnam:rounds=3")), "namnam");
    }

    void baoIsReadLooselyAndShownWithItsStars()
    {
        const Game game = gameOf("bao", {}, "a6l* 6R 4r 6R 5L 3R 8+");
        QCOMPARE(movesOf(game), "A6L a6R A4R a6R A5L a3R A8R>");
        QCOMPARE(shownText(game, 0), "A6L*");
        QVERIFY(summaryOf(game, 6).houseLost);
    }

    void aPreviewCountsOnlyTheStonesThatStay()
    {
        const Game game = gameOf("ayo");
        const MoveSummary move = previewOf(game, pitOf('A'));
        const Position next = play(game.rules(), game.position(), pitOf('A'));
        QVERIFY(move.relays > 0);
        for (const Cell place : next.shape.cells()) {
            if (place != move.move.pit && !place.isStore() && !move.capturedPits.contains(place)) {
                QCOMPARE(game.position()[place] + move.sown.at(place.id()), next[place]);
            }
        }
    }

    void aPreviewShowsWhatARaidLeaves()
    {
        const Game game =
            gameOf(toQString(ownRules("board.pits=3,claim={count=9,raid=2}")), "0-0-1-3N-0-1-0-0-S");
        QCOMPARE(previewOf(game, pitOf('C')).sown.at(pitOf('a').id()), -1);
    }

    void aDirectionMayBeTypedApartFromItsPit()
    {
        QCOMPARE(toQString(readMove("3 r", gameOf("oanquan")).value()), "CR");
    }

    void eachKindOfEndHasItsOutcome()
    {
        QCOMPARE(gameOf("songo", "0-0-0-0-0-0-0-0-0-0-0-0-0-0-39-31-S").outcome(),
                 (Outcome{.score = Outcome::Score{39, 31}}));
        QCOMPARE(gameOf("mangala:sets=5", "0-0-0-0-0-0-0-0-0-0-0-0-33-15-S-r5S-m2:3").outcome(),
                 (Outcome{.winner = Side::North, .score = Outcome::Score{2, 3}}));
        QCOMPARE(gameOf("omweso", fourRows({"1", "", "2", ""})).outcome(),
                 (Outcome{.winner = Side::North, .reason = Outcome::Reason::NoMove}));
    }

    void aRandomStartIsAlikeOnBothSidesAndNeverTheUsualOne()
    {
        const Rules kalah = rulesOf("kalah:pits=3,stones=2");
        QSet<QString> seen;
        for (std::uint64_t seed = 0; seed < 50; ++seed) {
            const Position start = randomStart(kalah, seed);
            QCOMPARE(start.totalStones(), 12);
            QVERIFY(start != kalah.start() && start == randomStart(kalah, seed));
            for (const Cell pit : start.shape.pitsOf(Side::South)) {
                QVERIFY(start[pit] > 0 && start[pit] == start[Cell::pit(Side::North, pit.index())]);
            }
            seen << toQString(start);
        }
        QVERIFY(seen.size() > 4);
        QVERIFY(readStart(rulesOf("oware"), {.randomSeed = 1}).error().contains("no random start"));
    }

    void aHeadStartMovesStonesAcrossAndLeavesAGameToPlay()
    {
        QCOMPARE(toQString(readStart(Rules(), {.headStart = -7})->start()), "2-3-3-3-3-3-4-4-4-4-4-4-0-7-S");
        QVERIFY(readStart(Rules(), {.headStart = 13}).error().contains("at most 12"));
        for (const Rules& rules : games()) {
            const Game game = readStart(rules, {.headStart = largestHeadStart(rules)}).value();
            QCOMPARE(game.start().totalStones(), rules.start().totalStones());
            QVERIFY(!game.isOver() && !game.hasUsualStart());
            QVERIFY(game.start().margin(Side::South) >= largestHeadStart(rules));
        }
    }
};

SOWSTONE_SUITE(world_rules, WorldRulesTest)
#include "world_rules_test.moc"
