#include "app/ui/learn/exercise.h"

#include "app/support/language.h"
#include "app/ui/board/cell_id.h"
#include "app/words/error_words.h"
#include "app/words/strings.h"

namespace sowstone {

Exercise::Exercise(QObject* parent) : QObject(parent)
{
    connect(&m_board, &BoardModel::animationFinished, this, &Exercise::moveShown);
    connect(LanguageWatcher::instance(), &LanguageWatcher::changed, this, &Exercise::changed);
}

void Exercise::pointAt(int cell)
{
    if (std::exchange(m_pointedCell, cell) != cell) {
        m_refused.reset();
        publish();
    }
}

QString Exercise::feedback() const
{
    return m_refused ? ErrorWords::describe(*refusal(m_rules, m_asked, *m_refused), toQString(*m_refused))
                     : remark();
}

void Exercise::play(int cell)
{
    if (m_board.isAnimating()) {
        m_board.finishAnimation();
    } else if (m_phase == Missed) {
        retry();
    } else if (const auto pit = cellWithId(cell); pit && m_phase == Asking) {
        if (refusal(m_rules, m_asked, *pit)) {
            m_refused = pit;
            publish();
        } else {
            answer(*pit);
        }
    }
}

void Exercise::playNumber(int number)
{
    play(idOfNumber(m_asked.toMove(), number));
}

std::optional<MoveSummary> Exercise::preview() const
{
    const auto pit = cellWithId(m_pointedCell);
    if (m_phase != Asking || !allowsPreview() || !pit || refusal(m_rules, m_asked, *pit)) {
        return std::nullopt;
    }
    Events events;
    std::ignore = sowstone::play(m_rules, m_asked, *pit, events);
    return summarize(events);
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

void Exercise::showMove(const Events& events)
{
    m_lastMoves = CellSet().with(summarize(events).pit);
    enter(Watching);
    m_board.animate(events);
}

void Exercise::enter(Phase phase)
{
    m_refused.reset();
    m_phase = phase;
    publish();
}

void Exercise::publish()
{
    m_board.point({.playable = m_phase == Asking ? legalMoves(m_rules, m_asked) : CellSet(),
                   .lastMoves = m_lastMoves,
                   .preview = preview()});
    emit changed();
}

} // namespace sowstone
