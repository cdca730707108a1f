#pragma once

#include "engine/game/game.h"
#include "engine/knowledge/layer_file.h"
#include "engine/knowledge/oware_layers.h"

namespace sowstone::detail {

/// What tables prove of a game as it has been played.
struct TableVerdict {
    MarginRange margins; ///< for the mover
    Move move;           ///< makes sure of the least
    bool isBest;         ///< the tables know of no more to be had, with or without this history
};

/// Nothing unless the tables have a move for the present position.
[[nodiscard]] std::optional<TableVerdict> verdictOn(const Game& game, const OwareLayers& layers);
[[nodiscard]] std::optional<TableVerdict> verdictOn(const Game& game, const GeneralLayers& layers);

/// One user's hold on tables of bounds: Oware's, or the general ones.
template<class Layers>
class Endings {
public:
    /// `none` has no layers yet. With an empty folder it reads none.
    explicit Endings(std::filesystem::path folder, Layers none = {})
        : m_folder(std::move(folder)), m_none(std::move(none)), m_layers(m_none)
    {
    }

    [[nodiscard]] const Layers& layers() const { return m_layers; }

    /// Takes up the sound layers on disk, within `mostBytes`, and removes a damaged one. `check` is called all
    /// the time. If it throws, the next call goes on from there.
    void read(std::uint64_t mostBytes, const std::function<void()>& check);
    /// The same for one move of a game: for a quarter of its time at most, and it throws nothing.
    void readWithin(std::optional<std::chrono::milliseconds> time, const std::stop_token& stop);
    /// Builds in memory what is missing up to `stones`.
    void build(int stones, const std::function<void()>& check);
    /// False once a file has changed. It then lets go of all layers, and what came of them is worthless.
    [[nodiscard]] bool keepIfIntact();

    [[nodiscard]] std::optional<TableVerdict> verdictOn(const Game& game) const
    {
        return detail::verdictOn(game, m_layers);
    }

private:
    std::filesystem::path m_folder;
    Layers m_none;
    Layers m_layers;
    std::uint64_t m_bytes = 0;
    std::shared_ptr<MappedLayer> m_nextLayer; // kept when its check is interrupted
};

extern template class Endings<OwareLayers>;
extern template class Endings<GeneralLayers>;
using OwareEndings = Endings<OwareLayers>;
using GeneralEndings = Endings<GeneralLayers>;

} // namespace sowstone::detail
