#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>

namespace sowstone::detail {

/// A block of zeroes for random access. It costs nothing until it is touched, and a large one goes back to the
/// system with its last copy.
class LargeMemory {
public:
    enum class Pages : std::uint8_t {
        Huge, ///< where the system gives them: quicker to use, but the first touch of one can take a
              ///< millisecond
        Small,
    };

    LargeMemory() = default;
    /// Throws `std::bad_alloc`.
    explicit LargeMemory(std::size_t bytes, Pages pages = Pages::Huge);

    [[nodiscard]] std::size_t bytes() const { return m_bytes; }

    /// Has the system hand over every page of a block that is still unused, which can be slow, with calls to
    /// `check` in between. If that throws, another call goes on from there.
    void touch(const std::function<void()>& check);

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
    std::size_t m_touched = 0;
};

inline void prefetch([[maybe_unused]] const void* address)
{
#ifdef __GNUC__
    __builtin_prefetch(address);
#endif
}

} // namespace sowstone::detail
