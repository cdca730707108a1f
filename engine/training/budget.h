#pragma once

#include <algorithm>
#include <chrono>
#include <functional>
#include <stop_token>

namespace sowstone::detail {

/// A game of a match that goes on for more moves than this is a draw. Some rules have hardly any end.
inline constexpr std::size_t longestPractice = 1000;

/// How long one stage of learning may take, and who hears of it.
struct Budget {
    std::chrono::steady_clock::duration time;
    /// The most work, in the stage's own unit. With ample time, it makes the stage the same on a slow machine.
    int work;
    std::stop_token stop{};
    std::function<void(double)> onProgress{}; ///< with the share that is done
    std::chrono::steady_clock::time_point start = std::chrono::steady_clock::now();

    [[nodiscard]] double shareOfTime() const
    {
        return std::chrono::duration<double>(std::chrono::steady_clock::now() - start) / time;
    }
    [[nodiscard]] bool isSpent() const { return stop.stop_requested() || shareOfTime() >= 1; }
    void report(double done) const
    {
        if (onProgress) {
            onProgress(std::min(done, 1.0));
        }
    }
};

} // namespace sowstone::detail
