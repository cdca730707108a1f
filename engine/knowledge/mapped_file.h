#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <span>

namespace sowstone::detail {

/// A file as read-only memory, which the system shares between programs and can take back when it runs short.
/// Another program may change the file meanwhile. Reading then gives wrong bytes but never crashes, so ask
/// `isIntact` afterwards, before believing what was read.
class MappedFile {
public:
    /// Throws `std::bad_alloc`.
    explicit MappedFile(const std::filesystem::path& path);
    MappedFile(const MappedFile&) = delete;
    MappedFile& operator=(const MappedFile&) = delete;
    ~MappedFile();

    [[nodiscard]] bool isOpen() const { return m_source != nullptr; }
    [[nodiscard]] std::span<const std::uint8_t> bytes() const { return m_bytes; }

    /// Whether `bytes` have been those of the file as it was opened all along. It takes one system call.
    [[nodiscard]] bool isIntact() const;

    /// Trades the file's pages for a copy on huge ones at the same address, which is quicker to read at random
    /// but this process's own. Other threads may read meanwhile. `check` is called all the time. If it throws,
    /// the next call goes on from there.
    void moveToHugePages(const std::function<void()>& check) const;

private:
    struct Source;

    std::unique_ptr<Source> m_source;
    std::span<const std::uint8_t> m_bytes;
};

} // namespace sowstone::detail
