#include "engine/records/move_writer.h"

#include "engine/records/comment_text.h"
#include "engine/records/header.h"
#include "engine/records/move_text.h"
#include "engine/records/signs.h"
#include "engine/records/variations.h"
#include "engine/records/wrapped_lines.h"

#include <utility>

namespace sowstone::ogn {
namespace {

using enum Token::Kind;

Lexer lexerOf(std::string_view note, const Rules& rules)
{
    Lexer lexer(note, 0, 1);
    lexer.respell(scriptOf(rules));
    return lexer;
}

bool atWords(const Lexer& lexer)
{
    return lexer.at(Comment) || lexer.at(UnclosedComment) || lexer.at(Other) || lexer.at(Tag);
}

std::string wordsAt(const Lexer& lexer)
{
    return lexer.at(Tag) ? commentText(lexer.textBefore(lexer.next().token())) : commentText(lexer.token());
}

/// The token here with what a move gained, at which the lexer is left.
std::string takeWord(Lexer& lexer)
{
    std::string word(lexer.token().text);
    for (const bool isMove = lexer.token().isMove(); isMove && lexer.next().at(Gain);) {
        lexer.advance();
        word += lexer.token().text;
    }
    return word;
}

/// The store of `76(10)` follows from the move, and its parenthesis would end a variation.
std::string withoutStore(std::string word)
{
    const std::size_t open = word.find('(');
    return open == std::string::npos ? word : word.erase(open, word.find(')') + 1 - open);
}

void addOgnNote(WrappedLines& lines, Lexer lexer)
{
    int depth = 0;
    const auto close = [&] { lines.addWord(--depth == 0 ? ")" : ">>"); };
    for (; !lexer.at(End); lexer.advance()) {
        if (lexer.at(Open)) {
            lines.addWord(depth++ == 0 ? "(" : "<<");
        } else if (atWords(lexer)) {
            lines.addInBraces(spelledComment(wordsAt(lexer), depth == 0 ? "}" : "})"));
        } else if (!lexer.at(Close)) {
            lines.addWord(withoutStore(takeWord(lexer)));
        } else if (depth > 0) {
            close();
        }
    }
    while (depth > 0) {
        close();
    }
}

class PgnWriter {
public:
    /// `number` is that of the move before, and becomes this one's.
    void addMove(const Game& game, std::size_t index, int& number)
    {
        const bool opens = opensNumber(game, index);
        number += opens ? 1 : 0;
        if (std::exchange(m_interrupted, false) || opens) {
            m_lines.addWord(std::to_string(number) + (opens ? "." : "..."));
        }
        m_lines.addWord(isWrittenInDigits(game.rules()) ? digitMoveText(game, index, true)
                                                        : letterMoveText(game, index));
    }

    /// It follows `ply` moves of `game`.
    void addNote(std::string_view note, const Game& game, std::size_t ply)
    {
        for (Lexer lexer = lexerOf(note, game.rules()); !lexer.at(End); lexer.advance()) {
            if (lexer.at(Open)) {
                addVariation(lexer, game.upTo(ply - (ply > 0 ? 1 : 0)), 1);
            } else if (!lexer.at(Close)) {
                addToken(lexer);
            }
        }
    }

    [[nodiscard]] std::string finish(std::string_view result)
    {
        m_lines.addWord(result);
        return m_lines.text();
    }

private:
    void addComment(std::string_view text)
    {
        if (text.find('}') == std::string_view::npos) {
            m_lines.addInBraces(spelledComment(text, {}));
        } else {
            m_lines.addAfterSemicolons(spelledComment(text, {}));
        }
        m_interrupted = true;
    }

    void addToken(Lexer& lexer)
    {
        if (const auto number = lexer.at(Mark) ? glyphNumber(lexer.token().text) : std::nullopt) {
            m_lines.addWord('$' + std::to_string(*number));
        } else if (atWords(lexer) || lexer.at(Mark) || lexer.at(Result)) {
            addComment(wordsAt(lexer)); // a result among the moves would end the game
        } else {
            m_lines.addWord(takeWord(lexer));
        }
    }

    /// It goes on from the end of `game`. The lexer is left at its closing parenthesis.
    void addVariation(Lexer& lexer, Game game, int depth)
    {
        if (depth > maxVariationDepth || !isPlayable(lexer, game)) {
            copyVariation(lexer);
            return;
        }
        const std::size_t first = game.ply();
        int number = 0;
        for (std::size_t index = 0; index < first; ++index) {
            number += opensNumber(game, index) ? 1 : 0;
        }
        addParenthesis("(");
        for (lexer.advance(); !lexer.at(Close); lexer.advance()) {
            if (lexer.at(Open)) {
                addVariation(lexer, game.upTo(game.ply() - (game.ply() > first ? 1 : 0)), depth + 1);
            } else if (lexer.token().isMove()) {
                playToken(lexer.token(), game);
                addMove(game, game.ply() - 1, number);
            } else if (!lexer.at(MoveNumber) && !lexer.at(Gain)) {
                addToken(lexer);
            }
        }
        addParenthesis(")");
    }

    /// One that breaks the rules keeps its own spelling.
    void copyVariation(Lexer& lexer)
    {
        int depth = 0;
        for (; !lexer.at(End) && (!lexer.at(Close) || depth > 1); lexer.advance()) {
            depth += (lexer.at(Open) ? 1 : 0) - (lexer.at(Close) ? 1 : 0);
            addToken(lexer);
        }
        for (; depth > 0; --depth) {
            addParenthesis(")");
        }
    }

    void addParenthesis(std::string_view parenthesis)
    {
        m_lines.addWord(parenthesis);
        m_interrupted = true;
    }

    WrappedLines m_lines;
    bool m_interrupted = false; ///< so the next move has its number, even if it does not open one
};

} // namespace

std::string ognMoves(const Record& record, std::string_view result)
{
    const Game& game = record.game;
    WrappedLines lines;
    int number = 0;
    for (std::size_t index = 0; index < game.ply(); ++index) {
        if (opensNumber(game, index)) {
            lines.addWord(std::to_string(++number) + '.');
        }
        lines.addWord(letterMoveText(game, index));
        if (const std::string_view note = noteAfter(record, index + 1); !note.empty()) {
            addOgnNote(lines, lexerOf(note, game.rules()));
        }
    }
    if (!result.empty()) {
        lines.addWord(result);
    }
    return lines.text();
}

std::string pgnMoves(const Record& record, std::string_view introduction, std::string_view result)
{
    PgnWriter writer;
    writer.addNote(introduction, record.game, 0);
    int number = 0;
    for (std::size_t index = 0; index < record.game.ply(); ++index) {
        writer.addMove(record.game, index, number);
        writer.addNote(noteAfter(record, index + 1), record.game, index + 1);
    }
    return writer.finish(result);
}

} // namespace sowstone::ogn
