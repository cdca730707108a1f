#include "engine/records/game_end.h"

#include "engine/records/characters.h"
#include "engine/records/comment_text.h"
#include "engine/records/layout.h"
#include "engine/records/move_text.h"
#include "engine/records/result_text.h"
#include "engine/rules/notation.h"

namespace sowstone::ogn {
namespace {

using enum Token::Kind;

bool atEndOfMoves(const Lexer& lexer)
{
    return lexer.at(End) || lexer.at(Tag) || lexer.at(Result) || lexer.token().isNumberOne();
}

/// A lexer after the words that begin here: at the end of their line, or at a comment or a result in it.
Lexer afterPhrase(Lexer lexer)
{
    constexpr int mostTokens = 64;
    const int line = lexer.token().line;
    for (int seen = 0;
         seen < mostTokens && lexer.token().line == line && !atEndOfMoves(lexer) && !lexer.at(Comment);
         ++seen) {
        lexer.advance();
    }
    return lexer;
}

void keepAsComment(Lexer& lexer, const Lexer& end, Record& record)
{
    std::string_view text = lexer.textBefore(end.token());
    text = text.substr(0, text.find_last_not_of(" \t\r\n>") + 1);
    if (text.starts_with('(') && text.ends_with(')')) {
        text = text.substr(1, text.size() - 2);
    }
    addNote(record, record.game.ply(), braced(commentText(text, lexer.token().quoted)));
    lexer = end;
}

void takeResultFromLastNote(Record& record)
{
    const std::string_view note = noteAfter(record, record.game.ply());
    const auto said = readClosingWords(fromLastComment(note), record);
    if (said && said->outcome && !record.outcome()) {
        record.setTag("Result", resultText(*said->outcome));
    }
}

bool atClosingWords(const Lexer& lexer, const Record& record)
{
    const std::string_view text = lexer.textBefore(afterPhrase(lexer).token());
    return readClosingWords(text.substr(0, text.find_first_of(lineBreaks)), record).has_value();
}

/// Whether a player's name may begin here, though it spells moves as Ada does.
bool mayBeName(const Lexer& lexer, const Record& record)
{
    const auto beginsLike = [&](std::string_view tag) {
        return record.tag(tag).starts_with(lexer.token().text);
    };
    return lexer.at(Letter) && (beginsLike("South") || beginsLike("North")) &&
           lexer.next().token().offset == lexer.token().offset + 1;
}

} // namespace

bool takeClosingRemark(Lexer& lexer, Record& record)
{
    if (!lexer.at(Other) && !lexer.at(Open) && !mayBeName(lexer, record)) {
        return false;
    }
    Lexer end = afterPhrase(lexer);
    if (atClosingWords(lexer, record)) {
        Lexer next = end;
        while (next.at(Comment)) {
            next.advance();
        }
        if (atEndOfMoves(next) || atProse(next)) {
            keepAsComment(lexer, end, record);
            if (!next.at(Result) || next.token().text == "*") {
                takeResultFromLastNote(record);
            }
            return true;
        }
    }
    // Any other words must be plainly words: a lone one among the moves may be a move that was mistyped.
    int words = 0;
    int moves = 0;
    for (end = lexer; lexer.at(Other) && !atEndOfMoves(end) && !end.at(MoveNumber) && !end.at(UnclosedComment);
         end.advance()) {
        const bool isWord =
            end.token().text.size() > 2 && end.token().text.find_first_of(digits) == std::string_view::npos;
        words += end.at(Other) && isWord ? 1 : 0;
        moves += end.token().isMove() && end.next().token().offset > end.token().offset + 1 ? 1 : 0;
    }
    if (words < (followsBlankLine(lexer) ? 1 : 2) || words <= moves || !atEndOfMoves(end)) {
        return false;
    }
    keepAsComment(lexer, end, record);
    return true;
}

bool takeResult(Lexer& lexer, Record& record)
{
    bool taken = false;
    for (; (lexer.at(Result) && !taken) || atClosingResultLine(lexer); lexer.advance()) {
        const std::string_view text = lexer.at(Result) ? lexer.token().text : lexer.token().value;
        const auto stated = readResult(text);
        if (stated && !readResult(withPlainSpaces(record.tag("Result")))) {
            const bool wordsFollow = text.size() > stated->length + 1;
            record.setTag("Result",
                          stated->plain + std::string(wordsFollow ? text.substr(stated->length) : ""));
        }
        taken = true;
    }
    return taken;
}

void takeLastComments(Lexer& lexer, Record& record, bool afterResult)
{
    const auto sameLine = [&lexer] { return lexer.token().lineBreaksBefore == 0; };
    while (true) {
        if (lexer.at(Comment)) {
            addNote(record, record.game.ply(), braced(commentText(lexer.token())));
            lexer.advance();
        } else if (afterResult && !atEndOfMoves(lexer) && !followsBlankLine(lexer) &&
                   (atClosingWords(lexer, record) || (sameLine() && atProse(lexer)))) {
            keepAsComment(lexer, afterPhrase(lexer), record);
        } else {
            break;
        }
    }
    // A mere comment does not outweigh a Result tag of `*`.
    if (record.tag("Result").empty()) {
        takeResultFromLastNote(record);
    }
}

bool atUnnumberedGame(Lexer lexer, const Game& game)
{
    if (!followsBlankLine(lexer) || !lexer.at(Letter)) {
        return false;
    }
    std::vector<Move> moves;
    do {
        if (lexer.at(Letter)) {
            moves.emplace_back(*pitFromLetter(lexer.token().text.front()));
        }
        lexer.advance();
    } while (!followsBlankLine(lexer) && !atEndOfMoves(lexer) && !lexer.at(Open));
    return moves.size() > 1 && Game(game.rules(), game.start()).playAll(moves) &&
           !Game(game.rules(), game.position()).playAll(moves);
}

} // namespace sowstone::ogn
