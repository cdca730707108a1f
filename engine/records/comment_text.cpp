#include "engine/records/comment_text.h"

#include "engine/records/characters.h"
#include "engine/records/lexer.h"
#include "engine/records/move_text.h"
#include "engine/rules/text.h"

#include <algorithm>

namespace sowstone::ogn {
namespace {

constexpr std::string_view hardBreak = "  \n";

std::string referenceTo(char character)
{
    return "&#" + std::to_string(character) + ';';
}

/// The character of the reference that `text` begins with. Those that we never write are left as they are.
std::optional<char> referredTo(std::string_view text)
{
    for (const char character : std::string_view(text.starts_with("&#") ? "\t\n &)[}" : "")) {
        if (text.starts_with(referenceTo(character))) {
            return character;
        }
    }
    return std::nullopt;
}

std::string_view takeLine(std::string_view& text)
{
    const std::string_view line = text.substr(0, text.find_first_of(lineBreaks));
    text.remove_prefix(line.size());
    text.remove_prefix(prefixLength(text, {"\r\r\n", "\r\n", "\r", "\n"}));
    return line;
}

void addResolved(std::string& text, std::string_view written)
{
    while (!written.empty()) {
        const auto character = referredTo(written);
        text += character.value_or(written.front());
        written.remove_prefix(character ? referenceTo(*character).size() : 1);
    }
}

/// `marginLength` gives what to leave out before each line but the first.
std::string unwrapped(std::string_view written, const auto& marginLength)
{
    std::string text;
    std::size_t breaks = 0;
    bool hard = false;
    while (!written.empty()) {
        const std::string_view line = takeLine(written);
        if (const std::string_view words = trimmed(line); !words.empty()) {
            text.append(text.empty() ? 0 : breaks, breaks > 1 || hard ? '\n' : ' ');
            addResolved(text, words);
            hard = line.ends_with("  ") && !line.ends_with("   ");
            breaks = 0;
        }
        ++breaks;
        written.remove_prefix(marginLength(written));
    }
    return text;
}

} // namespace

std::string commentText(std::string_view written, bool quoted)
{
    return unwrapped(written, [quoted](std::string_view line) { return quoted ? endOfRun(line, "> ") : 0; });
}

std::string commentText(const Token& token)
{
    if (!token.afterSemicolon) {
        return commentText(token.text, token.quoted);
    }
    return unwrapped(token.text, [](std::string_view line) { return line.empty() ? 0 : line.find(';') + 1; });
}

std::string spelledComment(std::string_view text, std::string_view unsafe)
{
    // A line that is a tag, with an opening brace after it, is how the reader knows an unclosed comment.
    const bool mayLookUnclosed = text.find('{') != std::string_view::npos;
    std::string written;
    std::size_t breaks = 0;
    for (text = trimmed(text); !text.empty(); ++breaks) {
        std::string_view line = takeLine(text);
        if (trimmed(line).empty()) {
            continue;
        }
        line = line.substr(0, line.find_last_not_of(" \t") + 1);
        written += breaks == 1 ? std::string(hardBreak) : std::string(breaks, '\n');
        const std::size_t bracket = mayLookUnclosed && breaks > 0 ? endOfRun(line, "> ") : line.size();
        for (std::size_t at = 0; at < line.size(); ++at) {
            const char c = line[at];
            const bool referred = unsafe.find(c) != std::string_view::npos || referredTo(line.substr(at)) ||
                                  (at == 0 && (c == ' ' || c == '\t')) || (at == bracket && c == '[');
            written += referred ? referenceTo(c) : std::string(1, c);
        }
        breaks = 0;
    }
    return written;
}

std::string braced(std::string_view text)
{
    return "{ " + spelledComment(text, "}") + " }";
}

std::string comparableNote(std::string_view note)
{
    std::string plain;
    for (std::size_t open = note.find('{'); open != std::string_view::npos; open = note.find('{')) {
        const std::size_t close = std::min(note.find('}', open), note.size());
        std::string text = commentText(note.substr(open + 1, close - open - 1));
        std::ranges::replace(text, '{', '(');
        std::ranges::replace(text, '}', ')');
        plain.append(note.substr(0, open)).append("{ ").append(text).append(" ");
        note.remove_prefix(close);
    }
    return withPlainSpaces(plain.append(note));
}

std::string_view fromLastComment(std::string_view note)
{
    // A comment may hold an opening brace, and never a closing one.
    const std::size_t before = note.substr(0, note.rfind('}')).rfind('}');
    return note.substr(std::min(note.find('{', before == std::string_view::npos ? 0 : before), note.size()));
}

std::string introductionOf(const Record& record)
{
    const std::string_view value = record.tag(introductionTag);
    std::string note(noteAfter(record, 0));
    addWords(note, value.empty() || value.find_first_of("{(") == 0 ? std::string(value) : braced(value));
    return note;
}

std::string introductionValue(std::string_view note)
{
    std::string value = note.empty() || note.find_first_of("{(") == 0 ? "" : "{ } ";
    while (!note.empty()) {
        note.remove_prefix(note.starts_with(hardBreak) ? hardBreak.size() - 1 : 0);
        value += note.front() == '\n' || note.front() == '\t' ? referenceTo(note.front())
                                                              : std::string(1, note.front());
        note.remove_prefix(1);
    }
    return value;
}

std::vector<std::string> commentsOf(const Record& record)
{
    std::vector<std::string> comments;
    const auto addFrom = [&comments](std::string_view note) {
        for (Lexer lexer(note, 0, 1); !lexer.at(Token::Kind::End); lexer.advance()) {
            if (lexer.at(Token::Kind::Comment)) {
                comments.push_back(commentText(lexer.token()));
            }
        }
    };
    addFrom(introductionOf(record));
    for (const auto& [ply, note] : record.notes) {
        addFrom(ply == 0 ? std::string_view() : note);
    }
    return comments;
}

} // namespace sowstone::ogn
