#pragma once

// One layer of the endgame tables on disk; docs/development/solver.md has the format.
#include "engine/knowledge/checksum.h"
#include "engine/knowledge/general_layers.h"

#include <tl/expected.hpp>

#include <filesystem>
#include <mutex>
#include <variant>

namespace sowstone::detail {

struct WriteFailure {
    std::filesystem::path path;
    std::error_code cause;
};

struct OwareTables {};
/// A game has the first kind of tables that serves it.
using TableGame = std::variant<PackedGame, OwareTables, GeneralIndex>;

[[nodiscard]] bool hasOwareTables(const Rules& rules);
[[nodiscard]] std::optional<TableGame> tableGameOf(const Rules& rules);
[[nodiscard]] std::size_t layerBytes(const TableGame& game, int stones);

struct LayerFile {
    std::filesystem::path folder;
    TableGame game;
    int stones;

    [[nodiscard]] std::filesystem::path path() const;
    /// What it takes on disk when it is whole.
    [[nodiscard]] std::uint64_t bytes() const;
    [[nodiscard]] bool exists() const;
    /// Whether the file has the right header and length.
    [[nodiscard]] bool looksSound() const;

    /// Writes a draft and renames it, so that no reader ever sees part of a layer. `check` is called all
    /// the time and may throw.
    [[nodiscard]] tl::expected<void, WriteFailure> write(std::span<const std::uint8_t> layer,
                                                         const std::function<void()>& check) const;
};

/// The layers of any game and version in `folder`, and their drafts.
[[nodiscard]] std::vector<std::filesystem::path> layerFilesIn(const std::filesystem::path& folder);
/// Removes the drafts of programs that were killed as they wrote.
void removeAbandonedDrafts(const std::filesystem::path& folder);

/// A layer's file, mapped into memory and checked once for all who share it. Any thread may use it.
class MappedLayer : public std::enable_shared_from_this<MappedLayer> {
public:
    enum class Verdict : std::uint8_t {
        Sound,
        Damaged,
        Missing, ///< or unreadable, or changed since it was mapped
    };

    /// The mapping that others in this process use, or else a new one. It goes with its last user.
    [[nodiscard]] static std::shared_ptr<MappedLayer> shared(const LayerFile& file);
    /// A mapping of one's own, which checks the file afresh. Make it with `std::make_shared`.
    explicit MappedLayer(const LayerFile& file);

    /// Checks the file and, if it is sound, adds it to `layers`. `check` is called all the time. If it throws,
    /// the next call goes on from there.
    [[nodiscard]] Verdict addTo(auto& layers, const std::function<void()>& check)
    {
        const Verdict verdict = checkAll(check);
        if (verdict == Verdict::Sound) {
            layers.push(values(), {shared_from_this(), &m_file});
        }
        return verdict;
    }

private:
    [[nodiscard]] Verdict checkAll(const std::function<void()>& check);
    [[nodiscard]] std::span<const std::uint8_t> values() const;
    /// Checks a little more, and has no verdict until it is done.
    [[nodiscard]] std::optional<Verdict> checkChunk();

    LayerFile m_layer;
    MappedFile m_file;
    std::mutex m_checking;
    std::size_t m_bytesChecked = 0;
    Checksum m_checksum;
};

} // namespace sowstone::detail
