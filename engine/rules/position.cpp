#include "engine/rules/position.h"

#include <algorithm>
#include <bit>

namespace sowstone {
namespace {

static_assert(std::endian::native == std::endian::little, "a hash reads eight pits as one number");

/// The finaliser of SplitMix64, for the word in one place of a position.
std::uint64_t mixed(std::uint64_t word, std::uint64_t place)
{
    word += place * 0x9E3779B97F4A7C15;
    word = (word ^ (word >> 30U)) * 0xBF58476D1CE4E5B9;
    word = (word ^ (word >> 27U)) * 0x94D049BB133111EB;
    return word ^ (word >> 31U);
}

std::uint64_t packed(std::initializer_list<int> bytes)
{
    std::uint64_t word = 0;
    for (const int byte : bytes) {
        word = word << 8U | static_cast<std::uint8_t>(byte);
    }
    return word;
}

std::uint64_t paired(std::uint32_t high, std::uint32_t low)
{
    return std::uint64_t{high} << 32U | low;
}

/// The set in which a front pit has this mark.
template<class Marks>
auto& setOf(Marks& marks, Cell pit, Mark mark)
{
    switch (mark) {
    case Mark::Tuzdyk:
        return marks.claimed[indexOf(opponent(pit.side()))];
    case Mark::ClaimedBySouth:
    case Mark::ClaimedByNorth:
        return marks.claimed[mark == Mark::ClaimedBySouth ? 0 : 1];
    case Mark::Mandarin:
    case Mark::House:
        return marks.pieces;
    case Mark::Takasia:
    case Mark::Taboo:
        return marks.barred;
    default:
        return mark == Mark::Won ? marks.won : marks.closed;
    }
}

/// Marks that share a set are never in one game.
bool isOfItsBoard(Mark mark, const Position& position)
{
    switch (mark) {
    case Mark::Tuzdyk:
    case Mark::ClaimedBySouth:
    case Mark::ClaimedByNorth:
        return position.claimsAreTuzdyks == (mark == Mark::Tuzdyk);
    case Mark::House:
    case Mark::Takasia:
        return position.shape.hasHouses;
    case Mark::Mandarin:
    case Mark::Taboo:
        return !position.shape.hasHouses;
    default:
        return mark != Mark::None;
    }
}

} // namespace

bool Position::has(Cell cell, Mark given) const
{
    if (given == Mark::Untouched) {
        return !cell.isStore() && (marks.untouched >> cell.id() & 1U) != 0;
    }
    return cell.id() < Cell::firstBackPit && (setOf(marks, cell, given) >> cell.id() & 1U) != 0 &&
           isOfItsBoard(given, *this);
}

Mark Position::mark(Cell cell) const
{
    for (int number = 1; marks.any() && number <= static_cast<int>(Mark::Untouched); ++number) {
        if (has(cell, static_cast<Mark>(number))) {
            return static_cast<Mark>(number);
        }
    }
    return Mark::None;
}

void Position::setMark(Cell pit, Mark given, bool on)
{
    const auto change = [&]<class Bits>(Bits& bits) {
        bits = on ? bits | Bits{1} << pit.id() : bits & ~(Bits{1} << pit.id());
    };
    if (given == Mark::Untouched) {
        change(marks.untouched);
    } else if (given != Mark::None) {
        change(setOf(marks, pit, given));
    }
}

void Position::sharePits(int southsPits)
{
    const int gained = southsPits - shape.pits;
    for (int index = 0; index < shape.pits; ++index) {
        setMark(Cell::pit(Side::North, index), Mark::Won, index < gained);
        setMark(Cell::pit(Side::South, index), Mark::Won, index < -gained);
    }
}

void Position::setStore(Side side, int stones)
{
    set(Cell::store(side), std::max(stones, 0));
    debts[indexOf(side)] = static_cast<std::uint8_t>(std::max(-stones, 0));
}

int Position::stonesIn(std::uint32_t pits) const
{
    int stones = 0;
    for (; pits != 0; pits &= pits - 1) {
        stones += cells[std::countr_zero(pits)];
    }
    return stones;
}

int Position::stonesOwnedBy(Side side) const
{
    const std::uint32_t row = ((1U << shape.pits) - 1) << Cell::pit(side, 0).id();
    return stonesIn((row ^ marks.won) & ~(marks.claimed[0] | marks.claimed[1]));
}

Position Position::turnedRound() const
{
    const auto turned = [](std::uint32_t pits) { return std::rotl(pits, maxPits); };
    Position other = *this;
    for (const int first : {0, Cell::firstBackPit}) {
        std::swap_ranges(&other.cells[first], &other.cells[first + maxPits], &other.cells[first + maxPits]);
    }
    std::swap(other.cells[Cell::firstStore], other.cells[Cell::firstStore + 1]);
    other.marks = {.closed = turned(marks.closed),
                   .won = turned(marks.won),
                   .claimed = {turned(marks.claimed[1]), turned(marks.claimed[0])},
                   .pieces = turned(marks.pieces),
                   .barred = turned(marks.barred),
                   .untouched = paired(turned(static_cast<std::uint32_t>(marks.untouched >> 32U)),
                                       turned(static_cast<std::uint32_t>(marks.untouched)))};
    other.debts = {debts[1], debts[0]};
    other.sets = {sets[1], sets[0]};
    other.mover = opponent(mover);
    other.opener = carry == Carry::Nothing ? opener : opponent(opener);
    other.result = isOver() && result != GameResult::Draw
                       ? winFor(result == GameResult::SouthWon ? Side::North : Side::South)
                       : result;
    return other;
}

std::uint64_t Position::hashOfBoard(std::uint64_t seed) const
{
    seed *= 16;
    std::uint64_t sum = mixed(
        packed({secret, together, mover == Side::North, opener == Side::North, earned, openingMove}), seed + 1);
    for (int word = 0; word < 2 * shape.rows; ++word) {
        sum += mixed(eightFrom(Cell::fromId(8 * word)), seed + 2 + word);
    }
    if (marks.any()) {
        sum += mixed(paired(marks.closed, marks.won), seed + 10) +
               mixed(paired(marks.claimed[0], marks.claimed[1]), seed + 11) +
               mixed(paired(marks.pieces, marks.barred), seed + 12) + mixed(marks.untouched, seed + 13);
    }
    return sum;
}

std::uint64_t Position::hash() const
{
    const int southsStore = (*this)[Cell::store(Side::South)];
    const int northsStore = (*this)[Cell::store(Side::North)];
    return hashOfBoard() +
           mixed(packed({southsStore, northsStore, debts[0], debts[1], sets[0], sets[1], round, swapOpen}), 14);
}

} // namespace sowstone
