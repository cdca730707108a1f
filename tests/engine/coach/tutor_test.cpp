#include "engine/coach/tutor.h"
#include "engine/game/move_summary.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QTest>

#include <random>

using namespace sowstone;
using namespace sowstone::test;

class TutorTest : public QObject {
    Q_OBJECT

    static Tip tipAfter(const QString& moves, std::span<const std::size_t> hinted = {})
    {
        return tipFor(gameOf("kalah", {}, moves), Side::South, hinted);
    }

private slots:
    void itNudgesThenShowsThenHoldsItsTongue()
    {
        QCOMPARE(tipAfter("").kind, Tip::Kind::Nudge);
        QCOMPARE(tipAfter("").idea, Tip::Idea::ExtraTurn);
        QCOMPARE(tipAfter("").move.value().pit, pitOf('C'));
        QCOMPARE(tipAfter("A a").kind, Tip::Kind::Show);
        QVERIFY(previewOf(gameOf("kalah", {}, "A a"), tipAfter("A a").move.value()).extraTurn);
        const Tip ignored = tipAfter("A a F a");
        QVERIFY(ignored.kind == Tip::Kind::None || ignored.idea != Tip::Idea::ExtraTurn);
    }

    void findingItAfterANudgeIsPraisedUnlessAHintFoundIt()
    {
        QCOMPARE(tipAfter("C").kind, Tip::Kind::Found);
        QCOMPARE(tipAfter("C", std::array<std::size_t, 1>{0}).kind, Tip::Kind::None);
    }

    void anIdeaThatIsFoundWithNothingSaidGetsItsOwnPraise()
    {
        // F, and then E, end in the store.
        const auto after = [](const char* moves) {
            return tipFor(gameOf("kalah", "9-0-0-0-2-1-0-0-0-0-0-9-0-0-S", moves), Side::South);
        };
        QCOMPARE(after("F").kind, Tip::Kind::Found);
        QCOMPARE(after("F E").kind, Tip::Kind::Unaided);
    }

    void itNeverSaysTheSameTwiceRunningAndShowsOnlyWhatIsTrue()
    {
        std::mt19937 random(1);
        int shown = 0;
        for (const char* name : {"kalah", "oware", "congkak", "toguz", "bao", "oanquan"}) {
            for (int round = 0; round < 4; ++round) {
                Tip before;
                for (Game game = gameOf(name); !game.isOver() && game.ply() < 60;) {
                    if (game.position().toMove() == Side::South) {
                        const Tip tip = tipFor(game, Side::South);
                        QVERIFY(tip.kind == Tip::Kind::None || tip.kind != before.kind ||
                                tip.idea != before.idea);
                        if (tip.move && tip.idea == Tip::Idea::Capture) {
                            QCOMPARE(previewOf(game, *tip.move).captured, tip.stones);
                            ++shown;
                        }
                        before = tip;
                    }
                    const std::vector<Move> moves = game.legalMoves();
                    QVERIFY(game.play(moves[random() % moves.size()]).has_value());
                }
            }
        }
        QVERIFY(shown > 10);
    }
};

SOWSTONE_SUITE(tutor, TutorTest)
#include "tutor_test.moc"
