#include "engine/records/any_record.h"
#include "engine/records/characters.h"
#include "engine/records/digit_moves.h"
#include "engine/records/move_text.h"
#include "engine/records/result_text.h"
#include "engine/records/tag_syntax.h"
#include "engine/rules/text.h"
#include "engine/variants/options.h"

#include <fmt/format.h>

#include <algorithm>

namespace sowstone::any {
namespace {

std::string wrapped(std::string_view words)
{
    constexpr std::size_t widest = 79;
    std::string text;
    std::size_t lineStart = 0;
    for (const std::string_view word : splitWords(words)) {
        // At the start of a line, these would begin a tag, a comment or a quotation.
        const bool mayStartLine = word.find_first_of("[%#>") != 0;
        if (mayStartLine && !text.empty() && text.size() - lineStart + 1 + word.size() > widest) {
            text += '\n';
            lineStart = text.size();
        } else if (!text.empty()) {
            text += ' ';
        }
        text += word;
    }
    return text;
}

std::string tagLine(std::string_view name, std::string_view value)
{
    std::string escaped;
    for (const char c : value.empty() ? "?" : value) {
        if (c == '\\' || c == '"') {
            escaped += '\\';
        }
        escaped += static_cast<unsigned char>(c) < ' ' ? ' ' : c;
    }
    return fmt::format("[{} \"{}\"]\n", name, escaped);
}

/// The tags that are not of the roster, by name.
std::vector<Tag> otherTags(const Record& record)
{
    const Contest& game = record.game;
    std::vector<Tag> others = record.tags;
    std::erase_if(others, [](const Tag& tag) {
        return std::ranges::any_of(ogn::rosterTags,
                                   [&](auto name) { return ogn::equalInAnyCase(name, tag.name); });
    });
    if (game.start() != game.rules().start()) {
        others.push_back({"FEN", toString(game.start())});
    }
    if (game.moves().empty() && !ogn::noteAfter(record, 0).empty()) {
        others.push_back({"Comment", std::string(ogn::noteAfter(record, 0))});
    }
    std::ranges::stable_sort(others, {}, &Tag::name);
    return others;
}

struct Dialect {
    std::string_view south;
    std::string_view north;
    ogn::Notation notation;
    bool countsStones; ///< in the result of a game that was played here
};

std::string written(const Record& record, const Dialect& dialect)
{
    std::string result = "*";
    std::string lastWord;
    if (record.statesResult()) {
        result = record.tag("Result");
        lastWord = ogn::readResult(ogn::withPlainSpaces(result))->plain;
    } else if (auto ended = record.outcome()) {
        ended->score = dialect.countsStones ? ended->score : std::nullopt;
        result = lastWord = ogn::resultText(*ended);
    }

    const std::string rules = toString(record.game.rules());
    std::string text = tagLine("Variant", rules == "oware" ? "Oware Abapa" : rules);
    for (const std::string_view name : {"Event", "Site", "Date", "Round"}) {
        text += tagLine(name, record.tag(name));
    }
    text += tagLine(dialect.south, record.tag("South")) + tagLine(dialect.north, record.tag("North"));
    text += tagLine("Result", result);
    for (const Tag& tag : otherTags(record)) {
        text += tagLine(tag.name, tag.value);
    }
    const std::string moves = wrapped(ogn::moveText(record, dialect.notation) + ' ' + lastWord);
    return moves.empty() ? text : text + '\n' + moves + '\n';
}

} // namespace

std::string toOgn(const Record& record)
{
    return written(record, {"South", "North", ogn::Notation::Letters, true});
}

std::string toPgn(const Record& record)
{
    const bool digits = ogn::isWrittenInDigits(record.game.rules());
    return written(record, {"White", "Black", digits ? ogn::Notation::Digits : ogn::Notation::Letters, false});
}

} // namespace sowstone::any
