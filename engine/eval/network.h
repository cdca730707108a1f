#pragma once

#include "engine/knowledge/instruction_sets.h"
#include "engine/knowledge/large_memory.h"

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>

namespace sowstone::detail {

/// For the side to move, in hundredths.
struct Forecast {
    int toCome;  ///< stones of margin
    int logOdds; ///< of its expected result, a draw counting half

    friend bool operator==(Forecast, Forecast) = default;

    /// The final margin, which no stones in play can take further from the lead than their number.
    [[nodiscard]] int marginOf(const auto& board) const
    {
        constexpr int hundredths = 100;
        const int inPlay = hundredths * board.stonesInPlay();
        return (hundredths * board.lead()) + std::clamp(toCome, -inPlay, inPlay);
    }
};

/// The selective search follows a move one move less far for each `step` by which it looks worse than the best
/// so far, after `handicap` is taken from it. Both are in hundredths of a stone; the defaults suit counting.
struct Selectivity {
    int step = 110;
    int handicap = 0;
};

/// Two layers of rectified units over inputs that are on or off. It works in whole numbers, so that it gives
/// the same answer on every machine.
struct Network {
    /// The widths that the first layer can have.
    static constexpr int narrow = 64;
    static constexpr int wide = 128;
    static constexpr int heads = 16; ///< the second layer
    /// These are not rectified, and so carry the first layer straight to the outputs.
    static constexpr int linearHeads = 2;

    /// The whole number that stands for 1, in the weights of the layers and in their sums.
    static constexpr int oneBits = 9;
    static constexpr int one = 1 << oneBits;
    /// These keep a head and an output within 32 bits. A unit has 16, and wraps only if more than 25 inputs
    /// all have the largest weight.
    static constexpr int maxInputWeight = 5 * one / 2;
    static constexpr int maxUnit = 4 * one;
    static constexpr int maxHeadWeight = 4 * one;
    static constexpr int maxHead = 64 * one;
    static constexpr int maxOutputWeight = 4000;
    static_assert(std::int64_t{wide + 1} * maxUnit * maxHeadWeight <= INT32_MAX);
    static_assert(std::int64_t{heads} * maxHead * maxOutputWeight <= INT32_MAX);

    /// Where things are among the weights. The first three have one for each head. The heads' weights are, for
    /// each pair of units, those of every head side by side. A row of `units()` for each input follows them.
    enum Offset : std::uint8_t {
        HeadBias = 0,
        ToCome = heads,
        LogOdds = 2 * heads,
        Width = 3 * heads,
        Step,
        Handicap,
        HeadWeights = 128,
    };
    static constexpr std::size_t alignment = 64;

    std::span<const std::int16_t> weights;
    LargeMemory memory{}; ///< that holds them, unless they are part of the program

    [[nodiscard]] static constexpr int firstInputOf(int units) { return HeadWeights + (heads * units); }
    [[nodiscard]] int units() const { return weights[Width]; }
    [[nodiscard]] int inputs() const
    {
        return (static_cast<int>(weights.size()) - firstInputOf(units())) / units();
    }
    [[nodiscard]] Selectivity selectivity() const { return {weights[Step], weights[Handicap]}; }

    [[nodiscard]] Forecast forecast(std::span<const std::uint16_t> inputs,
                                    Instructions instructions = bestInstructions()) const;

    /// The weights with a comma after each, which is also how engine/eval/weights has them.
    [[nodiscard]] std::string text() const;
    /// Nothing unless it is a network with so many inputs, and with every weight within its limit.
    [[nodiscard]] static std::optional<Network> parse(std::string_view text, int inputs);
};

/// Calls `visit` with one of the widths as a compile-time constant.
auto withWidth(int units, auto visit)
{

    return units == Network::narrow ? visit(std::integral_constant<int, Network::narrow>())
                                    : visit(std::integral_constant<int, Network::wide>());
}

} // namespace sowstone::detail
