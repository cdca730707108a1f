#pragma once

#include <QElapsedTimer>
#include <QList>

#include <algorithm>
#include <cstdio>
#include <functional>

namespace sowstone::bench {

inline double millisecondsOf(const std::function<void()>& action)
{
    QElapsedTimer timer;
    timer.start();
    action();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

inline double median(QList<double> times)
{
    std::ranges::sort(times);
    return times[times.size() / 2];
}

/// Prints the first and the median of some runs, and returns the median.
inline double report(const char* what, const std::function<void()>& action)
{
    constexpr int runs = 9;
    QList<double> times;
    for (int run = 0; run < runs; ++run) {
        times << millisecondsOf(action);
    }
    std::printf("%-36s first %7.1f ms, median %7.1f ms\n", what, times.front(), median(times));
    return median(times);
}

inline void require(bool condition, const char* what)
{
    if (!condition) {
        qFatal("Failed: %s", what);
    }
}

} // namespace sowstone::bench
