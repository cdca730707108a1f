// Holds the solver, without its book, to every value that other programs found. The openings of four stones
// take minutes, so they and the largest positions wait for --full.

#include "engine/solver/solver.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QElapsedTimer>

#include <cstdio>
#include <map>

namespace sowstone::bench::solved_values_bench {

QStringList marginOf(Solver& solver, const Game& game)
{
    const auto solution = solver.solve(game);
    return {solution ? QString::number(solution->margin) : "nothing"};
}

QStringList marginsOfMoves(Solver& solver, const Game& game)
{
    const auto solutions = solver.solveEachMove(game);
    if (!solutions) {
        return {"nothing"};
    }
    QStringList margins;
    for (const Solution& solution : *solutions) {
        margins.append(QString::number(solution.margin));
    }
    return margins;
}

int run(int argc, char** argv)
{
    const bool full = argc > 1 && std::string_view(argv[1]) == "--full";
    const int mostStones = full ? maxStones : 38;
    std::map<QString, Solver> solvers;
    int wrong = 0;
    for (const QString file : {"endgames.tsv", "kalah-solved.tsv", "openings.tsv"}) {
        const bool openings = file == "openings.tsv";
        const QList<QStringList> rows = test::readTable(test::dataFile(file));
        QElapsedTimer timer;
        timer.start();
        int agreed = 0;
        for (const QStringList& row : rows) {
            const Game game = test::gameOf(row[0], openings ? QString() : row[1]);
            if (game.position().stonesInPlay() > mostStones) {
                continue;
            }
            Solver& solver =
                solvers.try_emplace(row[0], game.rules(), SolverOptions{.useBook = false}).first->second;
            const QStringList found = openings ? marginsOfMoves(solver, game) : marginOf(solver, game);
            if (found == row.last(found.size())) {
                ++agreed;
            } else {
                ++wrong;
                std::printf("WRONG: %s, found %s\n", qPrintable(row.join(' ')), qPrintable(found.join(' ')));
            }
        }
        std::printf("%s: %d of %d rows solved and equal, %.1f s\n", qPrintable(file), agreed,
                    static_cast<int>(rows.size()), static_cast<double>(timer.elapsed()) / 1000);
    }
    return wrong == 0 ? 0 : 1;
}

const test::Suite suite("solved_values", run);

} // namespace sowstone::bench::solved_values_bench
