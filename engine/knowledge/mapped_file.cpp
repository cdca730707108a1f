#include "engine/knowledge/mapped_file.h"

#ifdef __linux__

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <csignal>
#include <mutex>

namespace sowstone::detail {

/// A mapping in which SIGBUS is survived. The system raises it for a page that the file has lost, or that the
/// disk cannot read.
struct MappingGuard {
    std::atomic<bool> taken;
    std::atomic<void*> start;
    std::atomic<std::size_t> bytes;
    std::atomic<bool> tripped;
};

namespace {

/// A signal handler can take no lock, so their number is fixed: several times all layers of all games.
std::array<MappingGuard, 512> guards;
struct sigaction formerAction;

void passOn(int number, siginfo_t* info, void* context)
{
    if ((formerAction.sa_flags & SA_SIGINFO) != 0) {
        formerAction.sa_sigaction(number, info, context);
    } else if (formerAction.sa_handler != SIG_DFL && formerAction.sa_handler != SIG_IGN) {
        formerAction.sa_handler(number);
    } else {
        sigaction(number, &formerAction, nullptr);
        raise(number);
    }
}

/// Puts zeroes in the place of the file, so that the read that failed goes on.
void onBusError(int number, siginfo_t* info, void* context)
{
    const bool isFault = info->si_code > 0; // and not sent by a program
    for (MappingGuard& guard : guards) {
        void* start = guard.start;
        const auto offset =
            reinterpret_cast<std::uintptr_t>(info->si_addr) - reinterpret_cast<std::uintptr_t>(start);
        if (isFault && start != nullptr && offset < guard.bytes) {
            guard.tripped = true;
            if (mmap(start, guard.bytes, PROT_READ, MAP_PRIVATE | MAP_ANONYMOUS | MAP_FIXED, -1, 0) !=
                MAP_FAILED) {
                return;
            }
        }
    }
    passOn(number, info, context);
}

MappingGuard& takeGuard()
{
    static std::once_flag installed;
    std::call_once(installed, [] {
        struct sigaction action{};
        action.sa_sigaction = onBusError;
        action.sa_flags = SA_SIGINFO | SA_ONSTACK;
        sigaction(SIGBUS, &action, &formerAction);
    });
    for (MappingGuard& guard : guards) {
        if (!guard.taken.exchange(true)) {
            guard.tripped = false;
            return guard;
        }
    }
    throw std::bad_alloc();
}

constexpr std::size_t hugePageBytes = std::size_t{2} << 20U;

/// Addresses for `bytes` that start on a huge page; null if there are none.
std::uint8_t* reserveAligned(std::size_t bytes)
{
    const auto page = static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
    bytes = (bytes + page - 1) / page * page;
    void* block = mmap(nullptr, bytes + hugePageBytes, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (block == MAP_FAILED) {
        return nullptr;
    }
    const std::size_t before = -reinterpret_cast<std::uintptr_t>(block) % hugePageBytes;
    std::uint8_t* start = static_cast<std::uint8_t*>(block) + before;
    if (before > 0) {
        munmap(block, before);
    }
    munmap(start + bytes, hugePageBytes - before);
    return start;
}

} // namespace

struct MappedFile::Source {
    MappingGuard& guard = takeGuard();
    int descriptor = -1;
    struct stat whenOpened{};

    ~Source()
    {
        if (void* start = guard.start.exchange(nullptr)) {
            munmap(start, guard.bytes);
        }
        guard.taken = false;
        if (descriptor >= 0) {
            close(descriptor);
        }
    }
};

MappedFile::MappedFile(const std::filesystem::path& path)
{
    auto source = std::make_unique<Source>();
    source->descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC);
    if (source->descriptor < 0 || fstat(source->descriptor, &source->whenOpened) != 0) {
        return;
    }
    if (const auto size = static_cast<std::size_t>(source->whenOpened.st_size); size > 0) {
        std::uint8_t* start = reserveAligned(size);
        if (start == nullptr) {
            throw std::bad_alloc();
        }
        source->guard.bytes = size;
        source->guard.start = start;
        if (mmap(start, size, PROT_READ, MAP_PRIVATE | MAP_FIXED, source->descriptor, 0) == MAP_FAILED) {
            return;
        }
        // Where the system can, it then reads the file into huge pages, which are quicker to use at random.
        madvise(start, size, MADV_HUGEPAGE);
        m_bytes = {start, size};
    }
    m_source = std::move(source);
}

bool MappedFile::isIntact() const
{
    // The system sets the time of change before it changes a byte, and no program can set it back.
    struct stat now{};
    return m_source && !m_source->guard.tripped && fstat(m_source->descriptor, &now) == 0 &&
           now.st_size == m_source->whenOpened.st_size &&
           now.st_ctim.tv_sec == m_source->whenOpened.st_ctim.tv_sec &&
           now.st_ctim.tv_nsec == m_source->whenOpened.st_ctim.tv_nsec;
}

#else

#include "engine/knowledge/large_memory.h"

#include <fstream>

namespace sowstone::detail {

/// Other systems get a copy, which no change to the file can reach.
struct MappedFile::Source {
    LargeMemory copy;
};

MappedFile::MappedFile(const std::filesystem::path& path)
{
    std::ifstream stream(path, std::ios::binary | std::ios::ate);
    if (const std::streamoff size = stream.tellg(); size >= 0) {
        const LargeMemory copy(static_cast<std::size_t>(size));
        if (stream.seekg(0).read(copy.as<char>().data(), size)) {
            m_source = std::make_unique<Source>(Source{copy});
            m_bytes = copy.as<std::uint8_t>();
        }
    }
}

bool MappedFile::isIntact() const
{
    return isOpen();
}

#endif

MappedFile::~MappedFile() = default;

} // namespace sowstone::detail
