#pragma once

#include "tools/adam.h"
#include "tools/train/samples.h"

namespace sowstone::train {

/// The mean errors of a network.
struct Errors {
    double stones = 0;
    double result = 0;
};

/// A `TournamentNetwork` in floating point. It is plain bytes, to be saved as they are.
template<TournamentGame Game>
class Learner {
public:
    void randomise(detail::Random& random);

    /// Notes how a sample pulls at the weights, and returns its errors.
    Errors study(const Sample<Game>& sample);
    /// Follows the pulls since the last step.
    void step(float rate);

    /// For `TournamentNetwork::rows`.
    [[nodiscard]] std::vector<detail::TournamentNetwork::Row> rounded() const;

private:
    using Net = detail::TournamentNetwork;
    using Units = std::array<float, Net::units>;

    /// The rows are those of the network, but each head has its own.
    static constexpr int rowCount = Net::firstInputRow + detail::TournamentInputs<Game>::count;
    std::array<learning::AdamRow<Net::units>, rowCount> m_rows;
};

extern template class Learner<TournamentGame::Oware>;
extern template class Learner<TournamentGame::Toguz>;

} // namespace sowstone::train
