#include "engine/solver/solver.h"
#include "tests/engine/solver/scattered.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <map>

using namespace sowstone;
using namespace sowstone::test;

class SolverTest : public QObject {
    Q_OBJECT

    static constexpr std::size_t little = SolverOptions::leastMemory;

    /// Plain alpha-beta over `Game`, which shares nothing with the solver.
    static int plainMargin(Game& game, int least = -maxStones, int most = maxStones)
    {
        if (game.isOver()) {
            return game.position().margin(game.position().toMove());
        }
        for (const Move& move : game.legalMoves()) {
            least = least < most ? std::max(least, plainMarginOf(game, move, least, most)) : least;
        }
        return least;
    }

    static int plainMarginOf(Game& game, const Move& move, int least = -maxStones, int most = maxStones)
    {
        const Side mover = game.position().toMove();
        std::ignore = game.play(move);
        const int margin = game.position().toMove() == mover ? plainMargin(game, least, most)
                                                             : -plainMargin(game, -most, -least);
        game.undo();
        return margin;
    }

    static void compareRows(const QString& file, int mostStones, const SolverOptions& options)
    {
        std::map<QString, Solver> solvers;
        int compared = 0;
        for (const QStringList& row : readTable(dataFile(file))) {
            if (const Game game = gameOf(row[0], row[1]); game.position().stonesInPlay() <= mostStones) {
                Solver& solver = solvers.try_emplace(row[0], game.rules(), options).first->second;
                QVERIFY2(solver.solve(game)->margin == row[2].toInt(), qPrintable(row.join(' ')));
                ++compared;
            }
        }
        QVERIFY(compared >= 100);
    }

private slots:
    void smallPositionsAgreeWithTheReference() { compareRows("endgames.tsv", maxStones, {}); }
    void kalahAgreesWithOtherSolvers() { compareRows("kalah-solved.tsv", 28, {.memory = 4 * little}); }
    void threadsInATinyTableFindTheSameValues()
    {
        compareRows("kalah-solved.tsv", 26, {.threads = 4, .memory = little, .useEndgames = false});
        compareRows("endgames.tsv", maxStones, {.threads = 4, .memory = little});
    }

    void everyOpeningMoveWithThreeStonesAgrees()
    {
        for (const QStringList& row : readTable(dataFile("openings.tsv")).first(2)) {
            const Game game = gameOf(row[0]);
            QStringList found{row[0]};
            const auto solutions = Solver(game.rules(), {.threads = 2, .useBook = false}).solveEachMove(game);
            for (const Solution& solution : *solutions) {
                found.append(QString::number(solution.margin));
            }
            QCOMPARE(found, row);
        }
    }

    void marginsAndMovesAgreeWithAPlainSearch_data()
    {
        QTest::addColumn<int>("stones");
        for (const char* rules : {"kalah", "kalah:capture=empty", "avalanche", "ayo", "kalah:pits=4",
                                  "ayo:pits=3", "avalanche:leftovers=emptier", "congkak:pits=4", "mangala"}) {
            QTest::newRow(rules) << 8;
        }
        for (const char* rules : {"oware:pits=2", "oware:grand-slam=forbidden,pits=2", "toguz:pits=2"}) {
            QTest::newRow(rules) << 7;
        }
        QTest::newRow("oware:pits=3") << 4;
        QTest::newRow("toguz:pits=3") << 5;
    }

    /// Along whole games with one solver, so that repetitions and what it remembers both count.
    void marginsAndMovesAgreeWithAPlainSearch()
    {
        QFETCH(int, stones);
        const Rules rules = rulesOf(QTest::currentDataTag());
        Solver solver(rules, {.memory = little});
        std::mt19937 random(3);
        for (int round = 0; round < 12; ++round) {
            Game game(rules, scattered(rules, stones, random));
            while (!game.isOver()) {
                const Solution best = solver.solve(game).value();
                QCOMPARE(best.margin, plainMargin(game));
                QCOMPARE(plainMarginOf(game, *best.move), best.margin);
                const std::vector<Solution> each = solver.solveEachMove(game).value();
                QCOMPARE(std::ssize(each), game.legalMoves().size());
                const Solution& chosen = each[random() % each.size()];
                QCOMPARE(plainMarginOf(game, *chosen.move), chosen.margin);
                QVERIFY(game.play(*chosen.move));
            }
        }
    }

    void aHeapTooLargeForAKeyIsSolvedAllTheSame()
    {
        // The same game under rules that the packed board does not take: the general search.
        const Rules unpacked = ownRules(R"(like="kalah",lift.last-resort=255)");
        for (const char* text : {"0-0-0-0-1-1-33-0-0-0-0-0-0-0-S", "0-1-0-0-0-1-0-0-0-1-0-32-5-9-N"}) {
            const Game game = gameOf("kalah", text);
            QCOMPARE(Solver(game.rules()).solve(game)->margin,
                     Solver(unpacked).solve(Game(unpacked, game.position()))->margin);
        }
        const Game heap = gameOf("kalah", "0-0-0-0-0-1-0-0-254-0-0-0-0-0-S");
        QCOMPARE(Solver(heap.rules()).solve(heap)->margin, -253);
    }

    void aFinishedGameHasAMarginAndNoMove()
    {
        const Game game = gameOf("kalah", "0-0-0-0-0-0-1-1-0-0-0-0-30-16-S");
        Solver solver(game.rules());
        QCOMPARE(solver.solve(game)->margin, 12);
        QVERIFY(!solver.solve(game)->move);
        QVERIFY(solver.solveEachMove(game)->empty());
    }

    void eachLimitEndsASearchAndNamesItself()
    {
        for (const char* rules : {"kalah:stones=6", "congkak:stones=12,pits=9", "oware"}) {
            const Game game = gameOf(rules);
            Solver solver(game.rules(), {.threads = 3, .memory = 4 * little});
            QCOMPARE(solver.solve(game, {.nodes = 20000}).error().reason, Unsolved::Reason::OutOfNodes);
            const auto soon = std::chrono::steady_clock::now() + std::chrono::milliseconds(20);
            QCOMPARE(solver.solve(game, {.deadline = soon}).error().reason, Unsolved::Reason::OutOfTime);

            std::stop_source source;
            const auto stopped =
                solver.solve(game, {.stop = source.get_token(),
                                    .onProgress = [&](const SolveProgress&) { source.request_stop(); }});
            QCOMPARE(stopped.error().reason, Unsolved::Reason::Stopped);
            QVERIFY(stopped.error().known.atLeast < stopped.error().known.atMost);
        }
    }

    void callsThatAreCutShortAddUpAndTellTheTruth()
    {
        const Game game = gameOf("kalah:stones=3");
        Solver solver(game.rules(), {.memory = 8 * little, .useBook = false});
        int calls = 1;
        auto solution = solver.solve(game, {.nodes = 100000});
        for (; !solution && calls < 100; ++calls) {
            QVERIFY(solution.error().known.atLeast <= 2 && solution.error().known.atMost >= 2);
            solution = solver.solve(game, {.nodes = 100000});
        }
        QVERIFY(calls > 1 && solution);
        QCOMPARE(solution->margin, 2);
        QCOMPARE(solution->move, pitOf('E'));
    }

    void itRemembersUntilItIsToldToForget()
    {
        const Game game = gameOf("kalah:stones=2");
        Solver solver(game.rules(), {.useEndgames = false});
        const std::uint64_t first = solver.solve(game)->nodes;
        QCOMPARE(Solver(game.rules(), {.useEndgames = false}).solve(game)->nodes, first);
        QVERIFY(solver.solve(game)->nodes < first / 10);
        solver.forget();
        QVERIFY(solver.solve(game)->nodes > first / 2);
    }
};

SOWSTONE_SUITE(solver, SolverTest)
#include "solver_test.moc"
