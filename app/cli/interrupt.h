#pragma once

#include <stop_token>
#include <thread>

namespace sowstone::cli {

/// While one lives, Ctrl+C and a request to terminate ask for a stop instead of ending the program.
class InterruptGuard {
public:
    InterruptGuard();
    InterruptGuard(const InterruptGuard&) = delete;
    InterruptGuard& operator=(const InterruptGuard&) = delete;
    ~InterruptGuard();

    [[nodiscard]] std::stop_token token() const { return m_source.get_token(); }

private:
    using Handler = void (*)(int);

    std::stop_source m_source;
    Handler m_formerOnInterrupt;
    Handler m_formerOnTerminate;
    std::jthread m_watcher;
};

} // namespace sowstone::cli
