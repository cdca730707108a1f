#include "app/ui/learn/exercise.h"

#include "app/support/language.h"
#include "app/text/error_words.h"
#include "app/text/move_words.h"
#include "app/text/notation_words.h"
#include "app/text/piece_words.h"
#include "app/text/strings.h"
#include "app/ui/board/place_id.h"

namespace sowstone {

Exercise::Exercise(QObject* parent) : QObject(parent)
{
    connect(&m_board, &BoardModel::animationFinished, this, &Exercise::moveShown);
    connect(m_board.picker(), &MovePicker::picked, this, &Exercise::playPicked);
    for (const auto asks : {&MovePicker::changed, &MovePicker::pointedChanged}) {
        connect(m_board.picker(), asks, this, [this] { enter(m_phase); });
    }
    connect(LanguageWatcher::instance(), &LanguageWatcher::changed, this, &Exercise::changed);
}

void Exercise::pointAt(int cell)
{
    if (std::exchange(m_pointedCell, cell) != cell) {
        m_refused.reset();
        publish();
    }
}

QString Exercise::rules() const
{
    return toQString(m_rules);
}

QString Exercise::shownExplanation() const
{
    return PieceWords::of(m_rules).applied(explanation());
}

QString Exercise::shownTask() const
{
    return PieceWords::of(m_rules).applied(task());
}

QString Exercise::feedback() const
{
    const Rewording pieces = PieceWords::of(m_rules);
    const QString first = interruption();
    return first.isEmpty() ? pieces.applied(remark()) : first;
}

QString Exercise::spokenFeedback() const
{
    const Rewording pieces = PieceWords::of(m_rules);
    if (const auto move = preview(); move && !m_refused) {
        return MoveWords::preview(*move, Game(m_rules, m_asked));
    }
    const QString first = interruption();
    return first.isEmpty() ? pieces.applied(spokenRemark()) : first;
}

QString Exercise::interruption() const
{
    if (m_refused) {
        return ErrorWords::describe(validateMove(m_rules, m_asked, *m_refused).error(),
                                    NotationWords::pit(m_refused->pit, m_rules), m_rules);
    }
    const MovePicker& picker = m_board.shownPicker();
    return picker.isAsking() && (picker.pointedAnswer() < 0 || !preview()) ? picker.question() : QString();
}

void Exercise::play(int cell)
{
    if (m_board.isAnimating()) {
        m_board.finishAnimation();
        return;
    }
    const auto pit = cellWithId(cell);
    if (awaitsRetry()) {
        const bool isAnotherTry = m_phase == Missed && pit != m_answered;
        retry();
        if (!isAnotherTry || std::ranges::count(legalMoves(m_rules, m_asked), pit, &Move::pit) == 0) {
            return;
        }
    }
    if (pit && m_phase == Asking) {
        m_board.picker()->choose(*pit);
    }
}

void Exercise::playPicked(const Move& move)
{
    if (const auto legal = validateMove(m_rules, m_asked, move)) {
        m_answered = move.pit;
        answer(*legal);
    } else {
        m_refused = move;
        publish();
    }
}

void Exercise::playNumber(int number, bool back)
{
    play(idOfNumber(m_rules, m_asked, number, back));
}

std::optional<MoveSummary> Exercise::preview() const
{
    const auto move =
        m_phase == Asking && allowsPreview() ? m_board.previewedMove(m_pointedCell) : std::nullopt;
    return move && validateMove(m_rules, m_asked, *move) ? std::optional(summaryOf(m_rules, m_asked, *move))
                                                         : std::nullopt;
}

void Exercise::ask(const Rules& rules, const Position& position, CellSet lastMoves)
{
    m_refused.reset();
    m_rules = rules;
    m_asked = position;
    m_lastMoves = lastMoves;
    m_board.show(rules, position);
    enter(Asking);
    emit asked();
}

void Exercise::showMove(const Move& move, const Events& steps)
{
    m_lastMoves = {move.pit};
    enter(Watching);
    m_board.animate(steps);
}

void Exercise::enter(Phase phase)
{
    m_refused.reset();
    m_pointedOut = std::exchange(m_phase, phase) == phase ? m_pointedOut : CellSet();
    publish();
}

void Exercise::pointOut(CellSet pits, BoardModel::Highlight mark)
{
    m_pointedOut = pits;
    m_pointedOutAs = mark;
    publish();
}

void Exercise::publish()
{
    m_board.picker()->offer(m_phase == Asking ? legalMoves(m_rules, m_asked) : std::vector<Move>());
    m_board.point({.lastMoves = m_lastMoves,
                   .preview = preview(),
                   .noted = m_pointedOut,
                   .notedAs = m_pointedOutAs,
                   .line = numberedLine()});
    emit changed();
}

} // namespace sowstone
