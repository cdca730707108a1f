#include "engine/knowledge/endgame_layers.h"
#include "engine/solver/board_table.h"
#include "engine/solver/endgames.h"
#include "engine/solver/packed_prover.h"
#include "tests/engine/solver/scattered.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <set>

using namespace sowstone;
using namespace sowstone::detail;
using namespace sowstone::test;

class PackedBoardTest : public QObject {
    Q_OBJECT

    /// The position after a move, by way of the packed board.
    static Position playPacked(PackedGame game, const PackedSower& sower, Position position, Cell pit)
    {
        const PackedMove move = withConstant(game, [&](auto constant) {
            return sower.play<constant()>(PackedBoard::of(position), pit.index());
        });
        const Side mover = position.toMove();
        position.add(Cell::store(mover), move.banked);
        for (int index = 0; index < packedPits; ++index) {
            const auto place = [&](Side side, Row row) {
                position.set(Cell::pit(side, index), 0);
                position.add(move.board.isOver()
                                 ? Cell::store(game == PackedGame::Mangala ? opponent(side) : side)
                                 : Cell::pit(side, index),
                             stonesAt(row, index));
            };
            place(mover, move.board.own);
            place(opponent(mover), move.board.other);
        }
        position.mover = move.movesAgain ? mover : opponent(mover);
        return position;
    }

private slots:
    void everyMoveAgreesWithTheRules()
    {
        std::mt19937 random(1);
        for (const char* name : packedRules) {
            const Rules rules = rulesOf(name);
            const PackedGame game = *packedGameOf(rules);
            const PackedSower sower(game);
            for (int round = 0; round < 20000; ++round) {
                const int stones = 1 + (round % (round % 4 == 0 ? maxStones : 48));
                const Position position = settled(rules, scattered(rules, stones, random));
                for (const Move& move : legalMoves(rules, position)) {
                    if (const Position packed = playPacked(game, sower, position, move.pit);
                        packed.cells != play(rules, position, move).cells ||
                        packed.mover != play(rules, position, move).mover) {
                        QFAIL(qPrintable(
                            QStringList({name, toQString(position), toQString(move), toQString(packed)})
                                .join(' ')));
                    }
                }
            }
        }
    }

    void onlyRulesThatItPlaysArePacked()
    {
        QCOMPARE(packedGameOf(rulesOf("kalah:stones=6")), PackedGame::Kalah);
        QCOMPARE(packedGameOf(rulesOf("kalah:capture=empty,stones=1")), PackedGame::KalahEmptyCapture);
        for (const char* name : {"kalah:pits=5", "kalah:capture=none", "kalah:leftovers=emptier",
                                 "avalanche:leftovers=emptier", "congkak:pits=6", "mangala:pits=5", "oware"}) {
            QVERIFY2(!packedGameOf(rulesOf(name)), name);
        }
    }

    void boardsThatDifferInAnyBitsHaveDifferentKeys()
    {
        std::vector<PackedBoard> bits{{0, 0}};
        for (int bit = 0; bit < 8 * packedPits; ++bit) {
            if (const Row row = Row{1} << bit; BoardTable::holds({row, 0}, 1)) {
                bits.push_back({row, 0});
                bits.push_back({0, row});
            }
        }
        QCOMPARE(bits.size(), 61U);
        std::set<PackedBoard> boards;
        std::set<BoardTable::Key> keys;
        for (const PackedBoard a : bits) {
            for (const PackedBoard b : bits) {
                const PackedBoard board{a.own | b.own, a.other | b.other};
                boards.insert(board);
                keys.insert(BoardTable::keyOf(board));
            }
        }
        QCOMPARE(keys.size(), boards.size());
    }

    void theTableNeverAnswersForAnotherKey()
    {
        std::mt19937_64 random(2);
        for (const std::size_t bytes : {BoardTable::leastBytes, BoardTable::leastBytes + 12320}) {
            BoardTable table(bytes);
            for (int round = 0; round < 1000; ++round) {
                const BoardTable::Key key = random() << 4U;
                table.store(key, 127, {.take = {100, 120}, .pit = 3}, 1);
                const BoardTable::Finding found = table.find(key, 127);
                QVERIFY(found.take.least == 100 && found.take.most == 120 && found.pit == 3);
                for (int bit = 4; bit < 64; ++bit) {
                    QCOMPARE(table.find(key ^ (std::uint64_t{1} << bit), 127).take.least, 0);
                }
            }
        }
    }

    void theLargestRowsAreRankedWithinTheirCount()
    {
        const Row stones = maxEndgameStones;
        QCOMPARE(rankOf(stones << 40U), 0U);
        QCOMPARE(rankOf(stones), rowCount(maxEndgameStones) - 1);
    }

    void aProcessorWithAVectorUnitUsesIt()
    {
#if defined(Q_PROCESSOR_X86_64) && defined(Q_CC_GNU)
        if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("bmi2")) {
            QSKIP("This processor has no AVX2.");
        }
#elif !defined(Q_PROCESSOR_ARM_64)
        QSKIP("This compiler or processor has only the plain code.");
#endif
        QVERIFY(bestInstructions() == Instructions::Wide);
    }

    void everyProcessorSearchesTheSameTree()
    {
        const Game game = gameOf("kalah:stones=2");
        const auto search = [&](Instructions instructions) {
            const SolveLimits limits;
            WorkMeter meter(limits);
            Worker worker(meter, [] {});
            const auto prover = makePackedProver(PackedGame::Kalah, {}, instructions);
            prover->prepare(game.position(), 0, meter);
            const int margin = prover->prove(game, 16, worker).margin;
            return std::pair(margin, worker.nodes());
        };
        const auto plain = search(Instructions::Plain);
        QVERIFY(plain.second > 100);
        QCOMPARE(search(bestInstructions()), plain);
    }
};

SOWSTONE_SUITE(packed_board, PackedBoardTest)
#include "packed_board_test.moc"
