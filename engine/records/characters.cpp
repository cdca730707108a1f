#include "engine/records/characters.h"

#include <algorithm>

namespace sowstone::ogn {
namespace {

/// The code point of a two-byte character at the start of `text`, or 0.
unsigned twoByteCharacter(std::string_view text)
{
    const auto byte = [text](std::size_t at) { return static_cast<unsigned char>(text[at]); };
    return text.size() > 1 && (byte(0) & 0xE0U) == 0xC0 ? ((byte(0) & 0x1FU) << 6U) | (byte(1) & 0x3FU) : 0;
}

unsigned smallLetter(unsigned character)
{
    if ((character >= U'À' && character <= U'Þ') || (character >= U'А' && character <= U'Я')) {
        return character + (U'a' - U'A');
    }
    // Kazakh's own letters come in pairs, the capital first.
    return character >= U'Ґ' && character <= U'ҿ' ? character | 1U : character;
}

} // namespace

std::string lowered(std::string_view text)
{
    std::string lower(text);
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] >= 'A' && text[at] <= 'Z') {
            lower[at] = static_cast<char>(text[at] - 'A' + 'a');
        } else if (const unsigned capital = twoByteCharacter(text.substr(at));
                   smallLetter(capital) != capital) {
            lower[at] = static_cast<char>(0xC0U | (smallLetter(capital) >> 6U));
            lower[++at] = static_cast<char>(0x80U | (smallLetter(capital) & 0x3FU));
        }
    }
    return lower;
}

bool equalInAnyCase(std::string_view a, std::string_view b)
{
    // Most words differ at once, by more than the bit of an ASCII letter's case.
    const bool beginApart =
        !a.empty() && !b.empty() && ((a.front() ^ b.front()) & ~0x20) != 0 && (a.front() & 0x80) == 0;
    return a.size() == b.size() && !beginApart && (a == b || lowered(a) == lowered(b));
}

std::size_t endOfRun(std::string_view text, std::string_view characters, std::size_t from)
{
    return std::min(text.find_first_not_of(characters, from), text.size());
}

std::size_t prefixLength(std::string_view text, std::initializer_list<std::string_view> prefixes)
{
    const auto* found = std::ranges::find_if(prefixes, [&](auto prefix) {
        return !text.empty() && prefix.starts_with(text.front()) && text.starts_with(prefix);
    });
    return found == prefixes.end() ? 0 : found->size();
}

std::size_t dashLength(std::string_view text)
{
    return prefixLength(text, {"-", "\u2010", "\u2011", "\u2012", "–", "—", "−"});
}

std::size_t spaceLength(std::string_view text)
{
    if (text.empty()) {
        return 0;
    }
    if (const auto first = static_cast<unsigned char>(text.front()); first < 0x80) {
        return first <= ' ' ? 1 : 0;
    }
    // UTF-8 sorts as its code points do.
    const auto within = [three = text.substr(0, 3)](std::string_view first, std::string_view last) {
        return three >= first && three <= last;
    };
    if (within("\u2000", "\u200F") || within("\u2028", "\u202F") || within("\u205F", "\u206F")) {
        return 3;
    }
    return prefixLength(text, {"\u0085", "\u00A0", "\u00AD", "\u061C", "\u1680", "\u180E", "\u3000", "\uFEFF"});
}

std::size_t endOfSpaces(std::string_view text, std::size_t from)
{
    while (from < text.size() && lineBreaks.find(text[from]) == std::string_view::npos &&
           spaceLength(text.substr(from)) != 0) {
        from += spaceLength(text.substr(from));
    }
    return std::min(from, text.size());
}

std::string withPlainSpaces(std::string_view text)
{
    std::string plain;
    for (bool apart = false; !text.empty();) {
        const std::size_t space = spaceLength(text);
        if (space == 0) {
            plain += apart && !plain.empty() ? " " : "";
            plain += text.front();
        }
        apart = space != 0;
        text.remove_prefix(std::min(std::max<std::size_t>(space, 1), text.size()));
    }
    return plain;
}

} // namespace sowstone::ogn
