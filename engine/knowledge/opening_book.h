#pragma once

// Solved positions that take too long to solve in play; docs/development/solver.md has the format.
#include "engine/knowledge/packed_board.h"

#include <map>
#include <string>

namespace sowstone::detail {

struct BookMove {
    int margin; ///< the final one, for the mover
    Cell move;
};

/// It knows a position by its pits as the mover sees them, whatever the stores and the side.
class OpeningBook {
public:
    explicit OpeningBook(PackedGame game) : m_game(game) {}

    /// Nothing if `text` is damaged, or for another game or version.
    [[nodiscard]] static std::optional<OpeningBook> fromText(PackedGame game, std::string_view text);
    [[nodiscard]] std::string toText() const;

    /// The book that is part of the engine; empty if its text is not sound.
    [[nodiscard]] static const OpeningBook& builtIn(PackedGame game);

    [[nodiscard]] std::size_t size() const { return m_entries.size(); }
    [[nodiscard]] std::optional<BookMove> find(const Position& position) const;
    void add(const Position& position, const BookMove& best);

private:
    struct Entry {
        int marginToCome;
        int pit;
    };

    bool addLine(std::string_view line);

    PackedGame m_game;
    std::map<PackedBoard, Entry> m_entries;
};

/// The file in engine/knowledge/books, as the build took it in.
[[nodiscard]] std::string_view builtInBookText(PackedGame game);

} // namespace sowstone::detail
