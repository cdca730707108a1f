#pragma once

#include "engine/coach/move_tree.h"
#include "engine/coach/review.h"

#include <map>
#include <string>

namespace sowstone {

/// The moves of one position in the open part of a tree.
struct TreeLevel {
    std::vector<TreeNode> nodes;
    std::vector<MoveValue> values; ///< the best first
    Move followed;                 ///< the move that the next level comes after
};

/// Opens a tree along one line only: the chosen moves, then the best ones. Its work therefore grows with the
/// depth, not with the size of the tree, and it remembers the positions that it has valued.
class TreeGrower {
public:
    TreeGrower(const Game& game, const std::filesystem::path& tablesFolder);

    /// Whether `game` has the rules and the start that this was made for.
    [[nodiscard]] bool suits(const Game& game) const
    {
        return game.rules() == m_rules && game.start() == m_start;
    }

    /// Reports the levels from the ply `root` of `game` on, at once and again as their values improve. They
    /// pass through the present position, and there are at least `depth` unless the game ends.
    void grow(const Game& game, std::size_t root, int depth, const std::stop_token& stop,
              const std::function<void(const std::vector<TreeLevel>&)>& report);

private:
    struct Valued {
        std::vector<MoveValue> values;
        int looks = 0; ///< how many of the efforts have been spent
    };

    const Valued& valued(const Game& game, bool lookAgain, const std::stop_token& stop);

    Rules m_rules;
    Position m_start;
    Analyst m_analyst;
    std::map<std::string, Valued> m_valued; // by the moves that lead there
};

} // namespace sowstone
