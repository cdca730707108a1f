#include "engine/game/record_reader.h"
#include "engine/records/comment_text.h"

#include "engine/records/characters.h"
#include "engine/records/result_text.h"

#include <algorithm>

namespace sowstone {
namespace {

using ogn::equalInAnyCase;

/// Why a game stopped early, as far as the record's words fit its result.
Outcome::Reason statedReason(const Record& record, std::string_view afterResult, bool drawn)
{
    const auto found = record.notes.find(record.game.ply());
    const std::string_view note = found == record.notes.end() ? std::string_view() : found->second;
    for (const std::string_view words : {record.tag("Termination"), afterResult, ogn::fromLastComment(note)}) {
        const auto said = ogn::readClosingWords(words, record);
        if (said && said->reason != Outcome::Reason::Recorded &&
            (said->reason == Outcome::Reason::Abandoned ||
             drawn == (said->reason == Outcome::Reason::Agreement))) {
            return said->reason;
        }
    }
    return Outcome::Reason::Recorded;
}

} // namespace

std::string_view Record::valueOf(const std::vector<Tag>& all, std::string_view name)
{
    const auto found =
        std::ranges::find_if(all, [&](const Tag& tag) { return equalInAnyCase(tag.name, name); });
    return found == all.end() || found->value == "?" ? std::string_view() : found->value;
}

void Record::setValue(std::vector<Tag>& all, std::string_view name, std::string_view value)
{
    Tag next{.name = std::string(name), .value = std::string(value)};
    std::erase_if(all, [&](const Tag& tag) { return equalInAnyCase(tag.name, next.name); });
    if (!next.value.empty()) {
        all.push_back(std::move(next));
    }
}

bool Record::statesResult() const
{
    const auto stated = ogn::readResult(ogn::withPlainSpaces(tag("Result")));
    // 0-0 is what a form holds until it is filled in.
    return stated && (!game.isOver() || (recordedEnd == game.position() && stated->plain != "0-0"));
}

std::optional<Outcome> Record::outcome() const
{
    const auto counted = game.outcome();
    if (!statesResult()) {
        return counted;
    }
    const std::string text = ogn::withPlainSpaces(tag("Result"));
    const ogn::StatedResult stated = *ogn::readResult(text);
    Outcome ended = stated.outcome;
    if (counted && counted->score && counted->score == ended.score) {
        return counted; // in Songo a small lead is a draw
    }
    if (counted && counted->winner == ended.winner) {
        ended.reason = counted->reason;
        ended.score = ended.score ? ended.score : counted->score;
    } else {
        ended.reason = statedReason(*this, std::string_view(text).substr(stated.length), !ended.winner);
    }
    return ended;
}

GameResult Record::result() const
{
    const auto ended = outcome();
    return ended ? ended->result() : GameResult::Unfinished;
}

void Record::setOutcome(const std::optional<Outcome>& ended)
{
    setTag("Result", ended ? ogn::resultText(*ended) : "");
    setTag("Termination", ended ? ogn::terminationOf(ended->reason) : "");
    recordedEnd = game.position();
}

} // namespace sowstone
