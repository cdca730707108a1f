#include "engine/records/signs.h"

#include "engine/records/characters.h"
#include "engine/rules/text.h"

#include <algorithm>
#include <array>

namespace sowstone::ogn {
namespace {

struct Sign {
    std::string_view text;
    int number;
};

constexpr int lastOfMoves = 6;

/// The first of a number is the one that is shown, and so is one that usual fonts have.
constexpr auto signs = std::to_array<Sign>({
    {"!", 1},    {"?", 2},    {"!!", 3},   {"??", 4},  {"!?", 5},   {"?!", 6},   {"□", 7},    {"=", 10},
    {"∞", 13},   {"+=", 14},  {"+/=", 14}, {"⩲", 14},  {"=+", 15},  {"=/+", 15}, {"⩱", 15},   {"±", 16},
    {"+/-", 16}, {"+/−", 16}, {"+/–", 16}, {"∓", 17},  {"-/+", 17}, {"−/+", 17}, {"–/+", 17}, {"+-", 18},
    {"+−", 18},  {"+–", 18},  {"-+", 19},  {"−+", 19}, {"–+", 19},  {"=/∞", 44}, {"=∞", 44},
});

} // namespace

std::size_t signLength(std::string_view text)
{
    // The quick look at one byte spares every move the rest.
    if (text.empty() || std::string_view("+-=\xC2\xE2").find(text.front()) == std::string_view::npos) {
        return 0;
    }
    std::size_t length = 0;
    for (const Sign& sign : signs) {
        if (sign.number > lastOfMoves && text.starts_with(sign.text)) {
            length = std::max(length, sign.text.size());
        }
    }
    // Neither ===== under a title nor the two moves 98+-11 has one.
    return endOfRun(text.substr(length, 1), "+-=/0123456789") == 0 ? length : 0;
}

std::optional<int> glyphNumber(std::string_view mark)
{
    if (mark.starts_with('$')) {
        return parseCount(mark.substr(1));
    }
    const auto* found = std::ranges::find(signs, mark, &Sign::text);
    return found == signs.end() ? std::nullopt : std::optional(found->number);
}

std::string_view shownSign(std::string_view mark)
{
    const auto* found = std::ranges::find(signs, glyphNumber(mark).value_or(0), &Sign::number);
    return found == signs.end() ? std::string_view() : found->text;
}

} // namespace sowstone::ogn
