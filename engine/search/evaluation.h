#pragma once

#include "engine/rules/rules.h"

namespace sowstone {

namespace detail {
struct Network;
enum class TournamentGame : std::uint8_t;
} // namespace detail

/// Scores are in hundredths of a stone.
inline constexpr int scorePerStone = 100;

[[nodiscard]] constexpr double inStones(int score)
{
    return static_cast<double>(score) / scorePerStone;
}

/// Guesses the final margin of a position without looking ahead.
class Evaluation {
public:
    /// The bare difference between the sides' tallies.
    Evaluation() = default;
    /// For the tool that fits networks. `network` must outlive the evaluation.
    explicit Evaluation(const detail::Network& network) : m_network(&network) {}

    /// The evaluation fitted to this game. It is the bare difference for rules that play like no built-in game,
    /// and
    /// under house rules that change the number of pits, do away with captures or give the leftovers to the
    /// other side.
    [[nodiscard]] static Evaluation fitted(const Rules& rules);

    [[nodiscard]] bool isBare() const { return m_network == nullptr && !m_tournamentGame; }

    /// The score for the side to move. With stores, it is never further from their difference than the stones
    /// in play.
    [[nodiscard]] int operator()(const Position& position) const;

private:
    friend class Searcher;

    const detail::Network* m_network = nullptr;
    std::optional<detail::TournamentGame> m_tournamentGame; // which has a network of another kind
};

} // namespace sowstone
