#pragma once

#include "engine/rules/rules.h"

namespace sowstone::detail {

/// What a network sees of a position under any rules, from the mover's side. Each thing seen has a run of
/// inputs, of which one is on: each pit's count, each side's stones, and the lead where that bears on the play.
/// A mark is an input by itself.
class PositionInputs {
public:
    /// The pits, the marks of a front pit, and some for the whole board.
    static constexpr std::size_t mostActive = Cell::firstStore + (6 * Cell::firstBackPit) + 8;
    using Active = std::array<std::uint16_t, mostActive>;

    explicit PositionInputs(const Rules& rules);

    /// The length of each run.
    [[nodiscard]] const std::vector<int>& runs() const { return m_runs; }
    [[nodiscard]] int count() const { return m_count; }

    /// Those that are on, which are written to `room`.
    [[nodiscard]] std::span<const std::uint16_t> of(const Position& position, Active& room) const;

private:
    /// A number of the whole board, kept within its run.
    struct Gauge {
        int firstInput = 0;
        int states = 0;

        [[nodiscard]] std::uint16_t inputOf(int value) const
        {
            return static_cast<std::uint16_t>(firstInput + std::clamp(value, 0, states - 1));
        }
    };

    int addRun(int length);
    Gauge addGauge(int states) { return {addRun(states), states}; }
    void seeRow(const std::uint8_t* pits, int firstId, std::uint16_t* next) const;
    std::uint16_t* seeMarks(const Position& position, int turned, std::uint16_t* next) const;

    std::vector<int> m_runs;
    int m_count = 0;

    std::array<std::uint8_t, maxStones + 1> m_stateOfPile{};

    std::array<std::uint16_t, Cell::firstStore> m_firstOfPit{}; // by its id with South to move
    int m_pitStates = 0;
    int m_rows;
    int m_firstMark = 0;
    int m_rowLength;
    std::array<Gauge, 2> m_stones;
    Gauge m_lead;
    Gauge m_hand;
    Gauge m_turn;
};

} // namespace sowstone::detail
