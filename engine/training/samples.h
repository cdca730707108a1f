#pragma once

#include "engine/search/random.h"

#include <numeric>
#include <span>

namespace sowstone::detail {

/// What a position is worth to its mover.
struct Prospect {
    float margin; ///< in stones
    float result; ///< from 0 for a loss to 1 for a win

    [[nodiscard]] Prospect reversed() const { return {-margin, 1 - result}; }
};

/// Positions as a network sees them, side by side in memory, each with what was still to come of it.
class Samples {
public:
    struct Sample {
        std::span<const std::uint16_t> inputs;
        Prospect toCome;
    };

    void add(const Sample& sample)
    {
        m_inputs.insert(m_inputs.end(), sample.inputs.begin(), sample.inputs.end());
        m_entries.push_back({static_cast<std::uint32_t>(m_inputs.size()), sample.toCome});
    }

    [[nodiscard]] int size() const { return static_cast<int>(m_entries.size()); }
    [[nodiscard]] Sample operator[](int index) const
    {
        const std::uint32_t first = index == 0 ? 0 : m_entries[index - 1].endOfInputs;
        return {std::span(m_inputs).subspan(first, m_entries[index].endOfInputs - first),
                m_entries[index].toCome};
    }
    void setToCome(int index, Prospect toCome) { m_entries[index].toCome = toCome; }

    /// Neighbours then come from different games, so that a batch can be read in runs.
    [[nodiscard]] Samples shuffled(Random& random) const
    {
        std::vector<int> order(m_entries.size());
        std::iota(order.begin(), order.end(), 0);
        random.shuffle(order);
        Samples mixed;
        mixed.m_inputs.reserve(m_inputs.size());
        mixed.m_entries.reserve(m_entries.size());
        for (const int index : order) {
            mixed.add((*this)[index]);
        }
        return mixed;
    }

private:
    struct Entry {
        std::uint32_t endOfInputs;
        Prospect toCome;
    };

    std::vector<std::uint16_t> m_inputs;
    std::vector<Entry> m_entries;
};

} // namespace sowstone::detail
