#pragma once

// The opening books of Oware and Toguz Kumalak; docs/development/cpu.md has the format.
#include "engine/game/game.h"

#include <chrono>
#include <map>
#include <string>

namespace sowstone::detail {

/// The choices of long searches. They are estimates, where an `OpeningBook` holds proofs.
class OwareToguzBook {
public:
    struct Entry {
        Cell move;
        int score; ///< the expected margin for the mover, in hundredths of a stone
    };

    /// Nothing if a line of `text` is no legal move under `rules`.
    [[nodiscard]] static std::optional<OwareToguzBook> fromText(const Rules& rules, std::string_view text);
    [[nodiscard]] std::string toText() const;

    /// From the book that is part of the engine, unless a search in `time` would see as far.
    [[nodiscard]] static std::optional<Entry> builtInFor(const Game& game,
                                                         std::optional<std::chrono::milliseconds> time);

    [[nodiscard]] std::size_t size() const { return m_entries.size(); }
    /// A position serves either side.
    [[nodiscard]] std::optional<Entry> find(const Position& position) const;
    void add(const Position& position, Entry entry);

private:
    std::map<std::string, Entry> m_entries; // with South to move
};

/// The file in engine/knowledge/books, as the build took it in.
[[nodiscard]] std::string_view builtInBookText(std::string_view game);

} // namespace sowstone::detail
