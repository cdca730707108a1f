#pragma once

// Which move the packed search tries first.

#include "engine/knowledge/packed_board.h"

#include <algorithm>
#include <array>
#include <span>

namespace sowstone::detail {

class Model;

/// What a node of a proof asks.
struct Question {
    int stones;      ///< in play
    int need;        ///< of them, for the mover
    int tableStones; ///< where the endgame tables begin
};

/// The aim is the cheapest proof, which is often not by the best move. A network of one layer, which
/// tools/order fits to the nodes that each move's proof takes, ranks the moves. It changes the speed and never
/// a value.
class MoveOrder {
public:
    static constexpr int units = 48;
    struct alignas(32) Weights {
        std::array<std::int16_t, units> of;
    };
    /// The whole number that stands for 1. The limit keeps a unit within 16 bits, and the output within 32.
    static constexpr int one = 256;
    static constexpr int maxWeight = 4 * one;

    static constexpr int pitStates = 20;
    static constexpr int countStates = 32;
    static constexpr int preyStates = 12;
    /// The output's weights and then the inputs', for a move that ends the turn and again for one that does
    /// not.
    static constexpr int rowsPerKind =
        1 + (2 * packedPits * pitStates) + (3 * countStates) + (2 * preyStates) + packedPits;
    static constexpr int rowCount = 2 * rowsPerKind;
    using Inputs = std::array<std::uint16_t, (2 * packedPits) + 6>;
    static_assert(std::int64_t{units} * std::tuple_size_v<Inputs> * maxWeight * maxWeight <= INT32_MAX / 2);

    /// With no rows, extra turns go first and then the stones banked. Relays leave no more to be learned.
    MoveOrder(PackedGame game, std::span<const Weights> rows);
    [[nodiscard]] static std::span<const Weights> builtIn(PackedGame game);

    [[nodiscard]] static int outputRowOf(const PackedMove& move) { return move.movesAgain ? rowsPerKind : 0; }

    /// The rows that a move turns on.
    [[nodiscard]] Inputs inputsOf(const PackedMove& move, int pit, const Question& question) const
    {
        Inputs inputs;
        forEachInput(move, pit, question,
                     [next = inputs.begin()](int row) mutable { *next++ = static_cast<std::uint16_t>(row); });
        return inputs;
    }

    /// The move with the most promise goes first.
    [[nodiscard]] int promiseOf(const PackedMove& move, int pit, const Question& question) const
    {
        if (m_rows == nullptr) {
            constexpr int stonesPerExtraTurn = 20;
            return move.banked + (move.movesAgain ? stonesPerExtraTurn : 0);
        }
        Weights sums{};
        forEachInput(move, pit, question, [&](int row) {
#ifdef __GNUC__
#pragma GCC unroll 6
#endif
            for (int unit = 0; unit < units; ++unit) {
                sums.of[unit] = static_cast<std::int16_t>(sums.of[unit] + m_rows[row].of[unit]);
            }
        });
        const Weights& output = m_rows[outputRowOf(move)];
        int promise = 0;
#ifdef __GNUC__
#pragma GCC unroll 6
#endif
        for (int unit = 0; unit < units; ++unit) {
            promise += std::max<std::int16_t>(sums.of[unit], 0) * output.of[unit];
        }
        return question.stones >= std::max(question.tableStones + farFromTables, manyStones)
                   ? promise + promiseOfSlack(move, question)
                   : promise;
    }

private:
    /// The network has learned from small proofs. In large ones it also counts by how much the game's
    /// evaluation expects a move to succeed, which saves about half of the nodes.
    static constexpr int farFromTables = 12;
    static constexpr int manyStones = 28;
    [[nodiscard]] int promiseOfSlack(const PackedMove& move, const Question& question) const;

    void forEachInput(const PackedMove& move, int pit, const Question& question, auto use) const
    {
        int first = outputRowOf(move) + 1;
        const auto see = [&](int state, int states) {
            use(first + std::min(state, states - 1));
            first += states;
        };
        const auto seeRow = [&](Row row, Row opposite) {
            Row marks = 0;
#ifdef __GNUC__
#pragma GCC unroll 6
#endif
            for (int index = 0; index < packedPits; ++index) {
                see(stonesAt(row, index), pitStates);
                marks += m_marks[stonesAt(row, index)][index];
            }
            // A byte passes 127 where the pit opposite is both empty and landed in.
            see(stonesIn(opposite & (((marks >> 7U) & oneInEachPit) * 0xFF)), preyStates);
        };
        seeRow(move.board.own, move.board.other);
        seeRow(move.board.other, move.board.own);
        see(question.need - move.banked, countStates);
        see(question.stones - question.need, countStates);
        see(std::max(question.stones - move.banked - question.tableStones, 0), countStates);
        see(pit, packedPits);
    }

    const Weights* m_rows;
    std::shared_ptr<const Model> m_evaluation;
    /// By stones and pit: 127 for an empty pit and 1 for a last stone, in the byte of the pit opposite.
    std::array<std::array<Row, 8>, maxStones + 1> m_marks{};
};

} // namespace sowstone::detail
