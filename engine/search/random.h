#pragma once

#include "engine/rules/cell.h"

#include <cstdint>
#include <iterator>
#include <random>
#include <utility>
#include <vector>

namespace sowstone::detail {

/// Chance that a seed fixes on every platform. The standard specifies its generators exactly, but leaves its
/// distributions and `std::shuffle` to each library.
class Random {
public:
    explicit Random(std::uint64_t seed) : m_generator(seed) {}

    [[nodiscard]] std::uint64_t next() { return m_generator(); }
    /// From 0 to `count - 1`.
    [[nodiscard]] int below(int count) { return static_cast<int>(next() % static_cast<std::uint64_t>(count)); }
    /// `items` must not be empty.
    [[nodiscard]] auto oneOf(const auto& items)
    {
        return *std::ranges::next(items.begin(), below(static_cast<int>(items.size())));
    }

    template<class T>
    void shuffle(std::vector<T>& items)
    {
        for (int left = static_cast<int>(items.size()); left > 1; --left) {
            std::swap(items[left - 1], items[below(left)]);
        }
    }

private:
    std::mt19937_64 m_generator;
};

} // namespace sowstone::detail
