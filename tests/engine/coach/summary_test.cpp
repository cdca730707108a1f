#include "engine/coach/summary.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace sowstone;
using namespace sowstone::test;

class SummaryTest : public QObject {
    Q_OBJECT

    /// South captures six with A; C is the only other move.
    static constexpr auto capture = "1-0-2-0-0-0-1-0-0-0-5-0-0-0-S";

    static any::Judgement lossOf(const Move& move, int stones)
    {
        return {.played = move, .best = move, .bestScore = stones * scorePerStone};
    }

private slots:
    void aMoveIsBlamedOnlyForWhatTheBetterOneAvoids()
    {
        // North's a would land in b, opposite the six stones of E.
        const Contest game = contestOf("kalah", "1-0-0-0-6-0-1-0-0-0-0-3-0-0-S", {});
        const std::vector<Move> moves = game.legalMoves();
        const any::Drawback drawback = any::drawbackOf(game, moves.front(), moves.back());
        QCOMPARE(drawback.kind, any::Drawback::Kind::AllowsCapture);
        QCOMPARE(drawback.stones, 7);
        QCOMPARE(any::drawbackOf(game, moves.front(), moves.front()).kind, any::Drawback::Kind::None);
    }

    void accuracyHalvesWithEachTwelfthOfTheStones()
    {
        const Contest game = contestOf("kalah", {}, "AaB");
        const std::vector judgements{lossOf(game.line()[0], 0), lossOf(game.line()[1], 8),
                                     lossOf(game.line()[2], 4)};
        QCOMPARE(any::accuracy(game, judgements, Side::South), 75);
        QCOMPARE(any::accuracy(game, judgements, Side::North), 25);
        QCOMPARE(any::finestMove(game, judgements, Side::South), 0U);
        QVERIFY(!any::finestMove(game, judgements, Side::North));
    }

    void aStoneThatLosesTheGameRanksAboveTenThatShrinkAWin()
    {
        const Contest game = contestOf("kalah", {}, "AaB");
        for (const bool proven : {true, false}) {
            const auto judged = [&](std::size_t index, int best, int played) {
                return any::Judgement{game.line()[index], game.line()[index], best * scorePerStone,
                                      played * scorePerStone, proven};
            };
            const std::vector judgements{judged(0, 24, 14), judged(1, 0, 0), judged(2, 1, -1)};
            QCOMPARE(any::mostDecisive(game, judgements, 3), (std::vector<std::size_t>{2, 0}));
            QCOMPARE(any::costliest(judgements, 3), (std::vector<std::size_t>{0, 2}));
            QVERIFY(any::mostDecisive(game, judgements, 3, Side::North).empty());
        }
    }

    void aForcedMoveEarnsNeitherPraiseNorAccuracy()
    {
        const Contest game = contestOf("kalah", "1-0-0-0-0-0-1-0-0-0-5-0-0-0-S", "A");
        const std::vector judgements{lossOf(game.line()[0], 0)};
        QVERIFY(!any::accuracy(game, judgements, Side::South) &&
                !any::finestMove(game, judgements, Side::South));
    }

    void theTurningPointIsTheLosersCostliestMove()
    {
        const Contest game = contestOf("kalah", capture, "C");
        QCOMPARE(any::turningPoint(game, Side::South), 0U);
        QVERIFY(!any::turningPoint(game, Side::North));
    }
};

SOWSTONE_SUITE(summary, SummaryTest)
#include "summary_test.moc"
