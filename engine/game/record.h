#pragma once

// A game as a file holds it. The format is OGN, as the Oware program Aualé has it.

#include "engine/game/game.h"
#include "engine/game/outcome.h"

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
    /// Without `Variant`, `Rules` and `FEN`, which `game` holds.
    std::vector<Tag> tags{};
    /// Comments, variations and marks, in OGN, by the number of moves before them: `! { why } ( 3. B c )`.
    /// In a comment a blank line parts paragraphs, and `&#125;` stands for a closing brace.
    std::map<std::size_t, std::string> notes{};
    /// Where the game stood when it was read. There, its `Result` tag is the record's own word and outweighs
    /// the board: other programs count the last stones in other ways.
    std::optional<Position> recordedEnd{};

    /// Empty if it is missing or unknown (`?`). Names match in any case.
    [[nodiscard]] std::string_view tag(std::string_view name) const { return valueOf(tags, name); }
    /// An empty value removes the tag.
    void setTag(std::string_view name, std::string_view value) { setValue(tags, name, value); }
    /// The same two, of any tags.
    [[nodiscard]] static std::string_view valueOf(const std::vector<Tag>& all, std::string_view name);
    static void setValue(std::vector<Tag>& all, std::string_view name, std::string_view value);

    /// That of the `Result` tag if the game stopped early or stands at `recordedEnd`, and otherwise the
    /// board's. The reason is taken from the `Termination` tag or the last comment.
    [[nodiscard]] std::optional<Outcome> outcome() const;
    [[nodiscard]] GameResult result() const;
    /// Sets the `Result` and `Termination` tags.
    void setOutcome(const std::optional<Outcome>& ended);
    /// Whether `outcome` is that of the `Result` tag.
    [[nodiscard]] bool statesResult() const;
};

/// The moves up to the game's ply, ending in a line feed. Put a blank line between games.
[[nodiscard]] std::string toOgn(const Record& record);
/// The same in PGN's export format, with Toguz moves as PlayOK writes them: `76(10)`. Other games keep
/// their letters.
[[nodiscard]] std::string toPgn(const Record& record);

} // namespace sowstone
