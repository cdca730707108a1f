#pragma once

// Limits for the solver's searches.

#include "engine/solver/solver.h"

#include <atomic>

namespace sowstone::detail {

/// Unwinds a search from any depth, which spares each node a test. It never leaves the solver.
struct Interruption {
    Unsolved::Reason reason;
};

/// The work of one call to the solver, on all its threads.
class WorkMeter {
public:
    /// After `patience` nodes the end counts as out of reach.
    explicit WorkMeter(const SolveLimits& limits, std::optional<std::uint64_t> patience = {});

    [[nodiscard]] bool isLimited() const { return m_limits.deadline || m_limits.nodes; }
    [[nodiscard]] std::uint64_t nodes() const { return m_nodes.load(std::memory_order_relaxed); }
    void addNodes(std::uint64_t nodes) { m_nodes.fetch_add(nodes, std::memory_order_relaxed); }

    /// Throws `Interruption` once a limit is reached.
    void checkLimits() const;

    /// These are for the calling thread only.
    void setKnown(const SolveProgress& known) { m_known = known; }
    [[nodiscard]] SolveProgress progress() const;
    void reportProgress();

private:
    const SolveLimits& m_limits;
    std::optional<std::uint64_t> m_patience;
    std::atomic<std::uint64_t> m_nodes = 0;
    SolveProgress m_known;
    std::chrono::steady_clock::time_point m_lastReport;
};

/// One thread's part in a search.
class Worker {
public:
    /// `check` is called every few microseconds, and throws to end the search.
    Worker(WorkMeter& meter, std::function<void()> check) : m_meter(meter), m_check(std::move(check)) {}
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;
    ~Worker() { m_meter.addNodes(m_nodes % nodesPerCheck); }

    [[nodiscard]] std::uint64_t nodes() const { return m_nodes; }
    void countNode()
    {
        if (++m_nodes % nodesPerCheck == 0) [[unlikely]] {
            m_meter.addNodes(nodesPerCheck);
            m_check();
        }
    }

private:
    static constexpr std::uint64_t nodesPerCheck = 256;

    WorkMeter& m_meter;
    std::function<void()> m_check;
    std::uint64_t m_nodes = 0;
};

} // namespace sowstone::detail
