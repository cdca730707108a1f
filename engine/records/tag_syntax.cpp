#include "engine/records/tag_syntax.h"

#include "engine/records/characters.h"
#include "engine/records/words.h"
#include "engine/rules/text.h"

#include <algorithm>

namespace sowstone::ogn {
namespace {

constexpr std::string_view nameCharacters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-";

bool isKnownTag(std::string_view name)
{
    constexpr std::array<std::string_view, 12> others{"White",   "Black",     "P1",          "P2",
                                                      "FEN",     "Position",  "Game",        "Rules",
                                                      "Opening", "Annotator", "TimeControl", "Termination"};
    const auto isName = [name](std::string_view known) { return equalInAnyCase(known, name); };
    return std::ranges::any_of(rosterTags, isName) || std::ranges::any_of(others, isName);
}

std::string_view restOfLine(std::string_view text, std::size_t from)
{
    return text.substr(from, text.find_first_of(lineBreaks, from) - from);
}

/// A tag's value ends at a quote that the bracket follows, so quotes inside it need not be escaped. Word
/// processors' quotes will do, and so will none.
WrittenTag bracketedValue(std::string_view text)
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
            return {{}, trimmed(text.substr(0, at)), at + 1, false};
        } else if (const std::size_t quote = quoteLength(text.substr(at)); quote != 0) {
            if (const std::size_t next = endOfSpaces(text, at + quote); text.substr(next).starts_with(']')) {
                return {{}, text.substr(start, at - start), next + 1, true};
            }
        }
    }
    const std::string_view line = text.substr(start, at - start);
    return {{}, line.substr(0, line.find_last_not_of("\"] \t") + 1), at, false};
}

} // namespace

std::optional<WrittenTag> readBracketedTag(std::string_view text)
{
    if (!text.starts_with('[')) {
        return std::nullopt;
    }
    const std::size_t start = endOfSpaces(text, 1);
    const std::size_t end = endOfRun(text, nameCharacters, start);
    if (end == start) {
        return std::nullopt;
    }
    const std::size_t valueStart = endOfSpaces(text, endOfRun(text, ":=", endOfSpaces(text, end)));
    WrittenTag tag = bracketedValue(text.substr(valueStart));
    tag.name = text.substr(start, end - start);
    tag.length += valueStart;
    tag.certain = tag.certain || (isKnownTag(tag.name) && text.substr(valueStart).starts_with('"'));
    return tag;
}

std::optional<WrittenTag> readHeaderLine(std::string_view text)
{
    const std::size_t end = endOfRun(text, nameCharacters);
    const std::size_t colon = endOfSpaces(text, end);
    if (end < 2 || endOfRun(text, digits) != 0 || prefixLength(text.substr(colon), {":", "="}) == 0) {
        return std::nullopt;
    }
    const std::string_view line = restOfLine(text, colon + 1);
    std::string_view value = trimmed(line);
    if (value.size() > 1 && value.starts_with('"') && value.ends_with('"')) {
        value = value.substr(1, value.size() - 2);
    }
    return WrittenTag{text.substr(0, end), value, colon + 1 + line.size(), isKnownTag(text.substr(0, end))};
}

std::optional<WrittenTag> readResultLine(std::string_view text)
{
    for (const std::string_view name : {"result", "score", "результат", "счет", "счёт"}) {
        // The quick look at one byte spares every move the rest.
        const bool mayBe = (text.front() | ' ') == name.front() || (text.front() & name.front() & 0x80) != 0;
        if (mayBe && equalInAnyCase(text.substr(0, name.size()), name)) {
            const std::size_t start = endOfSpaces(text, endOfRun(text, ":=", endOfSpaces(text, name.size())));
            if (resultLength(text.substr(start)) != 0) {
                const std::string_view line = restOfLine(text, start);
                return WrittenTag{"Result", trimmed(line), start + line.size(), true};
            }
        }
    }
    return std::nullopt;
}

} // namespace sowstone::ogn
