#include "app/ui/board/board_look.h"

#include <algorithm>
#include <array>

namespace sowstone {

BoardLook BoardLook::of(std::string_view game)
{
    struct Entry {
        std::string_view game;
        BoardLook look;
    };
    static constexpr auto looks = std::to_array<Entry>({
        {"oware", {Board::Carved, Stones::Nickernuts}},
        {"ayo", {Board::Carved, Stones::Nickernuts}},
        {"ayoayo", {Board::Carved, Stones::Nickernuts}},
        {"namnam", {Board::Carved, Stones::Nickernuts}},
        {"ouril", {Board::Carved, Stones::Nickernuts}},
        {"songo", {Board::Carved, Stones::Nickernuts}},
        {"congkak", {Board::Boat, Stones::Cowries}},
        {"mangala", {Board::Inlaid, Stones::Marbles}},
        {"pallanguzhi", {Board::Folding, Stones::Tamarind}},
        {"toguz", {Board::Slots, Stones::Balls}},
        {"bestemshe", {Board::Slots, Stones::Balls}},
        {"bao", {Board::Block, Stones::Seeds}},
        {"bao-kujifunza", {Board::Block, Stones::Seeds}},
        {"omweso", {Board::Block, Stones::Seeds}},
        {"oanquan", {Board::Chalk, Stones::Pebbles}},
    });
    const auto found = std::ranges::find(looks, game, &Entry::game);
    return found == looks.end() ? BoardLook{} : found->look;
}

} // namespace sowstone
