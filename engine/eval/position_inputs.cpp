#include "engine/eval/position_inputs.h"
#include "engine/machine/lanes.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace sowstone::detail {

namespace {

constexpr int kindsOfMarks = 6;
constexpr int mostGaugeStates = 96;

/// A larger pile counts as one that is whole laps smaller, and so still lands where it does.
std::array<std::uint8_t, maxStones + 1> foldedPiles(int states, int lap)
{
    std::array<std::uint8_t, maxStones + 1> folded{};
    for (int stones = 0; stones <= maxStones; ++stones) {
        folded[stones] = static_cast<std::uint8_t>(stones < states ? stones : folded[stones - lap]);
    }
    return folded;
}

} // namespace

PositionInputs::PositionInputs(const Rules& rules)
    : m_rows(rules.shape().rows), m_rowLength(rules.shape().rowLength())
{
    const Shape shape = rules.shape();
    const Position start = rules.start();
    const int lap = (2 * m_rowLength) + int{rules.traits().sowsStore} - int{rules.sow().skipsOrigin};
    m_pitStates = lap + std::clamp(3 * start.totalStones() / (shape.rows * shape.pits), 8, 18);
    m_stateOfPile = foldedPiles(m_pitStates, lap);

    for (const Cell cell : shape.cells()) {
        if (!cell.isStore()) {
            m_firstOfPit[cell.id()] = static_cast<std::uint16_t>(addRun(m_pitStates));
        }
    }

    m_firstMark = m_count;
    for (int mark = 0; !rules.traits().marks.empty() && mark < kindsOfMarks * 2 * m_rowLength; ++mark) {
        addRun(1);
    }
    const int states = std::min(start.totalStones() + 1, mostGaugeStates);
    m_stones = {addGauge(states), addGauge(states)};
    m_lead = addGauge(shape.hasStores() && rules.traits().scoresMatter ? states | 1 : 0);
    m_hand = addGauge(shape.ends == Shape::Ends::Hands ? rules.mechanisms().bao.hand + 1 : 0);
    const bool turnsDiffer = rules.traits().openingMoves > 0 ||
                             rules.turn().afterCapture == AfterCapture::AgainOnce ||
                             (rules.turn().sweep > 0 && rules.turn().sweepTo == SweepTo::Opener);
    m_turn = addGauge(turnsDiffer ? 8 : 0);
}

int PositionInputs::addRun(int length)
{
    m_runs.push_back(length);
    return std::exchange(m_count, m_count + length);
}

std::span<const std::uint16_t> PositionInputs::of(const Position& position, Active& room) const
{
    const Side mover = position.mover;
    const int turned = mover == Side::North ? maxPits : 0;
    std::uint16_t* next = room.data();
    for (int firstId = 0; firstId < m_rows * maxPits; firstId += maxPits, next += m_rowLength) {
        seeRow(&position.cells[firstId ^ turned], firstId, next);
    }

    if (position.marks.any()) {
        next = seeMarks(position, turned, next);
    }
    *next++ = m_stones[0].inputOf(position.stonesInRow(mover));
    *next++ = m_stones[1].inputOf(position.stonesInRow(opponent(mover)));
    if (m_lead.states > 0) {
        *next++ = m_lead.inputOf((m_lead.states / 2) + position.margin(mover));
    }
    if (m_hand.states > 0) {
        *next++ = m_hand.inputOf(position.store(mover));
    }
    if (m_turn.states > 0) {
        *next++ = m_turn.inputOf(int{position.opener == mover} + (2 * int{position.earned}) +
                                 (4 * int{position.openingMove > 0}));
    }
    return {room.data(), next};
}

/// Writes all `maxPits`, which takes a few vector instructions. The next row overwrites those that are no pits.
void PositionInputs::seeRow(const std::uint8_t* pits, int firstId, std::uint16_t* next) const
{
    Lanes states = loadLanes(pits);
    for (auto large = bitsOf(states >= inEachLane(m_pitStates)); large != 0; large &= large - 1) {
        states[std::countr_zero(large)] = m_stateOfPile[pits[std::countr_zero(large)]];
    }
    using Inputs [[gnu::vector_size(2 * sizeof(Lanes))]] = std::uint16_t;
    Inputs inputs;
    std::memcpy(&inputs, &m_firstOfPit[firstId], sizeof inputs);
    inputs += __builtin_convertvector(states, Inputs);
    std::memcpy(next, &inputs, sizeof inputs);
}

std::uint16_t* PositionInputs::seeMarks(const Position& position, int turned, std::uint16_t* next) const
{
    const Position::Marks& marks = position.marks;
    const std::size_t own = indexOf(position.mover);
    int first = m_firstMark;
    for (std::uint32_t pits : std::array<std::uint32_t, kindsOfMarks>{
             marks.closed, marks.won, marks.claimed[own], marks.claimed[1 - own], marks.pieces, marks.barred}) {
        for (; pits != 0; pits &= pits - 1) {
            const int id = std::countr_zero(pits) ^ turned;
            *next++ = static_cast<std::uint16_t>(first + (id / maxPits * m_rowLength) + (id % maxPits));
        }
        first += 2 * m_rowLength;
    }
    return next;
}

} // namespace sowstone::detail
