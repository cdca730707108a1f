#include "engine/records/lexer.h"

#include "engine/records/characters.h"
#include "engine/records/signs.h"
#include "engine/records/words.h"

#include <algorithm>
#include <utility>

namespace sowstone::ogn {

using enum Token::Kind;

Lexer::Lexer(std::string_view text, std::size_t offset, int line) : m_text(text), m_offset(offset), m_line(line)
{
    advance();
}

Lexer Lexer::next() const
{
    Lexer ahead = *this;
    ahead.advance();
    return ahead;
}

std::string_view Lexer::textBefore(const Token& end) const
{
    return m_text.substr(m_token.offset, end.offset - m_token.offset);
}

void Lexer::advance()
{
    const int lineBefore = m_line;
    while (const std::size_t gap = gapLength()) {
        m_lineQuoted = m_lineQuoted || rest().front() == '>';
        skip(gap);
    }
    const Token::Kind previous = m_token.kind;
    m_token = {
        .offset = m_offset, .line = m_line, .lineBreaksBefore = m_line - lineBefore, .quoted = m_lineQuoted};
    if (!rest().empty()) {
        readToken(previous);
    }
    m_atLineStart = false;
    m_amongMoves = m_token.isMove() || (m_amongMoves && !at(Tag) && !at(Result));
    m_isPgn = (m_isPgn || (at(Tag) && !m_token.bare)) && !(at(MoveNumber) && m_token.text.ends_with(':'));
    m_movesOfNumber =
        at(MoveNumber) ? 0 : std::min(m_movesOfNumber + (m_token.isMove() || at(Other) ? 1 : 0), 2);
    // A number within a variation says nothing about what follows that.
    m_movesOfNumber = at(Close) && m_movesOfNumber == 0 ? 2 : m_movesOfNumber;
}

void Lexer::respell(Script script)
{
    if (std::exchange(m_script, script) != script && (m_token.isMove() || at(Other) || at(Result))) {
        m_offset = m_token.offset;
        m_wordEnd = 0;
        readWord();
    }
}

std::size_t Lexer::gapLength() const
{
    const std::string_view text = rest();
    if (const std::size_t separator = separatorLength(text); separator != 0) {
        return separator;
    }
    if (text.starts_with(';')) {
        const std::string_view after = text.substr(endOfSpaces(text, 1));
        const bool separates =
            m_isPgn ? after.empty() || prefixLength(after, {"\r", "\n"}) != 0 : movesGoOn(after, m_script);
        return m_amongMoves && !m_atLineStart && separates ? 1 : 0;
    }
    if (m_atLineStart) {
        return prefixLength(text, {">", "Moves:", "moves:", "MOVES:"});
    }
    return m_movesOfNumber == 1 && signLength(text) == 0 ? dashLength(text) : 0; // 1. 76-54
}

void Lexer::readToken(Token::Kind previous)
{
    const char first = rest().front();
    if (m_offset < m_wordEnd) {
        readWord();
    } else if (first == '{') {
        readComment();
    } else if (first == ';') {
        readLineComment();
    } else if (m_atLineStart && (first == '%' || first == '#')) {
        skip(1);
        take(Comment, rest().find_first_of(lineBreaks));
    } else if (!readParenthesis() && !readTag(previous)) {
        if (first == '[') {
            readBrackets();
        } else {
            readWord();
        }
    }
}

void Lexer::take(Token::Kind kind, std::size_t length)
{
    m_token.kind = kind;
    m_token.text = rest().substr(0, length);
    skip(m_token.text.size());
}

void Lexer::skip(std::size_t length)
{
    for (const std::size_t end = std::min(m_offset + length, m_text.size()); m_offset < end; ++m_offset) {
        // A carriage return ends a line only where no line feed is about to.
        if (m_text[m_offset] == '\n' ||
            (m_text[m_offset] == '\r' && prefixLength(rest(), {"\r\n", "\r\r\n"}) == 0)) {
            ++m_line;
            m_atLineStart = true;
            m_lineQuoted = false;
        }
    }
}

/// Where its form leaves a doubt, as with `[good move]` or `Note: …`, its place decides.
bool Lexer::readTag(Token::Kind previous)
{
    const bool amongTags = previous == Tag && m_token.lineBreaksBefore < 2;
    std::optional<WrittenTag> tag = readBracketedTag(rest());
    const bool bare = !tag;
    if (bare) {
        tag = readResultLine(rest());
        tag = tag || !m_atLineStart ? tag : readHeaderLine(rest());
    }
    if (!tag) {
        return false;
    }
    const bool headsGame =
        !bare && m_atLineStart && (!m_amongMoves || std::ranges::any_of(rosterTags, [&](std::string_view name) {
            return equalInAnyCase(name, tag->name) && name != "South" && name != "North";
        }));
    if (!tag->certain && !amongTags && !headsGame) {
        return false;
    }
    take(Tag, tag->length);
    m_token.text = tag->name;
    m_token.value = tag->value;
    m_token.bare = bare;
    return true;
}

void Lexer::readBrackets()
{
    const std::size_t end = rest().find_first_of("[]\r\n", 1);
    if (end == std::string_view::npos || rest()[end] != ']') {
        readWord();
        return;
    }
    skip(1);
    take(Comment, end - 1);
    skip(1);
}

void Lexer::readComment()
{
    skip(1);
    const std::string_view inside = rest();
    const auto nextGameBegins = [inside](std::size_t lineStart) {
        const auto tag = readBracketedTag(inside.substr(endOfRun(inside, "> ", lineStart)));
        return tag && tag->certain;
    };
    // A comment may quote a tag. It is unclosed only if the next brace after that tag is not its own.
    std::size_t end = inside.find_first_of("}\r\n");
    while (end != std::string_view::npos && inside[end] != '}' && !nextGameBegins(end + 1)) {
        end = inside.find_first_of("}\r\n", end + 1);
    }
    const std::size_t brace = inside.find_first_of("{}", end);
    const bool closed = brace != std::string_view::npos && inside[brace] == '}';
    take(closed ? Comment : UnclosedComment, closed ? brace : end);
    skip(closed ? 1 : 0);
    m_lineQuoted = m_token.quoted;
}

void Lexer::readLineComment()
{
    skip(1);
    const std::string_view text = rest();
    m_token.afterSemicolon = true;
    m_token.hidesMoves = m_amongMoves && !m_atLineStart && movesGoOn(text, m_script) &&
                         prefixLength(text.substr(endOfSpaces(text)), {";", "{", "(", "["}) == 0;
    std::size_t end = text.find_first_of(lineBreaks);
    while (end != std::string_view::npos) {
        const std::size_t next =
            endOfRun(text, " \t", end + prefixLength(text.substr(end), {"\r\r\n", "\r\n", "\r", "\n"}));
        if (!text.substr(next).starts_with(';')) {
            break;
        }
        end = text.find_first_of(lineBreaks, next);
    }
    take(Comment, end);
}

/// Within a variation, OGN has `<<` and `>>` for them.
bool Lexer::readParenthesis()
{
    const auto isWord = [this](std::string_view word) {
        return rest().starts_with(word) && spaceLength(rest().substr(word.size())) != 0;
    };
    if (rest().starts_with('(') || rest().starts_with(')')) {
        take(rest().starts_with('(') ? Open : Close, 1);
        m_parentheses = std::max(m_parentheses + (at(Open) ? 1 : -1), 0);
    } else if ((m_parentheses > 0 && isWord("<<")) || (m_angles > 0 && isWord(">>"))) {
        take(rest().starts_with('<') ? Open : Close, 2);
        m_token.text = at(Open) ? "(" : ")";
        m_angles += at(Open) ? 1 : -1;
    } else {
        return false;
    }
    return true;
}

void Lexer::readWord()
{
    if (m_offset >= m_wordEnd) {
        if (const std::size_t number = colonNumberLength(rest(), m_script); number != 0) {
            take(MoveNumber, number);
            return;
        }
        // After a number, 76-54 is two moves.
        const bool mayPair = m_movesOfNumber == 0 && endOfRun(rest().substr(0, 3), digits) != 1;
        if (const std::size_t result = resultLength(rest());
            result != 0 && (!mayPair || endOfRun(rest(), digits) != 2)) {
            take(Result, result);
            return;
        }
        const std::string_view word = rest().substr(0, wordLength(rest(), mayPair));
        if (!isMoveText(word, m_script)) {
            take(Other, word.size());
            return;
        }
        m_wordEnd = m_offset + word.size();
    }
    const Piece piece = firstPiece(rest().substr(0, m_wordEnd - m_offset), m_script);
    take(piece.kind, piece.length);
}

} // namespace sowstone::ogn
