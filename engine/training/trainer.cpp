#include "engine/training/trainer.h"

#include <cmath>

namespace sowstone::detail {

namespace {

using Design = Trainer::Design;
using Parameters = Trainer::Parameters;

constexpr float fractionOf(int whole)
{
    return static_cast<float>(whole) / Network::one;
}

template<int Units>
void addRow(float* __restrict sums, const float* __restrict row, float times)
{
    for (int unit = 0; unit < Units; ++unit) {
        sums[unit] += times * row[unit];
    }
}

template<int Units>
void backpropagateOne(const Design& design, const Parameters& parameters, const Samples::Sample& sample)
{
    const float* weights = parameters.weights.data();
    float* gradient = parameters.gradient.data();
    const auto inputRow = [](std::size_t input) { return Network::firstInputOf(Units) + (input * Units); };
    const auto headRow = [](std::size_t head) { return Network::HeadWeights + (head * Units); };

    alignas(Network::alignment) std::array<float, Units> units{};
    for (const int input : sample.inputs) {
        addRow<Units>(units.data(), weights + inputRow(input), 1);
    }
    for (float& unit : units) {
        unit = std::min(std::max(unit, 0.0F), fractionOf(Network::maxUnit));
    }
    std::array<float, Network::heads> heads{};
    float toCome = 0;
    float logOdds = 0;
    for (int head = 0; head < Network::heads; ++head) {
        const float sum = std::inner_product(units.begin(), units.end(), weights + headRow(head),
                                             weights[Network::HeadBias + head]);
        heads[head] = head < Network::linearHeads ? sum : std::max(sum, 0.0F);
        toCome += heads[head] * weights[Network::ToCome + head];
        logOdds += heads[head] * weights[Network::LogOdds + head];
    }

    const float marginError =
        design.marginWeight * std::clamp(toCome - (sample.toCome.margin / design.stonesPerOutput), -1.0F, 1.0F);
    const float resultError =
        design.resultWeight * ((1 / (1 + std::exp(std::min(-logOdds, 30.0F)))) - sample.toCome.result);
    std::array<float, Network::heads> headErrors{};
    for (int head = 0; head < Network::heads; ++head) {
        // A head that is off still feels a little, so that none is lost for good.
        constexpr float leak = 0.02F;
        headErrors[head] = (heads[head] != 0 ? 1 : leak) * ((marginError * weights[Network::ToCome + head]) +
                                                            (resultError * weights[Network::LogOdds + head]));
    }
    addRow<Network::heads>(gradient + Network::ToCome, heads.data(), marginError);
    addRow<Network::heads>(gradient + Network::LogOdds, heads.data(), resultError);
    addRow<Network::heads>(gradient + Network::HeadBias, headErrors.data(), 1);
    alignas(Network::alignment) std::array<float, Units> unitErrors{};
    for (int head = 0; head < Network::heads; ++head) {
        addRow<Units>(gradient + headRow(head), units.data(), headErrors[head]);
        addRow<Units>(unitErrors.data(), weights + headRow(head), headErrors[head]);
    }
    for (int unit = 0; unit < Units; ++unit) {
        unitErrors[unit] = units[unit] > 0 && units[unit] < fractionOf(Network::maxUnit) ? unitErrors[unit] : 0;
    }
    for (const int input : sample.inputs) {
        addRow<Units>(gradient + inputRow(input), unitErrors.data(), 1);
    }
}

/// One step of Adam for the parameters from `first` to `end`, which stay within `limit`.
void descendGradient(const Parameters& parameters, std::size_t first, std::size_t end, float rate, float limit)
{
    constexpr float gradientMemory = 0.9F;
    constexpr float squareMemory = 0.998F;
    // It keeps an input that is seldom on from leaping when it is.
    constexpr float leastSpread = 0.05F;
    constexpr float decay = 0.01F;
    // Means that fade to nothing would pass through denormal numbers, which are slow.
    constexpr float trace = 1e-12F;
    float* __restrict weights = parameters.weights.data();
    float* __restrict gradients = parameters.gradient.data();
    float* __restrict means = parameters.meanGradient.data();
    float* __restrict squares = parameters.meanSquare.data();
    for (std::size_t index = first; index < end; ++index) {
        const float gradient = gradients[index] + trace;
        means[index] = gradient + (gradientMemory * (means[index] - gradient));
        squares[index] = (gradient * gradient) + (squareMemory * (squares[index] - (gradient * gradient)));
        const float move =
            (means[index] / (std::sqrt(squares[index]) + leastSpread)) + (decay * weights[index]);
        weights[index] = std::min(std::max(weights[index] - (rate * move), -limit), limit);
        gradients[index] = 0;
    }
}

/// The inputs of a run stand for counts, so they also move together along a slope. A count that is seldom seen
/// then starts from what its neighbours have learned.
template<int Units>
void stepAll(const Design& design, const Parameters& parameters, std::size_t firstSlope, float rate)
{
    constexpr float steepest = 0.125F;
    constexpr float mostRise = 3;
    const auto forEachInput = [&](auto visit) {
        std::size_t row = Network::firstInputOf(Units);
        std::size_t slope = firstSlope;
        for (const int length : design.inputRuns) {
            for (int state = 0; state < length; ++state, row += Units) {
                visit(row, slope,
                      static_cast<float>(state) * std::min(steepest, mostRise / static_cast<float>(length)));
            }
            slope += Units;
        }
    };
    forEachInput([&](std::size_t row, std::size_t slope, float share) {
        addRow<Units>(&parameters.gradient[slope], &parameters.gradient[row], share);
    });
    // A slope is only this step's: the rows keep what it has moved.
    std::ranges::fill(parameters.weights.subspan(firstSlope), 0.0F);
    descendGradient(parameters, firstSlope, parameters.weights.size(), rate, 1);
    forEachInput([&](std::size_t row, std::size_t slope, float share) {
        addRow<Units>(&parameters.weights[row], &parameters.weights[slope], share);
    });
    descendGradient(parameters, 0, Network::firstInputOf(Units), rate, fractionOf(Network::maxHeadWeight));
    descendGradient(parameters, Network::firstInputOf(Units), firstSlope, rate,
                    fractionOf(Network::maxInputWeight));
}

SOWSTONE_WIDE_INSTRUCTIONS SOWSTONE_FLAT void runWidely(const auto& work)
{
    work();
}

void runWith(Instructions instructions, const auto& work)
{
    if (instructions == Instructions::Wide) {
        runWidely(work);
    } else {
        work();
    }
}

} // namespace

Trainer::Trainer(Design design, Random& random)
    : m_design(std::move(design)),
      m_networkSize(Network::firstInputOf(m_design.units) +
                    (m_design.units * std::reduce(m_design.inputRuns.begin(), m_design.inputRuns.end())))
{
    const std::size_t size = m_networkSize + (m_design.units * m_design.inputRuns.size());
    m_memory = LargeMemory(4 * size * sizeof(float));
    const auto part = [&](std::size_t number) { return m_memory.as<float>().subspan(number * size, size); };
    m_parameters = {part(0), part(1), part(2), part(3)};

    constexpr int steps = 1000;
    constexpr float spread = 0.1F;
    for (std::size_t index = 0; index < m_networkSize; ++index) {
        if (index < Network::Width || index >= Network::HeadWeights) {
            m_parameters.weights[index] =
                spread * static_cast<float>(random.below((2 * steps) + 1) - steps) / steps;
        }
    }
}

void Trainer::backpropagate(const Samples& samples, int first, int count)
{
    withWidth(m_design.units, [&](auto width) {
        runWith(m_instructions, [&] {
            for (int index = first; index < first + count; ++index) {
                backpropagateOne<width()>(m_design, m_parameters, samples[index]);
            }
        });
    });
}

void Trainer::step(float rate)
{
    withWidth(m_design.units, [&](auto width) {
        runWith(m_instructions, [&] { stepAll<width()>(m_design, m_parameters, m_networkSize, rate); });
    });
}

Network Trainer::rounded(Selectivity selectivity) const
{
    constexpr float hundredths = 100;
    const LargeMemory memory(m_networkSize * sizeof(std::int16_t));
    const std::span<std::int16_t> weights = memory.as<std::int16_t>();
    const auto whole = [this](std::size_t index, float scale) {
        const float scaled = m_parameters.weights[index] * scale;
        return static_cast<std::int16_t>(std::floor(scaled + 0.5F));
    };
    const int units = m_design.units;
    for (int head = 0; head < Network::heads; ++head) {
        weights[Network::HeadBias + head] = whole(Network::HeadBias + head, Network::one);
        weights[Network::ToCome + head] = whole(Network::ToCome + head, hundredths * m_design.stonesPerOutput);
        weights[Network::LogOdds + head] = whole(Network::LogOdds + head, hundredths);
        for (int unit = 0; unit < units; ++unit) {
            weights[Network::HeadWeights + (unit / 2 * 2 * Network::heads) + (2 * head) + (unit % 2)] =
                whole(Network::HeadWeights + (head * units) + unit, Network::one);
        }
    }
    weights[Network::Width] = static_cast<std::int16_t>(units);
    weights[Network::Step] =
        static_cast<std::int16_t>(std::clamp(selectivity.step, 1, Network::maxOutputWeight));
    weights[Network::Handicap] =
        static_cast<std::int16_t>(std::clamp(selectivity.handicap, 0, Network::maxOutputWeight));
    for (std::size_t index = Network::firstInputOf(units); index < m_networkSize; ++index) {
        weights[index] = whole(index, Network::one);
    }
    return {weights, memory};
}

} // namespace sowstone::detail
