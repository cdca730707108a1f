#include "engine/coach/hint.h"
#include "engine/coach/move_tree.h"
#include "engine/coach/review.h"
#include "engine/machine/margins.h"
#include "engine/search/think.h"
#include "tests/support/cli_process.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "tests/support/user_folders.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

using namespace sowstone;
using namespace sowstone::test;
using namespace std::chrono_literals;

namespace {

/// Time enough on any machine, so that no verdict depends on the clock.
constexpr Effort unhurried{.searchNodes = 1000, .proofTime = 10min};

/// Plain minimax for `side`, counting the stores after `depth` moves.
int minimax(Game& game, Side side, int depth)
{
    if (depth == 0 || game.isOver()) {
        return game.isOver() ? detail::Margins(game.rules()).final(game.position(), side)
                             : game.position().margin(side);
    }
    const int sign = game.position().toMove() == side ? 1 : -1;
    int best = -maxStones;
    for (const Move& pit : game.legalMoves()) {
        std::ignore = game.play(pit);
        best = std::max(best, sign * minimax(game, side, depth - 1));
        game.undo();
    }
    return sign * best;
}

int exactMargin(Solver& solver, Game game, std::size_t ply, Side side)
{
    game.goTo(ply);
    return solver.solve(game).value().margin * (game.position().toMove() == side ? 1 : -1);
}

Game randomGame(const QString& rules, std::uint64_t seed)
{
    Game game = gameOf(rules);
    ThinkOptions options;
    options.seed = seed;
    while (!game.isOver()) {
        std::ignore = game.play(*think(game, {.kind = Cpu::Kind::Random}, options).move);
    }
    return game;
}

Reason reasonOf(const QString& rules, const QString& position, const char* line)
{
    const Game played = gameOf(rules, position, line);
    return reasonFor(played.upTo(0), played.moves());
}

} // namespace

class CoachTest : public QObject {
    Q_OBJECT

    UserFolders m_folders;

private slots:
    void theTreesValuesAreThoseOfMinimaxAndOfTheSearch()
    {
        constexpr int depth = 3;
        for (const Rules& rules : games()) {
            Game walked(rules);
            int wrong = 0;
            int onBest = 0;
            std::optional<int> rootValue;
            walkTree(Game(rules), depth, lookAheadValuer(),
                     [&](const TreeNode& node, int level, bool onBestLine) {
                         walked.goTo(level - 1);
                         std::ignore = walked.play(node.value.move);
                         Game below = walked;
                         wrong += node.value.score ==
                                          scorePerStone * minimax(below, node.value.move.side(), depth - level)
                                      ? 0
                                      : 1;
                         onBest += onBestLine ? 1 : 0;
                         rootValue = onBestLine && level == 1 ? node.value.score : rootValue;
                     });
            QCOMPARE(wrong, 0);
            QCOMPARE(onBest, depth);
            QCOMPARE(rootValue.value(),
                     think(Game(rules), {.kind = Cpu::Kind::Depth, .strength = depth}).score);
        }
    }

    void inSolvedPositionsTheHintIsABestMove()
    {
        int checked = 0;
        for (const QStringList& row :
             readTable(dataFile("kalah-solved.tsv")) + readTable(dataFile("endgames.tsv"))) {
            Game game = gameOf(row[0], row[1]);
            if (game.position().stonesInPlay() > 18 || game.rules().canRepeat()) {
                continue;
            }
            Analyst analyst(game.rules());
            const MoveValue hint = analyst.bestMove(game, unhurried);
            QVERIFY(hint.proven);
            QCOMPARE(hint.score, row[2].toInt() * scorePerStone);
            QCOMPARE(analyst.valueMoves(game, unhurried).front().score, hint.score);
            for (const Move& pit : hint.line) {
                QVERIFY(game.play(pit).has_value());
            }
            Solver solver(game.rules());
            QCOMPARE(exactMargin(solver, game, game.ply(), hint.move.side()), row[2].toInt());
            ++checked;
        }
        QVERIFY(checked > 100);
    }

    void aReasonIsReadOffTheLine()
    {
        using enum Reason::Kind;
        QCOMPARE(reasonOf("kalah", "0-0-0-0-0-3-1-1-1-1-1-1-0-0-S", "F").kind, OnlyMove);

        const Reason capture = reasonOf("kalah", "1-0-2-0-0-0-1-0-0-0-5-0-0-0-S", "A");
        QVERIFY(capture.kind == Capture && capture.stones == 6);

        const Reason chain = reasonOf("kalah", "3-0-0-0-2-1-1-1-1-1-1-1-0-0-S", "FEF");
        QVERIFY(chain.kind == ExtraTurns && chain.stones == 3 && toString(chain.moves) == "FEF");

        const Reason parry = reasonOf("kalah", "1-1-0-0-7-0-1-0-0-0-0-2-0-0-S", "E");
        QVERIFY(parry.kind == ThreatParried && parry.stones == 8 && toString(parry.moves) == "a");

        const Reason plan = reasonOf("kalah", "1-1-0-0-0-0-0-0-9-0-0-2-0-0-S", "AfB");
        QVERIFY(plan.kind == CapturePrepared && plan.stones == 10 && toString(plan.moves) == "fB");
    }

    void noReasonIsInvented() { QCOMPARE(reasonOf("oware", {}, "AaB").kind, Reason::Kind::None); }

    void aReviewsCostsAreDifferencesOfExactValues()
    {
        for (const char* rules :
             {"kalah:stones=2", "ayo:stones=2", "congkak:pits=3,stones=3", "mangala:pits=4,stones=3"}) {
            const Game game = randomGame(rules, 1);
            Analyst analyst(game.rules());
            Solver solver(game.rules());
            const std::vector<Judgement> judged = review(analyst, game, {.proofTime = 10min});
            QCOMPARE(judged.size(), game.ply());
            for (std::size_t i = 0; i < judged.size(); ++i) {
                const Side mover = game.line()[i].side();
                QVERIFY(judged[i].proven);
                QCOMPARE(judged[i].stonesLost(),
                         exactMargin(solver, game, i, mover) - exactMargin(solver, game, i + 1, mover));
                QCOMPARE(judged[i].best == judged[i].played, judged[i].stonesLost() == 0);
            }
            const std::vector<std::size_t> worst = costliest(judged, 3);
            QCOMPARE(judged[worst.at(0)].stonesLost(),
                     std::ranges::max(judged, {}, &Judgement::stonesLost).stonesLost());
        }
    }

    void whatCannotBeProvenIsMarkedAsAnEstimate()
    {
        const Game game = gameOf("oware", {}, "AaBb");
        Analyst analyst(game.rules());
        QCOMPARE(std::ranges::count(review(analyst, game), false, &Judgement::proven), 4);
    }

    void inBaoAMoveIntoAProvenWinIsProvenToo()
    {
        int carried = 0;
        for (int seed = 1; seed <= 6; ++seed) {
            const Game game = randomGame("bao", seed);
            Analyst analyst(game.rules());
            const std::vector<Judgement> judged = review(analyst, game, {.proofTime = 0ms, .nodes = 400'000});
            for (std::size_t next = 1; next < judged.size(); ++next) {
                const bool sameMover = judged[next].played.side() == judged[next - 1].played.side();
                if (judged[next].proven && judged[next].bestScore * (sameMover ? 1 : -1) > 0) {
                    QVERIFY(judged[next - 1].proven && judged[next - 1].playedScore > 0);
                    ++carried;
                }
            }
        }
        QCOMPARE_GE(carried, 6);
    }

    void aStoppedReviewEndsWithWhatItHas()
    {
        const Game game = randomGame("toguz", 1);
        Analyst analyst(game.rules());
        std::stop_source stop;
        const auto stopAtThird = [&](std::size_t index, const Judgement& /*judged*/, double /*done*/) {
            if (index == 2) {
                stop.request_stop();
            }
        };
        QCOMPARE(review(analyst, game, {.stop = stop.get_token(), .onJudged = stopAtThird}).size(), 3U);
    }

    void theTreeCommandPrintsTextGraphvizAndJson()
    {
        const QStringList text = runCli({"tree", "--depth", "2"}).lines();
        QCOMPARE(text.size(), 6 + 35);
        QVERIFY(text.contains("C +1, again: about 2 ahead *"));
        QCOMPARE(runCli({"tree", "--depth", "2", "--dot"}).out.count("->"), 6 + 35);
        const QJsonDocument json =
            QJsonDocument::fromJson(runCli({"tree", "--depth", "2", "--json"}).out.toUtf8());
        QCOMPARE(json["moves"][2]["moves"].toArray().size(), 5);
        QVERIFY(runCli({"tree", "--rules", "kalah:stones=3", "--depth", "1", "--coach"}).out.contains("E +1:"));
    }

    void theTreesJsonIsWhatQtWouldWrite()
    {
        for (const char* arguments :
             {"--depth 3", "--depth 5 --position 1-0-2-0-0-2-0-3-0-0-0-0-20-20-S",
              "--depth 1 --position 0-0-0-0-0-0-0-0-0-0-0-0-24-24-S", "--depth 1 --rules oware --coach"}) {
            const QByteArray json = runCli(QString("tree --json %1").arg(arguments).split(' ')).out.toUtf8();
            QCOMPARE(QJsonDocument::fromJson(json).toJson(QJsonDocument::Compact) + '\n', json);
        }
    }

    void aTreeIsStreamedAndEndsWhenItsOutputFails()
    {
        if (!QFile::exists("/dev/full")) {
            QSKIP("This writes to a device that is always full");
        }
        for (const char* format : {"--json", "--dot"}) {
            QProcess tree;
            tree.setStandardOutputFile("/dev/full");
            tree.start(cliPath(), {"tree", "--depth", "14", format}); // billions of moves
            QVERIFY(tree.waitForFinished(240'000));
            QCOMPARE(tree.exitCode(), 1);
            QVERIFY(tree.readAllStandardError().contains("Could not write"));
        }
    }

    void theReviewCommandPrintsALineAMove()
    {
        QFile file(m_folders.path("game.ogn"));
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write("[Variant \"kalah:pits=2,stones=1\"]\n\n1. A\n");
        file.close();
        QCOMPARE(runCli({"review", file.fileName()}).lines(), QStringList{"A\tB\t4\tproven"});
        QCOMPARE(runCli({"review", m_folders.path("missing.ogn")}).status, 2);
    }
};

SOWSTONE_SUITE(coach, CoachTest)
#include "coach_test.moc"
