#include "app/ui/coach/review_notes.h"

#include "app/text/coach_words.h"
#include "engine/records/move_text.h"

namespace sowstone {
namespace {

/// By the share of the game's stones that a move has lost; empty for less than two stones.
std::string_view markFor(int lost, int stones)
{
    if (lost < 2) {
        return {};
    }
    if (6 * lost >= stones) {
        return "??";
    }
    return 12 * lost >= stones ? "?" : "?!";
}

} // namespace

void addReviewNotes(AnnotatedGame& tree, std::span<const Judgement> judgements, const Players& players)
{
    const Game game = tree.gameAt(tree.end());
    const std::vector<AnnotatedGame::Id> line = tree.lineTo(tree.end());
    for (std::size_t index = 0; index < std::min(line.size(), judgements.size()); ++index) {
        const Judgement& judged = judgements[index];
        const std::string_view mark = markFor(judged.stonesLost(), game.start().totalStones());
        if (mark.empty()) {
            continue;
        }
        AnnotatedGame::Notes& notes = tree.notesOf(line[index]);
        notes.mark = notes.mark.empty() ? mark : notes.mark;
        const std::string sentence = CoachWords::judgement(judged, players, game.rules()).toStdString();
        if (notes.comment.find(sentence) == std::string::npos) {
            ogn::addWords(notes.comment, sentence);
        }
        if (Game better = game.upTo(index); better.play(judged.best)) {
            tree.add(tree[line[index]].parent, better);
        }
    }
}

} // namespace sowstone
