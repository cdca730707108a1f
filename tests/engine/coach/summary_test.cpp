#include "engine/coach/summary.h"
#include "engine/search/think.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace sowstone;
using namespace sowstone::test;

class SummaryTest : public QObject {
    Q_OBJECT

    /// South captures six with A; C is the only other move.
    static constexpr auto capture = "1-0-2-0-0-0-1-0-0-0-5-0-0-0-S";

    static Judgement lossOf(const Move& move, int stones)
    {
        return {.played = move, .best = move, .bestScore = stones * scorePerStone};
    }

private slots:
    void accuracyHalvesWithEachTwelfthOfTheStones()
    {
        const Game game = gameOf("kalah", {}, "AaB");
        const std::vector judgements{lossOf(game.line()[0], 0), lossOf(game.line()[1], 8),
                                     lossOf(game.line()[2], 4)};
        QCOMPARE(accuracy(game, judgements, Side::South), 75);
        QCOMPARE(accuracy(game, judgements, Side::North), 25);
        QCOMPARE(finestMove(game, judgements, Side::South), 0U);
        QVERIFY(!finestMove(game, judgements, Side::North));
    }

    void noMoveIsPraisedWhereAllAreHopeless()
    {
        const Game game = gameOf("kalah", {}, "A");
        for (const int stones : {-2, -30}) {
            const std::vector<Judgement> judgements{
                {game.line()[0], game.line()[0], stones * scorePerStone, stones * scorePerStone, true}};
            QCOMPARE(finestMove(game, judgements, Side::South).has_value(), stones == -2);
        }
    }

    void accuracyCountsALossThatIsTooCloseToName()
    {
        const Game game = gameOf("kalah", {}, "A");
        const std::vector judgements{
            weighed({game.line()[0], Cell::pit(Side::South, 2), 200, 0}, game.rules(), game.start())};
        QVERIFY(costliest(judgements, 1).empty());
        QCOMPARE(accuracy(game, judgements, Side::South), 70);
    }

    void aFewStonesThatLoseTheGameRankAboveTenThatShrinkAWin()
    {
        const Game game = gameOf("kalah", {}, "AaB");
        for (const bool proven : {true, false}) {
            const auto judged = [&](std::size_t index, int best, int played) {
                return weighed({game.line()[index], game.line()[index], best * scorePerStone,
                                played * scorePerStone, proven},
                               game.rules(), game.positionAt(index));
            };
            const std::vector judgements{judged(0, 24, 14), judged(1, 0, 0), judged(2, 2, -2)};
            QCOMPARE(mostDecisive(judgements, 3), (std::vector<std::size_t>{2, 0}));
            QCOMPARE(costliest(judgements, 3), (std::vector<std::size_t>{0, 2}));
            QVERIFY(mostDecisive(judgements, 3, Side::North).empty());
        }
    }

    void anOpeningIsNoMistakeForAFewEstimatedStones()
    {
        const Game game = gameOf("toguz", {}, "G");
        Analyst analyst(game.rules());
        const Judgement judged = review(analyst, game, {.nodes = 2'000'000}).at(0);
        QVERIFY(!judged.isMistake() && judged.best == judged.played);
        QCOMPARE(judged.stonesLost(), 0);
    }

    void inARoutTheBlundersRankAboveTheFirstMoves()
    {
        const Rules rules = rulesOf("toguz");
        const Position middle = gameOf("toguz", "3-5-2-4-9-1-2-6-4-10-8-12-6-10-4-8-12-10-14-32-S").position();
        const auto judged = [&rules](const Position& position, int best, int played) {
            return weighed({pitOf('A'), pitOf('B'), best * scorePerStone, played * scorePerStone}, rules,
                           position);
        };
        const std::vector judgements{judged(rules.start(), 2, -2), judged(rules.start(), 2, -3),
                                     judged(middle, -12, -26), judged(middle, -26, -67)};
        const std::vector<std::size_t> worst = mostDecisive(judgements, 3);
        QCOMPARE(worst.size(), 2U);
        QVERIFY(judgements[2].isMistake() && judgements[3].isMistake());
    }

    /// The network's own odds are those of its self-play, in which a lead is safer than between people.
    void inBaoTheChancesForetellCasualGamesBetterThanOddsTwiceAsSure()
    {
        const Rules rules = rulesOf("bao");
        const Evaluation evaluation = Evaluation::fitted(rules);
        double error = 0;
        double errorIfSurer = 0;
        for (ThinkOptions options; options.seed < 200; ++options.seed) {
            Game game(rules);
            while (!game.isOver()) {
                QVERIFY(game.play(*think(game, {.strength = 3}, options).move));
            }
            for (const Position& position : game.earlier()) {
                const double result = game.position().result == winFor(position.toMove()) ? 1 : 0;
                error += std::pow(winningChances(rules, position, evaluation(position), false) - result, 2);
                errorIfSurer +=
                    std::pow(winningChances(rules, position, 2 * evaluation(position), false) - result, 2);
            }
        }
        QCOMPARE_LT(error, errorIfSurer);
    }

    void aForcedMoveEarnsNeitherPraiseNorAccuracy()
    {
        const Game game = gameOf("kalah", "1-0-0-0-0-0-1-0-0-0-5-0-0-0-S", "A");
        const std::vector judgements{lossOf(game.line()[0], 0)};
        QVERIFY(!accuracy(game, judgements, Side::South) && !finestMove(game, judgements, Side::South));
    }
};

SOWSTONE_SUITE(summary, SummaryTest)
#include "summary_test.moc"
