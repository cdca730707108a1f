#include "engine/search/state_tree.h"

#include "engine/knowledge/network.h"

namespace sowstone::detail {
namespace {

bool storesOnlyGrow(const State& state)
{
    return state.shape.plan == Shape::Plan::TwoRows;
}

} // namespace

int finalMargin(const State& finished, Side side)
{
    if (!finished.shape.hasFourRows()) {
        return finished.margin(side);
    }
    if (finished.result == GameResult::Draw) {
        return 0;
    }
    return ((finished.result == GameResult::SouthWon) == (side == Side::South) ? 1 : -1) *
           finished.totalStones();
}

State StateTree::after(const State& /*state*/, const Branch& branch) const
{
    State next = branch.sown;
    Sower sower(m_variant, next);
    m_family.settle(sower);
    return next;
}

State StateTree::play(const State& state, const Move& move) const
{
    Branch branch{move, state};
    Sower sower(m_variant, branch.sown);
    std::ignore = m_family.sow(sower, move);
    return after(state, branch);
}

std::uint8_t StateTree::tagOf(const Move& move)
{
    const bool chooses = move.safari || move.reversals.last() > 0;
    return static_cast<std::uint8_t>((4 * move.pit.id()) + (move.way == Way::Right ? 2 : 0) +
                                     (chooses ? 1 : 0));
}

std::optional<Branch> StateTree::take(Branches& branches, std::uint8_t tag)
{
    const auto found =
        std::ranges::find(branches, tag, [](const Branch& branch) { return tagOf(branch.move); });
    if (found == branches.end()) {
        return std::nullopt;
    }
    const Branch taken = std::exchange(*found, branches.back());
    branches.pop_back();
    return taken;
}

int StateTree::secured(const State& state)
{
    return state.isOver() || storesOnlyGrow(state) ? scorePerStone * finalMargin(state, state.mover) : 0;
}

int StateTree::reach(const State& state)
{
    if (state.isOver()) {
        return 0;
    }
    if (state.shape.plan == Shape::Plan::Mandarins) {
        return scorePerStone * maxStones; // debts widen the margin beyond the stones
    }
    return scorePerStone * (storesOnlyGrow(state) ? state.stonesInPlay() : state.totalStones());
}

int StateTree::guess(const State& state) const
{
    const int counted = scorePerStone * state.margin(state.mover);
    if (state.isOver()) {
        return secured(state);
    }
    if (!state.shape.hasFourRows()) {
        const int inPlay = scorePerStone * state.stonesInPlay();
        return counted + (m_network != nullptr ? std::clamp(m_network->predict(state), -inPlay, inPlay) : 0);
    }
    // No guess is as good as a win.
    const int total = state.totalStones();
    const int most = scorePerStone * (total - 1);
    const bool predicts = m_network != nullptr && total <= Network::mostStonesOnFourRows;
    return std::clamp(counted + (predicts ? m_network->predict(state) : 0), -most, most);
}

std::optional<int> StateTree::repetition(const State& state, std::span<const State> line) const
{
    if (!m_family.isLastRepetition(state, line)) {
        return std::nullopt;
    }
    State ended = state;
    Sower sower(m_variant, ended);
    m_family.endByRepetition(sower);
    return secured(ended);
}

} // namespace sowstone::detail
