#include "engine/game/move_summary.h"
#include "engine/learn/puzzle_finder.h"
#include "engine/solver/solver.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <set>

using namespace sowstone;
using namespace sowstone::test;
using Verdict = Attempt::Verdict;

namespace {

Attempt attemptAt(const char* line, const QString& moves = {})
{
    Attempt attempt(parsePuzzle(line).value());
    for (const QChar letter : moves) {
        attempt.play(pitOf(letter.toLatin1()));
    }
    return attempt;
}

QString letters(const std::vector<Move>& moves)
{
    return toQString(toString(moves));
}

/// A second judge, on `Game` and its events: whether South's `pit` makes sure of `needed` more in `turns`.
bool forces(Game& game, const Move& pit, Goal goal, int needed, int turns)
{
    const int storeBefore = game.position().store(Side::South);
    const MoveSummary move = previewOf(game, pit);
    std::ignore = game.play(pit);
    if (pit.side() == Side::South) {
        needed -= goal == Goal::Capture      ? move.captured
                  : goal == Goal::ExtraTurns ? static_cast<int>(move.extraTurn)
                  : goal == Goal::Claim      ? static_cast<int>(move.claimed.size())
                  : goal == Goal::Tuzdyk     ? static_cast<int>(move.tuzdyk.has_value())
                                             : game.position().store(Side::South) - storeBefore;
        turns -= move.extraTurn ? 0 : 1;
    }
    bool forced = needed <= 0;
    if (!forced && turns > 0 && !game.isOver()) {
        const auto goesOn = [&](const Move& next) { return forces(game, next, goal, needed, turns); };
        forced = game.position().toMove() == Side::South ? std::ranges::any_of(game.legalMoves(), goesOn)
                                                         : std::ranges::all_of(game.legalMoves(), goesOn);
    }
    game.undo();
    return forced;
}

} // namespace

class PuzzleTest : public QObject {
    Q_OBJECT

private slots:
    void everyPrincipalGameHasAHundredPuzzlesOfEveryGradeEasiestFirst()
    {
        for (const Rules& rules : games()) {
            const std::vector<Puzzle> puzzles = builtInPuzzles(rules);
            std::set<std::string> keys;
            std::set<Grade> grades;
            for (const Puzzle& puzzle : puzzles) {
                keys.insert(keyOf(puzzle));
                grades.insert(puzzle.grade());
            }
            QVERIFY(std::ranges::is_sorted(puzzles, {}, &Puzzle::rating));
            QVERIFY(grades.size() == 3 && keys.size() == puzzles.size() && keys.size() >= 100);
        }
        QCOMPARE(builtInPuzzles(rulesOf("kalah:pie=on,stones=6")), builtInPuzzles(Rules()));
        QVERIFY(builtInPuzzles(rulesOf("kalah:capture=empty")).empty());
    }

    void everyPuzzleIsRight_data()
    {
        QTest::addColumn<QString>("line");
        std::vector<Puzzle> all;
        for (const Rules& rules : games()) {
            std::ranges::copy(builtInPuzzles(rules), std::back_inserter(all));
        }
        for (const char* other :
             {"congkak:lap=on,opening=together", "weg", "hus", "giuthi", "tihbat", "mbangbi"}) {
            const std::vector<Puzzle> found = findPuzzles(rulesOf(other), {.wanted = 6});
            QCOMPARE(found.size(), 6U);
            all.insert(all.end(), found.begin(), found.end());
        }
        for (const Puzzle& puzzle : all) {
            QTest::newRow(keyOf(puzzle).c_str()) << toQString(toString(puzzle));
        }
    }

    void everyPuzzleIsRight()
    {
        QFETCH(QString, line);
        const Puzzle puzzle = parsePuzzle(line.toStdString()).value();
        Game game(puzzle.rules, puzzle.position);
        QCOMPARE(puzzle.position.totalStones(), puzzle.rules.start().totalStones());
        QVERIFY(std::ssize(game.legalMoves()) >= std::min(3, puzzle.rules.board().pits));

        std::vector<Move> right;
        if (puzzle.goal == Goal::Win) {
            const auto solutions =
                Solver(puzzle.rules, {.memory = SolverOptions::leastMemory}).solveEachMove(game);
            for (const Solution& solution : solutions.value()) {
                if (solution.margin > 0) {
                    right.push_back(*solution.move);
                    QCOMPARE(solution.margin, puzzle.target);
                }
            }
        } else {
            for (const Move& pit : game.legalMoves()) {
                if (forces(game, pit, puzzle.goal, puzzle.target, puzzle.turns)) {
                    right.push_back(pit);
                }
                QVERIFY(!forces(game, pit, puzzle.goal, puzzle.target + 1, puzzle.turns));
            }
        }
        Attempt attempt(puzzle);
        QCOMPARE(right.size(), 1U);
        QCOMPARE(letters(attempt.rightMoves()), letters(right));
        while (attempt.verdict() == Verdict::Open) {
            attempt.play(attempt.bestMove());
        }
        QCOMPARE(attempt.verdict(), Verdict::Solved);
    }

    void anyMoveThatMeetsTheGoalIsRight()
    {
        const char* line = "kalah 1100 0-3-2-0-0-1-4-7-3-2-4-3-6-6-S capture 8 1 -";
        QCOMPARE(letters(attemptAt(line).rightMoves()), "BCF");
        QCOMPARE(attemptAt(line, "B").verdict(), Verdict::Solved);
        QCOMPARE(attemptAt(line, "F").verdict(), Verdict::Open);
        QCOMPARE(attemptAt(line, "FC").verdict(), Verdict::Solved);
    }

    void anAttemptFailsAsSoonAsTheGoalIsOutOfReach()
    {
        const char* line = "kalah 1100 1-0-0-0-2-1-4-4-4-4-0-4-6-6-S extra-turns 3 1 -";
        QCOMPARE(attemptAt(line, "FEF").verdict(), Verdict::Solved);
        const Attempt hasty = attemptAt(line, "E");
        QVERIFY(hasty.learnerToMove());
        QCOMPARE(hasty.verdict(), Verdict::Failed);
    }

    void theOpponentEscapesATrapIfItCan()
    {
        // After A, F threatens the lone stone in a, which North then moves away.
        const Attempt attempt = attemptAt("oware 1100 1-0-0-0-0-1-1-0-0-0-0-5-20-20-S capture 2 2 -", "A");
        QCOMPARE(attempt.verdict(), Verdict::Failed);
        QCOMPARE(toLetter(attempt.bestMove().pit), 'a');
    }

    void aBadLineIsNoPuzzle()
    {
        for (const char* line :
             {"", "chess 1100 1-1-0-0-S win 1 1 A", "kalah 1100 1-1-0-0-S win 1 1 A",
              "kalah:pits=1 1100 1-1-0-0-S mate 1 1 A", "kalah:pits=1 1100 1-1-0-0-S win x 1 A"}) {
            QVERIFY2(!parsePuzzle(line), line);
        }
        QVERIFY(parsePuzzle("kalah:pits=1 1100 1-1-0-0-S win 1 1 A"));
    }
};

SOWSTONE_SUITE(puzzle, PuzzleTest)
#include "puzzle_test.moc"
