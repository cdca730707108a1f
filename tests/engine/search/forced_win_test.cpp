#include "engine/coach/analyst.h"
#include "engine/search/random.h"
#include "engine/search/think.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

using namespace sowstone;
using namespace sowstone::test;
using namespace std::chrono_literals;

class ForcedWinTest : public QObject {
    Q_OBJECT

    /// Whether `side` wins within so many moves, whatever the other does.
    static bool winsWithin(Game& game, Side side, int moves)
    {
        if (game.isOver() || moves == 0) {
            return game.position().result == winFor(side);
        }
        const auto wins = [&](const Move& move) {
            std::ignore = game.play(move);
            const bool won = winsWithin(game, side, moves - 1);
            game.undo();
            return won;
        };
        const std::vector<Move> legal = game.legalMoves();
        return game.position().toMove() == side ? std::ranges::any_of(legal, wins)
                                                : std::ranges::all_of(legal, wins);
    }

private slots:
    void theTopLevelProvesAShortWinInBaoAndTakesTheShortestWay()
    {
        Game game = gameOf("bao", "0-7-1-1-0-5-4-3-2-2-1-0-0-0-1-1-2-1-1-1-6-1-0-0-0-0-0-1-1-1-4-0-8-9-N");
        const Thought plain = think(game, {.kind = Cpu::Kind::Depth, .strength = 8});
        QVERIFY(plain.proven);
        const Thought top = Thinker().thinkFor(game, 1h);
        QVERIFY(top.proven && top.forcesWin);
        QCOMPARE(top.score, 64 * scorePerStone);
        QVERIFY(game.play(*top.move));
        QVERIFY(winsWithin(game, Side::North, plain.depth - 1));
    }

    void aLongerWinIsPlayedIfItIsLargerAndAsSure()
    {
        // The quickest win is by two stones.
        const Game game = gameOf("pallanguzhi", "10-0-0-10-0-1-C-10-10-3-10-2-10-10-7-1-N-r3S");
        const auto best = Analyst(game.rules()).bestMove(game, {200'000, {}});
        QVERIFY(best.forcesWin);
        QCOMPARE(best.score, 8 * scorePerStone);
    }

    void everyWinInThreeMovesIsFoundWithTheLeastEffortAndEveryClaimHolds()
    {
        detail::Random random(1);
        for (const char* rules :
             {"bao", "omweso", "bao-kujifunza", "oware", "toguz", "ouril", "songo", "ayoayo", "bestemshe"}) {
            int wins = 0;
            while (wins < 12) {
                Game game = gameOf(rules);
                while (!game.isOver()) {
                    std::ignore = game.play(random.oneOf(game.legalMoves()));
                }
                Analyst analyst(game.rules());
                for (int back = 0; back < 8 && game.undo(); ++back) {
                    Game before = game.upTo(game.ply());
                    const Side mover = before.position().toMove();
                    const bool isWon = winsWithin(before, mover, 3);
                    const MoveValue best = analyst.bestMove(before, {200, {}});
                    QVERIFY2(!isWon || best.forcesWin || (best.proven && best.score > 0),
                             qPrintable(toQString(before.position())));
                    wins += isWon ? 1 : 0;
                    // Against good play or bad, it goes on to win.
                    while (best.forcesWin && !before.isOver()) {
                        const bool thinks = before.position().toMove() == mover || back % 2 == 0;
                        QVERIFY(before.play(thinks ? analyst.bestMove(before, {3000, {}}).move
                                                   : random.oneOf(before.legalMoves())));
                    }
                    QVERIFY2(!best.forcesWin || before.position().result == winFor(mover),
                             qPrintable(toQString(game.position())));
                }
            }
        }
    }

    void noEstimateLooksLikeAWin()
    {
        const Game game =
            gameOf("bao-kujifunza", "4-4-4-4-4-4-4-4-3-3-3-3-3-3-3-3-2-0-0-0-0-0-0-0-0-0-2-0-2-0-2-0-0-0-S");
        const int score = Evaluation::fitted(game.rules())(game.position());
        QVERIFY(score > 0 && score <= 48 * scorePerStone);
    }
};

SOWSTONE_SUITE(forced_win, ForcedWinTest)
#include "forced_win_test.moc"
