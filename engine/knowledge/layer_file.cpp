#include "engine/knowledge/layer_file.h"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <random>

namespace sowstone::detail {
namespace {

namespace fs = std::filesystem;

constexpr std::uint32_t formatVersion = 1;
constexpr std::string_view layerExtension = ".sowtable";
constexpr std::string_view draftExtension = ".sowdraft";
/// Small enough to be summed while it is still in the processor's cache.
constexpr std::size_t chunkBytes = std::size_t{256} << 10U;

struct Header {
    std::array<char, 8> magic{'S', 'O', 'W', 'T', 'A', 'B', 'L', 'E'};
    std::uint32_t version = formatVersion;
    std::uint16_t game = 0;
    std::uint16_t stones = 0;
    std::uint64_t bytes = 0;
    std::uint64_t checksum = 0;

    friend bool operator==(const Header&, const Header&) = default;
};
static_assert(sizeof(Header) == 32);

Header headerOf(const LayerFile& file, std::uint64_t checksum)
{
    return {.game = static_cast<std::uint16_t>(file.game),
            .stones = static_cast<std::uint16_t>(file.stones),
            .bytes = EndgameLayers::layerBytes(file.stones),
            .checksum = checksum};
}

template<class T>
std::span<T> chunkAt(std::span<T> bytes, std::size_t offset)
{
    return bytes.subspan(offset, std::min(chunkBytes, bytes.size() - offset));
}

/// A file that is removed unless it has been renamed.
class Draft {
public:
    explicit Draft(fs::path target) : m_path(std::move(target))
    {
        std::random_device random;
        m_path += fmt::format(".{:08x}{:08x}{}", random(), random(), draftExtension);
    }
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;
    ~Draft()
    {
        std::error_code ignored;
        fs::remove(m_path, ignored);
    }

    [[nodiscard]] const fs::path& path() const { return m_path; }

private:
    fs::path m_path;
};

std::error_code writeLayer(const fs::path& path, const LayerFile& file, std::span<const std::uint8_t> layer,
                           const std::function<void()>& check)
{
    errno = 0;
    std::ofstream stream(path, std::ios::binary);
    stream.seekp(sizeof(Header));
    Checksum checksum;
    for (std::size_t offset = 0; offset < layer.size() && stream; offset += chunkBytes) {
        check();
        const std::span chunk = chunkAt(layer, offset);
        checksum.add(chunk);
        stream.write(reinterpret_cast<const char*>(chunk.data()), std::ssize(chunk));
    }
    const Header header = headerOf(file, checksum.value());
    stream.seekp(0).write(reinterpret_cast<const char*>(&header), sizeof header);
    stream.close();
    return stream ? std::error_code() : std::error_code(errno != 0 ? errno : EIO, std::generic_category());
}

} // namespace

fs::path LayerFile::path() const
{
    return folder / fmt::format("{}-{:02}.v{}{}", nameOf(game), stones, formatVersion, layerExtension);
}

bool LayerFile::exists() const
{
    std::error_code ignored;
    return !folder.empty() && fs::is_regular_file(path(), ignored);
}

tl::expected<void, WriteFailure> LayerFile::write(std::span<const std::uint8_t> layer,
                                                  const std::function<void()>& check) const
{
    std::error_code error;
    if (fs::create_directories(folder, error); error) {
        return tl::unexpected(WriteFailure{.path = folder, .cause = error});
    }
    // Nothing waits for the disk: what a power cut tears, the checksum catches.
    const Draft draft(path());
    error = writeLayer(draft.path(), *this, layer, check);
    if (!error) {
        fs::rename(draft.path(), path(), error);
    }
    if (error) {
        return tl::unexpected(WriteFailure{.path = path(), .cause = error});
    }
    return {};
}

std::vector<fs::path> layerFilesIn(const fs::path& folder)
{
    std::vector<fs::path> files;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
        const fs::path extension = entry->path().extension();
        if (extension == layerExtension || extension == draftExtension) {
            files.push_back(entry->path());
        }
    }
    return files;
}

void removeAbandonedDrafts(const fs::path& folder)
{
    const auto longAgo = fs::file_time_type::clock::now() - std::chrono::hours(1);
    for (const fs::path& file : layerFilesIn(folder)) {
        std::error_code ignored;
        if (file.extension() == draftExtension && fs::last_write_time(file, ignored) < longAgo) {
            fs::remove(file, ignored);
        }
    }
}

LayerReader::LayerReader(const LayerFile& file)
    : m_stones(file.stones), m_bytes(EndgameLayers::layerBytes(file.stones)), m_foundFile(file.exists())
{
    if (!m_foundFile) {
        return;
    }
    m_stream.open(file.path(), std::ios::binary | std::ios::ate);
    const std::streamoff length = m_stream.tellg();
    Header header;
    m_stream.seekg(0).read(reinterpret_cast<char*>(&header), sizeof header);
    m_storedChecksum = header.checksum;
    m_looksSound = m_stream && header == headerOf(file, header.checksum) &&
                   length == static_cast<std::streamoff>(sizeof header + m_bytes);
}

std::optional<LargeMemory> LayerReader::read(const std::function<void()>& check)
{
    if (!m_looksSound) {
        return std::nullopt;
    }
    if (m_bytesRead == 0) {
        m_layer = LargeMemory(m_bytes);
    }
    while (m_bytesRead < m_bytes) {
        check();
        const std::span chunk = chunkAt(m_layer.as<std::uint8_t>(), m_bytesRead);
        if (!m_stream.read(reinterpret_cast<char*>(chunk.data()), std::ssize(chunk)) ||
            !EndgameLayers::arePossible(chunk, m_stones)) {
            return std::nullopt;
        }
        m_checksum.add(chunk);
        m_bytesRead += chunk.size();
    }
    return m_checksum.value() == m_storedChecksum ? std::optional(std::move(m_layer)) : std::nullopt;
}

} // namespace sowstone::detail
