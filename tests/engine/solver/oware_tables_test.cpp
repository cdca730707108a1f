#include "engine/search/engine.h"
#include "engine/search/random.h"
#include "engine/solver/endgames.h"
#include "tests/engine/solver/scattered.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

using namespace sowstone;
using namespace sowstone::detail;
using namespace sowstone::test;
using namespace std::chrono_literals;

class OwareTablesTest : public QObject {
    Q_OBJECT

    static constexpr int stones = 8;

    const Rules m_oware = rulesOf("oware");
    QTemporaryDir m_folder;
    OwareEndings m_endings{folder()};
    std::mt19937 m_random{5};

    [[nodiscard]] std::filesystem::path folder() const { return QDir(m_folder.path()).filesystemPath(); }

    /// An unfinished game with any lead. With `odd`, a stone of the 48 is missing.
    Game ending(int inPlay, bool odd = false)
    {
        while (true) {
            Position position = scattered(m_oware, inPlay, m_random);
            const int south = 24 - static_cast<int>(m_random() % (inPlay + 1));
            position.set(Cell::store(Side::South), south);
            position.set(Cell::store(Side::North), 48 - inPlay - south - (odd ? 1 : 0));
            if (Game game(m_oware, position); !game.isOver()) {
                return game;
            }
        }
    }

    [[nodiscard]] std::optional<int> byPlainSearch(const Game& game) const
    {
        const auto solution = Solver(m_oware, {.useEndgames = false}).solve(game, {.nodes = 10'000});
        return solution ? std::optional(solution->margin) : std::nullopt;
    }

private slots:
    void initTestCase()
    {
        QVERIFY(buildEndgames(folder(), m_oware, stones));
        m_endings.read(endgameBytes(m_oware, stones), [] {});
        QCOMPARE(m_endings.layers().stones(), stones);
    }

    void everyRangeHoldsTheValueThatPlainSearchFinds()
    {
        int compared = 0;
        int exact = 0;
        for (int round = 0; round < 280; ++round) {
            const Game game = ending(2 + (round % (stones - 1)), round % 5 == 0);
            if (const auto margin = byPlainSearch(game)) {
                const auto [least, most] = m_endings.layers().marginsOf(OwareBoard::of(game.position()));
                QVERIFY2(least <= *margin && *margin <= most, qPrintable(toQString(game.position())));
                ++compared;
                exact += least == most ? 1 : 0;
            }
        }
        QCOMPARE_GE(compared, 100);
        QCOMPARE_GE(exact, compared * 2 / 3);
    }

    /// Both sides first stray from the tables. From then on one follows them, against random moves that like to
    /// go back, until the tables' moves end with four stones, and then plain search takes over.
    void thePromiseIsKeptWhateverWasPlayedBefore()
    {
        Random random(6);
        int lowered = 0;
        int repetitions = 0;
        for (int round = 0; round < 3000; ++round) {
            Game game = ending(5 + (round % 4));
            for (int moves = random.below(12); moves > 0 && !game.isOver(); --moves) {
                std::ignore = game.play(random.oneOf(game.legalMoves()));
            }
            const auto promise = m_endings.verdictOn(game);
            if (!promise) {
                continue;
            }
            const Side side = game.position().toMove();
            lowered +=
                promise->margins.least < m_endings.layers().marginsOf(OwareBoard::of(game.position())).least
                    ? 1
                    : 0;
            for (auto verdict = promise; verdict; verdict = m_endings.verdictOn(game)) {
                QVERIFY(game.play(game.position().toMove() == side ? verdict->move
                                                                   : random.oneOf(game.legalMoves())));
            }
            int reached = game.position().margin(side);
            if (!game.isOver()) {
                const auto [least, most] = m_endings.layers().marginsOf(OwareBoard::of(game.position()));
                reached = game.position().toMove() == side ? least : -most;
            }
            QVERIFY2(reached >= promise->margins.least, qPrintable(toQString(game.start())));
            repetitions += game.isOver() && game.ending()->reason == EndReason::Repetition ? 1 : 0;
        }
        QCOMPARE_GT(lowered, 0);
        QCOMPARE_GT(repetitions, 0);
    }

    void theSolverAndTheTopLevelProveWhatPlainSearchCannot()
    {
        Solver solver(m_oware, {.tablesFolder = folder()});
        Engine engine({.rules = m_oware, .tablesFolder = folder()});
        int gained = 0;
        for (int round = 0; round < 20; ++round) {
            const Game game = ending(stones);
            const auto [least, most] = m_endings.verdictOn(game)->margins;
            if (least == most) {
                QCOMPARE(solver.solve(game, {.nodes = 1000})->margin, least);
                const Answer answer = engine.go(game, fullStrength(game, 1min));
                QVERIFY(answer.proven);
                QCOMPARE(answer.moves.front().score, least * scorePerStone);
                gained += byPlainSearch(game) ? 0 : 1;
            } else if (const auto open = solver.solve(game, {.nodes = 1000}); !open) {
                QVERIFY(open.error().known.atLeast >= least && open.error().known.atMost <= most);
            }
        }
        QCOMPARE_GE(gained, 3);
    }

    void aDamagedTableIsRemovedAndBuiltAgain()
    {
        const QTemporaryDir other;
        const std::filesystem::path path = QDir(other.path()).filesystemPath();
        QVERIFY(buildEndgames(path, m_oware, 6));
        QFile file(other.filePath("oware-05.v1.sowtable"));
        QVERIFY(file.open(QIODevice::ReadWrite));
        const QByteArray sound = file.readAll();
        QVERIFY(file.seek(1000) && file.putChar(static_cast<char>(sound[1000] ^ 1)));
        file.close();

        OwareEndings endings(path);
        endings.read(endgameBytes(m_oware, 6), [] {});
        QCOMPARE(endings.layers().stones(), 4);
        QVERIFY(!endgamesReady(path, m_oware, 6));
        QVERIFY(buildEndgames(path, m_oware, 6));
        QVERIFY(file.open(QIODevice::ReadOnly));
        QVERIFY(file.readAll() == sound);
    }

    void aStoppedBuildKeepsWhatIsFinishedAndGoesOn()
    {
        const QTemporaryDir other;
        const std::filesystem::path path = QDir(other.path()).filesystemPath();
        std::stop_source stop;
        const auto stopLate = [&stop](double done) { std::ignore = done > 0.5 && stop.request_stop(); };
        QCOMPARE(
            buildEndgames(path, m_oware, 7, {.stop = stop.get_token(), .onProgress = stopLate}).error().kind,
            EndgameError::Kind::Stopped);
        QVERIFY(endgamesReady(path, m_oware, 6) && !endgamesReady(path, m_oware, 7));
        QVERIFY(buildEndgames(path, m_oware, 7) && endgamesReady(path, m_oware, 7));
        QCOMPARE(buildEndgames(path, m_oware, 21).error().kind, EndgameError::Kind::TooManyStones);
    }

    void aBudgetCountsTheTablesOfAllGames()
    {
        const QTemporaryDir other;
        const std::filesystem::path path = QDir(other.path()).filesystemPath();
        const Rules kalah = rulesOf("kalah");
        QCOMPARE(endgameStonesWithin(path, m_oware, 300'000'000), 20);
        QCOMPARE(endgameStonesWithin(path, m_oware, 100'000'000), 16);
        QCOMPARE(endgameStonesWithin(path, rulesOf("toguz"), 300'000'000), 0);

        QVERIFY(buildEndgames(path, kalah, 11) && buildEndgames(path, m_oware, 3));
        const std::uint64_t full = endgameBytesOnDisk(path);
        QCOMPARE(endgameStonesWithin(path, m_oware, full), 3);
        QCOMPARE(endgameStonesWithin(path, kalah, 1), 11);

        QVERIFY(trimEndgames(path, full - 1));
        QVERIFY(endgamesReady(path, kalah, 10) && !endgamesReady(path, kalah, 11) &&
                endgamesReady(path, m_oware, 3));
    }
};

SOWSTONE_SUITE(oware_tables, OwareTablesTest)
#include "oware_tables_test.moc"
