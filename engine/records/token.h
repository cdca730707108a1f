#pragma once

#include <cstdint>
#include <string_view>

namespace sowstone::ogn {

/// How the moves of a game are spelled. By default in letters, digits or squares, or as only Bao has them.
struct Script {
    /// Letters beyond these are words, unless a game that has such pits is named.
    static constexpr int usualPits = 9;

    int pits = usualPits;
    bool hasSwap = false;
    bool hasDirections = false;
    bool hasRows = false; ///< a row, a number, and what follows those in Bao or Omweso

    friend bool operator==(const Script&, const Script&) = default;
};

struct Token {
    enum class Kind : std::uint8_t {
        End,
        Tag,             ///< `text` is its name
        Comment,         ///< `text` is its inside
        UnclosedComment, ///< it runs to the next game's tags or to the end
        Open,
        Close,
        MoveNumber, ///< `12.` or `12...`
        Letter,     ///< one move
        Digits,     ///< a move such as `87(10)` or `68X`, or a move number without its dot
        Squares,    ///< a move such as `a1e1`
        Written,    ///< any other move, which only its game can read: `7L*`, `CR`, `b7r3` or `x`
        Gain,       ///< `+2`, or the `+` of a capture
        Mark,       ///< `!?`, `±` or `$5`
        Result,
        Other, ///< a word that is none of these
    };

    Kind kind = Kind::End;
    std::string_view text{};
    std::string_view value{}; ///< of a tag, without its quotes but still escaped
    std::size_t offset = 0;   ///< of its first byte
    int line = 0;
    int lineBreaksBefore = 0;    ///< since the token before
    bool bare = false;           ///< a tag that is written `Name: value`
    bool afterSemicolon = false; ///< a comment whose further lines begin with one too
    bool hidesMoves = false;     ///< such a comment, which its writer may have meant as more moves
    bool quoted = false;         ///< its line begins with the `>` of an e-mail

    [[nodiscard]] bool isMove() const
    {
        return kind == Kind::Letter || kind == Kind::Digits || kind == Kind::Squares || kind == Kind::Written;
    }
    [[nodiscard]] bool isNumberOne() const
    {
        return kind == Kind::MoveNumber && (text == "1." || text == "1:");
    }
};

} // namespace sowstone::ogn
