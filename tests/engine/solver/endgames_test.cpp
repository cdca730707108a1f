#include "engine/knowledge/layer_file.h"
#include "engine/solver/endgame_builder.h"
#include "engine/solver/endgames.h"
#include "engine/solver/work_meter.h"
#include "tests/engine/solver/scattered.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QCryptographicHash>
#include <QDir>
#include <QTemporaryDir>

#include <future>

using namespace sowstone;
using namespace sowstone::detail;
using namespace sowstone::test;
using Kind = EndgameError::Kind;

class EndgamesTest : public QObject {
    Q_OBJECT

    static constexpr int stones = 10;
    static constexpr const char* ninth = "kalah-09.v1.sowtable";

    const Rules m_kalah = rulesOf("kalah");
    std::optional<QTemporaryDir> m_folder;

    [[nodiscard]] std::filesystem::path folder() const { return QDir(m_folder->path()).filesystemPath(); }
    [[nodiscard]] QStringList files() const { return QDir(m_folder->path()).entryList(QDir::Files); }

    [[nodiscard]] QByteArray read(const QString& name) const
    {
        QFile file(m_folder->filePath(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    void write(const QString& name, const QByteArray& bytes) const
    {
        QFile file(m_folder->filePath(name));
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(bytes);
    }

    [[nodiscard]] Solution solveWithTables(const SolveLimits& limits = {}) const
    {
        const Game game = gameOf("kalah:stones=2");
        return Solver(game.rules(), {.tablesFolder = folder()}).solve(game, limits).value();
    }

    /// Returns how many of the positions had only a bound.
    static int compareWithSearch(const Rules& rules, int layer, int positions)
    {
        EndgameLayers layers(*packedGameOf(rules));
        while (layers.stones() < layer) {
            buildNextLayer(layers, *packedGameOf(rules), 2, [](double) {});
        }
        Solver solver(rules, {.memory = SolverOptions::leastMemory, .useEndgames = false});
        std::mt19937 random(4);
        int bounds = 0;
        for (int round = 0; round < positions; ++round) {
            const Game game(rules, scattered(rules, layer, random));
            if (!game.isOver()) {
                const TakeRange take = layers.slotOf(PackedBoard::of(game.position())).read();
                const int margin = solver.solve(game)->margin;
                const bool agrees = marginOfTake(game.position(), take.least) <= margin &&
                                    margin <= marginOfTake(game.position(), take.most);
                [&] { QVERIFY2(agrees, qPrintable(toQString(game.position()))); }();
                bounds += take.least < take.most ? 1 : 0;
            }
        }
        return bounds;
    }

private slots:
    void init() { m_folder.emplace(); }

    void smallTablesHoldExactValues()
    {
        for (const char* rules : packedRules) {
            QCOMPARE(compareWithSearch(rulesOf(rules), 11, 500), 0);
        }
    }

    void valuesBeyondFourBitsBecomeTrueBounds()
    {
        const int bounds = compareWithSearch(m_kalah, 17, 1500);
        QVERIFY(bounds > 0 && bounds < 150);
    }

    void aBuildReportsProgressAndLeavesReadyTables()
    {
        QVERIFY(!endgamesReady(folder(), m_kalah, stones));
        std::vector<double> shares;
        QVERIFY(buildEndgames(folder(), m_kalah, stones,
                              {.onProgress = [&](double done) { shares.push_back(done); }}));
        QVERIFY(shares.size() > 10 && std::ranges::is_sorted(shares));
        QCOMPARE(shares.back(), 1.0);
        QVERIFY(endgamesReady(folder(), rulesOf("kalah:stones=6"), stones));
        QVERIFY(!endgamesReady(folder(), m_kalah, stones + 1));
        QVERIFY(!endgamesReady(folder(), rulesOf("ayo"), stones));
        QCOMPARE(endgameBytesOnDisk(folder()), endgameBytes(stones) + (32 * files().size()));
    }

    /// A change here needs a new version in the files' names and headers.
    void theFormatIsThatOfVersionOne()
    {
        QVERIFY(buildEndgames(folder(), m_kalah, stones, {.threads = 3}));
        QCOMPARE(QCryptographicHash::hash(read(ninth), QCryptographicHash::Sha1).toHex(),
                 "6dad9ea33fe8d9294749805869d41bdcb875f12f");
    }

    void tablesSaveTheSolverWork()
    {
        const SolveLimits noBuilding{.nodes = 100000000};
        const Solution without = solveWithTables(noBuilding);
        QVERIFY(buildEndgames(folder(), m_kalah, 13));
        const Solution with = solveWithTables(noBuilding);
        QCOMPARE(with.margin, without.margin);
        QVERIFY(with.nodes < without.nodes);
    }

    void damageIsNeverBelievedAndIsRepaired()
    {
        const int margin = solveWithTables().margin;
        QVERIFY(buildEndgames(folder(), m_kalah, stones));
        QVERIFY(buildEndgames(folder(), rulesOf("ayo"), stones));
        const QByteArray sound = read(ninth);
        const auto flipped = [&](qsizetype index) {
            QByteArray bytes = sound;
            bytes[index] = static_cast<char>(bytes[index] ^ 1);
            return bytes;
        };
        const QByteArray zeroed = sound.first(32) + QByteArray(sound.size() - 32, 0);
        for (const QByteArray& damaged :
             {QByteArray(), sound.first(20), sound.chopped(1), QByteArray(sound + 'x'), zeroed, flipped(0),
              flipped(8), flipped(24), flipped(sound.size() / 2), flipped(sound.size() - 1),
              read("ayo-09.v1.sowtable"), read("kalah-08.v1.sowtable")}) {
            write(ninth, damaged);
            QVERIFY(buildEndgames(folder(), m_kalah, stones));
            QVERIFY(read(ninth) == sound);

            write(ninth, damaged);
            QCOMPARE(solveWithTables().margin, margin);
            QVERIFY(read(ninth) == sound);

            // Under a limit there is no time to build, so the file is left for `buildEndgames`.
            write(ninth, damaged);
            QCOMPARE(solveWithTables({.nodes = 100000000}).margin, margin);
            QVERIFY(!endgamesReady(folder(), m_kalah, stones));
        }
    }

    void aTakeOfMoreStonesThanThereAreIsDamageDespiteItsChecksum()
    {
        const auto isRead = [&](int layer, std::uint8_t lastByte) {
            const LayerFile file{.folder = folder(), .game = PackedGame::Kalah, .stones = layer};
            std::vector<std::uint8_t> values(EndgameLayers::layerBytes(layer));
            values.back() = lastByte;
            EndgameLayers layers(PackedGame::Kalah);
            return file.write(values, [] {}) &&
                   MappedLayer::shared(file)->addTo(layers, [] {}) == MappedLayer::Verdict::Sound;
        };
        QVERIFY(isRead(9, 0x99) && isRead(14, 0xEE) && isRead(15, 0xFF));
        QVERIFY(!isRead(9, 0x0A) && !isRead(9, 0xA0) && !isRead(14, 0x0F));
    }

    void anInterruptedReadGoesOnWhereItWas()
    {
        QVERIFY(buildEndgames(folder(), m_kalah, 13));
        const LayerFile file{.folder = folder(), .game = PackedGame::Kalah, .stones = 13};
        const auto mapped = MappedLayer::shared(file);
        EndgameLayers layers(PackedGame::Kalah);
        int checks = 0;
        const auto interruptOnce = [&] {
            if (++checks == 3) {
                throw Interruption{Unsolved::Reason::Stopped};
            }
        };
        QVERIFY_THROWS_EXCEPTION(Interruption, std::ignore = mapped->addTo(layers, interruptOnce));
        QCOMPARE(mapped->addTo(layers, interruptOnce), MappedLayer::Verdict::Sound);
        const int resumed = checks;
        QCOMPARE(std::make_shared<MappedLayer>(file)->addTo(layers, interruptOnce),
                 MappedLayer::Verdict::Sound);
        QCOMPARE(resumed, checks - resumed + 1);
    }

    void aStopKeepsWhatIsFinishedAndLeavesNoDraft()
    {
        std::stop_source source;
        const auto stopHalfway = [&](double done) { std::ignore = done > 0.5 && source.request_stop(); };
        const auto built = buildEndgames(folder(), m_kalah, 14,
                                         {.threads = 2, .stop = source.get_token(), .onProgress = stopHalfway});
        QCOMPARE(built.error().kind, Kind::Stopped);
        QVERIFY(endgamesReady(folder(), m_kalah, 12));
        QVERIFY(!endgamesReady(folder(), m_kalah, 14));
        QVERIFY(files().filter("draft").isEmpty());
    }

    void twoBuildersAndASolverShareAFolder()
    {
        const int margin = solveWithTables().margin;
        const auto build = [this] { return buildEndgames(folder(), m_kalah, 12, {.threads = 2}).has_value(); };
        auto first = std::async(std::launch::async, build);
        auto second = std::async(std::launch::async, build);
        for (int round = 0; round < 5; ++round) {
            QCOMPARE(solveWithTables().margin, margin);
        }
        QVERIFY(first.get() && second.get());
        QVERIFY(endgamesReady(folder(), m_kalah, 12));
        QCOMPARE(files().size(), 11);
    }

    void onlyOldDraftsAreClearedAway()
    {
        write("old.sowdraft", "x");
        write("new.sowdraft", "x");
        const auto old = folder() / "old.sowdraft";
        std::filesystem::last_write_time(old, std::filesystem::last_write_time(old) - std::chrono::hours(2));
        QVERIFY(buildEndgames(folder(), m_kalah, 2));
        QCOMPARE(files().filter("draft"), QStringList{"new.sowdraft"});
    }

    void removingSparesOtherFiles()
    {
        QVERIFY(buildEndgames(folder(), m_kalah, 6));
        write("notes.txt", "mine");
        QVERIFY(removeEndgames(folder()));
        QCOMPARE(files(), QStringList{"notes.txt"});
        QCOMPARE(endgameBytesOnDisk(folder()), 0U);
        QVERIFY(removeEndgames(folder() / "missing"));
    }

    void refusalsNameTheirCause()
    {
        QCOMPARE(buildEndgames(folder(), rulesOf("toguz"), 4).error().kind, Kind::NotForTheseRules);
        QCOMPARE(recommendedEndgameStones(rulesOf("toguz")), 0);
        QCOMPARE(buildEndgames(folder(), m_kalah, maxEndgameStones + 1).error().kind, Kind::TooManyStones);
        write("file", "x");
        const EndgameError error = buildEndgames(folder() / "file" / "tables", m_kalah, 4).error();
        QCOMPARE(error.kind, Kind::CannotWrite);
        QVERIFY(error.cause && error.path == folder() / "file" / "tables");
    }
};

SOWSTONE_SUITE(endgames, EndgamesTest)
#include "endgames_test.moc"
