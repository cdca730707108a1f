#include "engine/game/record_reader.h"
#include "engine/records/characters.h"
#include "engine/records/comment_text.h"
#include "engine/records/game_end.h"
#include "engine/records/header.h"
#include "engine/records/layout.h"
#include "engine/records/move_text.h"
#include "engine/rules/notation.h"
#include "engine/rules/text.h"

#include <algorithm>

namespace sowstone {
namespace ogn {
namespace {

using enum Token::Kind;
using Fault = RecordError::Kind;

/// Reads one game, from the lexer's token on.
class GameReader {
public:
    explicit GameReader(Lexer& lexer) : m_lexer(lexer) {}

    /// Nothing if what was there turns out to be no game.
    std::optional<RecordReading> read(const Rules& assumed, const std::optional<Rules>& inherited)
    {
        m_lexer.respell(scriptOf(inherited.value_or(assumed)));
        for (skipProse(m_lexer); m_lexer.at(Comment); skipProse(m_lexer)) {
            keepAsNote();
        }
        const std::vector<Token> tags = takeTags(m_lexer);
        const bool headed = !std::ranges::all_of(tags, &Token::bare);
        const bool inherits = inherited && tags.empty();
        m_lexer.respell(scriptOf(tags, inherits ? *inherited : assumed));
        keepIntroduction(headed);
        applyHeader(readHeader(tags, m_lexer, inherits ? *inherited : assumed));
        m_rulesAssumed = m_rulesAssumed && !inherits;
        m_mustStartAtOne = tags.empty();
        while (!atEndOfGame()) {
            readToken();
        }
        const bool renumbered = atFirstNumber(m_lexer);
        // Some titles spell moves, as "A bad idea" does, but hardly legal ones.
        const bool doubtful =
            m_error ? m_number == 0 || m_record.game.ply() < 2 : m_moves < 2 && !m_lexer.at(Result);
        finish();

        const bool wasTitle = tags.empty() && doubtful && (m_lexer.at(Tag) || (renumbered && m_number == 0));
        // The head of an e-mail has such lines too.
        const bool setsUpGame = !tags.empty() && !m_rulesAssumed;
        if (!headed && !m_refused && ((m_moves == 0 && !setsUpGame) || wasTitle)) {
            return std::nullopt;
        }
        const auto rules = renumbered && !m_rulesAssumed ? std::optional(m_record.game.rules()) : std::nullopt;
        return RecordReading{.record = m_refused ? std::nullopt : std::optional(std::move(m_record)),
                             .error = std::move(m_error),
                             .rulesAssumed = m_rulesAssumed,
                             .hasTags = !std::ranges::all_of(
                                 tags, [](const Token& tag) { return equalInAnyCase(tag.text, "Result"); }),
                             .hiddenMovesLine = m_hiddenMovesLine,
                             .next = {.offset = token().offset, .line = token().line, .rules = rules}};
    }

private:
    [[nodiscard]] const Token& token() const { return m_lexer.token(); }

    /// Lines of words between the tags and the first move.
    void keepIntroduction(bool headed)
    {
        Lexer after = m_lexer;
        skipProse(after);
        if (atFirstNumber(after) && after.token().offset != token().offset) {
            addNote(m_record, 0, braced(commentText(m_lexer.textBefore(after.token()), token().quoted)));
            m_lexer = after;
        } else if (!headed) {
            m_lexer = after;
        }
    }

    void applyHeader(Header header)
    {
        m_record.game = std::move(header.game);
        m_record.tags = std::move(header.tags);
        m_rulesAssumed = header.rulesAssumed;
        m_inDigits = header.inDigits;
        m_lexer.respell(scriptOf(m_record.game.rules()));
        if (header.error) {
            refuse(std::move(*header.error));
        }
    }

    [[nodiscard]] bool atEndOfGame() const
    {
        if (m_lexer.at(End) || m_lexer.at(Tag) || (m_lexer.at(Result) && (m_depth == 0 || m_error))) {
            return true;
        }
        if (m_moves == 0 || m_depth > 0) {
            return false;
        }
        if (atFirstNumber(m_lexer) &&
            (m_number > 1 || (token().lineBreaksBefore > 0 && (m_number == 0 || m_moves > 1)))) {
            return true;
        }
        return atTitle(m_lexer) || (m_number == 0 && !m_error && atUnnumberedGame(m_lexer, m_record.game));
    }

    void readToken()
    {
        const Token current = token();
        if (m_depth == 0 && !m_error && m_moves > 0 && takeClosingRemark(m_lexer, m_record)) {
            return;
        }
        const bool isNumber = current.kind == MoveNumber || isBareMoveNumber();
        const bool isMove = current.isMove() && !isNumber;
        m_moves += isMove ? 1 : 0;
        if (m_moves > maxRecordMoves) {
            refuse({.cause = Fault::TooManyMoves, .line = current.line});
        }
        if (current.kind == Open && ++m_depth > maxVariationDepth) {
            refuse({.cause = Fault::VariationsTooDeep, .line = current.line});
        }

        if (current.kind == UnclosedComment) {
            stop(Fault::UnclosedComment);
        } else if (m_depth == 0) {
            readMainLine(isNumber, isMove);
        }

        if (!m_error && (m_depth > 0 || current.kind == Comment || current.kind == Mark)) {
            if (m_depth == 1 && current.kind == Open) {
                m_variationLine = current.line;
            }
            keepAsNote();
        } else {
            m_lexer.advance();
        }
        m_depth -= current.kind == Close && m_depth > 0 ? 1 : 0;
    }

    void readMainLine(bool isNumber, bool isMove)
    {
        if (isNumber) {
            const int number = parseCount(token().text.substr(0, endOfRun(token().text, digits))).value_or(0);
            if (m_mustStartAtOne && m_moves == 0 && m_number == 0 && number > 1) {
                stop(Fault::MissingStart);
            }
            m_number = std::max(number, 1);
            m_numbersAreBare = !m_lexer.at(MoveNumber);
        } else if (m_lexer.at(Other) || m_lexer.at(Close)) {
            stop(Fault::NotAMove);
        } else if (isMove) {
            m_resultIsOfMovesRead = !m_error;
            playMove();
        }
    }

    /// The 2 of `1 F f 2 B e`, or of `1 76 98 2 34 12`.
    [[nodiscard]] bool isBareMoveNumber() const
    {
        const Game& game = m_record.game;
        // On four rows a digit alone is also a move, and the first one shows which it is in this game.
        if (m_lexer.at(Written)) {
            const bool numbers = m_moves == 0 && m_number == 0
                                     ? !validateMove(game.rules(), game.position(), moveHere().value_or(Move()))
                                     : m_numbersAreBare;
            return numbers && isNextNumber();
        }
        if (!m_lexer.at(Digits)) {
            return false;
        }
        return m_inDigits ? isNextNumber() : m_lexer.next().token().isMove() && !m_lexer.next().at(Digits);
    }

    [[nodiscard]] bool isNextNumber() const
    {
        return (m_number == 0 || m_numbersAreBare) && m_moves == 2 * static_cast<std::size_t>(m_number) &&
               parseCount(token().text) == m_number + 1;
    }

    [[nodiscard]] std::optional<Move> moveHere() const { return spelledMove(token(), m_record.game); }

    void playMove()
    {
        if (m_error) {
            return;
        }
        Game& game = m_record.game;
        const Position before = game.position();
        const auto said = landingMoveOf(token(), game);
        const auto move = said ? std::optional<Move>(said->pit) : moveHere();
        m_resultIsOfMovesRead = false;
        if (!move) {
            stop(Fault::NotAMove);
        } else if (said && validateMove(game.rules(), before, *move) && !said->landsAsSaid(game)) {
            stop(Fault::WrongLanding);
            m_error->landing = landingOf(game.rules(), before, said->pit);
        } else if (const auto played = game.playRecorded(*move); !played) {
            stop(played.error());
        } else {
            m_resultIsOfMovesRead = true;
            skipStore(before.toMove());
        }
    }

    /// The `(20)` of `53 (20)`. Any other number there is kept, as a variation.
    void skipStore(Side mover)
    {
        if (!m_lexer.at(Digits) || !m_lexer.next().at(Open)) {
            return;
        }
        const Lexer number = m_lexer.next().next();
        const auto store = parseCount(number.token().text);
        if (store && number.next().at(Close) &&
            (m_record.game.isOver() || store == m_record.game.position().store(mover))) {
            m_lexer = number.next();
        }
    }

    void keepAsNote()
    {
        const std::size_t ply = m_record.game.ply();
        if (token().hidesMoves && !m_hiddenMovesLine) {
            m_hiddenMovesLine = token().line;
        }
        if (m_lexer.at(Gain)) {
            m_record.notes[ply] += token().text;
        } else if (m_lexer.at(Comment) || m_lexer.at(Other)) { // as in "(a blunder)"
            addNote(m_record, ply, braced(commentText(token())));
        } else {
            addNote(m_record, ply, token().text);
        }
        m_lexer.advance();
    }

    /// Ends the game's moves at the present token.
    void stop(const decltype(RecordError::cause)& cause)
    {
        if (!m_error) {
            m_error = {.cause = cause, .line = token().line, .text = std::string(token().text)};
            m_unread = m_lexer;
            m_openNotes = m_depth;
            m_resultIsOfMovesRead = m_resultIsOfMovesRead && m_lexer.at(Other) && token().text.size() > 4;
        }
    }

    /// Gives up the whole game.
    void refuse(RecordError error)
    {
        if (!m_refused) {
            m_error = std::move(error);
            m_refused = true;
        }
    }

    void finish()
    {
        if (m_depth > 0 && !m_error) {
            stop(Fault::UnclosedVariation);
            m_error->line = m_variationLine;
        }
        for (; m_openNotes > 0; --m_openNotes) {
            addNote(m_record, m_record.game.ply(), ")");
        }
        const bool hadResult = takeResult(m_lexer, m_record);
        if (m_unread && m_unread->token().offset < token().offset) {
            addNote(m_record, m_record.game.ply(),
                    braced(commentText(m_unread->textBefore(token()), m_unread->token().quoted)));
        }
        takeLastComments(m_lexer, m_record, hadResult);
        if (m_error && !m_resultIsOfMovesRead) {
            // The moves that led to it were not read. Where the comment lacks it, a tag keeps it.
            if (!hadResult && m_record.statesResult()) {
                m_record.setTag("FullGameResult", m_record.tag("Result"));
            }
            m_record.setTag("Result", {});
        }
        m_record.recordedEnd = m_record.game.position();
    }

    Lexer& m_lexer;
    Record m_record;
    std::optional<RecordError> m_error;
    std::optional<Lexer> m_unread; ///< at the first token after an error
    std::optional<int> m_hiddenMovesLine;
    std::size_t m_moves = 0; ///< all that were seen, played or not
    int m_number = 0;        ///< the last move number; 0 before any
    int m_depth = 0;         ///< of variations
    int m_openNotes = 0;     ///< variations that an error has cut short
    int m_variationLine = 0;
    bool m_inDigits = false;
    bool m_numbersAreBare = false;
    bool m_mustStartAtOne = false;
    bool m_resultIsOfMovesRead = false; ///< nothing that may have been a move was left unread
    bool m_refused = false;
    bool m_rulesAssumed = false;
};

} // namespace
} // namespace ogn

std::optional<RecordReading> readRecord(std::string_view text, const RecordPlace& from, const Rules& assumed)
{
    for (ogn::Lexer lexer(text, std::min(from.offset, text.size()), from.line);
         !lexer.at(ogn::Token::Kind::End);) {
        if (auto reading = ogn::GameReader(lexer).read(assumed, from.rules)) {
            return reading;
        }
    }
    return std::nullopt;
}

} // namespace sowstone
