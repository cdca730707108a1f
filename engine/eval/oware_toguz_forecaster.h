#pragma once

#include "engine/eval/network.h"
#include "engine/eval/oware_toguz_inputs.h"

namespace sowstone::detail {

/// One thread's use of a wide network of Oware or Toguz Kumalak, which must outlive it. For each side to move
/// it keeps the first layer's sums from the last board, and changes them by the inputs that differ.
template<OwareToguzGame Game>
class OwareToguzForecaster {
public:
    explicit OwareToguzForecaster(const Network& network, Instructions instructions = bestInstructions())
        : m_weights(network.weights.data()), m_instructions(instructions)
    {
    }

    [[nodiscard]] Forecast operator()(const OwareToguzBoard<Game>& board);

private:
    struct Sums {
        alignas(Network::alignment) std::array<std::int16_t, Network::wide> units;
        OwareToguzInputs<Game>::Active inputs{}; // all 0, as on no board, until the first
    };

    const std::int16_t* m_weights;
    Instructions m_instructions;
    std::array<Sums, 2> m_sums{};
};

extern template class OwareToguzForecaster<OwareToguzGame::Oware>;
extern template class OwareToguzForecaster<OwareToguzGame::Toguz>;

} // namespace sowstone::detail
