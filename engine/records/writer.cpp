#include "engine/game/record_reader.h"
#include "engine/records/characters.h"
#include "engine/records/comment_text.h"
#include "engine/records/game_names.h"
#include "engine/records/lexer.h"
#include "engine/records/move_text.h"
#include "engine/records/move_writer.h"
#include "engine/records/result_text.h"
#include "engine/rules/house_rules.h"

#include <fmt/format.h>

#include <algorithm>

namespace sowstone {
namespace {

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

std::string tagLines(std::vector<Tag> tags)
{
    for (Tag& tag : tags) {
        std::ranges::replace(tag.name, '-', '_'); // neither PGN nor Aualé has a hyphen in a name
    }
    std::ranges::stable_sort(tags, {}, &Tag::name);
    std::string text;
    for (const Tag& tag : tags) {
        text += tagLine(tag.name, tag.value);
    }
    return text;
}

/// The tags that are not of the roster.
std::vector<Tag> otherTags(const Record& record)
{
    const Game& game = record.game;
    std::vector<Tag> others = record.tags;
    std::erase_if(others, [](const Tag& tag) {
        return std::ranges::any_of(ogn::rosterTags,
                                   [&](auto name) { return ogn::equalInAnyCase(name, tag.name); }) ||
               (ogn::equalInAnyCase(tag.name, "Rules") && spellsOwnRules(tag.value));
    });
    if (!game.rules().isBuiltIn()) {
        others.push_back({"Rules", toString(game.rules())});
    }
    if (game.start() != game.rules().start()) {
        others.push_back({"FEN", toString(game.start())});
    }
    if (!ogn::noteAfter(record, 0).empty() || record.tag(ogn::introductionTag).find_first_of("{(") == 0) {
        Record::setValue(others, ogn::introductionTag, ogn::introductionValue(ogn::introductionOf(record)));
    }
    return others;
}

bool hasOnlyComments(std::string_view note)
{
    ogn::Lexer lexer(note, 0, 1);
    while (lexer.at(ogn::Token::Kind::Comment)) {
        lexer.advance();
    }
    return lexer.at(ogn::Token::Kind::End);
}

} // namespace

std::string toOgn(const Record& record)
{
    std::string result = "*";
    std::string lastWord;
    if (record.statesResult()) {
        result = record.tag("Result");
        lastWord = ogn::readResult(ogn::withPlainSpaces(result))->plain;
    } else if (const auto ended = record.outcome()) {
        result = lastWord = ogn::resultText(*ended);
    }

    std::string text = tagLine("Variant", ogn::variantOf(record.game.rules()));
    for (const std::string_view name : {"Event", "Site", "Date", "Round", "South", "North"}) {
        text += tagLine(name, record.tag(name));
    }
    text += tagLine("Result", result) + tagLines(otherTags(record));
    const std::string moves = ogn::ognMoves(record, lastWord);
    return moves.empty() ? text : text + '\n' + moves + '\n';
}

std::string toPgn(const Record& record)
{
    std::string result = "*";
    if (auto ended = record.outcome()) {
        ended->score = std::nullopt;
        result = ogn::resultText(*ended);
    }

    std::vector<Tag> others = otherTags(record);
    others.push_back({"Variant", ogn::variantOf(record.game.rules())});
    Record::setValue(others, "SetUp", Record::valueOf(others, "FEN").empty() ? "" : "1");
    if (record.statesResult() && record.tag("Result") != result) {
        Record::setValue(others, ogn::recordedResultTag, record.tag("Result"));
    }
    std::string introduction = ogn::introductionOf(record);
    if (hasOnlyComments(introduction)) {
        Record::setValue(others, ogn::introductionTag, {});
    } else {
        introduction.clear(); // a variation must follow a move, so the tag keeps it
    }

    const std::string_view date = record.tag("Date");
    return tagLine("Event", record.tag("Event")) + tagLine("Site", record.tag("Site")) +
           tagLine("Date", date.empty() ? "????.??.??" : date) + tagLine("Round", record.tag("Round")) +
           tagLine("White", record.tag("South")) + tagLine("Black", record.tag("North")) +
           tagLine("Result", result) + tagLines(std::move(others)) + '\n' +
           ogn::pgnMoves(record, introduction, result) + '\n';
}

} // namespace sowstone
