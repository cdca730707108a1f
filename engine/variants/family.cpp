#include "engine/variants/family.h"

#include <ranges>

namespace sowstone::detail {

bool Family::mayRecur(const State& earlier, const State& state)
{
    // Stores only grow and hands only shrink, except that Ô ăn quan seeds its fields from the stores.
    const auto same = [&](Side side) { return earlier.store(side) == state.store(side); };
    return earlier.round == state.round &&
           (state.shape.plan == Shape::Plan::Mandarins || (same(Side::South) && same(Side::North)));
}

bool Family::isLastRepetition(const State& state, std::span<const State> earlier) const
{
    int repetitions = 0;
    for (const State& other : std::views::reverse(earlier)) {
        if (!mayRecur(other, state)) {
            break;
        }
        if (other == state && ++repetitions > freeRepetitions()) {
            return true;
        }
    }
    return false;
}

std::optional<Obstacle> Family::obstacleBeforeSowing(const Variant& variant, const State& state,
                                                     const Move& move) const
{
    if (!state.shape.hasPit(move.pit)) {
        const bool square = state.shape.contains(move.pit) && !move.pit.isStore();
        return square ? Obstacle::Square : Obstacle::OutOfRange;
    }
    if (state.owner(move.pit) != state.mover) {
        return Obstacle::OpponentsPit;
    }
    if (state[move.pit] == 0) {
        const Mark mark = state.mark(move.pit);
        if (mark == Mark::Closed) {
            return Obstacle::ClosedPit;
        }
        return mark == Mark::Tuzdyk ? Obstacle::Tuzdyk : Obstacle::EmptyPit;
    }
    return forbids(variant, state, move);
}

std::vector<Branch> Family::branches(const Variant& variant, const State& state, std::size_t most) const
{
    std::vector<Branch> found;
    found.reserve(std::min<std::size_t>(most, state.shape.pits));
    const bool bothWays = hasDirections();
    const int places = state.shape.hasFourRows() ? Place::count : Cell::count;
    for (int id = 0; id < places && found.size() < most; ++id) {
        const Place pit = Place::fromId(id);
        if (state[pit] == 0 || pit.index() >= state.shape.pits || state.owner(pit) != state.mover) {
            continue;
        }
        addBranches(variant, state, Move(pit, bothWays ? Way::Left : Way::Fixed), found);
        if (bothWays && found.size() < most) {
            addBranches(variant, state, Move(pit, Way::Right), found);
        }
    }
    return found;
}

void Family::addBranches(const Variant& variant, const State& state, Move move,
                         std::vector<Branch>& found) const
{
    move.mover = state.mover;
    if (forbids(variant, state, move)) {
        return;
    }
    std::vector<Move> forks;
    for (std::size_t next = 0;; move = forks[next++]) {
        found.push_back({move, state});
        Sower sower(variant, found.back().sown, nullptr, &forks);
        if (sow(sower, move)) {
            found.pop_back();
        }
        if (next == forks.size()) {
            return;
        }
    }
}

} // namespace sowstone::detail
