#pragma once

#include "engine/game/game.h"
#include "engine/knowledge/layer_file.h"
#include "engine/knowledge/oware_layers.h"

namespace sowstone::detail {

/// What Oware's tables prove of a game as it has been played.
struct OwareVerdict {
    MarginRange margins; ///< for the mover
    Cell move;           ///< makes sure of the least
    bool isBest;         ///< the tables know of no more to be had, with or without this history
};

/// One user's hold on Oware's tables.
class OwareEndings {
public:
    explicit OwareEndings(std::filesystem::path folder) : m_folder(std::move(folder)) {}

    [[nodiscard]] const OwareLayers& layers() const { return m_layers; }

    /// Takes up the sound layers on disk, within `mostBytes`, and removes a damaged one. `check` is called all
    /// the time. If it throws, the next call goes on from there.
    void read(std::uint64_t mostBytes, const std::function<void()>& check);
    /// Builds in memory what is missing up to `stones`.
    void build(int stones, const std::function<void()>& check);
    /// False once a file has changed. It then lets go of all layers, and what came of them is worthless.
    [[nodiscard]] bool keepIfIntact();

    /// Nothing unless the tables have moves for the present position.
    [[nodiscard]] std::optional<OwareVerdict> verdictOn(const Game& game) const;

private:
    [[nodiscard]] int sureMarginOf(Side side, const Game& game) const;

    std::filesystem::path m_folder;
    OwareLayers m_layers;
    std::uint64_t m_bytes = 0;
    std::shared_ptr<MappedLayer> m_nextLayer; // kept when its check is interrupted
};

} // namespace sowstone::detail
