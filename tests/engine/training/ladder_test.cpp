#include "engine/search/levels.h"
#include "engine/search/match.h"
#include "engine/search/think.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

using namespace sowstone;
using namespace sowstone::test;

class LadderTest : public QObject {
    Q_OBJECT

    static double scoreOf(const Rules& rules, const Cpu& first, const Cpu& second, int pairs)
    {
        const auto chooser = [](Cpu cpu) {
            return [cpu](const Game& game, std::uint64_t seed) {
                ThinkOptions options;
                options.seed = seed;
                return think(game, cpu, options).move.value();
            };
        };
        return playMatch(rules, chooser(first), chooser(second),
                         {.pairs = pairs, .seed = 77, .openingNodes = 100})
            .games.score();
    }

    static Cpu rated(int rating) { return {.kind = Cpu::Kind::Rating, .strength = rating}; }

private slots:
    void everyGameOffersLevelsThatRise()
    {
        for (const Rules& rules : games()) {
            const Ladder ladder = Ladder::of(rules);
            QVERIFY2(ladder.ratingOf({.strength = Cpu::maxLevel}), toString(rules).c_str());
            QCOMPARE(ladder.ratingOf({.strength = 3}), 1500);
            QVERIFY(ladder.levels().size() >= 5 && ladder.levels().back() == Cpu::maxLevel);
            int last = 0;
            for (const int level : ladder.levels()) {
                QCOMPARE_GT(ladder.ratingOf({.strength = level}).value(), last + 30);
                last = *ladder.ratingOf({.strength = level});
            }
        }
    }

    void congkakInRoundsKeepsItsMiddleLevels()
    {
        QCOMPARE(Ladder::of(rulesOf("congkak:rounds=3")).levels(), (std::vector{1, 2, 3, 4, 8}));
    }

    void onlyTheGamesAsShippedHaveTheirLaddersBuiltIn()
    {
        QVERIFY(std::ranges::all_of(games(), Ladder::isBuiltIn));
        QVERIFY(!Ladder::isBuiltIn(rulesOf("kalah:stones=5")));
    }

    void aLevelThatIsNoStrongerIsNotOffered()
    {
        const Ladder ladder =
            Ladder::parse("0:1200 16:1400 32:1500 48:1510 56:1490 72:1600 88:1690 96:1650 104:1700").value();
        QCOMPARE(ladder.levels(), (std::vector{1, 2, 3, 6, 8}));
        QCOMPARE(ladder.offeredFor(5), 3);
        QCOMPARE(ladder.range().most, 1690);
        QCOMPARE(Ladder().levels().size(), 8U);
    }

    void aRatingEndsWhereTheGamesStrengthDoes()
    {
        const Ladder ladder = Ladder::parse("0:1200 16:1400 32:1500").value();
        QCOMPARE(ladder.ratingOf(rated(900)), 1200);
        QCOMPARE(ladder.ratingOf(rated(1420)), 1420);
        QCOMPARE(ladder.ratingOf(rated(2500)), 1500);
        QVERIFY(!ladder.ratingOf({.kind = Cpu::Kind::Depth, .strength = 3}) &&
                !ladder.ratingOf({.strength = 4}));
        int alert = 0;
        for (std::uint64_t chance = 0; chance < 1000; ++chance) {
            alert += ladder.stepFor(1420, chance) == 32 ? 1 : 0;
        }
        QVERIFY(alert > 150 && alert < 250);
    }

    void aLadderIsReadAsItIsWrittenOrNotAtAll()
    {
        const Ladder kalah = Ladder::of(rulesOf("kalah"));
        QCOMPARE(Ladder::parse(kalah.text()), kalah);
        for (const char* wrong :
             {"8:1500", "0:1500 0:1600", "0:1500 100:1600", "0:1500 112:1600", "0:9000", "0", "0:1:1500"}) {
            QVERIFY2(!Ladder::parse(wrong), wrong);
        }
    }

    void levelOneIsLittleBetterThanChanceInEveryGame()
    {
        for (const Rules& rules : games()) {
            QVERIFY2(scoreOf(rules, {.strength = 1}, {.kind = Cpu::Kind::Random}, 50) <= 0.72,
                     toString(rules).c_str());
        }
    }

    void twoHundredPointsAreTwoHundredPoints()
    {
        // That is a score of 0.76, and 100 points either way make it 0.64 to 0.85.
        for (const char* rules : {"kalah", "bao-kujifunza", "oanquan", "omweso"}) {
            const double score = scoreOf(rulesOf(rules), rated(1550), rated(1350), 100);
            QVERIFY2(score >= 0.64 && score <= 0.85, qPrintable(rules + QString(": %1").arg(score)));
        }
    }
};

SOWSTONE_SUITE(ladder, LadderTest)
#include "ladder_test.moc"
