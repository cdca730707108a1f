#include "app/ui/learn/puzzle_words.h"

#include "app/support/language.h"
#include "app/text/notation_words.h"

namespace sowstone {

QString PuzzleWords::task(const Puzzle& puzzle)
{
    const int target = puzzle.target;
    switch (puzzle.goal) {
    case Goal::Capture:
        return puzzle.turns == 1 ? tr("Capture %n stone(s) this turn.", nullptr, target)
                                 : tr("Set a trap and capture %n stone(s).", nullptr, target);
    case Goal::Gather:
        return tr("Add %n stone(s) to your store this turn.", nullptr, target);
    case Goal::ExtraTurns:
        return tr("Earn %n extra turn(s) in a row.", nullptr, target);
    case Goal::Tuzdyk:
        return tr("Set a trap and claim a tuzdyk.");
    case Goal::Claim:
        return puzzle.turns == 1 ? tr("Claim %n pit(s) this turn.", nullptr, target)
                                 : tr("Set a trap and claim %n pit(s).", nullptr, target);
    case Goal::Win:
        return tr("Find the only winning move.");
    case Goal::Improve:
        break;
    }
    return tr("Find the best move.");
}

QString PuzzleWords::explanation(const Puzzle& puzzle, const CostlyMove* source)
{
    QStringList sentences{tr("You play the pits that glow.")};
    if (source != nullptr && !source->own) {
        //: %1 is a move
        sentences << tr("The game went on with %1, but there is a better move.")
                         .arg(NotationWords::move(Game(source->rules, source->position), source->played))
                  << (source->proven ? QString() : tr("That is an estimate."));
    } else if (source != nullptr) {
        sentences << (source->proven
                          ? tr("In your game you played %1, which cost %n stone(s).", nullptr,
                               source->stonesLost)
                          : tr("In your game you played %1, which cost about %n stone(s). That is an "
                               "estimate, and so is the solution.",
                               nullptr, source->stonesLost))
                         .arg(NotationWords::move(Game(source->rules, source->position), source->played));
    } else if (puzzle.turns > 1) {
        sentences << tr("You have %n turn(s), and your opponent will try to stop you.", nullptr, puzzle.turns);
    } else if (puzzle.rules.sow().store == OwnStore::Again &&
               (puzzle.goal == Goal::Capture || puzzle.goal == Goal::Gather)) {
        sentences << tr("Extra turns count as part of your turn.");
    }
    return joinSentences(sentences);
}

QString PuzzleWords::grade(const Puzzle& puzzle, const CostlyMove* source)
{
    if (source != nullptr) {
        return source->proven ? tr("Proven") : tr("Estimated");
    }
    return puzzle.grade() == Grade::Easy     ? tr("Easy")
           : puzzle.grade() == Grade::Medium ? tr("Medium")
                                             : tr("Hard");
}

QString PuzzleWords::miss(const Attempt& failed, const Move& first, const CostlyMove* source)
{
    const Puzzle& puzzle = failed.puzzle();
    if (source != nullptr) {
        if (first == source->played) {
            return source->own ? tr("That is the move from your game. Look for another.")
                               : tr("That is the move from the game. Look for another.");
        }
        return source->proven ? tr("There is a better move.") : tr("There seems to be a better move.");
    }
    if (puzzle.goal == Goal::Win) {
        return tr("After that move your opponent can stop you from winning.");
    }
    if (failed.reach() == 0) {
        return tr("Not that way. Try another pit.");
    }
    // A move on the way may capture, so a bare number would be taken for stones.
    return (puzzle.goal == Goal::ExtraTurns ? tr("That way you earn only %1 of the %2 extra turns.")
                                            : tr("That way gets you %1, but you need %2."))
        .arg(QString::number(failed.reach()), QString::number(puzzle.target));
}

} // namespace sowstone
