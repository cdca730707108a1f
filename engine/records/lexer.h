#pragma once

// The words of a record. Not part of the stable interface.

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace sowstone::ogn {

/// The tags that every record has, in their order.
inline constexpr std::array<std::string_view, 8> rosterTags{"Variant", "Event", "Site",  "Date",
                                                            "Round",   "South", "North", "Result"};

[[nodiscard]] std::string lowered(std::string_view text);
[[nodiscard]] bool equalInAnyCase(std::string_view a, std::string_view b);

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
        Digits,     ///< a move of PlayOK's such as `87(10)` or `68X`, or a move number without its dot
        Gain,       ///< `+2`
        Mark,       ///< `!?` or `$5`
        Result,
        Other, ///< a word that is none of these
    };

    Kind kind = Kind::End;
    std::string_view text{};
    std::string_view value{}; ///< of a tag, without its quotes but still escaped
    std::size_t offset = 0;   ///< of its first byte
    int line = 0;
    int lineBreaksBefore = 0; ///< since the token before
};

/// A cheap value: copy it to look ahead.
class Lexer {
public:
    Lexer(std::string_view text, std::size_t offset, int line);

    [[nodiscard]] const Token& token() const { return m_token; }
    [[nodiscard]] bool at(Token::Kind kind) const { return m_token.kind == kind; }
    void advance();

private:
    [[nodiscard]] std::string_view rest() const { return m_text.substr(m_offset); }
    /// Consumes `length` bytes as the token's text.
    void take(Token::Kind kind, std::size_t length);
    void skip(std::size_t length);
    void readTag();
    void readComment();
    void readWord();

    std::string_view m_text;
    std::size_t m_offset;
    int m_line;
    std::size_t m_wordEnd = 0; ///< of a word that is being handed out piece by piece
    Token m_token;
};

} // namespace sowstone::ogn
