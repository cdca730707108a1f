#include "engine/records/words.h"

#include "engine/records/characters.h"
#include "engine/records/playstrategy.h"
#include "engine/records/result_text.h"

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

} // namespace

std::size_t separatorLength(std::string_view text)
{
    return text.starts_with(',') ? 1 : spaceLength(text);
}

std::size_t wordLength(std::string_view text, bool dashEnds)
{
    std::size_t length = 1;
    while (length < text.size()) {
        const std::string_view rest = text.substr(length);
        if (const std::size_t store = storeLength(rest); store != 0) {
            length += store;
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

Piece firstPiece(std::string_view word)
{
    if (const std::size_t squares = squareMoveLength(word); squares != 0) {
        return {Squares, squares};
    }
    if (pitFromLetter(word.front())) {
        return {Letter, 1};
    }
    if (resultLength(word) == word.size()) {
        return {Result, word.size()};
    }
    if (word.front() == '+' || word.front() == '$') {
        const std::size_t end = endOfRun(word, digits, 1);
        const Token::Kind kind = word.front() == '+' ? Gain : Mark;
        return {end == 1 ? Other : kind, end};
    }
    if (const std::size_t end = endOfRun(word, "!?"); end != 0) {
        return {Mark, end};
    }
    return numericPiece(word);
}

bool isMoveText(std::string_view word)
{
    while (!word.empty()) {
        const Piece piece = firstPiece(word);
        if (piece.kind == Other) {
            return false;
        }
        word.remove_prefix(piece.length);
    }
    return true;
}

bool movesGoOn(std::string_view text)
{
    std::string_view rest = text.substr(0, text.find_first_of(";{([\r\n"));
    rest.remove_prefix(endOfSpaces(rest));
    if (rest.empty() || resultLength(rest) != 0) {
        return true;
    }
    // "a bad idea" is all letters of pits, so without a number each move must stand alone.
    const bool numbered = firstPiece(rest).kind == MoveNumber;
    while (!rest.empty() && resultLength(rest) == 0) {
        const std::string_view word = rest.substr(0, wordLength(rest));
        const bool runsTogether = word.size() > 1 && pitFromLetter(word[0]) && pitFromLetter(word[1]);
        if (!isMoveText(word) || (runsTogether && !numbered)) {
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
