#include "app/ui/coach/review_notes.h"

#include "app/text/coach_words.h"
#include "engine/records/move_text.h"

namespace sowstone {
namespace {

/// By the winning chances that a move has lost; empty for one that is no mistake.
std::string_view markFor(const Judgement& judged)
{
    if (!judged.isMistake()) {
        return {};
    }
    if (judged.chancesLost >= 3 * Judgement::leastMistake) {
        return "??";
    }
    return judged.chancesLost >= 2 * Judgement::leastMistake ? "?" : "?!";
}

} // namespace

void addReviewNotes(AnnotatedGame& tree, std::span<const Judgement> judgements, const Players& players)
{
    const Game game = tree.gameAt(tree.end());
    const std::vector<AnnotatedGame::Id> line = tree.lineTo(tree.end());
    for (std::size_t index = 0; index < std::min(line.size(), judgements.size()); ++index) {
        const Judgement& judged = judgements[index];
        const std::string_view mark = markFor(judged);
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
