#include "engine/records/move_text.h"

#include "engine/game/move_summary.h"
#include "engine/records/digit_moves.h"
#include "engine/rules/notation.h"

#include <fmt/format.h>

namespace sowstone::ogn {

void addWords(std::string& text, std::string_view words)
{
    text += text.empty() || words.empty() ? "" : " ";
    text += words;
}

std::string letterMoveText(const Game& game, std::size_t index)
{
    // On four rows a plus after a move is a safari.
    const bool showsGain = game.rules().countsStones() && !game.rules().shape().hasFourRows();
    const int gain = showsGain ? gainOf(game, index, game.line()[index].side()) : 0;
    return gain == 0 ? shownText(game, index) : fmt::format("{}+{}", shownText(game, index), gain);
}

std::string playersText(const Game& game, std::size_t index)
{
    return isWrittenInDigits(game.rules()) ? digitMoveText(game, index, false) : shownText(game, index);
}

bool opensNumber(const Game& game, std::size_t index)
{
    return opensNumber(game.line().first(index), game.line()[index].side());
}

bool opensNumber(std::span<const Move> earlier, Side side)
{
    return earlier.empty() || (side == earlier.front().side() && side != earlier.back().side());
}

std::optional<Move> spelledMove(const Token& token, const Game& game)
{
    if (token.kind == Token::Kind::Letter) {
        return *pitFromLetter(token.text.front());
    }
    const auto written = parseMoves(token.kind == Token::Kind::Written ? token.text : "", game.rules());
    return written && written->size() == 1 ? std::optional(written->front().in(game.unended())) : std::nullopt;
}

std::string moveText(const Record& record, std::size_t first)
{
    const std::span<const Move> moves = record.game.moves();
    std::string text;
    int number = 0;
    for (std::size_t index = 0; index < moves.size(); ++index) {
        const bool numbered = opensNumber(record.game, index);
        number += numbered ? 1 : 0;
        if (index < first) {
            continue;
        }
        if (numbered || index == first) {
            addWords(text, fmt::format("{}{}", number, numbered ? "." : "..."));
        }
        addWords(text, letterMoveText(record.game, index));
        addWords(text, noteAfter(record, index + 1));
    }
    return text;
}

void addNote(Record& record, std::size_t ply, std::string_view text)
{
    addWords(record.notes[ply], text);
}

std::string_view noteAfter(const Record& record, std::size_t ply)
{
    const auto found = record.notes.find(ply);
    return found == record.notes.end() ? std::string_view() : found->second;
}

} // namespace sowstone::ogn
