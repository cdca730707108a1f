#include "engine/variants/move_text.h"

#include "engine/rules/text.h"
#include "engine/variants/recap.h"

#include <fmt/format.h>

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

Way takeWay(std::string_view& word)
{
    const auto letter = takeOneOf(word, "LlRr");
    if (!letter) {
        return Way::Fixed;
    }
    return *letter < 2 ? Way::Left : Way::Right;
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

Moves readOnFourRows(std::string_view word, const Variant& variant)
{
    const auto row = takeOneOf(word, "AaBb");
    const auto number = takeNumber(word);
    const bool inRange = number >= 1 && number <= Place::backPits;
    const Side side = row.value_or(0) % 2 == 0 ? Side::South : Side::North;
    Move move = (row >= 2 ? Place::backPit : Place::pit)(side, inRange ? *number - 1 : 0);
    bool wellFormed = number.has_value();
    if (variant.hasDirections()) {
        move.way = takeWay(word);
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
    return std::vector<WrittenMove>{{.move = move, .namesSide = row && !variant.hasDirections()}};
}

Moves readOnTwoRows(std::string_view word, const Variant& variant)
{
    if (variant.pie && word == "swap") {
        word = "x";
    }
    std::vector<WrittenMove> moves;
    while (!word.empty()) {
        if (variant.pie && takeOneOf(word, "x")) {
            moves.push_back({Move::swap()});
            continue;
        }
        const std::size_t length = word.find_first_of(variant.hasDirections() ? "LlRr"
                                                      : variant.pie           ? "x"
                                                                              : "",
                                                      1);
        const auto pits = parseMoves(word.substr(0, length), variant.base.pits);
        if (!pits || (variant.hasDirections() && pits->size() > 1)) {
            return tl::unexpected(pits ? TextFault::NotAMove : pits.error().kind);
        }
        for (const Cell pit : *pits) {
            moves.push_back({pit});
        }
        word.remove_prefix(std::min(length, word.size()));
        moves.back().move.way = variant.hasDirections() ? takeWay(word) : Way::Fixed;
    }
    return moves;
}

} // namespace

std::string nameOf(Place pit, const Shape& shape)
{
    if (!shape.hasFourRows()) {
        return {toLetter(pit.cell())};
    }
    return fmt::format("{}{}", toLetter(Cell::pit(pit.side(), pit.isBack() ? 1 : 0)), pit.index() + 1);
}

std::string toString(const Move& move, const Variant& variant)
{
    if (move.isSwap()) {
        return "x";
    }
    std::string text = nameOf(move.pit, variant.shape());
    if (move.way != Way::Fixed) {
        text += move.way == Way::Left ? 'L' : 'R';
    }
    for (const int sowing : move.reversals) {
        text += 'r' + std::to_string(sowing);
    }
    return move.safari ? text + '>' : text;
}

std::string shownText(const Contest& game, std::size_t index)
{
    std::string text = toString(game.line()[index], game.rules());
    if (game.rules().countsStones() || !game.rules().hasDirections()) {
        return text;
    }
    const Recap move = recapOf(game, index);
    return text + (move.captured == 0 ? "*" : "") + (move.takasia ? "*" : "");
}

std::string toString(std::span<const Move> moves, const Variant& variant)
{
    std::string text;
    for (const Move& move : moves) {
        text += variant.hasLongMoves() && !text.empty() ? " " : "";
        text += toString(move, variant);
    }
    return text;
}

Move WrittenMove::in(const State& state) const
{
    Move own = move;
    if (!namesSide) {
        own.pit = (move.pit.isBack() ? Place::backPit : Place::pit)(state.mover, move.pit.index());
    }
    return own;
}

tl::expected<std::vector<WrittenMove>, MoveTextError> parseMoves(std::string_view text, const Variant& variant)
{
    std::vector<WrittenMove> moves;
    for (const std::string_view word : splitWords(text)) {
        const Moves read = (variant.shape().hasFourRows() ? readOnFourRows : readOnTwoRows)(word, variant);
        if (!read) {
            return tl::unexpected(MoveTextError{.kind = read.error(), .text = std::string(word)});
        }
        moves.insert(moves.end(), read->begin(), read->end());
    }
    return moves;
}

tl::expected<void, Obstacle> playAll(Contest& game, std::span<const WrittenMove> moves, bool recorded)
{
    tl::expected<void, Obstacle> played;
    for (auto written = moves.begin(); played && written != moves.end(); ++written) {
        const Move move = written->in(game.position());
        played = game.playAll(std::span(&move, 1), recorded);
    }
    return played;
}

} // namespace sowstone
