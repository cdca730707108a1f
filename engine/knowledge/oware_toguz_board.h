#pragma once

// Oware and Toguz Kumalak again, in a form made for search. A test holds it to the machine.
#include "engine/rules/rules.h"

#include <algorithm>
#include <bit>
#include <cstring>
#include <optional>
#include <type_traits>

namespace sowstone::detail {

enum class OwareToguzGame : std::uint8_t { Oware, Toguz };

/// Nothing for rules that play otherwise. The start does not matter, nor whether Oware's grand slam is
/// forbidden.
[[nodiscard]] std::optional<OwareToguzGame> owareToguzGameOf(const Rules& rules);

/// Calls `visit` with `game` as a compile-time constant.
template<class Visit>
auto withConstant(OwareToguzGame game, Visit visit)
{
    return game == OwareToguzGame::Oware
               ? visit(std::integral_constant<OwareToguzGame, OwareToguzGame::Oware>())
               : visit(std::integral_constant<OwareToguzGame, OwareToguzGame::Toguz>());
}

inline constexpr int mostOwareToguzPits = 9;

/// A player's side of the board, in one vector register: the pits from byte 0, and then the named bytes.
struct alignas(16) BoardHalf {
    enum Byte : std::uint8_t {
        Store = mostOwareToguzPits,
        InRow,
        Tuzdyk, ///< the pit that the opponent has claimed here, or `Nowhere`
        Owner,
        Nowhere, ///< always 0, so that it can stand for a pit without a branch
    };
    std::array<std::uint8_t, 16> bytes;

    [[nodiscard]] constexpr int operator[](int byte) const { return bytes[byte]; }
    constexpr void add(int byte, int stones) { bytes[byte] = static_cast<std::uint8_t>(bytes[byte] + stones); }
    constexpr void add(const BoardHalf& change)
    {
        for (std::size_t byte = 0; byte < bytes.size(); ++byte) {
            bytes[byte] = static_cast<std::uint8_t>(bytes[byte] + change.bytes[byte]);
        }
    }
    /// Empties a pit, and returns its stones.
    constexpr int lift(int pit)
    {
        const int stones = bytes[pit];
        bytes[pit] = 0;
        add(InRow, -stones);
        return stones;
    }
};

/// What lifting a pit and sowing its stones adds to each half; the lifting wraps around.
struct HalfSowing {
    BoardHalf own;
    BoardHalf other;
};

struct alignas(4) Landing {
    std::uint8_t pit;     ///< of the last stone in the opponent's row, or `Nowhere`
    std::uint8_t added;   ///< to that pit
    std::uint8_t waiting; ///< how many single steps a pit's stones can make at home, if it sows none abroad
};

struct Sowings {
    std::array<std::array<HalfSowing, mostOwareToguzPits>, maxStones + 1> changes; ///< by stones and pit
    std::array<std::array<Landing, 16>, maxStones + 1> landings; ///< the same, padded for the sake of speed
};

extern const Sowings owareSowings;
extern const Sowings toguzSowings;

/// A position as its mover sees it.
template<OwareToguzGame Game>
struct OwareToguzBoard {
    static constexpr bool isOware = Game == OwareToguzGame::Oware;
    static constexpr int pits = isOware ? 6 : 9;
    using enum BoardHalf::Byte;

    BoardHalf own;
    BoardHalf other;

    [[nodiscard]] static const Sowings& sowings() { return isOware ? owareSowings : toguzSowings; }

    [[nodiscard]] static OwareToguzBoard of(const Position& position)
    {
        const auto halfOf = [&position](Side side) {
            BoardHalf half{};
            std::memcpy(half.bytes.data(), &position.cells[Cell::pit(side, 0).id()], pits);
            const std::uint32_t tuzdyk = position.marks.claimed[indexOf(opponent(side))];
            half.add(Store, position.store(side));
            half.add(InRow, position.stonesInRow(side));
            half.add(Tuzdyk, tuzdyk != 0 ? std::countr_zero(tuzdyk) % maxPits : Nowhere);
            half.add(Owner, static_cast<int>(side));
            return half;
        };
        return {halfOf(position.toMove()), halfOf(opponent(position.toMove()))};
    }

    [[nodiscard]] Side toMove() const { return static_cast<Side>(own[Owner]); }
    [[nodiscard]] int stonesInPlay() const { return own[InRow] + other[InRow]; }
    [[nodiscard]] bool isOver() const { return stonesInPlay() == 0; }
    /// The mover's store less the opponent's.
    [[nodiscard]] int lead() const { return own[Store] - other[Store]; }
    /// The mover's margin if each side keeps its row.
    [[nodiscard]] int sweptLead() const { return lead() + own[InRow] - other[InRow]; }
    [[nodiscard]] std::uint64_t hash() const
    {
        constexpr std::uint64_t goldenRatio = 0x9E3779B97F4A7C15;
        std::uint64_t sum = 0;
        for (const std::uint64_t word : std::bit_cast<std::array<std::uint64_t, 4>>(*this)) {
            sum = (sum ^ word) * goldenRatio;
            sum ^= sum >> 32U;
        }
        return sum * goldenRatio;
    }

    /// A bit for each pit that may be played.
    [[nodiscard]] unsigned legalPits() const
    {
        const bool mustFeed = isOware && other[InRow] == 0;
        unsigned legal = 0;
        for (int pit = 0; pit < pits; ++pit) {
            legal |= static_cast<unsigned>(own[pit] >= (mustFeed ? pits - pit : 1)) << pit;
        }
        return legal;
    }

    /// The board after a legal move, swept if that ends the game.
    [[nodiscard]] OwareToguzBoard after(int pit) const
    {
        OwareToguzBoard next = sown(pit);
        if (std::abs(next.lead()) > next.stonesInPlay() || next.isStuck()) [[unlikely]] {
            next.sweep();
        }
        return next;
    }

    /// The board after a legal move, whether or not the game goes on.
    [[nodiscard]] OwareToguzBoard sown(int pit) const
    {
        OwareToguzBoard next{other, own};
        const HalfSowing& change = sowings().changes[own[pit]][pit];
        next.other.add(change.own);
        next.own.add(change.other);
        const int last = sowings().landings[own[pit]][pit].pit;
        if constexpr (isOware) {
            next.loseTwosAndThrees(last);
        } else {
            next.loseEvenOrTuzdyk(last);
        }
        return next;
    }

    [[nodiscard]] bool isStuck() const
    {
        return own[InRow] == 0 || (isOware && other[InRow] == 0 && legalPits() == 0);
    }

    friend bool operator==(const OwareToguzBoard& a, const OwareToguzBoard& b)
    {
        return std::memcmp(&a, &b, sizeof a) == 0;
    }

private:
    void sweep()
    {
        for (BoardHalf* half : {&own, &other}) {
            for (int pit = 0; pit < pits; ++pit) {
                half->add(Store, half->lift(pit));
            }
        }
    }

    void loseTwosAndThrees(int last)
    {
        int stones = 0;
        int before = last;
        while (before >= 0 && own[before] / 2 == 1) {
            stones += own[before--];
        }
        if (stones != own[InRow]) {
            for (int pit = last; pit > before; --pit) {
                other.add(Store, own.lift(pit));
            }
        }
    }

    void loseEvenOrTuzdyk(int last)
    {
        int lost = own.lift(own[Tuzdyk]);
        own.add(Store, other.lift(other[Tuzdyk]));
        const int stones = own[last];
        if (stones == 3 && own[Tuzdyk] == Nowhere && last != pits - 1 && last != other[Tuzdyk]) [[unlikely]] {
            own.bytes[Tuzdyk] = static_cast<std::uint8_t>(last);
            lost += own.lift(last);
        } else {
            lost += own.lift(stones % 2 == 0 ? last : Nowhere);
        }
        other.add(Store, lost);
    }
};

using OwareBoard = OwareToguzBoard<OwareToguzGame::Oware>;

} // namespace sowstone::detail
