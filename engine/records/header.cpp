#include "engine/records/header.h"

#include "engine/records/characters.h"
#include "engine/records/game_names.h"
#include "engine/records/layout.h"
#include "engine/records/playstrategy.h"
#include "engine/records/result_text.h"
#include "engine/records/variations.h"

#include <algorithm>
#include <utility>

namespace sowstone::ogn {
namespace {

using Kind = Token::Kind;

std::string unescaped(std::string_view value)
{
    std::string text;
    for (std::size_t i = 0; i < value.size(); ++i) {
        const std::string_view pair = value.substr(i, 2);
        i += pair == R"(\\)" || pair == R"(\")" ? 1 : 0;
        text += value[i];
    }
    return text;
}

/// Returns whether there was a tag called `from`. None is left, since the next reading would rename that one.
bool renameTag(Record& record, std::string_view from, std::string_view to)
{
    const std::string value(record.tag(from));
    if (!record.tag(to).empty() ||
        std::erase_if(record.tags, [&](const auto& tag) { return equalInAnyCase(tag.name, from); }) == 0) {
        return false;
    }
    record.setTag(to, value);
    return true;
}

void restoreResult(Record& record)
{
    const std::string written(record.tag(recordedResultTag));
    const auto recorded = readResult(withPlainSpaces(written));
    const auto points = readResult(record.tag("Result"));
    // Another program may have changed the points since. In Songo a small lead is a draw.
    if (recorded && points && (!points->outcome.winner || points->outcome.winner == recorded->outcome.winner)) {
        record.setTag("Result", written);
        record.setTag(recordedResultTag, {});
    }
}

Token firstMove(Lexer lexer)
{
    while (lexer.at(Kind::MoveNumber) || lexer.at(Kind::Comment) ||
           (lexer.at(Kind::Digits) && lexer.token().text == "1" && lexer.next().token().isMove())) {
        lexer.advance();
    }
    return lexer.token();
}

tl::expected<Game, RecordError> startOf(const Rules& rules, const Token* fen)
{
    const auto position = fen == nullptr ? rules.start() : readFen(fen->value, rules);
    if (!position) {
        return tl::unexpected(RecordError{.cause = position.error(), .line = fen->line});
    }
    return Game(rules, *position);
}

/// Drops the games in which the move does not fit, unless that is all of them.
bool playWhereItFits(const Token& move, std::vector<Game>& games)
{
    std::vector<Game> fitting;
    for (Game& game : games) {
        if (playToken(move, game)) {
            fitting.push_back(std::move(game));
        }
    }
    if (fitting.empty()) {
        return false;
    }
    games = std::move(fitting);
    return true;
}

/// Of `games`, the one in which the most moves of the main line are legal and land where they say. Bestemshe
/// can go on as Toguz does for dozens of moves, so they are played until only one is left.
std::optional<Game> bestFitting(std::vector<Game> games, Lexer moves)
{
    std::size_t played = 0;
    bool numbersAreBare = false;
    bool numberSeen = false; // the first move of number 12 may be 12
    for (; !games.empty() && (played == 0 || games.size() > 1); moves.advance()) {
        const Token& token = moves.token();
        if (moves.at(Kind::End) || moves.at(Kind::Tag) || moves.at(Kind::Result) ||
            (played > 0 && atFirstNumber(moves))) {
            break;
        }
        numbersAreBare = numbersAreBare || (moves.at(Kind::Digits) && atFirstNumber(moves));
        const bool isNumber = numbersAreBare && played % 2 == 0 &&
                              token.text == std::to_string((played / 2) + 1) &&
                              !std::exchange(numberSeen, true);
        if (moves.at(Kind::Open)) {
            skipToClose(moves);
        } else if (!isNumber && landingMoveOf(token, games.front())) {
            if (!playWhereItFits(token, games)) {
                break;
            }
            numberSeen = false;
            ++played;
        }
    }
    if (played == 0) {
        return std::nullopt;
    }
    const auto over = std::ranges::find_if(games, &Game::isOver);
    const Game& best = over == games.end() ? games.front() : *over;
    return Game(best.rules(), best.start());
}

/// The game in which the moves land as they say.
tl::expected<Game, RecordError> gameOfNotation(const Lexer& moves, const Token* fen, const Rules& assumed)
{
    const Token move = firstMove(moves);
    std::vector<Game> games;
    for (const Rules& rules : {assumed, *findGame("toguz"), *findGame("oware"), *findGame("bestemshe")}) {
        const auto game = startOf(rules, fen);
        if (game && landsInPits(rules) && std::ranges::count(games, rules, &Game::rules) == 0) {
            games.push_back(*game);
        }
    }
    if (auto fitting = bestFitting(games, moves)) {
        return std::move(*fitting);
    }
    if (fen != nullptr) {
        return games.empty() ? startOf(*findGame("toguz"), fen) : games.front();
    }
    return tl::unexpected(RecordError{
        .cause = RecordError::Kind::UnknownNotation, .line = move.line, .text = std::string(move.text)});
}

/// The two tags that say which game it is, if they are there and known, and all the others.
struct SortedTags {
    const Token* variant = nullptr;
    const Token* fen = nullptr;
    Record others;
};

SortedTags sortTags(const std::vector<Token>& tags)
{
    SortedTags sorted;
    const Token* own = nullptr;
    for (const Token& tag : tags) {
        const auto is = [&tag](std::string_view name) { return equalInAnyCase(tag.text, name); };
        const auto known = [&tag] {
            const std::string value = withPlainSpaces(tag.value);
            return value.empty() || value == "?" ? nullptr : &tag;
        };
        if (is("Rules") && spellsOwnRules(tag.value)) {
            own = &tag;
        } else if (is("Variant") || (tag.bare && sorted.variant == nullptr &&
                                     (is("Rules") || (is("Game") && rulesOfVariant(tag.value))))) {
            sorted.variant = known();
        } else if (is("FEN") || (tag.bare && is("Position"))) {
            sorted.fen = known();
        } else {
            sorted.others.tags.push_back({.name = std::string(tag.text),
                                          .value = tag.bare ? std::string(tag.value) : unescaped(tag.value)});
        }
    }
    sorted.variant = own != nullptr ? own : sorted.variant;
    return sorted;
}

tl::expected<Rules, RulesError> rulesOf(const Token& tag)
{
    return rulesOfVariant(tag.bare ? std::string(tag.value) : unescaped(tag.value));
}

} // namespace

Script scriptOf(const Rules& rules)
{
    return {.pits = std::max(rules.board().pits, Script::usualPits),
            .hasSwap = rules.opening().pie,
            .hasDirections = rules.hasDirections(),
            .hasRows = rules.shape().hasFourRows()};
}

Script scriptOf(const std::vector<Token>& tags, const Rules& assumed)
{
    const Token* named = sortTags(tags).variant;
    return scriptOf(named == nullptr ? assumed : rulesOf(*named).value_or(Rules()));
}

Header readHeader(const std::vector<Token>& tags, Lexer moves, const Rules& assumed)
{
    auto [variant, fen, record] = sortTags(tags);
    bool namesColours = renameTag(record, "White", "South");
    namesColours = renameTag(record, "Black", "North") || namesColours;
    renameTag(record, "P1", "South");
    renameTag(record, "P2", "North");
    restoreResult(record);

    const Token move = firstMove(moves);
    Header header{.tags = std::move(record.tags),
                  .inDigits = readDigitMove(move.text, Side::South) && move.kind == Kind::Digits};
    tl::expected<Game, RecordError> game;
    if (variant != nullptr) {
        const auto rules = rulesOf(*variant);
        game = rules ? startOf(*rules, fen)
                     : tl::unexpected(RecordError{.cause = rules.error(), .line = variant->line});
    } else if (move.kind == Kind::Written && scriptOf(assumed) == Script()) {
        game = startOf(*findGame("bao"), fen);
    } else if (header.inDigits || move.kind == Kind::Squares ||
               (fen != nullptr && isPlayStrategyFen(fen->value))) {
        game = gameOfNotation(moves, fen, assumed);
    } else {
        // PlayOK names no variant, and a game that was lost before its first move has only its tags to go by.
        header.rulesAssumed = !namesColours || move.isMove();
        game = startOf(header.rulesAssumed ? assumed : *findGame("toguz"), fen);
    }
    if (game) {
        header.game = std::move(*game);
    } else {
        header.error = game.error();
    }
    return header;
}

std::optional<LandingMove> landingMoveOf(const Token& token, const Game& game)
{
    if ((token.kind != Kind::Digits && token.kind != Kind::Squares) || !landsInPits(game.rules())) {
        return std::nullopt;
    }
    return token.kind == Kind::Squares ? readSquareMove(token.text, game.rules().board().pits)
                                       : readDigitMove(token.text, game.unended().toMove());
}

} // namespace sowstone::ogn
