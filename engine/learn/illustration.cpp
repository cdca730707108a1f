#include "engine/learn/illustration.h"

#include "engine/search/random.h"

namespace sowstone {
namespace {

/// The search goes on past the first of these only while it has found nothing.
constexpr int enoughPositions = 600;
constexpr int mostPositions = 20'000;

bool endsGame(Skill skill)
{
    return skill == Skill::Win || skill == Skill::TakeBothEnds;
}

void setUpBao(State& state, Skill skill)
{
    constexpr int someInHand = 12;
    const bool namua = skill == Skill::NamuaTakasa || skill == Skill::NamuaCapture || skill == Skill::Safari;
    const State usual = state;
    for (const Side side : {Side::South, Side::North}) {
        const Place house = Place::pit(side, Shape::houseIndex);
        state.setStore(side, namua ? someInHand : 0);
        state.setMark(house, namua ? Mark::House : Mark::None);
        state.set(house, namua ? 6 : usual[house]);
    }
}

/// A few small piles, in the last round, with the other stones shared between the stores.
State scattered(const Variant& rules, Skill skill, detail::Random& random)
{
    State state = rules.start();
    const int total = state.totalStones();
    const int emptyOneIn = 2 + random.below(3);
    // North's side is often nearly bare, or an ending would hardly ever turn up.
    const bool bareNorth = skill == Skill::Feed || random.below(3) == 0;
    for (const Place place : state.shape.places()) {
        const bool bare =
            bareNorth && place.side() == Side::North && (skill == Skill::Feed || random.below(4) != 0);
        const bool empty = place.isStore() || bare || random.below(emptyOneIn) == 0;
        state.set(place, empty ? 0 : 1 + random.below(state.shape.hasFourRows() ? 3 : 4));
    }
    if (skill == Skill::SowLong) {
        state.set(Place::pit(Side::South, random.below(state.shape.pits)), (2 * state.shape.pits) + 2);
    }
    if (state.shape.plan == Shape::Plan::Houses) {
        setUpBao(state, skill);
    }
    if (state.shape.plan == Shape::Plan::Mandarins && endsGame(skill)) {
        const Place square = Place::pit(Side::South, state.shape.pits);
        state.set(square, 0);
        state.setMark(square, Mark::None);
    }
    if (rules.countsStones()) {
        const int banked = std::max(total - state.totalStones(), 0);
        state.setStore(Side::South, banked - (banked / 2));
        state.setStore(Side::North, banked / 2);
    }
    state.round = static_cast<std::uint8_t>(endsGame(skill) ? rules.rounds : 1);
    return state;
}

/// How much there is to distract from the point: lower is clearer.
int distractionOf(Skill skill, const Recap& move, const State& before)
{
    const int surprises = move.relays + std::max(move.captures, move.captured > 0 ? 1 : 0) + move.fours +
                          static_cast<int>(move.taxed) + static_cast<int>(move.reseeded.has_value()) +
                          static_cast<int>(move.takasia.has_value()) + static_cast<int>(move.mandarins > 0) +
                          (move.ended && !endsGame(skill) ? 5 : 0);
    // A few stones are easy to follow, and a capture of several makes its point.
    return (100 * surprises) + (10 * (std::abs(move.lifted - 3) + std::abs(move.captured - 4))) +
           (before.stonesInPlay() / 4);
}

} // namespace

std::optional<Illustration> illustrate(const Variant& rules, Skill skill)
{
    constexpr int noWrongMove = 150;
    detail::Random random(static_cast<unsigned>(skill));
    std::optional<Illustration> clearest;
    int least = std::numeric_limits<int>::max();
    for (int tried = 0; tried < (clearest ? enoughPositions : mostPositions); ++tried) {
        const State position = scattered(rules, skill, random);
        if (settled(rules, position) != position) {
            continue;
        }
        std::vector<Move> right = legalMoves(rules, position);
        const std::size_t wrong =
            std::erase_if(right, [&](const Move& move) { return !shows(skill, rules, position, move); });
        for (const Move& move : right) {
            const int distraction = distractionOf(skill, recapOf(rules, position, move), position) +
                                    (wrong < right.size() + 1 ? noWrongMove : 0);
            if (distraction < least) {
                least = distraction;
                clearest = {position, move};
            }
        }
    }
    return clearest;
}

std::optional<Illustration> illustrate(const Variant& rules, Feature feature)
{
    const auto example = findExample(rules.base, feature);
    if (!example) {
        return std::nullopt;
    }
    State position = rules.start();
    position.setPosition(example->position);
    position.swapOpen = false;
    return Illustration{position, example->move};
}

} // namespace sowstone
