#include "engine/records/words.h"

#include "engine/records/characters.h"
#include "engine/records/playstrategy.h"
#include "engine/records/result_text.h"
#include "engine/records/signs.h"

#include <algorithm>

namespace sowstone::ogn {
namespace {

using enum Token::Kind;

bool endsWord(std::string_view text)
{
    return text.empty() || separatorLength(text) != 0 ||
           std::string_view("{()[;").find(text.front()) != std::string_view::npos;
}

Piece numericPiece(std::string_view word)
{
    const std::size_t numberEnd = endOfRun(word, digits);
    if (numberEnd == 0) {
        return {Other, word.size()};
    }
    std::size_t end = numberEnd;
    while (const std::size_t dot = prefixLength(word.substr(end), {".", "…"})) {
        end += dot;
    }
    return end == numberEnd ? Piece{Digits, digitMoveLength(word)} : Piece{MoveNumber, end};
}

/// Unless the script has rows, only a move with a direction in capitals counts, which no other game's record
/// has.
std::size_t rowMoveLength(std::string_view word, Script script)
{
    const std::size_t number = prefixLength(word, {"A", "a", "B", "b"});
    const std::size_t numberEnd = endOfRun(word, digits, number);
    const std::string_view rest = word.substr(numberEnd);
    const std::size_t mostDigits = number > 0 && script.hasRows && script.pits > Script::usualPits ? 2 : 1;
    if (numberEnd == number || numberEnd > number + mostDigits ||
        (number == 0 && prefixLength(rest, {".", "…"}) != 0)) {
        return 0;
    }
    if (script.hasRows) {
        return endOfRun(word, "LlRr>+*0123456789", numberEnd);
    }
    return prefixLength(rest, {"L", "R"}) == 0 ? 0 : endOfRun(word, ">+*", numberEnd + 1);
}

std::size_t writtenMoveLength(std::string_view word, Script script)
{
    if (script.hasRows || (!script.hasSwap && !script.hasDirections)) {
        return rowMoveLength(word, script);
    }
    const bool isDirected = script.hasDirections && pitFromLetter(word.front(), script.pits) &&
                            prefixLength(word.substr(1), {"L", "l", "R", "r"}) != 0;
    return isDirected ? 2 : prefixLength(script.hasSwap ? word : "", {"x", "swap"});
}

} // namespace

std::size_t colonNumberLength(std::string_view text, Script script)
{
    const std::size_t end = endOfRun(text, digits);
    if (end == 0 || !text.substr(end).starts_with(':')) {
        return 0;
    }
    const std::string_view next = text.substr(endOfSpaces(text, end + 1));
    return rowMoveLength(next, script) != 0 ? end + 1 : 0;
}

std::size_t separatorLength(std::string_view text)
{
    return text.starts_with(',') ? 1 : spaceLength(text);
}

std::size_t wordLength(std::string_view text, bool dashEnds)
{
    std::size_t length = std::max<std::size_t>(signLength(text), 1);
    while (length < text.size()) {
        const std::string_view rest = text.substr(length);
        if (const std::size_t store = storeLength(rest); store != 0) {
            length += store;
        } else if (const std::size_t sign = signLength(rest); sign != 0) {
            length += sign;
        } else if (endsWord(rest) || (dashEnds && dashLength(rest) != 0)) {
            break;
        } else {
            ++length;
        }
    }
    return length;
}

std::size_t resultLength(std::string_view text)
{
    const auto stated = readResult(text);
    if (!stated) {
        return text.starts_with('*') && endsWord(text.substr(1)) ? 1 : 0;
    }
    const std::size_t length = stated->length + prefixLength(text.substr(stated->length), {"."});
    return endsWord(text.substr(length)) ? length : 0;
}

Piece firstPiece(std::string_view word, Script script)
{
    if (const std::size_t written = writtenMoveLength(word, script); written != 0) {
        return {Written, written};
    }
    if (const std::size_t squares = squareMoveLength(word); squares != 0) {
        return {Squares, squares};
    }
    if (!script.hasRows && pitFromLetter(word.front(), script.pits)) {
        return {Letter, 1};
    }
    if (resultLength(word) == word.size()) {
        return {Result, word.size()};
    }
    if (const std::size_t sign = signLength(word); sign != 0) {
        return {Mark, sign};
    }
    if (word.front() == '+' && !word.starts_with("++")) {
        return {Gain, endOfRun(word, digits, 1)};
    }
    if (const std::size_t end = endOfRun(word, digits, 1); word.front() == '$' && end > 1) {
        return {Mark, end};
    }
    if (const std::size_t end = endOfRun(word, "!?"); end != 0) {
        return {Mark, end};
    }
    return numericPiece(word);
}

bool isMoveText(std::string_view word, Script script)
{
    if (word.starts_with('+') && signLength(word) == 0 && endOfRun(word, digits, 1) == 1) {
        return false; // the mark of a capture hangs on its move
    }
    while (!word.empty()) {
        const Piece piece = firstPiece(word, script);
        if (piece.kind == Other) {
            return false;
        }
        word.remove_prefix(piece.length);
    }
    return true;
}

bool movesGoOn(std::string_view text, Script script)
{
    std::string_view rest = text.substr(0, text.find_first_of(";{([\r\n"));
    rest.remove_prefix(endOfSpaces(rest));
    if (rest.empty() || resultLength(rest) != 0 || colonNumberLength(rest, script) != 0) {
        return true;
    }
    // "a bad idea" is all letters of pits, so without a number each move must stand alone.
    const bool numbered = firstPiece(rest, script).kind == MoveNumber;
    while (!rest.empty() && resultLength(rest) == 0) {
        const std::string_view word = rest.substr(0, wordLength(rest));
        const bool runsTogether =
            word.size() > 1 && pitFromLetter(word[0], script.pits) && pitFromLetter(word[1], script.pits);
        if (!isMoveText(word, script) || (runsTogether && !numbered)) {
            return false;
        }
        rest.remove_prefix(word.size());
        while (const std::size_t separator = separatorLength(rest)) {
            rest.remove_prefix(separator);
        }
    }
    return true;
}

} // namespace sowstone::ogn
