#include "app/words/coach_words.h"
#include "app/words/game_words.h"
#include "engine/coach/any_coach.h"
#include "engine/knowledge/network.h"
#include "engine/search/any_think.h"
#include "engine/search/random.h"
#include "engine/search/state_tree.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

using namespace sowstone;
using namespace sowstone::test;

class WorldSearchTest : public QObject {
    Q_OBJECT

    /// Plain minimax over the stones that each side has, for the side to move.
    static int minimax(Contest& game, int depth)
    {
        const State now = game.position();
        if (now.isOver() || depth == 0) {
            return now.isOver() ? detail::finalMargin(now, now.mover) : now.margin(now.mover);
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
            if (!parseRules(toString(named.rules))) {
                QTest::newRow(toString(named.rules).c_str()) << toQString(named.rules);
            }
        }
    }

private slots:
    void aSetDepthGivesTheValuesOfPlainMinimax()
    {
        detail::Random random(1);
        for (const char* rules : {"bao", "bao-kujifunza", "omweso", "ayoayo", "namnam:rounds=1", "ouril",
                                  "songo", "oanquan", "pallanguzhi:rounds=1"}) {
            for (Contest game = contestOf(rules); !game.isOver() && game.ply() < 90;
                 std::ignore = game.play(random.oneOf(game.legalMoves()))) {
                const any::Thought thought =
                    any::Thinker().think(game, {.kind = Cpu::Kind::Depth, .strength = 3});
                QCOMPARE(thought.score, scorePerStone * minimax(game, 3));
            }
        }
    }

    void aSwapAndAnOpeningAreEachOneMoveOfASetDepth()
    {
        for (const char* moves : {"", "A", "C", "CF", "E", "F", "Fx"}) {
            for (int depth = 1; depth <= 4; ++depth) {
                Contest game = contestOf("kalah:pie=on", {}, moves);
                const any::Thought thought =
                    any::Thinker().think(game, {.kind = Cpu::Kind::Depth, .strength = depth});
                QCOMPARE(thought.depth, depth);
                QVERIFY(std::ssize(thought.line) <= depth);
                QCOMPARE(thought.score, scorePerStone * minimax(game, depth));
            }
        }
    }

    void everyGameHasANetworkOfItsSize_data() { addWorldGames(); }
    void everyGameHasANetworkOfItsSize()
    {
        QFETCH(QString, rules);
        const detail::Network* network = detail::Network::fittedTo(variantOf(rules));
        QVERIFY(network != nullptr);
        QCOMPARE(std::ssize(network->rows),
                 detail::Network::FirstInput + detail::Network::inputsOf(variantOf(rules)));
    }

    void aMiddlingLevelBeatsChance_data() { addWorldGames(); }
    void aMiddlingLevelBeatsChance()
    {
        QFETCH(QString, rules);
        const auto chooser = [](Cpu cpu) {
            return [cpu](const Contest& game, std::uint64_t seed) {
                any::ThinkOptions options;
                options.seed = seed;
                return any::Thinker().think(game, cpu, options).move.value();
            };
        };
        const MatchResult result = any::playMatch(variantOf(rules), chooser({.strength = 5}),
                                                  chooser({.kind = Cpu::Kind::Random}), {.pairs = 3});
        QVERIFY(result.pairs.wins > 0 && result.pairs.losses == 0);
    }

    void aStrongOpeningIsTakenOverAndAWeakOneIsNot()
    {
        // With three stones, E is worth 2 to South, and F nothing.
        const auto best = [](const QString& moves) {
            const Contest game = contestOf("kalah:pie=on,stones=3", {}, moves);
            const any::MoveValue value =
                any::Analyst(game.rules()).bestMove(game, {1000, std::chrono::minutes(5)});
            return toQString(value.move, game.rules()) + ' ' + CoachWords::figure(value.score, value.proven);
        };
        QCOMPARE(best("E"), "x +2");
        QCOMPARE(best("A").mid(1), " +14");
        QCOMPARE(best({}).mid(1), " 0");
    }

    void onlyTheLastRoundIsEverProven()
    {
        const auto proven = [](const QString& round) {
            const Contest game = contestOf("pallanguzhi", "0-0-0-0-0-1-1-0-0-1-0-0-1-0-47-33-S-" + round);
            return any::Analyst(game.rules()).bestMove(game, Effort::study()).proven;
        };
        QVERIFY(!proven("r2N"));
        QVERIFY(proven("r3S"));
    }

    void aWinOnFourRowsIsProvenAndSaidWithoutAMargin()
    {
        const Contest game =
            contestOf("omweso", "2-2-2-2-2-2-2-2-2-2-2-2-2-2-2-2-2-2-2-2-2-2-2-2-2-2-2-2-2-2-2-2-0-0-S");
        const any::MoveValue best = any::Analyst(game.rules()).bestMove(game, Effort::glance());
        QCOMPARE(CoachWords::outcome(best.score, best.proven, game.rules()), "wins");
        QCOMPARE(CoachWords::outcome(8 * scorePerStone, true, variantOf("songo")), "draws");
    }

    void aReviewJudgesEveryMoveAcrossTheEndOfARound()
    {
        const Contest game = contestOf("namnam", "0-0-1-1-0-3-1-0-0-0-0-2-28-12-N-r2N-o9", "fA");
        any::Analyst analyst(game.rules());
        const std::vector<any::Judgement> judged = any::review(analyst, game);
        QCOMPARE(judged.size(), 2U);
        QCOMPARE(judged[0].stonesLost(), 0);
        QVERIFY(judged[1].played == game.moves()[1]);
    }
};

SOWSTONE_SUITE(world_search, WorldSearchTest)
#include "world_search_test.moc"
