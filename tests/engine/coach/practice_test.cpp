#include "engine/coach/practice.h"
#include "engine/coach/weak_spots.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace sowstone;
using namespace sowstone::test;

class PracticeTest : public QObject {
    Q_OBJECT

private slots:
    void aGuessIsScoredAgainstTheMoveOfTheGame()
    {
        const Game game = gameOf("oware");
        const std::vector<MoveValue> values{{pitOf('A'), 100},  {pitOf('B'), 0},    {pitOf('C'), -30},
                                            {pitOf('D'), -100}, {pitOf('E'), -400}, {pitOf('F'), -2000}};
        QList<int> points;
        for (const MoveValue& guess : values) {
            points << pointsFor(game, values, guess.move, pitOf('B'));
        }
        QCOMPARE(points, QList<int>({10, 10, 10, 9, 6, 0}));
    }

    void aWonEndingIsWonAgainstAnyDefence_data()
    {
        QTest::addColumn<QString>("rules");
        for (const char* rules : {"kalah", "oware", "toguz", "bao", "mangala"}) {
            QTest::newRow(rules) << rules;
        }
    }
    void aWonEndingIsWonAgainstAnyDefence()
    {
        QFETCH(QString, rules);
        Analyst analyst(rulesOf(rules));
        const auto ending = wonEnding(analyst, rulesOf(rules), 1);
        QVERIFY(ending);
        const Side learner = ending->position().toMove();
        // The best defence, and then others.
        for (std::size_t defence = 0; defence < 3; ++defence) {
            Game game = *ending;
            while (!game.isOver()) {
                const auto values = analyst.valueMoves(game, {Effort::study().searchNodes, {}});
                const bool isLearners = game.position().toMove() == learner;
                QVERIFY(!isLearners || winsSurely(values.front(), game.rules()));
                QVERIFY(game.play(values[isLearners ? 0 : defence % values.size()].move));
            }
            QVERIFY(game.outcome()->winner == learner);
            QVERIFY(defence > 0 || game.ply() >= 5);
        }
    }

    void aMistakeCountsOnceForEachGameOfThatSide()
    {
        // A captures six, and C lets the game go.
        const Game here = gameOf("kalah", "1-0-2-0-0-0-1-0-0-0-5-0-0-6-S");
        const std::vector<PlayedLine> lines{{{pitOf('C')}, Side::South},
                                            {{pitOf('C')}, Side::South},
                                            {{pitOf('A')}, Side::South},
                                            {{pitOf('C')}, Side::North}};
        Analyst analyst(here.rules());
        const std::vector<WeakSpot> spots = weakSpots(analyst, here, lines);
        QCOMPARE(spots.size(), 1U);
        QCOMPARE(spots[0].games, 2);
        QVERIFY(spots[0].line.empty() && spots[0].judgement.best == Move(pitOf('A')));
    }
};

SOWSTONE_SUITE(practice, PracticeTest)
#include "practice_test.moc"
