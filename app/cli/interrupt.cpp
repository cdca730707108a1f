#include "app/cli/interrupt.h"

#include <atomic>
#include <condition_variable>
#include <csignal>
#include <functional>
#include <mutex>

namespace sowstone::cli {
namespace {

std::atomic<int> caughtSignal = 0;

void noteSignal(int number)
{
    caughtSignal = number;
}

/// A signal handler may not ask for a stop itself, since that runs callbacks.
void watch(const std::stop_token& done, std::stop_source& source)
{
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any pause;
    while (!done.stop_requested()) {
        if (pause.wait_for(lock, done, std::chrono::milliseconds(10), [] { return caughtSignal != 0; })) {
            source.request_stop();
            return;
        }
    }
}

} // namespace

InterruptGuard::InterruptGuard()
    : m_formerOnInterrupt(std::signal(SIGINT, noteSignal)),
      m_formerOnTerminate(std::signal(SIGTERM, noteSignal)), m_watcher(watch, std::ref(m_source))
{
}

InterruptGuard::~InterruptGuard()
{
    m_watcher = {};
    std::signal(SIGINT, m_formerOnInterrupt);
    std::signal(SIGTERM, m_formerOnTerminate);
    // A signal that came as the work ended has stopped nothing yet.
    if (const int number = caughtSignal.exchange(0); number != 0 && !m_source.stop_requested()) {
        std::raise(number);
    }
}

} // namespace sowstone::cli
