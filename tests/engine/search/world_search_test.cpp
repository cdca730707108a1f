#include "app/text/coach_words.h"
#include "app/text/game_words.h"
#include "engine/coach/review.h"
#include "engine/search/machine_tree.h"
#include "engine/search/match.h"
#include "engine/search/random.h"
#include "engine/search/think.h"
#include "tests/support/fixtures.h"
#include "tests/support/random_rules.h"
#include "tests/support/suite.h"

using namespace sowstone;
using namespace sowstone::test;

class WorldSearchTest : public QObject {
    Q_OBJECT

    /// Plain minimax over the bare estimate, for the side to move.
    static int minimax(Game& game, int depth)
    {
        const Position now = game.position();
        if (now.isOver() || depth == 0) {
            return detail::MachineTree(game.rules(), {}).guess(now);
        }
        int best = std::numeric_limits<int>::min();
        for (const Move& move : game.legalMoves()) {
            std::ignore = game.play(move);
            best = std::max(best, (game.position().mover == now.mover ? 1 : -1) * minimax(game, depth - 1));
            game.undo();
        }
        return best;
    }

    static void addWorldGames()
    {
        QTest::addColumn<QString>("rules");
        for (const GameWords::Named& named : GameWords::namedRules()) {
            QTest::newRow(toString(named.rules).c_str()) << toQString(named.rules);
        }
    }

private slots:
    void aSetDepthGivesTheValuesOfPlainMinimax()
    {
        detail::Random random(1);
        for (const char* rules : {"bao", "bao-kujifunza", "omweso", "ayoayo", "namnam:rounds=1", "ouril",
                                  "songo", "oanquan", "pallanguzhi:rounds=1"}) {
            for (Game game = gameOf(rules); !game.isOver() && game.ply() < 90;
                 std::ignore = game.play(random.oneOf(game.legalMoves()))) {
                const Thought thought = Thinker().think(game, {.kind = Cpu::Kind::Depth, .strength = 3});
                QCOMPARE(thought.score, minimax(game, 3));
            }
        }
    }

    void aSetDepthGivesTheValuesOfPlainMinimaxUnderAnyRules()
    {
        detail::Random random(2);
        for (int drawn = 0; drawn < 300; ++drawn) {
            const Rules rules = randomRules(random);
            for (Game game(rules); rules.rounds().count == 1 && !game.isOver() && game.ply() < 12;
                 std::ignore = game.play(random.oneOf(game.legalMoves()))) {
                const int score = think(game, {.kind = Cpu::Kind::Depth, .strength = 2}).score;
                QVERIFY2(score == minimax(game, 2), qPrintable(toQString(rules) + ' ' + movesOf(game)));
            }
        }
    }

    void everyLevelAndTheCoachPlayEveryGameOfTheCatalogue()
    {
        for (const Rules& rules : catalogue()) {
            Game game(rules);
            for (int level = 1; level <= 5 && !game.isOver(); ++level) {
                QVERIFY2(game.play(think(game, {.strength = level}).move.value()), toString(rules).c_str());
            }
            QVERIFY(game.isOver() || game.play(Analyst(rules).bestMove(game, {500, {}}).move));
        }
    }

    void aSwapAndAnOpeningAreEachOneMoveOfASetDepth()
    {
        for (const char* moves : {"", "A", "C", "CF", "E", "F", "Fx"}) {
            for (int depth = 1; depth <= 4; ++depth) {
                Game game = gameOf("kalah:pie=on", {}, moves);
                const Thought thought = Thinker().think(game, {.kind = Cpu::Kind::Depth, .strength = depth});
                QCOMPARE(thought.depth, depth);
                QVERIFY(std::ssize(thought.line) <= depth);
                QCOMPARE(thought.score, minimax(game, depth));
            }
        }
    }

    void aMiddlingLevelBeatsChance_data() { addWorldGames(); }
    void aMiddlingLevelBeatsChance()
    {
        QFETCH(QString, rules);
        const auto chooser = [](Cpu cpu) {
            return [cpu](const Game& game, std::uint64_t seed) {
                ThinkOptions options;
                options.seed = seed;
                return Thinker().think(game, cpu, options).move.value();
            };
        };
        const MatchResult result =
            playMatch(rulesOf(rules), chooser({.strength = 5}), chooser({.kind = Cpu::Kind::Random}),
                      {.pairs = 3, .openingNodes = 500});
        QVERIFY(result.pairs.wins > 0 && result.pairs.losses == 0);
    }

    void aStrongOpeningIsTakenOverAndAWeakOneIsNot()
    {
        // With three stones, E is worth 2 to South, and F nothing.
        const auto best = [](const QString& moves) {
            const Game game = gameOf("kalah:pie=on,stones=3", {}, moves);
            const MoveValue value = Analyst(game.rules()).bestMove(game, {1000, std::chrono::minutes(5)});
            return toQString(value.move) + ' ' + CoachWords::figure(value.score, value.proven);
        };
        QCOMPARE(best("E"), "x +2");
        QCOMPARE(best("A").mid(1), " +14");
        QCOMPARE(best({}).mid(1), " 0");
    }

    void aFirstTurnOfCountlessWaysIsNotFollowedToItsEnd()
    {
        const Game game(ownRules(
            "board={pits=5,stones=25,shared=true},opening.pie=true,sow.direction='either',capture={},turn.after-capture='again'"));
        QVERIFY(think(game, {.strength = 5}).nodes < 5'000'000);
    }

    void onlyTheLastRoundIsEverProven()
    {
        const auto proven = [](const QString& round) {
            const Game game = gameOf("pallanguzhi", "0-0-0-0-0-1-1-0-0-1-0-0-1-0-47-33-S-" + round);
            return Analyst(game.rules()).bestMove(game, Effort::study()).proven;
        };
        QVERIFY(!proven("r2N"));
        QVERIFY(proven("r3S"));
    }

    void aWinOnFourRowsIsProvenAndSaidWithoutAMargin()
    {
        const Game game =
            gameOf("omweso", "2-2-2-2-2-2-2-2-2-2-2-2-2-2-2-2-2-2-2-2-2-2-2-2-2-2-2-2-2-2-2-2-0-0-S");
        const MoveValue best = Analyst(game.rules()).bestMove(game, Effort::glance());
        QCOMPARE(CoachWords::outcome(best, game.rules()), "wins");
        QCOMPARE(CoachWords::outcome({pitOf('A'), 8 * scorePerStone, true}, rulesOf("songo")), "draws");
        QCOMPARE(CoachWords::outcome({.move = pitOf('A'), .score = 350, .forcesWin = true}, rulesOf("oware")),
                 "wins");
    }

    void aReviewJudgesEveryMoveAcrossTheEndOfARound()
    {
        const Game game = gameOf("namnam", "0-0-1-1-0-3-1-0-0-0-0-2-28-12-N-r2N-o9", "fA");
        Analyst analyst(game.rules());
        const std::vector<Judgement> judged = review(analyst, game);
        QCOMPARE(judged.size(), 2U);
        QCOMPARE(judged[0].stonesLost(), 0);
        QVERIFY(judged[1].played == game.moves()[1]);
    }
};

SOWSTONE_SUITE(world_search, WorldSearchTest)
#include "world_search_test.moc"
