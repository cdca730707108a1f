#include "engine/records/continuation.h"

#include "engine/records/comment_text.h"
#include "engine/records/move_text.h"
#include "engine/records/result_text.h"

#include <algorithm>

namespace sowstone::ogn {

std::string recordedResult(const Record& record)
{
    std::string words;
    if (record.statesResult()) {
        words = "Recorded result: " + std::string(record.tag("Result"));
        addWords(words, record.tag("Termination"));
    }
    return words;
}

Record continued(Record source, const Game& game)
{
    const std::span<const Move> former = source.game.moves();
    const auto shared =
        static_cast<std::size_t>(std::ranges::mismatch(former, game.moves()).in1 - former.begin());
    const std::string result = recordedResult(source);
    const std::string ending = result.empty() ? result : braced(result);

    Record record{.game = game, .tags = source.tags, .notes = source.notes};
    record.setOutcome(std::nullopt);
    if (shared == former.size()) {
        if (!ending.empty()) {
            addNote(record, shared, ending);
        }
        return record;
    }

    // A variation stands in place of the move before it. Where the game has no other move yet, that is its
    // last.
    const std::size_t first = shared < game.ply() || shared == 0 ? shared : shared - 1;
    record.notes.erase(record.notes.upper_bound(shared), record.notes.end());
    source.notes.erase(source.notes.begin(), source.notes.upper_bound(shared));
    addNote(record, std::min(first + 1, game.ply()), "( " + moveText(source, first) + ' ' + ending + " )");
    return record;
}

} // namespace sowstone::ogn
