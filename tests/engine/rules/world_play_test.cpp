#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

using namespace sowstone;
using namespace sowstone::test;

/// One test for each rule of the games that play_test.cpp leaves out, from a literal position.
class WorldPlayTest : public QObject {
    Q_OBJECT

    static QString legal(const QString& rules, const QString& position)
    {
        return toQString(toString(gameOf(rules, position).legalMoves()));
    }

private slots:
    void ayoayoTakesTheCapturingStoneToo()
    {
        QCOMPARE(after("ayoayo", "1-0-0-0-0-3-1-0-0-0-5-0-18-20-S", "A"), "0-0-0-0-0-3-1-0-0-0-0-0-24-20-N");
    }

    void ourilSingleStonesWait() { QCOMPARE(legal("ouril", "1-2-0-0-0-1-4-4-4-4-4-4-10-10-S"), "B"); }

    void ourilGrandSlamCapturesAndMustThenFeed()
    {
        QCOMPARE(after("ouril", "0-0-0-0-2-2-1-1-0-0-0-0-20-22-S", "F"), "0-0-0-0-2-0-0-0-0-0-0-0-24-22-S");
    }

    void bestemsheCapturesEvenPitsAndMakesNoTuzdyk()
    {
        QCOMPARE(after("bestemshe", "5-0-0-0-2-3-5-0-0-0-15-20-S", "E"), "5-0-0-0-1-0-5-0-0-0-19-20-N");
        QCOMPARE(after("bestemshe", "5-0-0-0-2-2-5-0-0-0-16-20-S", "E"), "5-0-0-0-1-3-5-0-0-0-16-20-N");
    }

    void namnamGivesAFourOnTheWayToItsOwnerAndTheLastToTheMover()
    {
        QCOMPARE(after("namnam:rounds=1", "6-0-0-0-0-2-3-3-0-0-0-6-12-16-S", "F"),
                 "6-0-0-0-0-0-0-0-0-0-0-6-16-20-N");
    }

    void namnamGivesTheLastFourToWhoeverTookTheFourBefore()
    {
        QCOMPARE(after("namnam:rounds=1", "2-0-0-0-0-1-3-0-0-0-0-2-20-20-S", "F"),
                 "0-0-0-0-0-0-0-0-0-0-0-0-28-20-N");
    }

    void pallanguzhiGoesOnFromTheNextPitAndCapturesAcrossAGap()
    {
        QCOMPARE(after("pallanguzhi:rounds=1", "1-0-1-0-0-5-0-1-0-0-0-0-0-0-38-38-S", "A"),
                 "0-1-0-1-0-0-0-1-0-0-0-0-0-0-43-38-N");
    }

    void pallanguzhiGivesAFourToItsOwnerOrToTheSower()
    {
        const QString position = "0-0-0-0-0-1-1-3-0-0-0-0-0-1-39-39-S";
        QCOMPARE(after("pallanguzhi:rounds=1", position, "G"), "0-0-0-0-0-1-0-0-0-0-0-0-0-1-39-43-N");
        QCOMPARE(after("pallanguzhi:pasu=sower,rounds=1", position, "G"),
                 "0-0-0-0-0-1-0-0-0-0-0-0-0-1-43-39-N");
    }

    void songoSowsWhatIsBeyondALapAlongTheOpponentsRow()
    {
        QCOMPARE(after("songo", "15-0-0-0-0-0-0-5-5-5-5-5-5-5-10-10-S", "A"),
                 "0-1-1-1-1-1-1-7-7-6-6-6-6-6-10-10-N");
    }

    void songoCapturesTheFourteenthStoneAlone()
    {
        QCOMPARE(after("songo", "14-0-0-0-0-0-0-5-5-5-5-5-5-5-11-10-S", "A"),
                 "0-1-1-1-1-1-1-6-6-6-6-6-6-6-12-10-N");
    }

    void songoCapturesTheFirstPitOnlyInARun()
    {
        QCOMPARE(after("songo", "9-0-0-0-0-2-0-1-1-0-0-0-0-9-24-24-S", "F"),
                 "9-0-0-0-0-0-1-2-1-0-0-0-0-9-24-24-N");
        QCOMPARE(after("songo", "9-0-0-0-0-3-0-1-1-0-0-0-0-9-23-24-S", "F"),
                 "9-0-0-0-0-0-1-0-0-0-0-0-0-9-27-24-N");
    }

    void songoFeedsSevenStonesOrAsManyAsItCan()
    {
        QCOMPARE(legal("songo", "0-0-0-0-9-9-4-0-0-0-0-0-0-0-24-24-S"), "EF");
        QCOMPARE(legal("songo", "5-0-0-0-0-4-4-0-0-0-0-0-0-0-28-29-S"), "G");
    }

    void songoForfeitsALastPitThatMustBePlayed()
    {
        QCOMPARE(after("songo", "0-0-0-0-0-0-2-5-5-5-5-5-5-5-16-17-S", "G"),
                 "0-0-0-0-0-0-0-5-5-5-5-5-5-5-16-19-N");
    }

    void oanquanCapturesAcrossGapsAndTakesAMandarin()
    {
        QCOMPARE(after("oanquan", "1-0-0-3-0-0Q-1-0-0-0-0-0Q-22-23-S", "AR"),
                 "0-1-0-0-0-0-1-0-0-0-0-0Q-35-23-N");
    }

    void oanquanMayProtectAYoungMandarin()
    {
        QCOMPARE(after("oanquan:young-mandarin=protected", "1-0-0-3-0-0Q-1-0-0-0-0-0Q-22-23-S", "AR"),
                 "0-1-0-0-0-0Q-1-0-0-0-0-0Q-25-23-N");
    }

    void oanquanStopsBeforeAnOccupiedSquare()
    {
        QCOMPARE(after("oanquan", "0-0-0-1-0-2Q-1-0-0-0-0-0Q-23-23-S", "DR"),
                 "0-0-0-0-1-2Q-1-0-0-0-0-0Q-23-23-N");
    }

    void oanquanSeedsEmptyFieldsOnCredit()
    {
        QCOMPARE(after("oanquan", "1-0-0-0-0-0Q-0-0-0-0-0-0Q-46-3-S", "AR"),
                 "0-1-0-0-0-0Q-1-1-1-1-1-0Q-46-d2-N");
    }

    void baoNamuaCapturesAndSowsFromAKichwa()
    {
        QCOMPARE(after("bao", fourRows({"0 0 0 2", "", "1 0 0 0 3", ""}, "5-5-S"), "A4L"),
                 fourRows({"1 1 1 3", "", "1", ""}, "4-5-N"));
    }

    void baoNamuaTakasaAddsAStoneAndSowsThePit()
    {
        QCOMPARE(after("bao", fourRows({"0 0 0 2", "", "1", ""}, "5-5-S"), "A4R"),
                 fourRows({"0 0 0 0 1 1 1", "", "1", ""}, "4-5-N"));
    }

    void baoTaxesAHouseThatIsAlone()
    {
        QCOMPARE(after("bao", fourRows({"0 0 0 0 6H", "", "1", ""}, "5-5-S"), "A5R"),
                 fourRows({"0 0 0 0 5H 1 1", "", "1", ""}, "4-5-N"));
    }

    void baoStopsInItsHouseOrGoesOnSafari()
    {
        const QString position = fourRows({"1 0 0 0 6H", "", "1 0 0 0 0 0 0 5", ""}, "5-5-S");
        QCOMPARE(after("bao", position, "A1L"), fourRows({"3 1 1 1 7H", "", "1", ""}, "4-5-N"));
        QCOMPARE(after("bao", position, "A1L>"),
                 fourRows({"3 1 1 1 0 1 1 1", "0 0 0 0 1 1 1 1", "1", ""}, "4-5-N"));
    }

    void baoMtajiCapturesAtTheEndOfASowing()
    {
        for (const char* rules : {"bao", "bao-kujifunza"}) {
            QCOMPARE(after(rules, fourRows({"0 2 0 1", "", "2 0 0 0 3", ""}), "A2R"),
                     fourRows({"1 1 0 3 1", "", "2", ""}, "0-0-N"));
        }
    }

    void omwesoCapturesAColumnAndSowsItFromTheOrigin()
    {
        QCOMPARE(after("omweso", fourRows({"0 0 0 0 0 0 0 1", "0 0 0 0 0 0 2", "1", "1 0 0 0 2"}), "B7"),
                 fourRows({"0 0 0 0 1 1 1", "0 0 0 0 0 0 0 2", "", "0 0 0 0 2"}, "0-0-N"));
    }

    void omwesoReversesFromItsFirstPitsOnlyToCapture()
    {
        QCOMPARE(legal("omweso", fourRows({"2 0 1", "", "0 0 0 0 0 1", "2 0 0 0 0 1"})), "A1 A1r1");
        QCOMPARE(legal("omweso", fourRows({"2 0 1", "", "0 0 0 0 0 1", "2"})), "A1");
    }
};

SOWSTONE_SUITE(world_play, WorldPlayTest)
#include "world_play_test.moc"
