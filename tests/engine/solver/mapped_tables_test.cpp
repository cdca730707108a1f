#include "engine/coach/analyst.h"
#include "engine/knowledge/layer_file.h"
#include "engine/search/think.h"
#include "engine/solver/endgames.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QTemporaryDir>

#include <fstream>
#include <future>
#include <random>

using namespace sowstone;
using namespace sowstone::detail;
using namespace sowstone::test;
using namespace std::chrono_literals;

/// Endgame tables while they are in use.
class MappedTablesTest : public QObject {
    Q_OBJECT

    static constexpr int stones = 13;

    const Game m_game = gameOf("kalah:stones=3");
    std::optional<QTemporaryDir> m_folder;

    [[nodiscard]] std::filesystem::path folder() const { return QDir(m_folder->path()).filesystemPath(); }
    [[nodiscard]] LayerFile layer(int inPlay = stones) const { return {folder(), PackedGame::Kalah, inPlay}; }

    [[nodiscard]] qsizetype mappings() const
    {
        QFile maps("/proc/self/maps");
        return maps.open(QIODevice::ReadOnly) ? maps.readAll().count(m_folder->path().toUtf8()) : -1;
    }

    static void overwrite(const std::filesystem::path& path)
    {
        const auto modified = std::filesystem::last_write_time(path);
        const std::string zeroes(std::filesystem::file_size(path) - 32, '\0');
        std::fstream(path, std::ios::binary | std::ios::in | std::ios::out).seekp(32) << zeroes;
        std::filesystem::last_write_time(path, modified);
    }

    static QList<int> marginsOf(const std::vector<Solution>& solutions)
    {
        QList<int> margins;
        std::ranges::transform(solutions, std::back_inserter(margins), &Solution::margin);
        return margins;
    }

private slots:
    void init()
    {
#ifndef Q_OS_LINUX
        QSKIP("Other systems copy the files");
#endif
        m_folder.emplace();
        QVERIFY(buildEndgames(folder(), m_game.rules(), stones));
    }

    void opponentAndCoachShareOneMappingUntilTheLastGoes()
    {
        std::optional<Thinker> thinker(std::in_place);
        std::optional<Analyst> analyst(std::in_place, m_game.rules(), folder());
        auto proof = std::async(std::launch::async, [&] { return analyst->prove(m_game, 10min); });
        ThinkOptions options;
        options.tablesFolder = folder();
        QCOMPARE(thinker->thinkFor(m_game, 10min, options).score, 200);
        QCOMPARE(proof.get()->margin, 2);
        QCOMPARE(mappings(), stones - 1);
        thinker.reset();
        QCOMPARE(mappings(), stones - 1);
        analyst.reset();
        QCOMPARE(mappings(), 0);
    }

    void aFileThatIsCutShortReadsAsZeroes()
    {
        const MappedFile file(layer().path());
        QVERIFY(file.isIntact());
        std::filesystem::resize_file(layer().path(), 0);
        QCOMPARE(std::ranges::count(file.bytes(), 0), std::ssize(file.bytes()));
        QVERIFY(!file.isIntact());
    }

    void aChangeInTheMiddleOfAProofChangesNoValue_data()
    {
        QTest::addColumn<QString>("change");
        for (const char* change : {"cut short", "overwritten", "removed"}) {
            QTest::newRow(change) << change;
        }
    }

    void aChangeInTheMiddleOfAProofChangesNoValue()
    {
        QFETCH(QString, change);
        Solver solver(m_game.rules(), {.tablesFolder = folder()});
        QVERIFY(solver.solve(m_game, {.nodes = 100'000'000}));
        QCOMPARE(mappings(), stones - 1);
        solver.forget();

        std::promise<void> started;
        const std::future<void> start = started.get_future();
        auto solving = std::async(std::launch::async, [&] {
            started.set_value();
            return solver.solveEachMove(m_game, {.nodes = 1'000'000'000});
        });
        start.wait();
        for (int inPlay = stones; inPlay >= 8; --inPlay) {
            if (change == "cut short") {
                std::filesystem::resize_file(layer(inPlay).path(), 100);
            } else if (change == "overwritten") {
                overwrite(layer(inPlay).path());
            } else {
                std::filesystem::remove(layer(inPlay).path());
            }
        }
        const auto solutions = solving.get();
        QCOMPARE(marginsOf(solutions.value()), (QList{-14, -16, -10, -2, 2, 0}));
        QCOMPARE(solver.solve(m_game, {.nodes = 100'000'000})->margin, 2);
        QCOMPARE(mappings(), 6);
    }

    void aMendedFileIsTakenUpWhileTheDamagedOneIsStillHeld()
    {
        overwrite(layer(2).path());
        EndgameLayers layers(PackedGame::Kalah);
        const auto damaged = MappedLayer::shared(layer(2));
        QCOMPARE(damaged->addTo(layers, [] {}), MappedLayer::Verdict::Damaged);
        QCOMPARE(layers.stones(), 1);
        QVERIFY(buildEndgames(folder(), m_game.rules(), stones));
        QCOMPARE(MappedLayer::shared(layer(2))->addTo(layers, [] {}), MappedLayer::Verdict::Sound);
    }
};

SOWSTONE_SUITE(mapped_tables, MappedTablesTest)
#include "mapped_tables_test.moc"
