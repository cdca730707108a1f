#include "app/support/application.h"
#include "engine/search/engine.h"
#include "engine/search/random.h"
#include "engine/solver/endgames.h"
#include "engine/solver/endings.h"
#include "tests/support/cli_process.h"
#include "tests/support/fixtures.h"
#include "tests/support/random_rules.h"
#include "tests/support/suite.h"
#include "tests/support/user_folders.h"

using namespace sowstone;
using namespace sowstone::test;

class GeneralTablesTest : public QObject {
    Q_OBJECT

    static detail::GeneralLayers built(const detail::GeneralIndex& index, int stones)
    {
        detail::GeneralEndings endings({}, detail::GeneralLayers(index));
        endings.build(stones, [] {});
        return endings.layers();
    }

    /// With so many stones on the marks of `frame`, and the others in the stores. It may be over.
    static Game ending(const Rules& rules, Position frame, int stones, detail::Random& random)
    {
        const int total = rules.start().totalStones();
        std::vector<Cell> pits = frame.shape.cells();
        std::erase_if(pits, [&frame](Cell cell) {
            return cell.isStore() || frame.has(cell, Mark::Closed) || frame.has(cell, Mark::Tuzdyk);
        });
        frame.cells = {};
        frame.swapOpen = false;
        frame.round = static_cast<std::uint8_t>(rules.rounds().count);
        frame.mover = random.below(2) == 0 ? Side::South : Side::North;
        for (int stone = 0; stone < stones; ++stone) {
            frame.add(random.oneOf(pits), 1);
        }
        const int banked = std::max(total - stones, 0);
        const int south = std::clamp((banked / 2) + random.below(stones + 1) - (stones / 2), 0, banked);
        frame.setStore(Side::South, south);
        frame.setStore(Side::North, banked - south);
        return {rules, frame};
    }

    static Position plainFrameOf(const Rules& rules)
    {
        Position frame = rules.start();
        frame.marks = {};
        frame.openingMove = 0;
        return frame;
    }

    /// One side follows the tables once it has made a few moves of its own, and the other plays anything.
    static void checkPromise(Game game, const detail::GeneralLayers& layers, detail::Random& random)
    {
        for (int moves = random.below(4); moves > 0 && !game.isOver(); --moves) {
            std::ignore = game.play(random.oneOf(game.legalMoves()));
        }
        const auto promised = detail::verdictOn(game, layers);
        const Side side = game.position().toMove();
        while (promised && !game.isOver()) {
            const auto verdict =
                game.position().toMove() == side ? detail::verdictOn(game, layers) : std::nullopt;
            QVERIFY(game.play(verdict ? verdict->move : random.oneOf(game.legalMoves())));
        }
        QVERIFY2(!promised ||
                     detail::Margins(game.rules()).final(game.position(), side) >= promised->margins.least,
                 qPrintable(toQString(game.rules()) + ' ' + toQString(game.start()) + ' ' + movesOf(game)));
    }

    struct Tally {
        int compared = 0;
        int exact = 0;
    };

    static void compareWithSearch(const Rules& rules, const Position& frame, int stones, int samples,
                                  detail::Random& random, Tally& tally)
    {
        const detail::GeneralLayers layers = built(detail::GeneralIndex(rules, frame), stones);
        Solver solver(rules, {.memory = SolverOptions::leastMemory, .useEndgames = false});
        for (int sample = 0; sample < samples && !QTest::currentTestFailed(); ++sample) {
            const Game game = ending(rules, frame, 1 + random.below(stones), random);
            if (game.isOver()) {
                continue;
            }
            checkPromise(game, layers, random);
            const auto [least, most] = layers.marginsOf(game.position());
            const auto solution = solver.solve(game, {.nodes = 3000});
            const SolveProgress known =
                solution ? SolveProgress{solution->margin, solution->margin} : solution.error().known;
            QVERIFY2(least <= known.atMost && known.atLeast <= most,
                     qPrintable(toQString(rules) + ' ' + toQString(game.position())));
            tally.compared += solution ? 1 : 0;
            tally.exact += solution && least == most ? 1 : 0;
        }
    }

    UserFolders m_folders;

private slots:
    void positionsAreNumberedInTheOrderInWhichTheyAreVisited()
    {
        for (const char* rules : {"bestemshe", "kalah:pits=1", "songo"}) {
            const detail::GeneralIndex index(rulesOf(rules));
            std::uint32_t next = 0;
            index.forEachPosition(5, [&](const Position& position) {
                QCOMPARE(position.stonesInPlay(), 5);
                QCOMPARE(index.indexOf(position.turnedRound()), next);
                QCOMPARE(index.indexOf(position), next++);
            });
            QCOMPARE(next, index.positionCount(5));
        }
    }

    void theTablesAgreeWithPlainSearchAndKeepTheirPromises()
    {
        detail::Random random(1);
        for (const char* name : {"bestemshe", "ouril", "ayoayo", "namnam", "pallanguzhi", "congkak",
                                 "kalah:pits=4", "oware:pits=3,stones=3"}) {
            Tally tally;
            const Rules rules = rulesOf(name);
            compareWithSearch(rules, plainFrameOf(rules), 6, 80, random, tally);
            QVERIFY2(tally.compared >= 10, name);
        }
    }

    void theyDoSoUnderAnyRulesOnTwoRows()
    {
        detail::Random random(2);
        Tally tally;
        for (int drawn = 0; drawn < 250 && !QTest::currentTestFailed(); ++drawn) {
            if (const Rules rules = randomRules(random); hasEndgames(rules) && rules.board().pits <= 7) {
                compareWithSearch(rules, plainFrameOf(rules), 4, 12, random, tally);
            }
        }
        QCOMPARE_GT(tally.exact, 200);
    }

    void theyDoSoWithMarks()
    {
        detail::Random random(3);
        for (const auto& [rules, position] : {std::pair("toguz:pits=4,stones=4", "1-X-1-0-0-1-X-1-14-14-S"),
                                              {"namnam", "0-0-1-1-0-3-1-0-0-0-0-2-28-12-N-r2N-o9"}}) {
            Tally tally;
            compareWithSearch(rulesOf(rules), gameOf(rules, position).position(), 6, 80, random, tally);
            QVERIFY2(tally.compared >= 10, rules);
        }
    }

    void nearlyEveryEndingOfBestemsheHasAProvenResult()
    {
        const Rules rules = rulesOf("bestemshe");
        QVERIFY(buildEndgames(tablesFolder(), rules, 10));
        QVERIFY(endgamesReady(tablesFolder(), rules, 10) &&
                !endgamesReady(tablesFolder(), rulesOf("ouril"), 1));
        Solver solver(rules, {.tablesFolder = tablesFolder()});
        Engine engine({.rules = rules, .tablesFolder = tablesFolder()});
        detail::Random random(4);
        int proven = 0;
        for (int sample = 0; sample < 100; ++sample) {
            const Game game = ending(rules, plainFrameOf(rules), 10, random);
            const auto known = solver.solveResult(game, {.nodes = 1000});
            proven += known ? 1 : 0;
            if (known && known->result(rules) == 1 && !game.isOver()) {
                const Answer answer = engine.go(game, {.search = {.nodes = 100}, .seeksForcedWin = true});
                QVERIFY(answer.proven || answer.moves.front().forcesWin);
            }
        }
        QCOMPARE_GE(proven, 90);
    }

    void theCommandsServeEveryGameOnTwoRows()
    {
        for (const char* rules : {"ouril", "songo", "namnam", "pallanguzhi", "ayoayo", "congkak", "toguz"}) {
            QCOMPARE(runCli({"endgames", "--rules", rules, "--stones", "3"}).status, 0);
        }
        QVERIFY(runCli({"endgames", "--rules", "bao", "--stones", "3"}).err.contains("two rows"));

        const QStringList bestemshe{"solve", "--rules", "bestemshe", "--position",
                                    "2-1-1-0-0-1-2-1-0-0-22-20-S"};
        const QStringList result = runCli(bestemshe + QStringList{"--result"}).lines().value(0).split(' ');
        QVERIFY(QStringList({"win", "draw", "loss"}).contains(result.value(0)) && result.size() == 2);

        const QStringList round{"solve", "--rules", "pallanguzhi", "--position",
                                "0-0-0-0-0-1-1-0-0-1-0-0-1-0-47-33-S-r2N"};
        QVERIFY(runCli(round).err.contains("--round"));
        QCOMPARE(runCli(round + QStringList{"--round"}).status, 0);
    }
};

SOWSTONE_SUITE(general_tables, GeneralTablesTest)
#include "general_tables_test.moc"
