#pragma once

// Not part of the stable interface.

#include <cstddef>
#include <memory>
#include <span>

namespace sowstone::detail {

/// A large block of zeroes for random access. It costs nothing until it is touched, and has huge pages where
/// the system gives them.
class LargeMemory {
public:
    LargeMemory() = default;
    /// Throws `std::bad_alloc`.
    explicit LargeMemory(std::size_t bytes);

    /// `T` must be valid as all zeroes. The block is aligned to a cache line at least.
    template<class T>
    [[nodiscard]] std::span<T> as() const
    {
        return {static_cast<T*>(m_start), m_bytes / sizeof(T)};
    }

private:
    std::shared_ptr<void> m_allocation;
    void* m_start = nullptr;
    std::size_t m_bytes = 0;
};

} // namespace sowstone::detail
