#pragma once

#include <cstdint>
#include <filesystem>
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

private:
    struct Source;

    std::unique_ptr<Source> m_source;
    std::span<const std::uint8_t> m_bytes;
};

} // namespace sowstone::detail
