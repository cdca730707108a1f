#include "engine/game/move_summary.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

using namespace sowstone;
using namespace sowstone::test;

namespace {

/// The stores of the finished game that the moves lead to, or a word on why there are none.
QString score(const QString& rules, const QString& position, const QString& moves)
{
    const Position end = gameOf(rules, position, moves).position();
    return end.isOver() ? QString("%1-%2").arg(end.store(Side::South)).arg(end.store(Side::North)) : "not over";
}

QString legal(const QString& rules, const QString& position)
{
    return toQString(toString(gameOf(rules, position).legalMoves()));
}

} // namespace

/// One test for each rule, from a literal position.
class PlayTest : public QObject {
    Q_OBJECT

private slots:
    void kalahSowsThroughTheOwnStore() { QCOMPARE(after("kalah", {}, "E"), "4-4-4-4-0-5-5-5-4-4-4-4-1-0-N"); }

    void kalahLastStoneInTheStoreGivesAnExtraTurn()
    {
        QCOMPARE(after("kalah", {}, "C"), "4-4-0-5-5-5-4-4-4-4-4-4-1-0-S");
    }

    void kalahCapturesTheOppositePitAndTheLastStone()
    {
        QCOMPARE(after("kalah", "1-0-2-0-0-0-1-0-0-0-5-0-0-0-S", "A"), "0-0-2-0-0-0-1-0-0-0-0-0-6-0-N");
    }

    void kalahCapturesNothingFromAnEmptyOppositePit()
    {
        QCOMPARE(after("kalah", "1-0-2-0-0-0-1-0-0-0-0-0-0-0-S", "A"), "0-1-2-0-0-0-1-0-0-0-0-0-0-0-N");
    }

    void kalahThirteenStonesCaptureFromTheirOwnPit()
    {
        QCOMPARE(after("kalah", "13-1-0-0-0-0-1-1-1-1-1-1-0-0-S", "A"), "0-2-1-1-1-1-2-2-2-2-2-0-4-0-N");
    }

    void kalahEndsOnAnEmptyRowEvenWithAnExtraTurnDue()
    {
        QCOMPARE(score("kalah", "0-0-0-0-0-1-2-0-0-0-0-3-4-0-S", "F"), "5-5");
    }

    void emptyCaptureTakesTheLoneStone()
    {
        QCOMPARE(after("kalah:capture=empty", "1-0-2-0-0-0-1-0-0-0-0-0-0-0-S", "A"),
                 "0-0-2-0-0-0-1-0-0-0-0-0-1-0-N");
    }

    void captureNoneLeavesBothPits()
    {
        QCOMPARE(after("kalah:capture=none", "1-0-2-0-0-0-1-0-0-0-5-0-0-0-S", "A"),
                 "0-1-2-0-0-0-1-0-0-0-5-0-0-0-N");
    }

    void leftoversEmptierGivesTheRestToTheEmptyRow()
    {
        QCOMPARE(score("kalah:leftovers=emptier", "0-0-0-0-0-1-2-0-0-0-0-3-4-0-S", "F"), "10-0");
    }

    void ayoRelaysUntilAnEmptyPit()
    {
        QCOMPARE(after("ayo", "1-1-0-0-0-1-1-0-0-0-0-0-0-0-S", "A"), "0-0-1-1-0-1-1-0-0-0-0-0-0-0-N");
    }

    void ayoCapturesOnlyTheOppositeStones()
    {
        QCOMPARE(after("ayo", "1-0-0-0-0-0-1-0-0-0-5-0-0-0-S", "A"), "0-1-0-0-0-0-1-0-0-0-0-0-5-0-N");
    }

    void ayoSkipsTheFirstPitThroughEveryRelay()
    {
        // B's two stones end in a, whose four go to b, A, the store (skipping B) and a again.
        QCOMPARE(after("ayo:pits=2", "0-2-3-0-0-0-S", "B"), "1-0-1-1-2-0-N");
    }

    void ayoLastStoneInTheStoreEndsTheTurn()
    {
        QCOMPARE(after("ayo", {}, "C"), "4-4-0-5-5-5-4-4-4-4-4-4-1-0-N");
    }

    void owareSkipsTheStoresAndTheOrigin()
    {
        QCOMPARE(after("oware", "12-0-0-0-0-0-4-4-4-4-4-4-0-0-S", "A"), "0-2-1-1-1-1-5-5-5-5-5-5-0-0-N");
    }

    void owareCapturesTheUnbrokenRunOfTwosAndThrees()
    {
        QCOMPARE(after("oware", "9-0-0-0-0-4-1-3-2-1-9-0-0-0-S", "F"), "9-0-0-0-0-0-2-4-0-0-9-0-5-0-N");
    }

    void owareGrandSlamIsLegalAndCapturesNothing()
    {
        const Game game = gameOf("oware", "1-0-0-0-0-1-1-0-0-0-0-0-22-23-S", "F");
        QCOMPARE(toQString(game.position()), "1-0-0-0-0-0-2-0-0-0-0-0-22-23-N");
        QVERIFY(summaryOf(game, 0).grandSlam);
    }

    void forbiddenGrandSlamIsIllegalWhileThereIsAnotherMove()
    {
        QCOMPARE(legal("oware:grand-slam=forbidden", "1-0-0-0-0-1-1-0-0-0-0-0-22-23-S"), "A");
        QCOMPARE(after("oware:grand-slam=forbidden", "0-0-0-0-0-6-1-1-1-1-1-1-18-18-S", "F"),
                 "0-0-0-0-0-0-2-2-2-2-2-2-18-18-N");
    }

    void owareMustFeedAnEmptyRow() { QCOMPARE(legal("oware", "5-5-0-2-0-1-0-0-0-0-0-0-10-10-S"), "BF"); }

    void owareEndsWhenTheOpponentCannotBeFed()
    {
        QCOMPARE(score("oware", "1-0-0-0-0-0-0-0-0-0-0-1-23-23-N", "f"), "25-23");
        QCOMPARE(gameOf("oware", "1-0-0-0-0-0-0-0-0-0-0-1-23-23-N", "f").ending()->reason,
                 EndReason::CannotFeed);
    }

    void owareEndsWhenAStoreHoldsMoreThanHalf()
    {
        QCOMPARE(score("oware", "2-0-0-0-0-1-1-0-0-0-0-3-23-18-S", "F"), "27-21");
        QCOMPARE(score("oware", "2-0-0-0-0-1-1-0-0-0-0-3-22-19-S", "F"), "not over");
    }

    void owareEndsWhenAPositionComesBack()
    {
        const QString chase = "0-0-0-0-0-1-0-0-0-0-0-1-23-23-S";
        QCOMPARE(score("oware", chase, "FfAaBbCcDdE"), "not over");
        QCOMPARE(score("oware", chase, "FfAaBbCcDdEe"), "24-24");
        QCOMPARE(gameOf("oware", chase, "FfAaBbCcDdEe").ending()->reason, EndReason::Repetition);
    }

    void avalancheRelaysIntoAnExtraTurnAndNeverCaptures()
    {
        QCOMPARE(after("avalanche", "0-0-0-1-1-0-0-0-0-0-5-0-0-0-S", "D"), "0-0-0-0-0-1-0-0-0-0-5-0-1-0-S");
        QCOMPARE(after("avalanche", "1-0-0-0-0-0-0-0-0-0-5-0-0-0-S", "A"), "0-1-0-0-0-0-0-0-0-0-5-0-0-0-N");
    }

    void congkakPassesWithAnEmptyRowAndPlaysAgainOnceFed()
    {
        const Game game = gameOf("congkak:pits=3", "1-0-2-0-0-0-0-0-S", "A");
        QCOMPARE(toQString(game.position()), "0-1-2-0-0-0-0-0-S");
        QVERIFY(summaryOf(game, 0).passed == Side::North);
        QCOMPARE(after("congkak:pits=3", "1-0-2-0-0-0-0-0-S", "AC"), "0-1-0-1-0-0-1-0-N");
    }

    void congkakSetUpWithAnEmptyRowPassesAtOnce()
    {
        QCOMPARE(after("congkak:pits=3", "0-0-0-1-0-2-0-0-S", {}), "0-0-0-1-0-2-0-0-N");
    }

    void congkakEndsOnlyWhenEveryPitIsEmpty()
    {
        QCOMPARE(score("congkak:pits=3", "0-0-1-0-0-1-0-0-S", "C"), "not over");
        QCOMPARE(score("congkak:pits=3", "0-0-1-0-0-1-0-0-S", "Cc"), "1-1");
    }

    void mangalaLeavesTheFirstStoneUnlessItIsAlone()
    {
        QCOMPARE(after("mangala", {}, "A"), "1-5-5-5-4-4-4-4-4-4-4-4-0-0-N");
        QCOMPARE(after("mangala", "1-4-4-4-4-4-4-4-4-4-4-4-0-0-S", "A"), "0-5-4-4-4-4-4-4-4-4-4-4-0-0-N");
    }

    void mangalaCapturesAnEvenPit()
    {
        QCOMPARE(after("mangala", "0-0-0-0-0-3-3-1-0-0-0-0-0-0-S", "F"), "0-0-0-0-0-1-0-1-0-0-0-0-5-0-N");
    }

    void mangalaGivesTheRestToTheEmptyRow()
    {
        QCOMPARE(score("mangala", "0-0-0-0-0-1-3-1-0-0-0-0-0-2-S", "F"), "5-2");
    }

    void toguzCapturesAnEvenPit()
    {
        QCOMPARE(after("toguz", {}, "I"), "9-9-9-9-9-9-9-9-1-10-10-10-10-10-10-10-0-9-10-0-N");
    }

    void toguzThreeStonesMakeATuzdyk()
    {
        QCOMPARE(after("toguz:pits=3", "9-0-2-2-9-0-0-0-S", "C"), "9-0-1-X-9-0-3-0-N");
    }

    void toguzStonesSownInATuzdykGoToItsClaimant()
    {
        QCOMPARE(after("toguz:pits=3", "9-0-3-X-8-0-3-0-S", "C"), "9-0-1-X-9-0-4-0-N");
        QCOMPARE(after("toguz:pits=3", "9-0-0-1-X-9-3-0-N", "a"), "9-0-0-0-X-9-4-0-S");
    }

    void toguzMakesNoSecondTuzdyk()
    {
        QCOMPARE(after("toguz:pits=3", "9-0-3-X-2-9-3-0-S", "C"), "9-0-1-X-3-9-4-0-N");
    }

    void toguzMakesNoTuzdykInTheLastPit()
    {
        QCOMPARE(after("toguz:pits=3", "9-0-4-0-0-2-0-0-S", "C"), "9-0-1-1-1-3-0-0-N");
    }

    void toguzMakesNoTuzdykWithTheNumberOfTheOpponents()
    {
        QCOMPARE(after("toguz:pits=3", "X-9-2-2-9-0-0-3-S", "C"), "X-9-1-3-9-0-0-3-N");
    }

    void toguzGoesOnWhenTheMoverEmptiesItsOwnRow()
    {
        QCOMPARE(score("toguz:pits=3", "0-0-1-0-1-0-5-5-S", "C"), "not over");
        QCOMPARE(score("toguz:pits=3", "0-0-1-0-1-0-5-5-S", "Ca"), "5-7");
    }

    void aLongLapNeverReachesTheOpponentsStore()
    {
        for (const char* id : {"kalah", "ayo", "oware", "avalanche", "congkak", "mangala", "toguz"}) {
            const Rules rules = rulesOf(id);
            for (const Side side : {Side::South, Side::North}) {
                Position position = rules.start(side);
                position.set(Cell::pit(side, 0), 100);
                QCOMPARE(play(rules, position, Cell::pit(side, 0)).store(opponent(side)), 0);
            }
        }
    }

    void theWinnerIsNamedAfterTheLeftoversAreCounted()
    {
        const Position end = gameOf("kalah", "0-0-0-0-0-1-9-0-0-0-0-0-20-18-S", "F").position();
        QVERIFY(end.result == GameResult::NorthWon);
        QCOMPARE(toQString(end).chopped(1), "0-0-0-0-0-0-0-0-0-0-0-0-21-27-");
    }

    void aPositionSetUpAtAnEndIsAFinishedGame()
    {
        QCOMPARE(score("kalah", "0-0-0-0-0-0-1-2-3-0-0-0-4-0-N", {}), "4-6");
    }

    void anIllegalMoveIsRefusedWithItsReasonAndChangesNothing()
    {
        const auto refused = [](const QString& rules, const QString& position, char letter) {
            Game game = gameOf(rules, position);
            const Position before = game.position();
            const auto played = game.play(pitOf(letter));
            return !played && game.position() == before && game.line().empty() ? std::optional(played.error())
                                                                               : std::nullopt;
        };
        QVERIFY(refused("kalah", "0-1-1-1-1-1-1-1-1-1-1-1-0-0-S", 'A') == Refusal::EmptyPit);
        QVERIFY(refused("kalah", {}, 'G') == Refusal::OutOfRange);
        QVERIFY(refused("kalah", {}, 'a') == Refusal::OpponentsPit);
        QVERIFY(refused("kalah", "0-0-0-0-0-0-1-1-1-1-1-1-0-0-S", 'A') == Refusal::GameOver);
        QVERIFY(refused("toguz:pits=3", "X-9-2-2-9-0-0-3-S", 'A') == Refusal::Tuzdyk);
        QVERIFY(refused("oware", "1-0-0-0-0-1-0-0-0-0-0-0-9-9-S", 'A') == Refusal::MustFeed);
        QVERIFY(refused("oware:grand-slam=forbidden", "1-0-0-0-0-1-1-0-0-0-0-0-9-9-S", 'F') ==
                Refusal::GrandSlam);
    }
};

SOWSTONE_SUITE(play, PlayTest)
#include "play_test.moc"
