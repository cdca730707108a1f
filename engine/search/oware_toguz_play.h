#pragma once

#include "engine/search/answer.h"
#include "engine/solver/endings.h"

namespace sowstone::detail {

/// How the book, Oware's tables and the search share a move of Oware or Toguz.
class OwareToguzPlay {
public:
    OwareToguzPlay(const Rules& rules, const std::filesystem::path& tablesFolder);

    /// The game is not over. With no nodes to search, there is an answer only where the tables prove one.
    [[nodiscard]] Answer go(const Game& game, SearchOptions options, Searcher& searcher);

private:
    [[nodiscard]] Answer goWithEndings(const Game& game, SearchOptions options, Searcher& searcher) const;
    void correct(MoveValue& value, Game game) const;

    OwareEndings m_endings;
};

} // namespace sowstone::detail
