#pragma once

// The six-pit games again, in a form made for search. A test holds it to the machine.
#include "engine/rules/rules.h"

#include <compare>
#include <optional>
#include <string_view>
#include <type_traits>
#include <vector>

namespace sowstone::detail {

/// The values are written to files.
enum class PackedGame : std::uint8_t { Kalah = 0, KalahEmptyCapture = 1, Avalanche = 2, Ayo = 3, Mangala = 4 };

/// Nothing for rules that the packed board cannot play. The start, a swap and sets do not matter.
[[nodiscard]] std::optional<PackedGame> packedGameOf(const Rules& rules);
/// A name fit for a file.
[[nodiscard]] std::string_view nameOf(PackedGame game);

[[nodiscard]] constexpr bool hasRelays(PackedGame game)
{
    return game == PackedGame::Avalanche || game == PackedGame::Ayo;
}

/// Calls `visit` with `game` as a compile-time constant.
template<class Visit>
auto withConstant(PackedGame game, Visit visit)
{
    switch (game) {
    case PackedGame::KalahEmptyCapture:
        return visit(std::integral_constant<PackedGame, PackedGame::KalahEmptyCapture>());
    case PackedGame::Avalanche:
        return visit(std::integral_constant<PackedGame, PackedGame::Avalanche>());
    case PackedGame::Ayo:
        return visit(std::integral_constant<PackedGame, PackedGame::Ayo>());
    case PackedGame::Mangala:
        return visit(std::integral_constant<PackedGame, PackedGame::Mangala>());
    case PackedGame::Kalah:
        break;
    }
    return visit(std::integral_constant<PackedGame, PackedGame::Kalah>());
}

/// Six pits, a byte each, with the first in the lowest byte.
using Row = std::uint64_t;
inline constexpr int packedPits = 6;
inline constexpr Row oneInEachPit = 0x0101'0101'0101;

[[nodiscard]] constexpr int stonesAt(Row row, int pit)
{
    return static_cast<std::uint8_t>(row >> (8 * pit));
}
/// Each byte of the result counts the stones in its pit and those before it.
[[nodiscard]] constexpr Row runningTotals(Row row)
{
    return row * oneInEachPit;
}
[[nodiscard]] constexpr int stonesIn(Row row)
{
    return stonesAt(runningTotals(row), packedPits - 1);
}

/// The top bit of each pit that holds stones.
[[nodiscard]] constexpr Row pitsWithStones(Row row)
{
    constexpr Row lowBits = 0x7F * oneInEachPit;
    return (((row & lowBits) + lowBits) | row) & ~lowBits;
}

/// The pits as the mover sees them. Stores are left to the caller.
struct PackedBoard {
    Row own;
    Row other;

    [[nodiscard]] static PackedBoard of(const Position& position);
    /// With South to move, and empty stores.
    [[nodiscard]] Position position() const;
    [[nodiscard]] constexpr bool isOver() const { return own == 0 || other == 0; }

    friend constexpr auto operator<=>(PackedBoard, PackedBoard) = default;
};

struct PackedMove {
    PackedBoard board; ///< still as its mover sees it, and not swept
    int banked;
    bool movesAgain;

    [[nodiscard]] constexpr PackedBoard next() const
    {
        // Swaps the rows without a branch, since extra turns come at random.
        const Row swap = (board.own ^ board.other) & (static_cast<Row>(movesAgain) - 1);
        return {board.own ^ swap, board.other ^ swap};
    }
};

/// What the mover gets of the rows, when `board` as his move leaves it is over.
template<PackedGame Game>
[[nodiscard]] constexpr int leftoversOf(PackedBoard board)
{
    return stonesIn(Game == PackedGame::Mangala ? board.other : board.own);
}

/// Sows a whole hand with one look-up and two additions.
class PackedSower {
public:
    explicit PackedSower(PackedGame game);

    /// `Game` must be the constructor's, and `pit` must hold stones.
    template<PackedGame Game>
    [[nodiscard]] PackedMove play(PackedBoard board, int pit) const
    {
        const Sowing* sowings = &m_sowings[Game == PackedGame::Ayo ? pit * sowingsPerPath : 0];
        PackedMove move{.board = board, .banked = 0, .movesAgain = false};
        const Sowing* sowing = &sowings[(stonesAt(board.own, pit) * cellsPerHand) + pit];
        while (true) {
            move.board.own += sowing->own;
            move.board.other += sowing->other;
            move.banked += sowing->banked;
            const Row row = sowing->last < firstOtherPit ? move.board.own : move.board.other;
            // The store reads as a seventh pit, which is always empty.
            const int hand = stonesAt(row, sowing->last % firstOtherPit);
            if (!hasRelays(Game) || hand <= 1) {
                break;
            }
            sowing = &sowings[(hand * cellsPerHand) + sowing->last];
        }
        move.movesAgain = Game != PackedGame::Ayo && sowing->last == store;
        if constexpr (Game != PackedGame::Avalanche) {
            capture<Game>(move, *sowing);
        }
        return move;
    }

private:
    // Cells: the mover's pits from 0, its store, and the other row from 8.
    static constexpr int store = packedPits;
    static constexpr int firstOtherPit = 8;
    static constexpr int cellsPerHand = 16;
    static constexpr int sowingsPerPath = (maxStones + 1) * cellsPerHand;

    /// What lifting a cell and sowing its stones adds to each row; the lifting wraps around.
    struct alignas(32) Sowing {
        Row own = 0;
        Row other = 0;
        std::uint8_t banked = 0;
        std::uint8_t last = 0;
        std::uint8_t lastOwnPit = store; ///< the store if the last stone lands anywhere else
        std::uint8_t oppositePit = store;
        std::uint8_t lastOtherPit = store;
    };

    static void sowOneMore(Sowing& sowing, int from, std::optional<int> skipped);

    /// Has no branches, since captures come at random.
    template<PackedGame Game>
    static void capture(PackedMove& move, const Sowing& sowing)
    {
        const int opposite = stonesAt(move.board.other, sowing.oppositePit);
        const int alone = stonesAt(move.board.own, sowing.lastOwnPit) == 1 ? 1 : 0;
        const int taken = opposite & -alone;
        int lastStone = 0;
        if constexpr (Game == PackedGame::Kalah || Game == PackedGame::Mangala) {
            lastStone = taken > 0 ? 1 : 0;
        } else if constexpr (Game == PackedGame::KalahEmptyCapture) {
            lastStone = alone;
        }
        move.board.own -= static_cast<Row>(lastStone) << (8 * sowing.lastOwnPit);
        move.board.other -= static_cast<Row>(taken) << (8 * sowing.oppositePit);
        move.banked += taken + lastStone;
        if constexpr (Game == PackedGame::Mangala) {
            const int made = stonesAt(move.board.other, sowing.lastOtherPit);
            const int pairs = made & ((made % 2) - 1);
            move.board.other -= static_cast<Row>(pairs) << (8 * sowing.lastOtherPit);
            move.banked += pairs;
        }
    }

    std::vector<Sowing> m_sowings; // by path (Ayo skips the origin, so it has six), hand and cell
};

} // namespace sowstone::detail
