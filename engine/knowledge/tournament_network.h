#pragma once

// The evaluation of Oware and Toguz Kumalak, shared with the tool that trains it.
#include "engine/knowledge/instruction_sets.h"
#include "engine/knowledge/tournament_inputs.h"

#include <span>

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

/// Two layers of rectified units, in whole numbers, so that it gives the same answer on every machine.
struct TournamentNetwork {
    static constexpr int units = 128;
    static constexpr int heads = 16; ///< the second layer
    /// These are not rectified, and so carry the first layer straight to the outputs.
    static constexpr int linearHeads = 2;

    /// The whole number that stands for 1, in the weights of the layers and in their sums.
    static constexpr int oneBits = 9;
    static constexpr int one = 1 << oneBits;
    /// These keep a unit within 16 bits, and a head within 32, in any position.
    static constexpr int maxInputWeight = 5 * one / 2;
    static constexpr int maxUnit = 4 * one;
    static constexpr int maxHeadWeight = 4 * one;
    static constexpr int maxHead = 64 * one;
    static constexpr int maxOutputWeight = 4000;
    static_assert(TournamentInputs<TournamentGame::Toguz>::active * maxInputWeight <= INT16_MAX);
    static_assert(std::int64_t{units + 1} * maxUnit * maxHeadWeight <= INT32_MAX);
    static_assert(std::int64_t{heads} * maxHead * maxOutputWeight <= INT32_MAX);

    struct alignas(64) Row {
        std::array<std::int16_t, units> weights;
    };
    /// The first row holds a run of `heads` weights for each of these.
    enum Run : std::uint8_t { HeadBias, ToCome, LogOdds };
    /// Then come the heads' weights: for each pair of units, those of every head side by side.
    static constexpr int firstHeadRow = 1;
    static constexpr int firstInputRow = firstHeadRow + heads;

    std::span<const Row> rows;

    [[nodiscard]] static TournamentNetwork builtIn(TournamentGame game);
};

/// One thread's use of a network. For each side to move it keeps the first layer's sums from the last board,
/// and changes them by the inputs that differ.
template<TournamentGame Game>
class Forecaster {
public:
    explicit Forecaster(TournamentNetwork network, Instructions instructions = bestInstructions())
        : m_rows(network.rows.data()), m_instructions(instructions)
    {
    }

    [[nodiscard]] Forecast operator()(const TournamentBoard<Game>& board)
    {
        return m_instructions == Instructions::Wide ? forecastWide(board) : forecastPlain(board);
    }

private:
    struct Sums {
        TournamentNetwork::Row units;
        TournamentInputs<Game>::Active inputs{}; // all 0, as on no board, until the first
    };

    Forecast forecastPlain(const TournamentBoard<Game>& board);
    Forecast forecastWide(const TournamentBoard<Game>& board);

    const TournamentNetwork::Row* m_rows;
    Instructions m_instructions;
    std::array<Sums, 2> m_sums{};
};

extern template class Forecaster<TournamentGame::Oware>;
extern template class Forecaster<TournamentGame::Toguz>;

} // namespace sowstone::detail
