#include "engine/search/levels.h"
#include "engine/search/match.h"
#include "engine/search/profiles.h"
#include "engine/search/think.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QSet>

using namespace sowstone;
using namespace sowstone::test;
using namespace std::chrono_literals;

namespace {

constexpr detail::Profile profileOfLevel3 = detail::profiles[detail::stepOfLevel(3) / detail::stepsPerProfile];

Cpu cpuOf(const char* name)
{
    return parseCpu(name).value();
}

ThinkOptions seeded(std::uint64_t seed)
{
    ThinkOptions options;
    options.seed = seed;
    return options;
}

MoveChooser chooser(const Cpu& cpu)
{
    return [cpu](const Game& game, std::uint64_t seed) { return *think(game, cpu, seeded(seed)).move; };
}

/// The moves of a whole game that `cpu` plays against itself; empty if one is illegal.
QString selfPlay(const Rules& rules, const Cpu& cpu, const ThinkOptions& options)
{
    Thinker thinker;
    Game game(rules);
    while (!game.isOver()) {
        if (!game.play(thinker.think(game, cpu, options).move.value())) {
            return {};
        }
    }
    return toQString(toString(game.moves()));
}

} // namespace

class ThinkTest : public QObject {
    Q_OBJECT

private slots:
    void everyPlayerFinishesEveryGame()
    {
        ThinkOptions options;
        options.timeLimit = 1ms;
        for (const char* rules : {"kalah", "ayo", "oware", "avalanche", "congkak", "mangala", "toguz",
                                  "kalah:pits=9,stones=12", "kalah:capture=none,leftovers=emptier",
                                  "oware:grand-slam=forbidden", "toguz:stones=12", "congkak:pits=1,stones=1"}) {
            for (const char* cpu : {"cpu:random", "cpu:depth=3", "cpu:1", "cpu:5", "cpu:7", "cpu:8"}) {
                QVERIFY2(!selfPlay(rulesOf(rules), cpuOf(cpu), options).isEmpty(), rules);
            }
        }
    }

    void depthTwoSeesTheReplyThatDepthOneMisses()
    {
        // F captures two stones, but leaves A and B to be taken by North's f.
        const Game game = gameOf("oware", "2-1-0-0-4-1-1-0-0-0-0-2-10-10-S");
        QCOMPARE(think(game, cpuOf("cpu:depth=1")).move, pitOf('F'));
        const Thought deeper = think(game, cpuOf("cpu:depth=2"));
        QCOMPARE(deeper.depth, 2);
        QVERIFY(deeper.move != pitOf('F'));
    }

    void theSeedFixesAGameAndAnotherVariesIt()
    {
        for (int level = 1; level < Cpu::maxLevel; ++level) {
            const Cpu cpu{.strength = level};
            QSet<QString> openings;
            for (std::uint64_t seed = 0; seed < 4; ++seed) {
                Game game = gameOf("oware");
                while (game.ply() < 8) {
                    const Thought thought = think(game, cpu, seeded(seed));
                    QVERIFY(game.ply() > 0 || thought.move == think(game, cpu, seeded(seed)).move);
                    QVERIFY(game.play(*thought.move));
                }
                openings << toQString(game.position());
            }
            QVERIFY(openings.size() > 1);
        }
    }

    void aSeedPlaysTheSameGameOnEveryMachine()
    {
        QCOMPARE(selfPlay(rulesOf("kalah"), cpuOf("cpu:random"), seeded(7)),
                 "CAaCbeBdDcBbCeEeAaFdDefAaFCDBcefAbeDcBdFbAaCf");
    }

    void aLevelErrsByNoMoreThanItsTolerance()
    {
        const detail::Profile& level = profileOfLevel3;
        int errors = 0;
        for (Game game; !game.isOver();) {
            const Thought chosen = think(game, {.strength = 3}, seeded(1));
            const int loss =
                think(game, {.kind = Cpu::Kind::Depth, .strength = level.depth}).score - chosen.score;
            QVERIFY(loss >= 0 && loss <= level.tolerance);
            QVERIFY(loss == 0 || !chosen.proven);
            errors += loss > 0 ? 1 : 0;
            QVERIFY(game.play(*chosen.move));
        }
        QVERIFY(errors > 0);
    }

    void aLevelJudgesAtItsDepthWithoutItsErrors()
    {
        const Cpu alike{.kind = Cpu::Kind::Depth, .strength = profileOfLevel3.depth};
        Thinker thinker;
        Game game;
        while (!game.isOver()) {
            QCOMPARE(thinker.judge(game, {.strength = 3}, seeded(1)), think(game, alike).score);
            QVERIFY(game.play(*think(game, {.strength = 3}, seeded(1)).move));
        }
        const int margin = game.position().margin(game.position().toMove());
        QCOMPARE(thinker.judge(game, {.strength = 8}), scorePerStone * margin);
        QCOMPARE(thinker.judge(Game(), {.strength = 8}), scorePerStone * 8);
    }

    void eachLowLevelBeatsTheOneBelow()
    {
        for (int level = 2; level <= 6; ++level) {
            const MatchResult result =
                playMatch(rulesOf("kalah"), chooser({.strength = level}), chooser({.strength = level - 1}),
                          {.pairs = 30, .openingNodes = 200});
            QVERIFY2(result.pairs.score() > 0.6, qPrintable(QString::number(level)));
        }
    }

    void aRatingIsReadAndWritten()
    {
        QCOMPARE(toString(cpuOf("cpu:rating=1420")), "cpu:rating=1420");

        for (const char* text : {"cpu:rating=0", "cpu:rating=6001", "cpu:rating=", "cpu:rating=x"}) {
            QCOMPARE(parseCpu(text).error(), CpuError::RatingOutOfRange);
        }
    }

    void aRatingBetweenTwoLevelsBeatsTheOneAndLosesToTheOther()
    {
        for (int level = 1; level <= 4; ++level) {
            const Cpu between{.kind = Cpu::Kind::Rating,
                              .strength = (levelRating(level) + levelRating(level + 1)) / 2};
            const auto scoreAgainst = [&between](int other) {
                return playMatch(rulesOf("kalah"), chooser(between), chooser({.strength = other}),
                                 {.pairs = 60, .openingNodes = 200})
                    .games.score();
            };
            QVERIFY2(scoreAgainst(level) > 0.5 && scoreAgainst(level + 1) < 0.5,
                     qPrintable(QString::number(level)));
        }
    }

    void theTopLevelProvesTheRecordedValues()
    {
        Thinker thinker;
        int proofs = 0;
        for (const QStringList& row : readTable(dataFile("kalah-solved.tsv"))) {
            const Game game = gameOf(row[0], row[1]);
            if (game.position().stonesInPlay() <= 20) {
                const Thought thought = thinker.thinkFor(game, 1min);
                QVERIFY(thought.proven);
                QCOMPARE(thought.score, scorePerStone * row[2].toInt());
                ++proofs;
            }
        }
        QVERIFY(proofs > 0);
    }

    void theTopLevelClaimsNoProofThatItLacks()
    {
        for (const char* rules : {"oware", "kalah:stones=6"}) {
            const Thought thought = Thinker().thinkFor(gameOf(rules), 20ms);
            QVERIFY(thought.move && !thought.proven);
        }
    }

    void aStopEndsEndlessThinkingWithAMove()
    {
        for (const char* rules : {"toguz", "kalah:stones=5"}) {
            std::stop_source source;
            ThinkOptions options;
            options.stop = source.get_token();
            options.threads = 2;
            options.onProgress = [&source](const Thought&) { source.request_stop(); };
            const Game game = gameOf(rules);
            QVERIFY(validateMove(game.rules(), game.position(),
                                 Thinker().thinkFor(game, 24h, options).move.value()));
            QVERIFY(validateMove(game.rules(), game.position(),
                                 think(game, cpuOf("cpu:depth=64"), options).move.value()));
        }
    }

    void aFinishedGameHasNoMove()
    {
        const Game game = gameOf("kalah", "0-0-0-0-0-0-1-0-0-0-0-0-24-23-S");
        for (const char* cpu : {"cpu:random", "cpu:depth=3", "cpu:1", "cpu:8"}) {
            QVERIFY(!think(game, cpuOf(cpu)).move);
        }
        QVERIFY(!Thinker().thinkFor(game, 1s).move);
    }

    void aMatchSwapsSidesSoThatTwinsDrawEveryPair()
    {
        const MoveChooser firstPit = [](const Game& game, std::uint64_t) { return *game.legalMoves().begin(); };
        for (const char* rules : {"kalah", "avalanche", "kalah:pits=1,stones=1"}) {
            const MatchResult result =
                playMatch(rulesOf(rules), firstPit, firstPit, {.pairs = 20, .openingNodes = 200});
            QCOMPARE(result.pairs.draws, 20);
            QCOMPARE(result.games.count(), 40);
            QCOMPARE(result.games.wins, result.games.losses);
        }
    }

    void anIllegalMoveForfeits()
    {
        const MoveChooser store = [](const Game&, std::uint64_t) { return Cell::store(Side::South); };
        QCOMPARE(playMatch(rulesOf("oware"), store, chooser(cpuOf("cpu:1")), {.pairs = 3}).margin, -6 * 48);
    }

    void theIntervalIsWilsons()
    {
        const Tally::Interval interval = Tally{.wins = 81, .losses = 182}.interval();
        QCOMPARE(qRound(interval.low * 10'000), 2553);
        QCOMPARE(qRound(interval.high * 10'000), 3662);
        QCOMPARE((Tally{.wins = 1, .draws = 1}.score()), 0.75);
    }
};

SOWSTONE_SUITE(think, ThinkTest)
#include "think_test.moc"
