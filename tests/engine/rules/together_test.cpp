#include "engine/game/move_summary.h"
#include "engine/search/matrix_game.h"
#include "engine/search/think.h"
#include "engine/solver/solver.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <set>

using namespace sowstone;
using namespace sowstone::test;

/// Both players choose a pit in secret, and sow at the same time.
class TogetherTest : public QObject {
    Q_OBJECT

    static constexpr auto malaysian = "congkak:lap=on,opening=together";
    static constexpr auto small = "congkak:opening=together,pits=3";

private slots:
    void theFirstChoiceMovesNoStone()
    {
        QCOMPARE(after(malaysian, {}, "C"), "7-7-7-7-7-7-7-7-7-7-7-7-7-7-0-0-N-bC");
        QVERIFY(summaryOf(gameOf(malaysian, {}, "C"), 0).isSecret);
        QVERIFY(pitsOfLastTurn(gameOf(malaysian, {}, "C"), {}).empty());
    }

    void twoHandsSowInStep_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QString>("expected");
        QTest::newRow("both end at home, and choose again")
            << "3-1-1-1-2-1-0-0-S-b" << "Ab" << "0-2-2-1-0-2-1-1-S-b";
        QTest::newRow("the one at home goes on") << "1-0-2-0-0-1-0-0-S-b" << "Cc" << "1-0-0-1-0-0-1-1-N";
        QTest::newRow("whoever stopped first moves") << "2-0-0-0-0-2-0-0-N-b" << "cA" << "1-1-1-0-0-0-0-1-S";
        QTest::newRow("both stop at once") << "1-0-0-0-1-0-0-0-S-b" << "Ab" << "0-1-0-0-0-1-0-0-S-b";
        QTest::newRow("neither takes the other's last stone")
            << "1-0-2-1-0-2-0-0-S-b" << "Aa" << "0-1-2-0-1-2-0-0-S-b";
    }

    void twoHandsSowInStep()
    {
        QFETCH(QString, before);
        QFETCH(QString, moves);
        QFETCH(QString, expected);
        QCOMPARE(after(small, before, moves), expected);
    }

    void itDoesNotMatterWhoChoosesFirstOrWhoIsSouth()
    {
        const Rules rules = rulesOf(malaysian);
        detail::Random random(1);
        for (int round = 0; round < 300; ++round) {
            Position start = rules.start();
            for (const Cell cell : start.shape.cells()) {
                start.set(cell, cell.isStore() ? 0 : 1 + random.below(8));
            }
            const Cell south = Cell::pit(Side::South, random.below(7));
            const Cell north = Cell::pit(Side::North, random.below(7));
            const auto reached = [&rules](const Position& from, Cell first, Cell second) {
                Position end = play(rules, play(rules, rules.openedBy(from, first.side()), first), second);
                end.mover = end.together || end.isOver() ? Side::South : end.mover;
                return end;
            };
            const Position one = reached(start, south, north);
            QCOMPARE(toQString(reached(start, north, south)), toQString(one));
            Position turned = reached(start.turnedRound(), Cell::pit(Side::South, north.index()),
                                      Cell::pit(Side::North, south.index()))
                                  .turnedRound();
            turned.mover = turned.together || turned.isOver() ? Side::South : turned.mover;
            QCOMPARE(toQString(turned), toQString(one));
        }
    }

    void aLaterRoundIsOpenedAsTheRulesSay()
    {
        const QString won = "0-0-1-0-0-0-8-3-S-r1S";
        const QString drawn = "0-0-1-0-0-0-5-6-S-r1S";
        const QString rules = "congkak:opening=together,pits=3,rounds=2,stones=2,opener=";
        QCOMPARE(after(rules + "winner", won, "C"), "2-2-2-C-C-2-3-1-S-r2S");
        QCOMPARE(after(rules + "loser", won, "C"), "2-2-2-C-C-2-3-1-N-r2N");
        QCOMPARE(after(rules + "both", won, "C"), "2-2-2-C-C-2-3-1-N-r2N-b");
        QCOMPARE(after(rules + "winner", drawn, "C"), "2-2-2-2-2-2-0-0-N-r2N-b");
    }

    void theComputerDoesNotLookAtTheSecret()
    {
        for (const int level : {1, 3, 6}) {
            std::set<QString> answers;
            for (const Move& secret : gameOf(small).legalMoves()) {
                const Thought thought = think(gameOf(small, {}, toQString(secret)), {.strength = level});
                answers.insert(toQString(thought.move.value()) + QString::number(thought.score));
                QVERIFY(!thought.proven);
            }
            QCOMPARE(answers.size(), 1U);
        }
    }

    void aMatrixGameIsMixedAsTheoryHasIt()
    {
        // Rock, paper and scissors, where rock wins double, and a fourth choice that always loses.
        const detail::Equilibrium mix =
            detail::solveMatrixGame({{0, -1, 2}, {1, 0, -1}, {-2, 1, 0}, {-3, -3, -3}});
        const std::array expected{0.25, 0.5, 0.25, 0.0};
        for (std::size_t row = 0; row < expected.size(); ++row) {
            QVERIFY(std::abs(mix.chances[row] - expected.at(row)) < 0.02);
            QVERIFY(std::abs(mix.values[row] - (row < 3 ? 0 : -3)) < 0.02);
        }
    }

    void theSolverClaimsNoMargin()
    {
        QCOMPARE(Solver(rulesOf(small)).solve(gameOf(small)).error().reason, Unsolved::Reason::BothChoose);
    }
};

SOWSTONE_SUITE(together, TogetherTest)
#include "together_test.moc"
