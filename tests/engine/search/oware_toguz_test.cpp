#include "engine/eval/model.h"
#include "engine/eval/oware_toguz_forecaster.h"
#include "engine/knowledge/oware_toguz_book.h"
#include "engine/search/engine.h"
#include "engine/search/random.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

using namespace sowstone;
using namespace sowstone::detail;
using namespace sowstone::test;
using namespace std::chrono_literals;

class OwareToguzTest : public QObject {
    Q_OBJECT

    /// Random games of Oware and Toguz, with every number of stones.
    static void forEachGame(int count, const auto& visit)
    {
        Random random(1);
        for (int round = 0; round < count && !QTest::currentTestFailed(); ++round) {
            const Rules rules = rulesOf((round % 2 == 0 ? "oware:stones=" : "toguz:stones=") +
                                        QString::number(1 + (round / 2 % 12)));
            Game game(rules);
            while (!game.isOver()) {
                std::ignore = game.play(random.oneOf(game.legalMoves()));
            }
            withConstant(*owareToguzGameOf(rules), [&](auto kind) { visit(kind, game); });
        }
    }

private slots:
    void everyMoveAgreesWithTheRules()
    {
        forEachGame(480, [](auto kind, const Game& game) {
            using Board = OwareToguzBoard<kind()>;
            for (const Position& position : game.earlier()) {
                const Board board = Board::of(position);
                unsigned pits = 0;
                for (const Move& move : legalMoves(game.rules(), position)) {
                    pits |= 1U << move.pit.index();
                    QVERIFY2(board.after(move.pit.index()) == Board::of(play(game.rules(), position, move)),
                             qPrintable(toQString(position)));
                }
                QVERIFY2(board.legalPits() == pits, qPrintable(toQString(position)));
            }
        });
    }

    void updatedSumsAndEveryProcessorGiveTheForecastOfAFreshStart()
    {
        forEachGame(48, [](auto kind, const Game& game) {
            const Network& network = Model::builtIn(game.rules())->network();
            OwareToguzForecaster<kind()> kept(network);
            for (const Position& position : game.earlier()) {
                for (const Move& move : legalMoves(game.rules(), position)) {
                    const auto board = OwareToguzBoard<kind()>::of(position).after(move.pit.index());
                    QVERIFY(kept(board) == OwareToguzForecaster<kind()>(network, Instructions::Plain)(board));
                }
            }
        });
    }

    void aLargePileIsKnownByWhereItLands()
    {
        const auto inputsWith = [](int pile) {
            Position position = rulesOf("toguz:stones=1").start();
            position.set(Cell::pit(Side::South, 4), pile);
            return OwareToguzInputs<OwareToguzGame::Toguz>::of(
                OwareToguzBoard<OwareToguzGame::Toguz>::of(position))[4];
        };
        QVERIFY(inputsWith(20) != inputsWith(22) && inputsWith(60) != inputsWith(62));
        QCOMPARE(inputsWith(60), inputsWith(78));
    }

    void playingForTheResultProvesTheSameMargins()
    {
        int proven = 0;
        forEachGame(48, [&](auto /*kind*/, const Game& whole) {
            const Game game = whole.upTo(whole.ply() - std::min<std::size_t>(whole.ply(), 3));
            const SearchResult forMargin = Searcher(game.rules()).search(game, {.nodes = 5000});
            const SearchResult forResult =
                Searcher(game.rules()).search(game, {.nodes = 5000, .forResult = true});
            if (forMargin.proven && forResult.proven) {
                QCOMPARE(forResult.moves.front().score, forMargin.moves.front().score);
                ++proven;
            }
        });
        QCOMPARE_GE(proven, 5);
    }

    void playingForTheResultChoosesOtherMovesButReportsMargins()
    {
        int differing = 0;
        int gap = 0;
        Game game(rulesOf("toguz"));
        for (Random random(2); !game.isOver(); std::ignore = game.play(random.oneOf(game.legalMoves()))) {
            const auto best = [&](bool forResult) {
                return Searcher(game.rules(), 1 << 16)
                    .search(game, {.nodes = 2000, .forResult = forResult})
                    .moves.front();
            };
            differing += best(true).move != best(false).move ? 1 : 0;
            gap += std::abs(best(true).score - best(false).score);
        }
        QCOMPARE_GT(differing, 0);
        QCOMPARE_LT(gap / static_cast<int>(game.ply()), 4 * scorePerStone);
    }

    void theBookAnswersForEitherSideUnlessThereIsTimeToSeeFurther()
    {
        for (const char* name : {"oware", "toguz"}) {
            const Rules rules = rulesOf(name);
            Engine engine({.rules = rules});
            const Game south(rules);
            const Game north(rules, rules.start(Side::North));
            const Answer answer = engine.go(south, fullStrength(south));
            QVERIFY(answer.fromBook && !answer.proven);
            QCOMPARE(engine.go(north, fullStrength(north)).moves.front().move.pit,
                     Cell::pit(Side::North, answer.moves.front().move.pit.index()));
            for (const Move& opening : south.legalMoves()) {
                QVERIFY(OwareToguzBook::builtInFor(Game(rules, play(rules, rules.start(), opening)), 1s));
            }
            QVERIFY(!OwareToguzBook::builtInFor(south, 1min));
        }
        QVERIFY(!OwareToguzBook::builtInFor(gameOf("oware:grand-slam=forbidden"), 1s));
    }

    void aBookWithAnImpossibleLineIsNotUsed()
    {
        const Rules rules = rulesOf("oware");
        const std::string sound = "0-4-4-4-4-4-4-4-4-4-4-4-4-0-S 25 B\n";
        QCOMPARE(OwareToguzBook::fromText(rules, sound)->toText(), sound);
        for (const char* text :
             {"0-4-4-4-4-4-4-4-4-4-4-4-4-0-S 25 A", "0-4-4-4-4-4-4-4-4-4-4-4-4-0-S B", "4-4-S 25 B"}) {
            QVERIFY2(!OwareToguzBook::fromText(rules, text), text);
        }
    }
};

SOWSTONE_SUITE(oware_toguz, OwareToguzTest)
#include "oware_toguz_test.moc"
