#pragma once

#include "engine/records/tag_syntax.h"
#include "engine/records/token.h"

namespace sowstone::ogn {

/// Cuts a record into tokens. A cheap value: copy it to look ahead.
class Lexer {
public:
    Lexer(std::string_view text, std::size_t offset, int line);

    [[nodiscard]] const Token& token() const { return m_token; }
    [[nodiscard]] bool at(Token::Kind kind) const { return m_token.kind == kind; }
    /// A lexer at the next token.
    [[nodiscard]] Lexer next() const;
    /// The text from this token to the start of `end`, which is no earlier.
    [[nodiscard]] std::string_view textBefore(const Token& end) const;
    void advance();
    /// From this token on, moves are spelled so.
    void respell(Script script);

private:
    [[nodiscard]] std::string_view rest() const { return m_text.substr(m_offset); }
    /// Consumes `length` bytes as the token's text.
    void take(Token::Kind kind, std::size_t length);
    void skip(std::size_t length);
    [[nodiscard]] std::size_t gapLength() const;
    void readToken(Token::Kind previous);
    bool readTag(Token::Kind previous);
    void readBrackets();
    void readComment();
    void readLineComment();
    bool readParenthesis();
    void readWord();

    std::string_view m_text;
    std::size_t m_offset;
    int m_line;
    bool m_atLineStart = true;
    bool m_lineQuoted = false;
    bool m_amongMoves = false; ///< there has been a move since the last tag or result
    bool m_isPgn = false;      ///< the game has tags in brackets, and is not numbered `1:` as printed Bao is
    int m_parentheses = 0;     ///< that are open
    int m_angles = 0;          ///< `<<` that are open
    int m_movesOfNumber = 2;   ///< since the last move number, counted up to 2
    std::size_t m_wordEnd = 0; ///< of a word that is being handed out piece by piece
    Script m_script;
    Token m_token;
};

} // namespace sowstone::ogn
