#include "engine/knowledge/oware_toguz_board.h"

namespace sowstone::detail {
namespace {

template<OwareToguzGame Game>
constexpr void tabulatePit(Sowings& sowings, int from)
{
    constexpr int pits = OwareToguzBoard<Game>::pits;
    constexpr bool skipsOrigin = Game == OwareToguzGame::Oware;
    HalfSowing sown{};
    int last = from; // round both rows
    int waiting = 0;
    for (int hand = 1; hand <= maxStones; ++hand) {
        // In Toguz a second stone does not go further: it is the first that stays.
        const bool stays = !skipsOrigin && hand == 2;
        last = stays ? last : (last + 1) % (2 * pits);
        last = skipsOrigin && last == from ? last + 1 : last;
        const int cell = stays ? from : last;
        BoardHalf& half = cell < pits ? sown.own : sown.other;
        half.add(cell % pits, 1);
        half.add(BoardHalf::InRow, 1);
        sown.own.add(from, -1);
        sown.own.add(BoardHalf::InRow, -1);
        waiting += std::max(pits - 1 - cell, 0);

        const bool staysHome = sown.other[BoardHalf::InRow] == 0;
        const int landing = last < pits ? int{BoardHalf::Nowhere} : last - pits;
        sowings.changes[hand][from] = sown;
        sowings.landings[hand][from] = {.pit = static_cast<std::uint8_t>(landing),
                                        .added = static_cast<std::uint8_t>(sown.other[landing]),
                                        .waiting = static_cast<std::uint8_t>(staysHome ? waiting + 1 : 0)};
    }
    sowings.landings[0][from].pit = BoardHalf::Nowhere;
}

template<OwareToguzGame Game>
constexpr Sowings tabulated()
{
    Sowings sowings{};
    for (int from = 0; from < OwareToguzBoard<Game>::pits; ++from) {
        tabulatePit<Game>(sowings, from);
    }
    return sowings;
}

} // namespace

constexpr Sowings owareSowings = tabulated<OwareToguzGame::Oware>();
constexpr Sowings toguzSowings = tabulated<OwareToguzGame::Toguz>();

std::optional<OwareToguzGame> owareToguzGameOf(const Rules& rules)
{
    static const Mechanisms oware = findGame("oware")->mechanisms().ofPlay();
    static const Mechanisms toguz = findGame("toguz")->mechanisms().ofPlay();
    if (rules.opening().pie || rules.rounds().count > 1) {
        return std::nullopt;
    }
    Mechanisms play = rules.mechanisms().ofPlay();
    play.turn.grandSlam =
        play.turn.grandSlam == GrandSlam::LastResort ? GrandSlam::NoCapture : play.turn.grandSlam;
    if (play == oware) {
        return OwareToguzGame::Oware;
    }
    return play == toguz ? std::optional(OwareToguzGame::Toguz) : std::nullopt;
}

} // namespace sowstone::detail
