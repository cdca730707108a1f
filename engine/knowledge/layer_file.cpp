#include "engine/knowledge/layer_file.h"

#include "engine/knowledge/draft.h"
#include "engine/knowledge/oware_layers.h"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <fstream>
#include <map>
#include <thread>

namespace sowstone::detail {
namespace {

namespace fs = std::filesystem;

constexpr std::uint32_t formatVersion = 1;
constexpr std::string_view layerExtension = ".sowtable";

/// Small enough to stay in the processor's cache, and to be done with well within a millisecond.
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

std::uint16_t numberOf(const TableGame& game)
{
    constexpr std::uint16_t owaresNumber = 16;
    constexpr std::uint16_t firstGeneralNumber = 0x8000;
    if (const auto* general = std::get_if<GeneralIndex>(&game)) {
        return static_cast<std::uint16_t>(firstGeneralNumber | general->key());
    }
    const auto* packed = std::get_if<PackedGame>(&game);
    return packed != nullptr ? static_cast<std::uint16_t>(*packed) : owaresNumber;
}

std::string fileNameOf(const TableGame& game)
{
    if (const auto* general = std::get_if<GeneralIndex>(&game)) {
        return fmt::format("{:016x}", general->key());
    }
    const auto* packed = std::get_if<PackedGame>(&game);
    return std::string(packed != nullptr ? nameOf(*packed) : "oware");
}

Header headerOf(const LayerFile& file, std::uint64_t checksum)
{
    return {.game = numberOf(file.game),
            .stones = static_cast<std::uint16_t>(file.stones),
            .bytes = layerBytes(file.game, file.stones),
            .checksum = checksum};
}

bool describes(const Header& header, const LayerFile& file, std::uint64_t fileBytes)
{
    return header == headerOf(file, header.checksum) && fileBytes == sizeof header + header.bytes;
}

template<class T>
std::span<T> chunkAt(std::span<T> bytes, std::size_t offset)
{
    return bytes.subspan(offset, std::min(chunkBytes, bytes.size() - offset));
}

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

bool hasOwareTables(const Rules& rules)
{
    return owareToguzGameOf(rules) == OwareToguzGame::Oware && rules.turn().grandSlam == GrandSlam::NoCapture;
}

std::optional<TableGame> tableGameOf(const Rules& rules)
{
    if (hasOwareTables(rules)) {
        return OwareTables();
    }
    if (const auto packed = packedGameOf(rules)) {
        return *packed;
    }
    return GeneralIndex::serves(rules) ? std::optional<TableGame>(GeneralIndex(rules)) : std::nullopt;
}

std::size_t layerBytes(const TableGame& game, int stones)
{
    if (const auto* general = std::get_if<GeneralIndex>(&game)) {
        return general->positionCount(stones) * sizeof(GeneralLayers::Entry);
    }
    return std::holds_alternative<PackedGame>(game) ? EndgameLayers::layerBytes(stones)
                                                    : OwareLayers::layerBytes(stones);
}

fs::path LayerFile::path() const
{
    return folder / fmt::format("{}-{:02}.v{}{}", fileNameOf(game), stones, formatVersion, layerExtension);
}

std::uint64_t LayerFile::bytes() const
{
    return sizeof(Header) + layerBytes(game, stones);
}

bool LayerFile::exists() const
{
    std::error_code ignored;
    return !folder.empty() && fs::is_regular_file(path(), ignored);
}

bool LayerFile::looksSound() const
{
    if (!exists()) {
        return false;
    }
    std::ifstream stream(path(), std::ios::binary | std::ios::ate);
    const std::streamoff length = stream.tellg();
    Header header;
    return stream.seekg(0).read(reinterpret_cast<char*>(&header), sizeof header) &&
           describes(header, *this, length);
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
        // Windows replaces no file that is being read. Then another builder was quicker, with the same bytes.
        if (error && looksSound()) {
            return {};
        }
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
        if (extension == layerExtension || extension == Draft::extension) {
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
        if (file.extension() == Draft::extension && fs::last_write_time(file, ignored) < longAgo) {
            fs::remove(file, ignored);
        }
    }
}

std::shared_ptr<MappedLayer> MappedLayer::shared(const LayerFile& file)
{
    static std::mutex mutex;
    static std::map<fs::path, std::weak_ptr<MappedLayer>> inUse;

    const std::scoped_lock lock(mutex);
    std::erase_if(inUse, [](const auto& entry) { return entry.second.expired(); });
    std::weak_ptr<MappedLayer>& entry = inUse[file.path().lexically_normal()];
    std::shared_ptr<MappedLayer> layer = entry.lock();
    if (!layer || !layer->m_file.isIntact()) {
        layer = std::make_shared<MappedLayer>(file);
        entry = layer;
    }
    return layer;
}

MappedLayer::MappedLayer(const LayerFile& file)
    : m_layer(file), m_file(file.exists() ? file.path() : fs::path())
{
}

MappedLayer::Verdict MappedLayer::checkAll(const std::function<void()>& check)
{
    std::optional<Verdict> verdict;
    while (!verdict) {
        check();
        // Waiting for the lock could outlast a deadline, since another user may take it again and again.
        if (const std::unique_lock lock(m_checking, std::try_to_lock); lock) {
            verdict = checkChunk();
        } else {
            std::this_thread::sleep_for(std::chrono::microseconds(200));
        }
    }
    return m_file.isIntact() ? *verdict : Verdict::Missing;
}

std::span<const std::uint8_t> MappedLayer::values() const
{
    return m_file.bytes().subspan(sizeof(Header));
}

std::optional<MappedLayer::Verdict> MappedLayer::checkChunk()
{
    Header header;
    if (m_file.bytes().size() < sizeof header) {
        return Verdict::Damaged;
    }
    std::memcpy(&header, m_file.bytes().data(), sizeof header);
    const std::span chunk = chunkAt(values(), m_bytesChecked);
    if (!describes(header, m_layer, m_file.bytes().size()) ||
        (std::holds_alternative<PackedGame>(m_layer.game) &&
         !EndgameLayers::arePossible(chunk, m_layer.stones))) {
        return Verdict::Damaged;
    }
    m_checksum.add(chunk);
    m_bytesChecked += chunk.size();
    if (m_bytesChecked < values().size()) {
        return std::nullopt;
    }
    return m_checksum.value() == header.checksum ? Verdict::Sound : Verdict::Damaged;
}

} // namespace sowstone::detail
