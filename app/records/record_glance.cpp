#include "app/records/record_glance.h"

#include "app/records/stored_record.h"
#include "engine/records/characters.h"
#include "engine/records/comment_text.h"
#include "engine/records/result_text.h"
#include "engine/rules/text.h"

#include <algorithm>

namespace sowstone {
namespace {

bool onlyTellsTheEnd(std::string_view comment)
{
    const std::string plain = ogn::withPlainSpaces(comment);
    std::string_view words = plain;
    words.remove_prefix(ogn::prefixLength(words, {"Recorded result: "}));
    const auto result = ogn::readResult(words);
    words = trimmed(words.substr(result ? result->length : 0));
    return (result && (words.empty() || ogn::equalInAnyCase(words, "normal"))) ||
           ogn::readClosingWords(words, Record());
}

std::string_view afterCommands(std::string_view comment)
{
    while ((comment = trimmed(comment)).starts_with("[%") && comment.find(']') != std::string_view::npos) {
        comment.remove_prefix(comment.find(']') + 1);
    }
    return comment;
}

/// Of moves without comments. No move, gain or result has any of these characters.
bool hasMarkOrVariation(std::string_view moves)
{
    const auto isSign = [](char c) {
        return c == '(' || c == '!' || c == '?' || c == '$' || c == '=' ||
               static_cast<unsigned char>(c) >= 0x80;
    };
    const auto joinAsSign = [](char a, char b) {
        return (a == '+' && (b == '-' || b == '/')) || (b == '+' && (a == '-' || a == '/'));
    };
    return std::ranges::any_of(moves, isSign) || std::ranges::adjacent_find(moves, joinAsSign) != moves.end();
}

bool hasAnnotation(std::string_view moves)
{
    while (!moves.empty()) {
        const std::size_t open = std::min(moves.find('{'), moves.size());
        if (hasMarkOrVariation(moves.substr(0, open))) {
            return true;
        }
        moves.remove_prefix(std::min(open + 1, moves.size()));
        const std::string_view comment = moves.substr(0, moves.find('}'));
        moves.remove_prefix(std::min(comment.size() + 1, moves.size()));
        if (const std::string_view words = afterCommands(comment); !words.empty()) {
            const std::string_view next = moves.substr(ogn::endOfRun(moves, " \n0123456789-/"));
            const bool mayEnd = next.empty() || next.starts_with('{') || words.starts_with("Recorded");
            if (!mayEnd || !onlyTellsTheEnd(words)) {
                return true;
            }
        }
    }
    return false;
}

/// Of a tag such as `WhiteElo` or `South_Rating`, whose name begins with one of `sides`; otherwise 0.
int ratingInTag(std::string_view name, std::string_view value, std::initializer_list<std::string_view> sides)
{
    constexpr int highest = 9999;
    const std::size_t side = ogn::prefixLength(name, sides);
    const std::string_view kind = name.substr(ogn::endOfRun(name, "_", side));
    if (side == 0 || (kind != "elo" && kind != "rating")) {
        return 0;
    }
    value = trimmed(value);
    value.remove_suffix(value.ends_with('?') ? 1 : 0); // a provisional one
    const int rating = parseCount(value).value_or(0);
    return rating <= highest ? rating : 0;
}

QString eventOfTag(std::string_view value)
{
    std::string text;
    for (std::size_t at = 0; at < value.size(); ++at) {
        at += value[at] == '\\' && at + 1 < value.size() ? 1 : 0;
        text += value[at];
    }
    return oneLine(text);
}

} // namespace

RecordGlance glanceAt(std::string_view record)
{
    RecordGlance glance;
    while (record.starts_with('[')) {
        const std::string_view line = record.substr(0, record.find('\n'));
        record.remove_prefix(std::min(line.size() + 1, record.size()));
        const std::size_t open = line.find(" \"");
        if (open == std::string_view::npos || line.size() < open + 4 || line.substr(open) == " \"?\"]") {
            continue;
        }
        const std::string name = ogn::lowered(line.substr(1, open - 1));
        const std::string_view value = line.substr(open + 2, line.size() - open - 4);
        if (name == "event") {
            glance.event = eventOfTag(value);
        } else if (ogn::equalInAnyCase(name, ogn::introductionTag)) {
            glance.annotated = hasAnnotation(value.find_first_of("{(") == 0 ? value : ogn::braced(value));
        } else if (const int south = ratingInTag(name, value, {"south", "white", "p1"})) {
            glance.southRating = south;
        } else if (const int north = ratingInTag(name, value, {"north", "black", "p2"})) {
            glance.northRating = north;
        }
    }
    glance.annotated = glance.annotated || hasAnnotation(record);
    return glance;
}

} // namespace sowstone
