#pragma once

// One layer of the endgame tables on disk; docs/solver.md has the format. Not part of the stable interface.

#include "engine/knowledge/checksum.h"
#include "engine/knowledge/endgame_layers.h"

#include <tl/expected.hpp>

#include <filesystem>
#include <fstream>

namespace sowstone::detail {

struct WriteFailure {
    std::filesystem::path path;
    std::error_code cause;
};

struct LayerFile {
    std::filesystem::path folder;
    PackedGame game;
    int stones;

    [[nodiscard]] std::filesystem::path path() const;
    [[nodiscard]] bool exists() const;

    /// Writes a draft and renames it, so that no reader ever sees part of a layer. `check` is called all
    /// the time and may throw.
    [[nodiscard]] tl::expected<void, WriteFailure> write(std::span<const std::uint8_t> layer,
                                                         const std::function<void()>& check) const;
};

/// The layers of any game and version in `folder`, and their drafts.
[[nodiscard]] std::vector<std::filesystem::path> layerFilesIn(const std::filesystem::path& folder);
/// Removes the drafts of programs that were killed as they wrote.
void removeAbandonedDrafts(const std::filesystem::path& folder);

/// Copies a layer into memory, where later damage to the file cannot reach it.
class LayerReader {
public:
    explicit LayerReader(const LayerFile& file);

    [[nodiscard]] bool foundFile() const { return m_foundFile; }
    /// Whether the file has the right header and length.
    [[nodiscard]] bool looksSound() const { return m_looksSound; }

    /// The layer, or nothing if the file is missing or damaged. `check` is called all the time. If it
    /// throws, another call goes on from there.
    [[nodiscard]] std::optional<LargeMemory> read(const std::function<void()>& check);

private:
    std::ifstream m_stream;
    int m_stones;
    std::size_t m_bytes;
    bool m_foundFile;
    bool m_looksSound = false;
    std::uint64_t m_storedChecksum = 0;
    LargeMemory m_layer;
    std::size_t m_bytesRead = 0;
    Checksum m_checksum;
};

} // namespace sowstone::detail
