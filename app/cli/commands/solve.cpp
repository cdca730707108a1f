#include "app/cli/commands/commands.h"
#include "app/cli/console.h"
#include "app/cli/inputs.h"
#include "app/cli/interrupt.h"
#include "app/support/application.h"
#include "app/text/strings.h"
#include "engine/solver/solver.h"

#include <QElapsedTimer>
#include <QJsonArray>
#include <QJsonObject>

namespace sowstone::cli {
namespace {

/// What the program takes beside the solver's tables: its code, Qt's, and the stacks of its threads.
std::int64_t ownMebibytes(std::int64_t threads)
{
    constexpr std::int64_t oneThread = 24;
    constexpr std::int64_t threadsPerMebibyte = 4;
    return oneThread + (threads / threadsPerMebibyte);
}

QString describe(const SolveProgress& known, bool eachMove)
{
    const QString subject = eachMove && known.move ? "the margin of " + toQString(*known.move) : "the margin";
    return QString("%1 is from %2 to %3")
        .arg(subject, QString::number(known.atLeast), QString::number(known.atMost));
}

QString resultWord(int result)
{
    return result == 0 ? "draw" : result > 0 ? "win" : "loss";
}

QString describe(const Unsolved& unsolved, const Rules& rules, bool eachMove)
{
    const QString known = describe(unsolved.known, eachMove);
    if (const auto result = unsolved.known.result(rules);
        result && !eachMove && unsolved.reason == Unsolved::Reason::EndOutOfReach) {
        return QString(
                   "The result is proven, a %1 for the side to move, but not its margin (%2). \"--result\" asks for no more.")
            .arg(resultWord(*result), known);
    }
    if (unsolved.reason == Unsolved::Reason::EndOutOfReach) {
        return QString("Cannot solve this position: in %1 positions can repeat, so a value is exact only where "
                       "the search reaches the end of the game, and here it does not (%2). "
                       "\"sowstone-cli best\" gives an estimate.")
            .arg(rules.isBuiltIn() ? toQString(rules) : QString("this game"), known);
    }
    if (unsolved.reason == Unsolved::Reason::BothChoose) {
        return "Both players choose at once here, so no margin is sure. \"sowstone-cli best\" gives an estimate.";
    }
    if (unsolved.reason == Unsolved::Reason::OutOfMemory) {
        return "The system is out of memory. Try a smaller --memory.";
    }
    return QString(unsolved.reason == Unsolved::Reason::OutOfTime ? "The time is up; %1." : "Stopped; %1.")
        .arg(known);
}

QJsonObject toJson(const Solution& solution)
{
    return {{"margin", solution.margin},
            {"move", solution.move ? QJsonValue(toQString(*solution.move)) : QJsonValue()},
            {"nodes", static_cast<qint64>(solution.nodes)},
            {"book", solution.fromBook}};
}

class Solve final : public Command {
public:
    void declare(Flags& flags) override
    {
        m_input.declare(flags);
        flags.flag("--each-move", m_eachMove, "Give the margin of every legal move");
        flags.flag("--result", m_resultOnly, "Prove only whether it is a win, a draw or a loss");
        flags.exclude("--each-move", "--result");
        flags.flag("--round", m_oneRound, "Value the round or set in hand, though more are to come");
        flags.number("--seconds", m_seconds, {1, 31'536'000}, "Search this long, with only the tables on disk");
        flags.number("--threads", m_threads, threadRange, "How many threads search");
        flags.number("--memory", m_memory, {32, 1 << 20}, "The most memory that the program takes, in MiB");
        flags.flag("--no-book", m_noBook, "Search even where the opening book has the answer");
        flags.flag("--no-endgames", m_noEndgames, "Neither read endgame tables nor build any in memory");
        flags.flag("--json", m_json, "Print JSON");
    }

    Completion run() override
    {
        const std::int64_t solverBytes = (*m_memory - ownMebibytes(*m_threads)) * (1 << 20);
        if (std::cmp_less(solverBytes, SolverOptions::leastMemory)) {
            return badInput(QString("--memory %1 is too little for %2 threads.")
                                .arg(QString::number(*m_memory), QString::number(*m_threads)));
        }
        const SolverOptions options{.threads = static_cast<int>(*m_threads),
                                    .memory = static_cast<std::size_t>(solverBytes),
                                    .tablesFolder = tablesFolder(),
                                    .useBook = !m_noBook,
                                    .useEndgames = !m_noEndgames};

        std::optional<Solver> solver;
        return m_input.forEach([&](const Game& game) -> Completion {
            const Position& position = game.position();
            if (!game.isOver() && position.swapOpen) {
                return badInput(
                    "The solver cannot solve a position with a swap still to come. \"sowstone-cli best\" gives an estimate.");
            }
            if (!game.isOver() && !m_oneRound &&
                (position.carry == Carry::Sets || position.round < game.rules().rounds().count)) {
                return badInput(
                    "The solver values one round, and here a set or another round is still to come. With \"--round\" it solves the one in hand.");
            }
            if (!solver) {
                solver.emplace(game.rules(), options);
            }
            const InterruptGuard interrupt;
            const SolveLimits limits = limitsOf(interrupt);
            const auto solved =
                m_resultOnly ? solver->solveResult(game, limits).map([&](const SolveProgress& known) {
                    reportResult(known, game.rules());
                })
                             : solve(*solver, game, limits).map([this](const std::vector<Solution>& solutions) {
                                   report(solutions);
                               });
            showProgress({});
            return solved ? Completion() : failed(describe(solved.error(), game.rules(), m_eachMove));
        });
    }

private:
    [[nodiscard]] SolveLimits limitsOf(const InterruptGuard& interrupt) const
    {
        QElapsedTimer timer;
        timer.start();
        SolveLimits limits{.stop = interrupt.token(), .onProgress = [this, timer](const SolveProgress& known) {
                               showProgress(QString("%1 s, %2 million nodes: %3")
                                                .arg(QString::number(timer.elapsed() / 1000),
                                                     QString::number(known.nodes / 1'000'000),
                                                     describe(known, m_eachMove)));
                           }};
        if (m_seconds) {
            limits.deadline = std::chrono::steady_clock::now() + std::chrono::seconds(*m_seconds);
        }
        return limits;
    }

    tl::expected<std::vector<Solution>, Unsolved> solve(Solver& solver, const Game& game,
                                                        const SolveLimits& limits) const
    {
        // A finished game has no moves, and still gets a line.
        return m_eachMove && !game.isOver()
                   ? solver.solveEachMove(game, limits)
                   : solver.solve(game, limits).map([](const Solution& one) { return std::vector{one}; });
    }

    void reportResult(const SolveProgress& known, const Rules& rules) const
    {
        const QString result = resultWord(known.result(rules).value());
        showProgress({});
        if (m_json) {
            printJson(QJsonObject{{"result", result},
                                  {"move", known.move ? QJsonValue(toQString(*known.move)) : QJsonValue()},
                                  {"at_least", known.atLeast},
                                  {"at_most", known.atMost},
                                  {"nodes", static_cast<qint64>(known.nodes)}});
        } else {
            printLine(result + ' ' + (known.move ? toQString(*known.move) : "-"));
        }
    }

    void report(const std::vector<Solution>& solutions) const
    {
        showProgress({});
        QJsonArray objects;
        QStringList lines;
        for (const Solution& solution : solutions) {
            objects.append(toJson(solution));
            lines.append(QString("%1 %2").arg(QString::number(solution.margin),
                                              solution.move ? toQString(*solution.move) : "-"));
        }
        if (m_json) {
            printJson(m_eachMove ? QJsonValue(objects) : objects.first());
        } else {
            printLine(lines.join('\n'));
        }
    }

    PositionInput m_input;
    std::optional<std::int64_t> m_threads = 1;
    std::optional<std::int64_t> m_memory = 512;
    std::optional<std::int64_t> m_seconds;
    bool m_eachMove = false;
    bool m_resultOnly = false;
    bool m_oneRound = false;
    bool m_noBook = false;
    bool m_noEndgames = false;
    bool m_json = false;
};

} // namespace

CommandEntry solveCommand()
{
    return {"solve", "Find the exact value of a position, and a best move", std::make_unique<Solve>()};
}

} // namespace sowstone::cli
