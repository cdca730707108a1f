#include "engine/records/playstrategy.h"

#include "engine/records/characters.h"
#include "engine/records/token.h"
#include "engine/rules/text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace sowstone::ogn {
namespace {

bool isSquare(std::string_view text)
{
    return text.size() >= 2 && text[0] >= 'a' && text[0] < 'a' + Script::usualPits &&
           (text[1] == '1' || text[1] == '2');
}

/// As our notation has them, from the left. What it cannot read is left for `parsePosition` to name.
std::vector<std::string_view> fieldsOfRow(std::string_view row)
{
    std::vector<std::string_view> fields;
    for (const std::string_view entry : split(row, ',')) {
        if (const auto empties = parseCount(entry); empties && *empties <= Script::usualPits) {
            fields.insert(fields.end(), *empties, "0");
        } else if (entry == "t" || entry == "T") {
            fields.emplace_back("X");
        } else {
            fields.push_back(entry.ends_with('S') || entry.ends_with('s') ? entry.substr(0, entry.size() - 1)
                                                                          : entry);
        }
    }
    return fields;
}

} // namespace

std::optional<Cell> pitOfSquare(std::string_view square, int pits)
{
    const int file = isSquare(square) ? square[0] - 'a' : pits;
    if (file >= pits) {
        return std::nullopt;
    }
    return square[1] == '1' ? Cell::pit(Side::South, file) : Cell::pit(Side::North, pits - 1 - file);
}

std::size_t squareMoveLength(std::string_view text)
{
    return isSquare(text) && isSquare(text.substr(2)) ? 4 : 0;
}

std::optional<LandingMove> readSquareMove(std::string_view text, int pits)
{
    const auto from = pitOfSquare(text, pits);
    const auto to = pitOfSquare(text.substr(2), pits);
    if (!from || !to) {
        return std::nullopt;
    }
    return LandingMove{.pit = *from, .landingIndex = to->index(), .landingSide = to->side()};
}

bool isPlayStrategyFen(std::string_view text)
{
    constexpr std::size_t longest = 200;
    const std::string plain = text.size() > longest ? "" : withPlainSpaces(text);
    const std::string_view board = std::string_view(plain).substr(0, plain.find(' '));
    return std::ranges::count(board, '/') == 1 && board.find_first_of("Ss") != std::string_view::npos &&
           endOfRun(board, "0123456789SsTt,/") == board.size();
}

tl::expected<Position, PositionError> readFen(std::string_view text, const Rules& rules)
{
    const std::string plain = withPlainSpaces(text);
    if (!isPlayStrategyFen(plain)) {
        return parsePosition(plain, rules);
    }
    const std::vector<std::string_view> words = splitWords(plain);
    const std::vector<std::string_view> rows = split(words.front(), '/');
    std::vector<std::string_view> fields = fieldsOfRow(rows[1]);
    const std::vector<std::string_view> north = fieldsOfRow(rows[0]);
    if (fields.size() != north.size()) {
        // Their sum may be right, so it is the row at fault that is named.
        const std::string_view row = std::ssize(north) == rules.board().pits ? rows[1] : rows[0];
        return tl::unexpected(PositionError{.kind = PositionError::Kind::BadCount, .text = std::string(row)});
    }
    fields.insert(fields.end(), north.rbegin(), north.rend());
    constexpr std::size_t storesAndSide = 3;
    const auto rest = std::span(words).subspan(1, std::min(storesAndSide, words.size() - 1));
    fields.insert(fields.end(), rest.begin(), rest.end());
    return parsePosition(fmt::format("{}", fmt::join(fields, "-")), rules);
}

} // namespace sowstone::ogn
