#include "engine/solver/work_meter.h"

namespace sowstone::detail {

using Clock = std::chrono::steady_clock;

WorkMeter::WorkMeter(const SolveLimits& limits, std::optional<std::uint64_t> patience)
    : m_limits(limits), m_patience(patience), m_lastReport(Clock::now())
{
}

void WorkMeter::checkLimits() const
{
    if (m_limits.stop.stop_requested()) {
        throw Interruption{Unsolved::Reason::Stopped};
    }
    if (m_limits.nodes && nodes() >= *m_limits.nodes) {
        throw Interruption{Unsolved::Reason::OutOfNodes};
    }
    if (m_patience && nodes() >= *m_patience) {
        throw Interruption{Unsolved::Reason::EndOutOfReach};
    }
    if (m_limits.deadline && Clock::now() >= *m_limits.deadline) {
        throw Interruption{Unsolved::Reason::OutOfTime};
    }
}

SolveProgress WorkMeter::progress() const
{
    SolveProgress progress = m_known;
    progress.nodes = nodes();
    return progress;
}

void WorkMeter::reportProgress()
{
    constexpr std::chrono::milliseconds interval(100);
    if (m_limits.onProgress && Clock::now() - m_lastReport >= interval) {
        m_lastReport = Clock::now();
        m_limits.onProgress(progress());
    }
}

} // namespace sowstone::detail
