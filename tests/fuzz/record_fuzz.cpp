// The input is a file of games, in any encoding.

#include "app/records/text_decoding.h"
#include "engine/records/annotated_game.h"
#include "engine/records/clock_notes.h"
#include "tests/fuzz/fuzz_target.h"

#include <algorithm>

namespace sowstone::fuzz {
namespace {

/// Writes `record` and reads it again.
Record copyOf(const Record& record)
{
    const std::string text = toOgn(record);
    const auto reading = readRecord(text);
    require(reading && reading->record && !reading->error, "what we write is read without an error");
    require(!readRecord(text, reading->next), "one game is read back as one");
    return *reading->record;
}

void requireKept(const Record& record)
{
    const Game& game = record.game;
    require(keepsItsStones(game), "a game keeps every stone");

    const Record copy = copyOf(record);
    require(copy.game.rules() == game.rules() && copy.game.start() == game.start() &&
                std::ranges::equal(copy.game.moves(), game.moves()),
            "a game is read back as it was written");
    require(copy.result() == record.result(), "a result is read back as it was written");
    const auto clock = ogn::clockOf(record);
    require(!clock || clock->times.size() <= game.ply(), "a clock has no more times than the game has moves");
    // The first writing tidies notes and tags.
    require(toOgn(copyOf(copy)) == toOgn(copy), "reading and writing our own record changes nothing");

    const Record annotated = copyOf(AnnotatedGame(copy).record());
    require(std::ranges::equal(annotated.game.moves(), game.moves()) && annotated.result() == copy.result(),
            "a tree of variations keeps the main line and its result");
}

void tryText(std::string_view text)
{
    RecordPlace place;
    while (const auto reading = readRecord(text, place)) {
        require(reading->next.offset > place.offset && reading->next.offset <= text.size(), "reading moves on");
        require(reading->record || reading->error, "a game that is not read has a reason");
        require(!reading->error ||
                    (reading->error->line >= place.line && reading->error->line <= reading->next.line),
                "an error is on a line of its game");
        if (reading->record) {
            requireKept(*reading->record);
        }
        place = reading->next;
    }
}

} // namespace

void tryInput(std::string_view input)
{
    const QByteArray bytes = QByteArrayView(input).toByteArray();
    const auto unicode = unicodeText(bytes);
    const std::string decoded =
        unicode ? unicode->toStdString() : fromCodePage(bytes, guessEncoding(sampleOf(bytes))).toStdString();
    tryText(decoded);
    if (decoded != input) {
        tryText(input); // other programs may give the engine any bytes
    }
}

} // namespace sowstone::fuzz
