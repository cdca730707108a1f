#include "engine/records/lexer.h"

#include "engine/rules/notation.h"
#include "engine/rules/text.h"

#include <algorithm>

namespace sowstone::ogn {
namespace {

using enum Token::Kind;

constexpr std::string_view digits = "0123456789";
constexpr std::string_view lineBreaks = "\r\n";
constexpr std::string_view blanks = " \t";

/// Where the run of `characters` that begins at `from` ends.
std::size_t endOfRun(std::string_view text, std::string_view characters, std::size_t from = 0)
{
    return std::min(text.find_first_not_of(characters, from), text.size());
}

/// The length of whichever prefix `text` begins with, or 0.
std::size_t prefixLength(std::string_view text, std::initializer_list<std::string_view> prefixes)
{
    const auto* found = std::ranges::find_if(prefixes, [&](auto prefix) { return text.starts_with(prefix); });
    return found == prefixes.end() ? 0 : found->size();
}

/// Besides whitespace: commas, control characters, no-break and zero-width spaces, and byte-order marks.
std::size_t separatorLength(std::string_view text)
{
    const auto first = static_cast<unsigned char>(text.front());
    if (first < 0x80) {
        return first <= ' ' || first == ',' ? 1 : 0;
    }
    return prefixLength(text, {"\u00A0", "\u202F", "\u200B", "\uFEFF"});
}

/// The end of the name in `[Name`; 0 if `text` does not begin so.
std::size_t endOfTagName(std::string_view text)
{
    constexpr std::string_view nameCharacters =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-";
    if (!text.starts_with('[')) {
        return 0;
    }
    const std::size_t start = endOfRun(text, blanks, 1);
    const std::size_t end = endOfRun(text, nameCharacters, start);
    return end == start ? 0 : end;
}

bool beginsWithQuotedTag(std::string_view text)
{
    const std::size_t nameEnd = endOfTagName(text);
    return nameEnd != 0 && text.substr(endOfRun(text, blanks, nameEnd)).starts_with('"');
}

struct Value {
    std::string_view text;
    std::size_t length; ///< with its quotes and the bracket
};

/// A tag's value ends at a quote that the bracket follows, so quotes inside it need not be escaped. Word
/// processors' quotes will do, and so will none.
Value tagValue(std::string_view text)
{
    const std::size_t start = prefixLength(text, {"\"", "'", "“", "”", "„"});
    const auto quoteLength = [&](std::string_view from) {
        return start > 1 ? prefixLength(from, {"”", "“"}) : prefixLength(from, {text.substr(0, start)});
    };
    std::size_t at = start;
    for (; at < text.size() && lineBreaks.find(text[at]) == std::string_view::npos; ++at) {
        if (prefixLength(text.substr(at), {R"(\\)", R"(\")"}) != 0) {
            ++at;
        } else if (start == 0 && text[at] == ']') {
            return {trimmed(text.substr(0, at)), at + 1};
        } else if (const std::size_t quote = quoteLength(text.substr(at)); quote != 0) {
            if (const std::size_t next = endOfRun(text, blanks, at + quote);
                text.substr(next).starts_with(']')) {
                return {text.substr(start, at - start), next + 1};
            }
        }
    }
    const std::string_view line = text.substr(start, at - start);
    return {line.substr(0, line.find_last_not_of("\"] \t") + 1), at};
}

/// PlayOK's `(10)`.
std::size_t storeLength(std::string_view text)
{
    if (!text.starts_with('(')) {
        return 0;
    }
    const std::size_t end = endOfRun(text, digits, 1);
    return end > 1 && text.substr(end).starts_with(')') ? end + 1 : 0;
}

std::size_t wordLength(std::string_view text)
{
    std::size_t length = 1;
    while (length < text.size() && separatorLength(text.substr(length)) == 0) {
        if (const std::size_t store = storeLength(text.substr(length)); store != 0) {
            length += store;
        } else if (std::string_view("{()[;").find(text[length]) == std::string_view::npos) {
            ++length;
        } else {
            break;
        }
    }
    return length;
}

struct Piece {
    Token::Kind kind;
    std::size_t length;
};

Piece numericPiece(std::string_view word)
{
    std::size_t end = endOfRun(word, digits);
    if (const std::size_t dash = prefixLength(word.substr(end), {"-", "–"}); dash != 0) {
        const bool scoreFollows = end + dash < word.size() && endOfRun(word, digits, end + dash) == word.size();
        return {scoreFollows ? Result : Other, word.size()};
    }
    const std::size_t numberEnd = end;
    while (const std::size_t dot = prefixLength(word.substr(end), {".", "…"})) {
        end += dot;
    }
    if (end != numberEnd) {
        return {MoveNumber, end};
    }
    end = endOfRun(word, "Xx", end);
    end = endOfRun(word, "Xx", end + storeLength(word.substr(end)));
    return {numberEnd == 0 ? Other : Digits, end};
}

/// The first part of a word such as `1.Ff+2`.
Piece firstPiece(std::string_view word)
{
    if (pitFromLetter(word.front())) {
        return {Letter, 1};
    }
    if (word == "*" || word == "1/2-1/2" || word == "½-½") {
        return {Result, word.size()};
    }
    if (word.front() == '+' || word.front() == '$') {
        const std::size_t end = endOfRun(word, digits, 1);
        const Token::Kind kind = word.front() == '+' ? Gain : Mark;
        return {end == 1 ? Other : kind, end};
    }
    if (const std::size_t end = endOfRun(word, "!?"); end != 0) {
        return {Mark, end};
    }
    return numericPiece(word);
}

bool isMoveText(std::string_view word)
{
    while (!word.empty()) {
        const Piece piece = firstPiece(word);
        if (piece.kind == Other) {
            return false;
        }
        word.remove_prefix(piece.length);
    }
    return true;
}

} // namespace

std::string lowered(std::string_view text)
{
    std::string lower(text);
    std::ranges::transform(lower, lower.begin(),
                           [](char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; });
    return lower;
}

bool equalInAnyCase(std::string_view a, std::string_view b)
{
    return a.size() == b.size() && lowered(a) == lowered(b);
}

Lexer::Lexer(std::string_view text, std::size_t offset, int line) : m_text(text), m_offset(offset), m_line(line)
{
    advance();
}

void Lexer::advance()
{
    const int lineBefore = m_line;
    while (!rest().empty() && separatorLength(rest()) != 0) {
        skip(separatorLength(rest()));
    }
    m_token = {.offset = m_offset, .line = m_line, .lineBreaksBefore = m_line - lineBefore};
    if (rest().empty()) {
        return;
    }
    const char first = rest().front();
    const bool startsLine = m_offset == 0 || m_line != lineBefore;
    if (first == '{') {
        readComment();
    } else if (first == ';' || (startsLine && (first == '%' || first == '#'))) {
        skip(1);
        take(Comment, rest().find_first_of(lineBreaks));
    } else if (first == '(' || first == ')') {
        take(first == '(' ? Open : Close, 1);
    } else if (endOfTagName(rest()) != 0) {
        readTag();
    } else {
        readWord();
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
    for (const std::size_t end = m_offset + length; m_offset < end; ++m_offset) {
        // A carriage return ends a line only where no line feed is about to.
        if (m_text[m_offset] == '\n' ||
            (m_text[m_offset] == '\r' && prefixLength(rest(), {"\r\n", "\r\r\n"}) == 0)) {
            ++m_line;
        }
    }
}

void Lexer::readTag()
{
    take(Tag, endOfTagName(rest()));
    m_token.text = trimmed(m_token.text.substr(1));
    skip(endOfRun(rest(), " \t:="));
    const Value value = tagValue(rest());
    m_token.value = value.text;
    skip(value.length);
}

void Lexer::readComment()
{
    skip(1);
    const std::string_view inside = rest();
    std::size_t end = inside.find_first_of("}\r\n");
    while (end != std::string_view::npos && inside[end] != '}' &&
           !beginsWithQuotedTag(inside.substr(end + 1))) {
        end = inside.find_first_of("}\r\n", end + 1);
    }
    const bool closed = end != std::string_view::npos && inside[end] == '}';
    take(closed ? Comment : UnclosedComment, end);
    skip(closed ? 1 : 0);
}

void Lexer::readWord()
{
    // A word is judged whole, so that "Draw" is not the move D.
    if (m_offset >= m_wordEnd) {
        const std::string_view word = rest().substr(0, wordLength(rest()));
        if (!isMoveText(word)) {
            take(Other, word.size());
            return;
        }
        m_wordEnd = m_offset + word.size();
    }
    const Piece piece = firstPiece(rest().substr(0, m_wordEnd - m_offset));
    take(piece.kind, piece.length);
}

} // namespace sowstone::ogn
