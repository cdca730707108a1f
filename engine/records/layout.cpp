#include "engine/records/layout.h"

#include "engine/records/characters.h"

#include <algorithm>
#include <set>

namespace sowstone::ogn {
namespace {

using enum Token::Kind;

bool isOnLine(const Lexer& lexer, int line)
{
    return lexer.token().line == line && !lexer.at(End) && !lexer.at(Tag);
}

/// Whether the rest of the line has a move number with a move after it.
bool numberFollows(Lexer lexer)
{
    for (const int line = lexer.token().line; isOnLine(lexer, line); lexer.advance()) {
        if (lexer.at(MoveNumber) && isOnLine(lexer.next(), line) && lexer.next().token().isMove()) {
            return true;
        }
    }
    return false;
}

/// Whether the block of tags that begins here has one of `names`.
bool repeatsAny(Lexer lexer, const std::set<std::string>& names)
{
    do {
        if (names.contains(lowered(lexer.token().text))) {
            return true;
        }
        lexer.advance();
    } while (lexer.at(Tag) && !followsBlankLine(lexer));
    return false;
}

} // namespace

bool followsBlankLine(const Lexer& lexer)
{
    return lexer.token().lineBreaksBefore > 1;
}

void skipLine(Lexer& lexer)
{
    for (const int line = lexer.token().line; isOnLine(lexer, line);) {
        lexer.advance();
    }
}

bool atProse(Lexer lexer)
{
    // "A bad idea" is three words of moves, so it takes a word that is none, and early in the line.
    constexpr int tokensJudged = 16;
    const int line = lexer.token().line;
    const bool numbered = lexer.at(MoveNumber);
    int moveWords = 0;
    std::size_t wordEnd = std::string_view::npos;
    for (int seen = 0; seen < tokensJudged && isOnLine(lexer, line); ++seen, lexer.advance()) {
        const Token& token = lexer.token();
        if (token.kind == Other) {
            return numbered ? moveWords == 0 && !numberFollows(lexer) : moveWords < 3;
        }
        if (token.isMove()) {
            moveWords += token.offset == wordEnd ? 0 : 1;
            wordEnd = token.offset + token.text.size();
        }
    }
    return false;
}

void skipProse(Lexer& lexer)
{
    while (atProse(lexer)) {
        skipLine(lexer);
    }
}

bool atFirstNumber(const Lexer& lexer)
{
    return lexer.token().isNumberOne() ||
           (lexer.at(Digits) && lexer.token().text == "1" && lexer.next().token().isMove());
}

bool atTitle(Lexer lexer)
{
    if (lexer.token().lineBreaksBefore == 0 || lexer.at(MoveNumber) || !atProse(lexer)) {
        return false;
    }
    const bool setOff = followsBlankLine(lexer);
    skipProse(lexer);
    // Words that hang on to the moves above, with a gap beneath them, close that game.
    return lexer.at(Tag) ? setOff && !atClosingResultLine(lexer)
                         : atFirstNumber(lexer) && (setOff || !followsBlankLine(lexer));
}

bool atClosingResultLine(const Lexer& lexer)
{
    if (!lexer.at(Tag) || !lexer.token().bare || !equalInAnyCase(lexer.token().text, "Result")) {
        return false;
    }
    const Lexer after = lexer.next();
    return !followsBlankLine(lexer) || followsBlankLine(after) || after.at(End);
}

std::vector<Token> takeTags(Lexer& lexer)
{
    std::vector<Token> tags;
    std::set<std::string> names;
    for (; lexer.at(Tag); lexer.advance()) {
        const std::string_view name = lexer.token().text;
        const bool oncePerGame =
            std::ranges::any_of(rosterTags, [&](auto roster) { return equalInAnyCase(roster, name); });
        if ((followsBlankLine(lexer) && repeatsAny(lexer, names)) ||
            (!names.insert(lowered(name)).second && oncePerGame)) {
            break;
        }
        tags.push_back(lexer.token());
    }
    return tags;
}

} // namespace sowstone::ogn
