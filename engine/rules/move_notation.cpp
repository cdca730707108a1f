#include "engine/rules/notation.h"
#include "engine/rules/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace sowstone {
namespace {

using TextFault = MoveTextError::Kind;
using Moves = tl::expected<std::vector<WrittenMove>, TextFault>;

/// Takes one of `letters` off the front of `word`, and returns its index.
std::optional<std::size_t> takeOneOf(std::string_view& word, std::string_view letters)
{
    const std::size_t index = word.empty() ? std::string_view::npos : letters.find(word.front());
    word.remove_prefix(index == std::string_view::npos ? 0 : 1);
    return index == std::string_view::npos ? std::nullopt : std::optional(index);
}

std::optional<int> takeNumber(std::string_view& word)
{
    const std::string_view digits = word.substr(0, word.find_first_not_of("0123456789"));
    word.remove_prefix(digits.size());
    return digits.empty() ? std::nullopt : std::optional(parseCount(digits).value_or(0));
}

Direction takeDirection(std::string_view& word)
{
    const auto letter = takeOneOf(word, "LlRr");
    if (!letter) {
        return Direction::Fixed;
    }
    return *letter < 2 ? Direction::Left : Direction::Right;
}

bool takeReversals(std::string_view& word, Move& move)
{
    while (takeOneOf(word, "rR")) {
        const int sowing = takeNumber(word).value_or(0);
        if (sowing <= move.reversals.last() || sowing > longestMove ||
            move.reversals.size() == Reversals::most) {
            return false;
        }
        move.reversals.add(sowing);
    }
    return true;
}

void takeStars(std::string_view& word)
{
    word.remove_prefix(std::min(word.find_first_not_of('*'), word.size()));
}

Moves readOnFourRows(std::string_view word, const Rules& rules)
{
    const auto row = takeOneOf(word, "AaBb");
    const auto number = takeNumber(word);
    const bool inRange = number >= 1 && number <= rules.board().pits;
    const Side side = row.value_or(0) % 2 == 0 ? Side::South : Side::North;
    Move move = (row >= 2 ? Cell::backPit : Cell::pit)(side, inRange ? *number - 1 : 0);
    move.onFourRows = true;
    bool wellFormed = number.has_value();
    if (rules.hasDirections()) {
        move.direction = takeDirection(word);
        takeStars(word);
        move.safari = takeOneOf(word, ">+").has_value();
        takeStars(word);
    } else {
        wellFormed = takeReversals(word, move) && wellFormed;
    }
    if (!wellFormed || !word.empty() || !inRange) {
        return tl::unexpected(wellFormed && word.empty() ? TextFault::OutOfRange : TextFault::NotAMove);
    }
    // Bao's players write both sides in either case.
    return std::vector<WrittenMove>{{.move = move, .namesSide = row && !rules.mechanisms().bao.kichwa}};
}

/// A letter or a number.
tl::expected<Cell, TextFault> takePit(std::string_view& word, int pits)
{
    if (const auto number = takeNumber(word)) {
        if (*number < 1 || *number > 2 * pits) {
            return tl::unexpected(TextFault::OutOfRange);
        }
        return Cell::pit(*number <= pits ? Side::South : Side::North, (*number - 1) % pits);
    }
    const auto pit = pitFromLetter(word.front());
    word.remove_prefix(1);
    if (!pit || pit->index() >= pits) {
        return tl::unexpected(pit ? TextFault::OutOfRange : TextFault::NotAMove);
    }
    return *pit;
}

Moves readOnTwoRows(std::string_view word, const Rules& rules)
{
    if (rules.opening().pie && word == "swap") {
        word = "x";
    }
    const bool hasDigits = word.find_first_of("0123456789") != std::string_view::npos;
    std::vector<WrittenMove> moves;
    int outOfRange = 0;
    while (!word.empty()) {
        if (rules.opening().pie && takeOneOf(word, "x")) {
            moves.push_back({Move::swap()});
            continue;
        }
        const auto pit = takePit(word, rules.board().pits);
        const bool takesDirection = pit ? rules.goesEitherWay(*pit) : rules.hasDirections();
        moves.push_back({Move(pit.value_or(Cell()), takesDirection ? takeDirection(word) : Direction::Fixed)});
        // A number stands alone, and nothing follows a move that leaves its direction out.
        const bool endsWord = hasDigits || (takesDirection && moves.back().move.direction == Direction::Fixed);
        if (pit == tl::unexpected(TextFault::NotAMove) || (endsWord && !word.empty())) {
            return tl::unexpected(TextFault::NotAMove);
        }
        outOfRange += pit ? 0 : 1;
    }
    // With several letters that name no pit, it is just some word.
    return outOfRange == 0 ? Moves(moves)
                           : tl::unexpected(outOfRange == 1 ? TextFault::OutOfRange : TextFault::NotAMove);
}

std::string nameOnFourRows(Cell pit)
{
    return fmt::format("{}{}", toLetter(Cell::pit(pit.side(), pit.isBack() ? 1 : 0)), pit.index() + 1);
}

} // namespace

char toLetter(Cell pit)
{
    return static_cast<char>((pit.side() == Side::South ? 'A' : 'a') + pit.index());
}

std::optional<Cell> pitFromLetter(char letter, int pits)
{
    if (letter >= 'A' && letter < 'A' + pits) {
        return Cell::pit(Side::South, letter - 'A');
    }
    if (letter >= 'a' && letter < 'a' + pits) {
        return Cell::pit(Side::North, letter - 'a');
    }
    return std::nullopt;
}

int toNumber(Cell pit, int pits)
{
    return pit.index() + 1 + (pit.side() == Side::South ? 0 : pits);
}

std::string nameOf(Cell pit, const Shape& shape)
{
    return shape.hasFourRows() ? nameOnFourRows(pit) : std::string{toLetter(pit)};
}

std::string toString(const Move& move)
{
    if (move.isSwap()) {
        return "x";
    }
    std::string text = move.onFourRows ? nameOnFourRows(move.pit) : std::string{toLetter(move.pit)};
    if (move.direction != Direction::Fixed) {
        text += move.direction == Direction::Left ? 'L' : 'R';
    }
    for (const int sowing : move.reversals) {
        text += 'r' + std::to_string(sowing);
    }
    return move.safari ? text + '>' : text;
}

std::string toString(std::span<const Move> moves)
{
    const bool spaced = std::ranges::any_of(
        moves, [](const Move& move) { return move.onFourRows || move.direction != Direction::Fixed; });
    std::string text;
    for (const Move& move : moves) {
        text += spaced && !text.empty() ? " " : "";
        text += toString(move);
    }
    return text;
}

Move WrittenMove::in(const Position& position) const
{
    Move own = move;
    if (!namesSide) {
        own.pit = (move.pit.isBack() ? Cell::backPit : Cell::pit)(position.mover, move.pit.index());
    }
    return own;
}

tl::expected<std::vector<WrittenMove>, MoveTextError> parseMoves(std::string_view text, const Rules& rules)
{
    std::vector<WrittenMove> moves;
    for (const std::string_view word : splitWords(text)) {
        const Moves read = (rules.shape().hasFourRows() ? readOnFourRows : readOnTwoRows)(word, rules);
        if (!read) {
            return tl::unexpected(MoveTextError{.kind = read.error(), .text = std::string(word)});
        }
        moves.insert(moves.end(), read->begin(), read->end());
    }
    return moves;
}

} // namespace sowstone
