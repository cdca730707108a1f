#include "app/ui/coach/review_notes.h"

#include "app/text/piece_words.h"
#include "app/text/reason_words.h"
#include "app/text/strings.h"

#include <QTextBoundaryFinder>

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

/// A verdict that was written before may have been edited since.
bool sharesASentence(const QString& comment, const QString& verdict)
{
    QTextBoundaryFinder sentences(QTextBoundaryFinder::Sentence, verdict);
    for (qsizetype from = 0; sentences.toNextBoundary() > 0; from = sentences.position()) {
        if (comment.contains(verdict.sliced(from, sentences.position() - from).trimmed())) {
            return true;
        }
    }
    return false;
}

/// As far as the tree has these moves already, it gains nothing.
void addLine(AnnotatedGame& tree, AnnotatedGame::Id from, Game game, const std::vector<Move>& moves)
{
    for (std::size_t index = 0; index < moves.size() && game.play(moves[index]); ++index) {
        from = tree.add(from, game);
    }
}

} // namespace

void addReviewNotes(AnnotatedGame& tree, std::span<const Judgement> judgements, const Players& players)
{
    const Game game = tree.gameAt(tree.end());
    const Rewording pieces = PieceWords::of(game.rules());
    const std::vector<AnnotatedGame::Id> line = tree.lineTo(tree.end());
    for (std::size_t index = 0; index < std::min(line.size(), judgements.size()); ++index) {
        const Judgement& judged = judgements[index];
        const std::string_view mark = markFor(judged);
        if (mark.empty()) {
            continue;
        }
        AnnotatedGame::Notes& notes = tree.notesOf(line[index]);
        notes.mark = notes.mark.empty() ? mark : notes.mark;
        const QString comment = toQString(notes.comment);
        const QString verdict = ReasonWords::withJudgement(game.upTo(index), judged, players);
        if (!sharesASentence(comment, verdict)) {
            notes.comment = (comment.isEmpty() ? verdict : comment + '\n' + verdict).toStdString();
        }
        const AnnotatedGame::Id before = tree[line[index]].parent;
        addLine(tree, before, game.upTo(index),
                judged.why.betterLine.empty() ? std::vector{judged.best} : judged.why.betterLine);
        if (judged.why.isAllowed) {
            addLine(tree, before, game.upTo(index), judged.why.worseLine);
        }
    }
}

} // namespace sowstone
