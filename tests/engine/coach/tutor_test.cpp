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

    /// As if no move had any fault.
    static Tip tipIn(const Game& game, std::span<const std::size_t> hinted = {})
    {
        SoundMoves all;
        for (std::size_t ply = 0; ply <= game.ply(); ++ply) {
            all[ply] = legalMoves(game.rules(), game.positionAt(ply));
        }
        return tipFor(game, Side::South, all, hinted);
    }

    static Tip tipAfter(const QString& moves, std::span<const std::size_t> hinted = {})
    {
        return tipIn(gameOf("kalah", {}, moves), hinted);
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
            return tipIn(gameOf("kalah", "9-0-0-0-2-1-0-0-0-0-0-9-0-0-S", moves));
        };
        QCOMPARE(after("F").kind, Tip::Kind::Found);
        QCOMPARE(after("F E").kind, Tip::Kind::Unaided);
    }

    void aCaptureThatLosesMoreIsNeitherTaughtNorPraised()
    {
        // A captures two stones but only draws, since it leaves those in E to be captured. E wins.
        const char* const start = "1-0-0-3-6-0-1-0-0-0-1-2-18-16-S";
        const Game game = gameOf("kalah", start);
        const SoundMoves sound{{0, soundMoves(game)}};
        QCOMPARE(tipIn(game).move.value().pit, pitOf('A'));
        QCOMPARE(tipFor(game, Side::South, sound).move.value().pit, pitOf('E'));
        QCOMPARE(tipIn(gameOf("kalah", start, "A")).kind, Tip::Kind::Found);
        QCOMPARE(tipFor(gameOf("kalah", start, "A"), Side::South, sound).kind, Tip::Kind::None);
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
                        const Tip tip = tipIn(game);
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
