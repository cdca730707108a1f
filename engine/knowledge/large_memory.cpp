#include "engine/knowledge/large_memory.h"

#include <cstdlib>
#include <new>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace sowstone::detail {
namespace {

constexpr std::size_t cacheLine = 64;
constexpr std::size_t hugePage = std::size_t{2} << 20U;

std::shared_ptr<void> allocateZeroes(std::size_t bytes)
{
#ifdef __linux__
    // Unlike calloc, this always hands the memory back to the system, which keeps the cap true.
    constexpr std::size_t worthSystemCalls = std::size_t{64} << 10U;
    if (bytes >= worthSystemCalls) {
        void* pages = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        if (pages == MAP_FAILED) {
            throw std::bad_alloc();
        }
        return {pages, [bytes](void* mapped) { munmap(mapped, bytes); }};
    }
#endif
    void* block = std::calloc(bytes, 1);
    if (block == nullptr) {
        throw std::bad_alloc();
    }
    return {block, [](void* allocated) { std::free(allocated); }};
}

} // namespace

LargeMemory::LargeMemory(std::size_t bytes, [[maybe_unused]] Pages pages) : m_bytes(bytes)
{
    const std::size_t alignment = bytes >= hugePage ? hugePage : cacheLine;
    std::size_t space = bytes + alignment;
    m_allocation = allocateZeroes(space);
    m_start = m_allocation.get();
    std::align(alignment, bytes, m_start, space);
#ifdef __linux__
    if (bytes >= hugePage) {
        madvise(m_start, bytes, pages == Pages::Huge ? MADV_HUGEPAGE : MADV_NOHUGEPAGE);
    }
#endif
}

void LargeMemory::touch(const std::function<void()>& check)
{
    constexpr std::size_t smallPage = 4096;
    for (; m_touched < m_bytes; m_touched += smallPage) {
        check();
        as<char>()[m_touched] = 0;
    }
}

} // namespace sowstone::detail
