#include "app/ui/board/move_picker.h"

#include "app/support/language.h"

namespace sowstone {

MovePicker::MovePicker(const BoardLayout& layout, QObject* parent) : QObject(parent), m_layout(layout)
{
    connect(LanguageWatcher::instance(), &LanguageWatcher::changed, this, &MovePicker::changed);
}

void MovePicker::setRules(const Rules& rules)
{
    m_frontRunsBack = rules.shape().hasFourRows() && !rules.mechanisms().bao.kichwa;
    cancel();
}

void MovePicker::offer(std::vector<Move> legal)
{
    if (legal != m_legal) {
        m_legal = std::move(legal);
        m_candidates.clear();
        emit changed();
    }
}

bool MovePicker::offers(Cell pit) const
{
    return !pit.isStore() && std::ranges::find(m_legal, pit, &Move::pit) != m_legal.end();
}

void MovePicker::choose(Cell pit)
{
    const std::vector<Move> moves = movesFrom(pit);
    narrowTo(moves.empty() ? std::vector<Move>{pit} : moves);
}

void MovePicker::answer(int index)
{
    if (isAsking()) {
        narrowTo(candidatesOf(index));
    }
}

void MovePicker::cancel()
{
    if (isAsking()) {
        m_candidates.clear();
        emit changed();
    }
}

std::optional<Cell> MovePicker::chosenPit() const
{
    return isAsking() ? std::optional(m_candidates.front().pit) : std::nullopt;
}

std::optional<Move> MovePicker::previewed(std::optional<Cell> pointedPit) const
{
    std::vector<Move> moves = m_pointedAnswer >= 0 && isAsking() ? candidatesOf(m_pointedAnswer) : m_candidates;
    if (moves.empty() && pointedPit) {
        moves = movesFrom(*pointedPit);
    }
    return moves.empty() || goBothDirections(moves) ? std::nullopt : std::optional(moves.front());
}

QString MovePicker::question() const
{
    if (!isAsking()) {
        return {};
    }
    if (asksDirection()) {
        return tr("Which way? Choose an arrow, or press that arrow key.");
    }
    if (const int sowing = openReversal(); sowing > 0) {
        //: %1 is a number: the move's first handful is sowing 1
        return tr("Sowing %1 of this move can turn back and capture. Press Left to sow on, or Right to reverse.")
            .arg(sowing);
    }
    return tr("This move ends in your house. Press Left to stop there, or Right to go on safari.");
}

QStringList MovePicker::answers() const
{
    if (asksDirection()) {
        return {tr("To the left"), tr("To the right")};
    }
    return openReversal() > 0 ? QStringList{tr("Sow on"), tr("Reverse")}
                              : QStringList{tr("Stop"), tr("Safari")};
}

QPointF MovePicker::spot() const
{
    return isAsking() ? m_layout.area(*chosenPit()).center() : QPointF();
}

void MovePicker::pointAt(int answer)
{
    if (std::exchange(m_pointedAnswer, answer) != answer) {
        emit pointedChanged();
    }
}

int MovePicker::swapCell() const
{
    return !m_legal.empty() && m_legal.back().isSwap() ? Move::swap().pit.id() : -1;
}

bool MovePicker::goBothDirections(std::span<const Move> moves)
{
    return !moves.empty() && moves.front().direction != moves.back().direction;
}

std::vector<Move> MovePicker::movesFrom(Cell pit) const
{
    std::vector<Move> moves = m_legal;
    std::erase_if(moves, [pit](const Move& move) { return move.pit != pit; });
    return moves;
}

std::vector<Move> MovePicker::candidatesOf(int answer) const
{
    const int sowing = openReversal();
    std::vector<Move> moves = m_candidates;
    std::erase_if(moves, [&](const Move& move) {
        const bool towardsLastPit =
            (move.direction == Direction::Right) != (m_frontRunsBack && !move.pit.isBack());
        const bool rightOfScreen = towardsLastPit == m_layout.runsRightwards(move.pit.side());
        const bool chooses = sowing > 0 ? move.reversals.contains(sowing) : move.safari;
        return (asksDirection() ? rightOfScreen : chooses) != (answer == 1);
    });
    return moves;
}

int MovePicker::openReversal() const
{
    int first = 0;
    for (const Move& move : m_candidates) {
        for (const int sowing : move.reversals) {
            const auto lacksIt = [sowing](const Move& other) { return !other.reversals.contains(sowing); };
            first =
                (first == 0 || sowing < first) && std::ranges::any_of(m_candidates, lacksIt) ? sowing : first;
        }
    }
    return first;
}

void MovePicker::narrowTo(std::vector<Move> moves)
{
    if (moves.size() == 1) {
        cancel();
        emit picked(moves.front());
    } else {
        m_candidates = std::move(moves);
        emit changed();
    }
}

} // namespace sowstone
