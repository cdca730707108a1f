#include "engine/knowledge/packed_board.h"

#include "engine/rules/house_rules.h"

#include <algorithm>
#include <cstring>

#include <array>
#include <span>

namespace sowstone::detail {
namespace {

struct PackedGameRow {
    std::string_view rules;
    std::string_view name;
};

constexpr std::array<PackedGameRow, 5> packedGames{{
    {"kalah", "kalah"},
    {"kalah:capture=empty", "kalah-empty-capture"},
    {"avalanche", "avalanche"},
    {"ayo", "ayo"},
    {"mangala", "mangala"},
}};

} // namespace

std::optional<PackedGame> packedGameOf(const Rules& rules)
{
    static const auto plays = [] {
        std::array<Mechanisms, packedGames.size()> all;
        std::ranges::transform(packedGames, all.begin(), [](const PackedGameRow& row) {
            return parseRules(row.rules)->mechanisms().ofPlay();
        });
        return all;
    }();
    const auto index = std::ranges::find(plays, rules.mechanisms().ofPlay()) - plays.begin();
    return index == std::ssize(plays) ? std::nullopt : std::optional(static_cast<PackedGame>(index));
}

std::string_view nameOf(PackedGame game)
{
    return packedGames.at(static_cast<std::size_t>(game)).name;
}

PackedBoard PackedBoard::of(const Position& position)
{
    const auto rowOf = [&](Side side) {
        Row row = 0;
        std::memcpy(&row, &position.cells[Cell::pit(side, 0).id()], sizeof row);
        return row;
    };
    return {rowOf(position.toMove()), rowOf(opponent(position.toMove()))};
}

Position PackedBoard::position() const
{
    Position position;
    for (int pit = 0; pit < packedPits; ++pit) {
        position.set(Cell::pit(Side::South, pit), stonesAt(own, pit));
        position.set(Cell::pit(Side::North, pit), stonesAt(other, pit));
    }
    return position;
}

PackedSower::PackedSower(PackedGame game)
{
    const bool skipsOrigin = game == PackedGame::Ayo;
    for (int origin = 0; origin < (skipsOrigin ? packedPits : 1); ++origin) {
        const auto skipped = skipsOrigin ? std::optional(origin) : std::nullopt;
        m_sowings.resize(m_sowings.size() + sowingsPerPath);
        const std::span path = std::span(m_sowings).last(sowingsPerPath);
        for (int from = 0; from < firstOtherPit + packedPits; ++from) {
            Sowing sowing{.last = static_cast<std::uint8_t>(from)};
            for (int hand = 1; hand <= maxStones; ++hand) {
                // In Mangala a second stone does not go further: it is the first that stays.
                if (game != PackedGame::Mangala || hand != 2) {
                    sowOneMore(sowing, from, skipped);
                }
                path[(hand * cellsPerHand) + from] = sowing;
            }
        }
    }
}

void PackedSower::sowOneMore(Sowing& sowing, int from, std::optional<int> skipped)
{
    const auto rowOf = [&](int cell) -> Row& { return cell < firstOtherPit ? sowing.own : sowing.other; };
    const auto stoneIn = [](int cell) { return Row{1} << (8 * (cell % firstOtherPit)); };
    const auto after = [](int cell) {
        return cell == store ? firstOtherPit : (cell + 1) % (firstOtherPit + packedPits);
    };

    int last = after(sowing.last);
    if (last == skipped) {
        last = after(last);
    }
    rowOf(from) -= stoneIn(from);
    if (last == store) {
        ++sowing.banked;
    } else {
        rowOf(last) += stoneIn(last);
    }
    sowing.last = static_cast<std::uint8_t>(last);
    sowing.lastOwnPit = static_cast<std::uint8_t>(last < store ? last : store);
    sowing.oppositePit = static_cast<std::uint8_t>(last < store ? packedPits - 1 - last : store);
    sowing.lastOtherPit = static_cast<std::uint8_t>(last > store ? last - firstOtherPit : store);
}

} // namespace sowstone::detail
