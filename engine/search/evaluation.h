#pragma once

#include "engine/rules/rules.h"

namespace sowstone {

namespace detail {
class Model;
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
    explicit Evaluation(std::shared_ptr<const detail::Model> model) : m_model(std::move(model)) {}

    /// By the network that the engine has for these rules, or has learned. Without one it is the
    /// bare difference.
    [[nodiscard]] static Evaluation fitted(const Rules& rules);

    [[nodiscard]] bool isBare() const { return m_model == nullptr; }
    [[nodiscard]] const detail::Model* model() const { return m_model.get(); }

    /// The score for the side to move. With stores, it is never further from their difference than the stones
    /// in play.
    [[nodiscard]] int operator()(const Position& position) const;

    friend bool operator==(const Evaluation&, const Evaluation&) = default;

private:
    std::shared_ptr<const detail::Model> m_model;
};

} // namespace sowstone
