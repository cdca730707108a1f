#include "engine/game/record_reader.h"

#include "engine/records/layout.h"
#include "engine/rules/text.h"

#include <algorithm>

namespace sowstone {
namespace {

using ogn::equalInAnyCase;
using ogn::Lexer;
using ogn::Token;
using enum Token::Kind;
using Fault = RecordError::Kind;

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

std::string braced(std::string_view text)
{
    std::string inside(trimmed(text));
    std::ranges::replace(inside, '}', ')');
    std::ranges::replace(inside, '{', '(');
    return "{ " + inside + " }";
}

tl::expected<Rules, RulesError> rulesOfVariant(std::string_view variant)
{
    const std::string name = ogn::lowered(trimmed(variant));
    if (name == "oware abapa" || name == "abapa") {
        return parseRules("oware");
    }
    return parseRules(name == "toguz kumalak" || name == "togyzkumalak" ? "toguz" : name);
}

bool looksLikePlayOkMove(std::string_view text)
{
    const auto isPit = [](char c) { return c >= '1' && c <= '9'; };
    return text.substr(0, text.find_first_of("Xx(")).size() == 2 && isPit(text[0]) && isPit(text[1]);
}

/// Reads one game, from the lexer's token on.
class GameReader {
public:
    GameReader(std::string_view text, Lexer& lexer) : m_text(text), m_lexer(lexer) {}

    /// Nothing if what was there turns out to be no game.
    std::optional<RecordReading> read(const Rules& assumed)
    {
        for (ogn::skipProse(m_lexer); m_lexer.at(Comment); ogn::skipProse(m_lexer)) {
            keepAsNote();
        }
        const std::vector<Token> tags = ogn::takeTags(m_lexer);
        applyTags(tags, assumed);
        while (!atEndOfGame()) {
            readToken();
        }
        // Some titles spell moves, as "A bad idea" does, but hardly legal ones.
        const bool doubtful =
            m_error ? !m_numbered || m_record.game.ply() < 2 : m_moves < 2 && !m_lexer.at(Result);
        finish();

        const bool wasTitle = doubtful && m_lexer.at(Tag);
        if (tags.empty() && !m_refused && (m_moves == 0 || wasTitle)) {
            return std::nullopt;
        }
        return RecordReading{.record = m_refused ? std::nullopt : std::optional(std::move(m_record)),
                             .error = std::move(m_error),
                             .rulesAssumed = m_rulesAssumed,
                             .next = {.offset = token().offset, .line = token().line}};
    }

private:
    [[nodiscard]] const Token& token() const { return m_lexer.token(); }

    void applyTags(const std::vector<Token>& tags, const Rules& assumed)
    {
        const Token* variant = nullptr;
        const Token* start = nullptr;
        for (const Token& tag : tags) {
            const bool known = !trimmed(tag.value).empty() && tag.value != "?";
            if (equalInAnyCase(tag.text, "Variant")) {
                variant = known ? &tag : nullptr;
            } else if (equalInAnyCase(tag.text, "FEN")) {
                start = known ? &tag : nullptr;
            } else {
                m_record.tags.push_back({.name = std::string(tag.text), .value = unescaped(tag.value)});
            }
        }
        const bool namesColours = renameTag("White", "South") + renameTag("Black", "North") > 0;
        const bool playOk = variant == nullptr && isPlayOk(namesColours);
        m_rulesAssumed = variant == nullptr && !playOk;
        const auto rules = variant != nullptr ? rulesOfVariant(variant->value)
                           : playOk           ? *findGame("toguz")
                                              : assumed;
        if (!rules) {
            refuse({.cause = rules.error(), .line = variant->line});
            return;
        }
        const auto position = start == nullptr ? rules->start() : parsePosition(start->value, *rules);
        if (!position) {
            refuse({.cause = position.error(), .line = start->line});
            return;
        }
        m_record.game = Game(*rules, *position);
    }

    /// No tag called `from` is left, since the next reading would rename that one.
    int renameTag(std::string_view from, std::string_view to)
    {
        if (!m_record.tag(to).empty()) {
            return 0;
        }
        const std::string value(m_record.tag(from));
        if (std::erase_if(m_record.tags, [&](const auto& tag) { return equalInAnyCase(tag.name, from); }) ==
            0) {
            return 0;
        }
        m_record.setTag(to, value);
        return 1;
    }

    /// PlayOK names no variant. Its moves give it away, or without any, its tags.
    [[nodiscard]] bool isPlayOk(bool namesColours) const
    {
        Lexer ahead = m_lexer;
        while (ahead.at(MoveNumber) || ahead.at(Comment)) {
            ahead.advance();
        }
        return ahead.at(Digits) ? looksLikePlayOkMove(ahead.token().text) : namesColours && !ahead.at(Letter);
    }

    [[nodiscard]] bool atEndOfGame() const
    {
        return m_lexer.at(End) || m_lexer.at(Tag) || (m_lexer.at(Result) && (m_depth == 0 || m_error)) ||
               (m_moves > 0 && !m_error && ogn::atTitle(m_lexer));
    }

    void readToken()
    {
        const Token current = token();
        const bool isMove = current.kind == Letter || (current.kind == Digits && !isBareMoveNumber());
        m_moves += isMove ? 1 : 0;
        m_numbered = m_numbered || current.kind == MoveNumber;
        if (m_moves > maxRecordMoves) {
            refuse({.cause = Fault::TooManyMoves, .line = current.line});
        }
        if (current.kind == Open && ++m_depth > maxVariationDepth) {
            refuse({.cause = Fault::VariationsTooDeep, .line = current.line});
        }

        if (current.kind == UnclosedComment) {
            stop(Fault::UnclosedComment);
        } else if (m_depth == 0 && (current.kind == Other || current.kind == Close)) {
            stop(Fault::NotAMove);
        } else if (m_depth == 0 && isMove) {
            playMove();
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

    /// The 2 of `1 F f 2 B e`.
    [[nodiscard]] bool isBareMoveNumber() const
    {
        Lexer ahead = m_lexer;
        ahead.advance();
        return ahead.at(Letter);
    }

    void playMove()
    {
        if (m_error) {
            return;
        }
        Game& game = m_record.game;
        const std::string_view text = token().text;
        std::optional<Cell> pit = pitFromLetter(text.front());
        if (!pit && game.rules().game == "toguz" && looksLikePlayOkMove(text)) {
            pit = Cell::pit(game.position().toMove(), text.front() - '1');
        }
        if (!pit) {
            stop(Fault::NotAMove);
        } else if (const auto played = game.play(*pit); !played) {
            stop(played.error());
        }
    }

    void addNote(std::string_view text, bool spaced = true)
    {
        std::string& note = m_record.notes[m_record.game.ply()];
        note += spaced && !note.empty() ? " " : "";
        note += text;
    }

    void keepAsNote()
    {
        const bool isWords = m_lexer.at(Comment) || m_lexer.at(Other); // as in "(a blunder)"
        addNote(isWords ? braced(token().text) : token().text, !m_lexer.at(Gain));
        m_lexer.advance();
    }

    /// Ends the game's moves at the present token.
    void stop(const decltype(RecordError::cause)& cause)
    {
        if (!m_error) {
            m_error = {.cause = cause, .line = token().line, .text = std::string(token().text)};
            m_unread = token().offset;
            m_openNotes = m_depth;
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
        const bool hasResult = m_lexer.at(Result);
        if (hasResult && m_record.result() == GameResult::Unfinished) {
            m_record.setTag("Result", token().text);
        }
        if (m_depth > 0 && !m_error) {
            stop(Fault::UnclosedVariation);
            m_error->line = m_variationLine;
        }
        for (; m_openNotes > 0; --m_openNotes) {
            addNote(")");
        }
        if (hasResult) {
            m_lexer.advance();
        }
        if (m_error && !m_refused) {
            if (m_unread < token().offset) {
                addNote(braced(m_text.substr(m_unread, token().offset - m_unread)));
            }
            m_record.setTag("Result", {}); // it is the result of moves that were not read
        }
        while (m_lexer.at(Comment)) {
            keepAsNote();
        }
    }

    std::string_view m_text;
    Lexer& m_lexer;
    Record m_record;
    std::optional<RecordError> m_error;
    std::size_t m_unread = 0; ///< the offset of the first token after an error
    std::size_t m_moves = 0;  ///< all that were seen, played or not
    int m_depth = 0;          ///< of variations
    int m_openNotes = 0;      ///< variations that an error has cut short
    int m_variationLine = 0;
    bool m_numbered = false;
    bool m_refused = false;
    bool m_rulesAssumed = false;
};

} // namespace

std::optional<RecordReading> readRecord(std::string_view text, RecordPlace from, const Rules& assumed)
{
    for (Lexer lexer(text, std::min(from.offset, text.size()), from.line); !lexer.at(End);) {
        if (auto reading = GameReader(text, lexer).read(assumed)) {
            return reading;
        }
    }
    return std::nullopt;
}

} // namespace sowstone
