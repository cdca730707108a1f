#include "app/ui/coach/review_line.h"

namespace sowstone {
namespace {

/// The eye rests on each position this long.
constexpr int linePauseMs = 1000;

} // namespace

ReviewLine::ReviewLine(QObject* parent) : QObject(parent)
{
    m_pause.setInterval(linePauseMs);
    connect(&m_pause, &QTimer::timeout, this, [this] {
        if (!m_board.board()->isAnimating()) {
            advance();
        }
    });
    connect(m_board.board(), &BoardModel::animationFinished, this, [this] {
        if (m_pause.isActive()) {
            m_pause.start();
        }
    });
}

void ReviewLine::begin(GameReview* review)
{
    if (review->hasLines()) {
        m_why = review->selectedJudgement()->why;
        m_players = review->players();
        m_before = review->game()->game().upTo(static_cast<std::size_t>(review->selected()));
        m_shown = true;
        play(!m_why.isAllowed);
    }
}

void ReviewLine::play(bool better)
{
    m_showsBetter = better;
    Game game = m_before;
    for (const Move& move : moves()) {
        std::ignore = game.play(move);
    }
    m_board.show(game, m_players);
    m_board.showMove(static_cast<int>(m_before.ply()));
    m_pause.start();
    emit changed();
}

void ReviewLine::step(int by)
{
    m_pause.stop();
    if (by > 0) {
        advance();
    } else if (made() > 0) {
        m_board.showMove(m_board.ply() - 1);
        emit changed();
    }
}

void ReviewLine::close()
{
    m_pause.stop();
    m_board.board()->finishAnimation();
    m_shown = false;
    emit changed();
}

void ReviewLine::advance()
{
    if (made() == length()) {
        m_pause.stop();
        return;
    }
    m_board.showMove(m_board.ply() + 1);
    m_board.replayMove();
    emit changed();
}

} // namespace sowstone
