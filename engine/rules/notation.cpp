#include "engine/rules/notation.h"

#include "engine/rules/text.h"

#include <algorithm>

namespace sowstone {
namespace {

constexpr std::string_view tuzdykMark = "X";

bool isDigits(std::string_view text)
{
    return !text.empty() && std::ranges::all_of(text, [](char c) { return c >= '0' && c <= '9'; });
}

/// The cells in the order that a position lists them.
std::vector<Cell> writtenOrder(const Position& position)
{
    std::vector<Cell> cells;
    for (const Cell pit : position.allPits()) {
        cells.push_back(pit);
    }
    cells.push_back(Cell::store(Side::South));
    cells.push_back(Cell::store(Side::North));
    return cells;
}

std::optional<PositionError::Kind> tuzdykFault(const Rules& rules, const Position& position, Cell pit)
{
    using enum PositionError::Kind;
    if (rules.opponentPitCapture != OpponentPitCapture::EvenOrTuzdyk) {
        return NoTuzdyksInGame;
    }
    if (position.tuzdyk(opponent(pit.side()))) {
        return SecondTuzdyk;
    }
    if (pit.index() == position.pits() - 1) {
        return TuzdykInLastPit;
    }
    if (position.isTuzdyk(Cell::pit(opponent(pit.side()), pit.index()))) {
        return TuzdyksOfSameNumber;
    }
    return std::nullopt;
}

std::optional<MoveTextError::Kind> appendMoves(std::string_view word, int pits, std::vector<Cell>& moves)
{
    using enum MoveTextError::Kind;
    if (isDigits(word)) {
        const int number = parseCount(word).value_or(0);
        if (number < 1 || number > 2 * pits) {
            return OutOfRange;
        }
        moves.push_back(Cell::pit(number <= pits ? Side::South : Side::North, (number - 1) % pits));
        return std::nullopt;
    }
    if (!std::ranges::all_of(word, [](char letter) { return pitFromLetter(letter).has_value(); })) {
        return NotAMove;
    }
    for (const char letter : word) {
        const auto pit = pitFromLetter(letter);
        if (!pit || pit->index() >= pits) {
            return OutOfRange;
        }
        moves.push_back(*pit);
    }
    return std::nullopt;
}

} // namespace

char toLetter(Cell pit)
{
    return static_cast<char>((pit.side() == Side::South ? 'A' : 'a') + pit.index());
}

std::optional<Cell> pitFromLetter(char letter)
{
    if (letter >= 'A' && letter < 'A' + maxPits) {
        return Cell::pit(Side::South, letter - 'A');
    }
    if (letter >= 'a' && letter < 'a' + maxPits) {
        return Cell::pit(Side::North, letter - 'a');
    }
    return std::nullopt;
}

int toNumber(Cell pit, int pits)
{
    return pit.index() + 1 + (pit.side() == Side::South ? 0 : pits);
}

std::string toString(std::span<const Cell> moves)
{
    std::string text(moves.size(), ' ');
    std::ranges::transform(moves, text.begin(), toLetter);
    return text;
}

tl::expected<std::vector<Cell>, MoveTextError> parseMoves(std::string_view text, int pits)
{
    std::vector<Cell> moves;
    for (const std::string_view word : splitWords(text)) {
        if (const auto fault = appendMoves(word, pits, moves)) {
            return tl::unexpected(MoveTextError{.kind = *fault, .text = std::string(word)});
        }
    }
    return moves;
}

std::string toString(const Position& position)
{
    std::string text;
    for (const Cell cell : writtenOrder(position)) {
        text += position.isTuzdyk(cell) ? std::string(tuzdykMark) : std::to_string(position[cell]);
        text += '-';
    }
    text += position.toMove() == Side::South ? 'S' : 'N';
    return text;
}

tl::expected<Position, PositionError> parsePosition(std::string_view text, const Rules& rules)
{
    using enum PositionError::Kind;
    Position position(rules.pits);
    const std::vector<Cell> cells = writtenOrder(position);
    const std::vector<std::string_view> fields = split(trimmed(text), '-');
    if (fields.size() != cells.size() + 1) {
        return tl::unexpected(PositionError{.kind = WrongLength,
                                            .found = static_cast<int>(fields.size()),
                                            .expected = static_cast<int>(cells.size()) + 1});
    }

    for (std::size_t i = 0; i < cells.size(); ++i) {
        if (fields[i] == tuzdykMark && !cells[i].isStore()) {
            if (const auto fault = tuzdykFault(rules, position, cells[i])) {
                return tl::unexpected(PositionError{.kind = *fault});
            }
            position.setTuzdyk(cells[i]);
            continue;
        }
        if (!isDigits(fields[i])) {
            return tl::unexpected(PositionError{.kind = BadCount, .text = std::string(fields[i])});
        }
        const auto stones = parseCount(fields[i]);
        if (!stones || *stones > maxStones - position.totalStones()) {
            return tl::unexpected(PositionError{.kind = TooManyStones, .expected = maxStones});
        }
        position.set(cells[i], *stones);
    }

    if (fields.back() != "S" && fields.back() != "N") {
        return tl::unexpected(PositionError{.kind = BadSide, .text = std::string(fields.back())});
    }
    position.setToMove(fields.back() == "S" ? Side::South : Side::North);
    return position;
}

} // namespace sowstone
