#include "engine/coach/analyst.h"
#include "engine/search/engine.h"
#include "engine/search/think.h"
#include "tests/support/fixtures.h"
#include "tests/support/peak_memory.h"
#include "tests/support/suite.h"

using namespace sowstone;
using namespace sowstone::test;
using namespace std::chrono_literals;

class EngineTest : public QObject {
    Q_OBJECT

private slots:
    void theBookAnswersHoweverShortTheTime()
    {
        const Game game;
        const Answer answer = Engine({game.rules()}).go(game, fullStrength(game, 0ms));
        QVERIFY(answer.proven && answer.fromBook);
        QCOMPARE(toQString(answer.moves.front().move), "C");
    }

    void withNoTimeItDoesNextToNoWork()
    {
        for (const Game& game : {gameOf("ayo"), gameOf("kalah:stones=2"), gameOf("toguz")}) {
            const Answer answer = Engine({game.rules()}).go(game, fullStrength(game, {}, 0ms));
            QVERIFY(validateMove(game.rules(), game.position(), answer.moves.at(0).move));
            QVERIFY(answer.nodes <= 1024);
        }
    }

    void aProofListsTheMovesWithinTheTolerance()
    {
        const Game game = gameOf("kalah:stones=3");
        const Answer answer =
            Engine({game.rules()}).go(game, {.proofTime = 10min, .search = {.nodes = 0, .tolerance = 200}});
        QVERIFY(answer.proven);
        QCOMPARE(answer.moves.size(), 2U);
        QCOMPARE(toQString(answer.moves[0].move), "E");
        QCOMPARE(answer.moves[1].score, 0);
    }

    void theSecondSearchReportsNoDepthTwice()
    {
        const Game game = gameOf("kalah:stones=6");
        QList<int> depths;
        const auto note = [&depths](const SearchResult& soFar) { depths << soFar.depth; };
        std::ignore =
            Engine({game.rules()})
                .go(game,
                    {.nodesBeforeProof = 600, .proofTime = 0ms, .search = {.depth = 8, .onProgress = note}});
        QCOMPARE(depths, (QList{1, 2, 3, 4, 5, 6, 7, 8}));
    }

    void forgettingIsAsGoodAsANewTable()
    {
        const Game game = gameOf("oware");
        const Limits limits{.search = {.depth = 10}};
        Engine engine({game.rules()});
        const std::uint64_t fresh = engine.go(game, limits).nodes;
        QVERIFY(engine.go(game, limits).nodes < fresh);
        engine.forget();
        QCOMPARE(engine.go(game, limits).nodes, fresh);
    }

    void withoutTablesMemoryIsModestAndAllGivenBack()
    {
#if !defined(Q_OS_LINUX) || defined(__SANITIZE_THREAD__) || defined(__SANITIZE_ADDRESS__) ||                   \
    __has_feature(address_sanitizer)
        QSKIP("This reads the memory from /proc, which a sanitizer inflates");
#endif
        const auto mebibytes = [] {
            return static_cast<int>(residentBytes(QCoreApplication::applicationPid()) >> 20U);
        };
        // Hard enough that the solver's table grows to its full size.
        const Game game = gameOf("kalah:stones=3", {}, "B");
        const int before = mebibytes();
        // An allocator that keeps freed memory starts to do so after the first time.
        for (int round = 0; round < 2; ++round) {
            {
                Analyst analyst(game.rules());
                QVERIFY(analyst.valueMoves(game, {.searchNodes = 100'000, .proofTime = 10min}).front().proven);
                QVERIFY(mebibytes() - before >= 64 && mebibytes() - before <= 76);
            }
            {
                Thinker thinker;
                QVERIFY(thinker.thinkFor(game, 10min).proven);
                QVERIFY(mebibytes() - before >= 64 && mebibytes() - before <= 76);
            }
            QVERIFY(mebibytes() - before <= 4);
        }
    }
};

SOWSTONE_SUITE(engine, EngineTest)
#include "engine_test.moc"
