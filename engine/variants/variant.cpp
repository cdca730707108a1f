#include "engine/variants/variant.h"

#include "engine/variants/games/games.h"

#include <algorithm>

namespace sowstone {
namespace {

using Plan = Shape::Plan;

struct GameRow {
    Rules base;
    const detail::Family& (*family)();
    Plan plan = Plan::TwoRows;
    Carry carry = Carry::Nothing;
    int rounds = 1;
    int mandarinWorth = 0;
    int winningMargin = 1;
};

constexpr std::array worldGames{
    GameRow{.base = {.game = "bao", .pits = 8, .stones = 0}, .family = detail::bao, .plan = Plan::Houses},
    GameRow{.base = {.game = "bao-kujifunza", .pits = 8, .stones = 2},
            .family = detail::bao,
            .plan = Plan::FourRows},
    GameRow{.base = {.game = "omweso", .pits = 8}, .family = detail::omweso, .plan = Plan::FourRows},
    GameRow{.base = {.game = "ayoayo", .mustFeed = true}, .family = detail::ayoayo},
    GameRow{.base = {.game = "namnam", .mustFeed = true},
            .family = detail::namnam,
            .carry = Carry::Pits,
            .rounds = 3},
    GameRow{.base = {.game = "ouril", .mustFeed = true}, .family = detail::ouril},
    // It takes 40 of the 70 stones to win.
    GameRow{.base = {.game = "songo", .pits = 7, .stones = 5, .mustFeed = true, .drawnClockwise = true},
            .family = detail::songo,
            .winningMargin = 10},
    GameRow{.base = {.game = "oanquan", .pits = 5, .stones = 5},
            .family = detail::oanquan,
            .plan = Plan::Mandarins,
            .mandarinWorth = 10},
    GameRow{.base = {.game = "pallanguzhi", .pits = 7, .stones = 6},
            .family = detail::pallanguzhi,
            .carry = Carry::Stones,
            .rounds = 3},
    GameRow{.base = {.game = "bestemshe",
                     .pits = 5,
                     .stones = 5,
                     .origin = Origin::TakesFirstStone,
                     .opponentPitCapture = OpponentPitCapture::Even,
                     .ending = Ending::MajorityOrNoMove},
            .family = detail::firstFamily},
};

} // namespace

Variant::Variant(const Rules& rules) : base(rules)
{
    if (rules.game == "congkak") {
        carry = Carry::Stones;
    } else if (rules.game == "mangala") {
        carry = Carry::Sets;
    }
}

const detail::Family& Variant::family() const
{
    // This is asked several times a move, and the first letter rules out most rows.
    const auto row = std::ranges::find_if(worldGames, [key = game()](const GameRow& one) {
        return key.starts_with(one.base.game.front()) && key == one.base.game;
    });
    if (row != worldGames.end()) {
        return row->family();
    }
    return carry == Carry::Stones && rounds > 1 ? detail::burntCongkak() : detail::firstFamily();
}

bool Variant::isOfFirstFamily() const
{
    return &family() == &detail::firstFamily();
}

std::optional<Rules> Variant::plain() const
{
    return isOfFirstFamily() && rounds == 1 && !pie ? std::optional(base) : std::nullopt;
}

bool Variant::hasDirections() const
{
    return family().hasDirections();
}

bool Variant::allowsArranging() const
{
    return &family() == &detail::omweso();
}

std::vector<Mark> Variant::marks() const
{
    if (plan == Plan::Houses) {
        return {Mark::House, Mark::Takasia};
    }
    if (plan == Plan::Mandarins) {
        return {Mark::Mandarin};
    }
    if (base.opponentPitCapture == OpponentPitCapture::EvenOrTuzdyk) {
        return {Mark::Tuzdyk};
    }
    if (rounds > 1 && carry != Carry::Sets) {
        return {carry == Carry::Pits ? Mark::Won : Mark::Closed};
    }
    return {};
}

State Variant::openedBy(State state, Side first) const
{
    state.mover = state.swapOpen ? state.mover : first;
    state.opener = rounds > 1 ? first : Side::South;
    return state;
}

State Variant::usualStart() const
{
    State state;
    state.shape = shape();
    state.carry = rounds > 1 ? carry : Carry::Nothing;
    state.mandarinWorth = static_cast<std::uint8_t>(mandarinWorth);
    state.swapOpen = pie;
    for (const Place place : shape().places()) {
        state.set(place, shape().hasPit(place) ? base.stones : 0);
    }
    family().setUp(state);
    return state;
}

std::span<const Variant> variants()
{
    static const std::vector<Variant> all = [] {
        std::vector<Variant> table(games().begin(), games().end());
        for (const GameRow& row : worldGames) {
            Variant& variant = table.emplace_back(row.base);
            variant.plan = row.plan;
            variant.carry = row.carry;
            variant.rounds = row.rounds;
            variant.mandarinWorth = row.mandarinWorth;
            variant.winningMargin = row.winningMargin;
        }
        return table;
    }();
    return all;
}

const Variant* findVariant(std::string_view key)
{
    const auto found = std::ranges::find(variants(), key, &Variant::game);
    return found == variants().end() ? nullptr : &*found;
}

} // namespace sowstone
