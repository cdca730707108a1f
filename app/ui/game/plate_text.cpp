#include "app/ui/game/plate_text.h"

#include "app/support/follow.h"
#include "app/support/language.h"
#include "app/text/piece_words.h"
#include "app/text/player_words.h"
#include "engine/search/levels.h"

namespace sowstone {

PlateText::PlateText(QObject* parent) : QObject(parent)
{
    connect(LanguageWatcher::instance(), &LanguageWatcher::changed, this, &PlateText::changed);
}

void PlateText::setGame(BoardPresenter* board)
{
    follow(m_board, board, this);
    if (m_board) {
        connect(m_board, &BoardPresenter::shownChanged, this, &PlateText::changed);
    }
    emit changed();
}

QString PlateText::state() const
{
    if (!m_board) {
        return {};
    }
    QStringList parts;
    const Rewording pieces = PieceWords::of(m_board->game().rules());
    if (const int inHand = stonesInHand(); inHand > 0) {
        //: Bao's stones that are still to be brought in
        parts.prepend(tr("%n stone(s) in hand", nullptr, inHand));
    } else if (const auto stones = stonesHeld()) {
        parts.prepend(tr("%n stone(s)", nullptr, *stones));
    }
    if (const int sets = setsWon(); sets > 0) {
        parts.prepend(tr("%n set(s) won", nullptr, sets));
    }
    // Beside a count, the level would make the line too small to read.
    parts << (hasTurn() ? activity() : parts.isEmpty() ? strength() : QString());
    parts.removeAll(QString());
    return parts.join(" · ");
}

QString PlateText::tally() const
{
    if (!m_board) {
        return {};
    }
    const auto stones = stonesInHand() > 0 ? std::nullopt : stonesHeld();
    return stones || setsWon() > 0 ? QString::number(stones.value_or(setsWon())) : QString();
}

std::optional<int> PlateText::stonesHeld() const
{
    return m_board->game().rules().shape().hasStores()
               ? std::nullopt
               : std::optional(m_board->settledPosition().tally(side()));
}

int PlateText::stonesInHand() const
{
    const Cell hand = Cell::store(side());
    return m_board->game().rules().shape().kindOf(hand) == Shape::Kind::Hand ? m_board->settledPosition()[hand]
                                                                             : 0;
}

int PlateText::setsWon() const
{
    // A set counts from the moment that its card shows.
    const BoardModel& board = *m_board->board();
    const bool hasEnded = board.isBetweenRounds() || board.position().round > m_board->settledPosition().round;
    const Position& position = hasEnded ? m_board->game().position() : m_board->settledPosition();
    return position.carry == Carry::Sets ? position.sets.at(static_cast<std::size_t>(side())) : 0;
}

bool PlateText::hasTurn() const
{
    const Game& game = m_board->game();
    const bool bothSow = m_board->board()->isAnimating() && game.ply() > 0 && game.earlier().back().secretPit();
    return !m_board->isOver() && !m_board->board()->isBetweenRounds() &&
           (bothSow || m_board->southToMove() == m_south);
}

QString PlateText::strength() const
{
    const auto cpu = m_board->players()[side()].cpu;
    if (cpu && cpu->kind == Cpu::Kind::Rating) {
        //: How well the computer plays
        return tr("About level %1").arg(std::max(Ladder::of(m_board->game().rules()).levelOf(*cpu), 1));
    }
    return cpu ? PlayerWords::strength(*cpu) : QString();
}

QString PlateText::activity() const
{
    if (m_board->board()->isAnimating()) {
        return tr("sowing");
    }
    if (m_board->isBrowsing() || m_board->isHalted() || !m_board->failure().isEmpty()) {
        return tr("to move");
    }
    return m_board->players()[side()].isPerson() ? tr("your turn") : tr("thinking…");
}

} // namespace sowstone
