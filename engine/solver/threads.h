#pragma once

// How the solver's threads work together.

#include <array>
#include <atomic>
#include <cstdint>
#include <functional>

namespace sowstone::detail {

/// One of the threads of `runOnThreads`.
class Teammate {
public:
    struct Dismissal {};

    Teammate(std::atomic<bool>& dismissed, bool isCaller) : m_dismissed(dismissed), m_isCaller(isCaller) {}

    [[nodiscard]] bool isCaller() const { return m_isCaller; }
    /// Returns true to the first thread that asks.
    bool dismissAll() { return !m_dismissed.exchange(true); }
    void leaveIfDismissed() const
    {
        if (m_dismissed.load(std::memory_order_relaxed)) {
            throw Dismissal{};
        }
    }

private:
    std::atomic<bool>& m_dismissed;
    bool m_isCaller;
};

/// Runs `work` on up to `threads` threads, the caller's among them, and waits for all. The first exception
/// dismisses the others and is thrown again here.
void runOnThreads(int threads, const std::function<void(Teammate&)>& work);

/// The positions that some thread is searching, so that the others take their siblings first (ABDADA). It is
/// only a hint: a mark that is lost or mistaken costs time and changes no value.
class BusyPositions {
public:
    class Mark {
    public:
        Mark(BusyPositions& busy, std::uint64_t hash) : m_slot(busy.m_slots[hash % slots])
        {
            m_slot.store(hash, std::memory_order_relaxed);
        }
        Mark(const Mark&) = delete;
        Mark& operator=(const Mark&) = delete;
        ~Mark() { m_slot.store(0, std::memory_order_relaxed); }

    private:
        std::atomic<std::uint64_t>& m_slot;
    };

    [[nodiscard]] bool contains(std::uint64_t hash) const
    {
        return m_slots[hash % slots].load(std::memory_order_relaxed) == hash;
    }

private:
    static constexpr std::size_t slots = 4093; // a prime, so that every bit of a hash counts
    std::array<std::atomic<std::uint64_t>, slots> m_slots{};
};

} // namespace sowstone::detail
