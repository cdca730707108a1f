#pragma once

// A game as a file holds it. The format is OGN, as the Oware program Aualé has it.

#include "engine/game/game.h"
#include "engine/game/game_result.h"

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace sowstone {

struct Tag {
    std::string name;
    std::string value;

    friend bool operator==(const Tag&, const Tag&) = default;
};

/// All its text is UTF-8.
struct Record {
    Game game{};
    /// Without `Variant` and `FEN`, which `game` holds.
    std::vector<Tag> tags{};
    /// Comments, variations and marks, in OGN, by the number of moves before them: `! { why } ( 3. B c )`.
    std::map<std::size_t, std::string> notes{};

    /// Empty if it is missing or unknown (`?`). Names match in any case.
    [[nodiscard]] std::string_view tag(std::string_view name) const;
    /// An empty value removes the tag.
    void setTag(std::string_view name, std::string_view value);

    /// That of the board or, for a game that stopped early, of the `Result` tag.
    [[nodiscard]] GameResult result() const;
};

/// The moves up to the game's ply, ending in a line feed. Put a blank line between games.
[[nodiscard]] std::string toOgn(const Record& record);

} // namespace sowstone
