// Timed play against the CMancala program that SOWSTONE_PEER names, with equal time really used.
// Usage: benchmarks timed_play --full [PAIRS [PEER_LIMIT_MS]]

#include "tests/bench/matches.h"

#include "engine/rules/house_rules.h"
#include "tests/support/suite.h"

#include <QProcess>

#include <bitset>
#include <cstdio>

namespace sowstone::bench::timed_play_bench {

/// The peer overruns its limit in the middle game and answers endgames at once, which averages about 50 ms.
constexpr int usualPeerLimitMs = 60;
constexpr double aimMs = 50;

/// A position as the peer reads it: the side to move, then a byte a cell, in hexadecimal.
QByteArray codeOf(const Position& position)
{
    std::bitset<108> bits(position.toMove() == Side::South ? 1 : 0);
    std::size_t shift = 1;
    for (const Cell cell : position.shape.cells()) {
        // North's store has no room, and where the banked stones lie does not change the best move.
        const int banked = cell.side() == Side::South ? position.totalStones() - position.stonesInPlay() : 0;
        bits |= decltype(bits)(cell.isStore() ? banked : position[cell]) << shift;
        shift += 8;
    }
    QByteArray code;
    for (std::size_t bit = 0; bit < bits.size(); bit += 4) {
        code.prepend(
            QByteArray::number(static_cast<int>(((bits >> bit) & decltype(bits)(0xF)).to_ulong()), 16));
    }
    return code;
}

class Peer {
public:
    Peer(const QString& program, const Rules& rules, int limitMs)
    {
        m_process.setWorkingDirectory(QString::fromStdString(workFolder("peer").string()));
        m_process.start(program, {});
        m_process.write("stones " + QByteArray::number(rules.board().stones) + "\ncache 24\negdb 18\ntime " +
                        QByteArray::number(limitMs / 1000.0) +
                        "\ndepth 0\nprogress false\nautoplay false\nplayer 1 ai\nplayer 2 ai\nstart\n");
    }
    Q_DISABLE_COPY_MOVE(Peer)
    ~Peer()
    {
        m_process.closeWriteChannel();
        m_process.waitForFinished();
    }

    Move choose(const Game& game)
    {
        m_process.write("load " + codeOf(game.position()) + "\nstep\n");
        std::ignore = restOfLine("Loaded board");
        const int number = restOfLine("Move:").toInt();
        const Side side = game.position().toMove();
        for (const Move& move : game.legalMoves()) {
            const Cell pit = move.pit;
            if (number == (side == Side::South ? pit.index() + 1 : game.rules().board().pits - pit.index())) {
                return move;
            }
        }
        qFatal("The peer chose an illegal move");
    }

private:
    QByteArray restOfLine(const QByteArray& mark)
    {
        constexpr int tableBuildingMs = 600'000;
        while (m_process.canReadLine() || m_process.waitForReadyRead(tableBuildingMs)) {
            const QByteArray line = m_process.canReadLine() ? m_process.readLine() : QByteArray();
            if (const qsizetype index = line.indexOf(mark); index >= 0) {
                return line.sliced(index + mark.size()).trimmed();
            }
        }
        qFatal("The peer did not answer: %s", qPrintable(m_process.errorString()));
    }

    QProcess m_process;
};

int run(int argc, char** argv)
{
    const Request request(argc, argv, {"kalah:stones=6"});
    const QString program = qEnvironmentVariable("SOWSTONE_PEER");
    if (!request.full || program.isEmpty()) {
        std::puts("Runs with --full, and with SOWSTONE_PEER set to the path of a CMancala program.");
        return 0;
    }
    const Rules& rules = request.rules.front();
    Peer peer(program, rules, request.numbers.value(1, usualPeerLimitMs));
    Thinker thinker;
    const ThinkOptions options = withTables(rules);

    // Both sides load their tables before the clocks start.
    const Game ending(rules, withOption(rules, "stones", "2")->start());
    std::ignore = thinker.think(ending, {.strength = Cpu::maxLevel}, options);
    std::ignore = peer.choose(Game(rules));

    Stopwatch ours;
    Stopwatch theirs;
    const MoveChooser us = [&](const Game& game, std::uint64_t /*seed*/) {
        // Whatever one side has used more than the other is made up over the next moves.
        constexpr double movesToEvenOut = 10;
        const double ms =
            std::clamp(aimMs + ((theirs.totalMs() - ours.totalMs()) / movesToEvenOut), 1.0, 2 * aimMs);
        return thinker.thinkFor(game, std::chrono::milliseconds(qRound(ms)), options).move.value();
    };
    const MoveChooser them = [&peer](const Game& game, std::uint64_t /*seed*/) { return peer.choose(game); };
    const MatchResult result =
        playMatch(rules, ours.timing(us), theirs.timing(them), {.pairs = request.numbers.value(0, 200)});
    printMatch(rules, "Sowstone v CMancala", result,
               QString::asprintf("%.1f and %.1f s in all, %.1f and %.1f ms a move", ours.totalMs() / 1000,
                                 theirs.totalMs() / 1000, ours.meanMs(), theirs.meanMs()));
    constexpr double equalWithin = 1.01;
    return verdict(result.pairs.score() >= 0.60 && ours.totalMs() <= equalWithin * theirs.totalMs());
}

const test::Suite suite("timed_play", run);

} // namespace sowstone::bench::timed_play_bench
