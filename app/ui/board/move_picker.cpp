#include "app/ui/board/move_picker.h"

#include "app/support/language.h"
#include "app/text/notation_words.h"
#include "engine/game/move_summary.h"

namespace sowstone {

MovePicker::MovePicker(const BoardLayout& layout, const Rules& rules, const Position& position, QObject* parent)
    : QObject(parent), m_layout(layout), m_rules(rules), m_position(position)
{
    connect(LanguageWatcher::instance(), &LanguageWatcher::changed, this, &MovePicker::changed);
}

void MovePicker::setHint(const std::optional<Move>& move)
{
    if (std::exchange(m_hint, move) != move && isAsking()) {
        emit changed();
    }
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
        return tr("Which way? Choose an arrow.");
    }
    return openReversal() > 0 ? tr("You may turn back here, and capture. Which way?")
                              : tr("You end in your house. Stop there, or go on safari?");
}

QString MovePicker::spokenQuestion() const
{
    if (!isAsking()) {
        return {};
    }
    //: %1 is a pit
    const QString place =
        openReversal() > 0 && !asksDirection()
            ? tr("This move can turn back at %1, and capture.").arg(NotationWords::pit(fork().pit, m_rules))
            : question();
    //: The two answers to a question, each with its arrow key
    return joinSentences({place, tr("Left: %1. Right: %2.").arg(answers().front(), answers().back())});
}

QStringList MovePicker::answers() const
{
    if (!isAsking() || asksDirection()) {
        return {tr("To the left"), tr("To the right")};
    }
    const QString plain = openReversal() > 0 ? tr("Sow on") : tr("Stop");
    const QString other = openReversal() > 0 ? tr("Reverse") : tr("Safari");
    return fork().turnsRight ? QStringList{plain, other} : QStringList{other, plain};
}

QStringList MovePicker::icons() const
{
    QStringList names{"back", "next"};
    if (isAsking() && !asksDirection() && openReversal() == 0) {
        names[fork().turnsRight ? 0 : 1] = "house";
    } else if (isAsking() && !asksDirection()) {
        names[fork().turnsRight ? 1 : 0] = fork().turnsRight ? "redo" : "undo";
    }
    return names;
}

int MovePicker::hintedAnswer() const
{
    if (!m_hint || std::ranges::count(m_candidates, *m_hint) == 0) {
        return -1;
    }
    return turnsOff(*m_hint) == fork().turnsRight ? 1 : 0;
}

QPointF MovePicker::spot() const
{
    return isAsking() ? m_layout.area(fork().pit).center() : QPointF();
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
    const bool takesTurning = fork().turnsRight == (answer == 1);
    std::vector<Move> moves = m_candidates;
    std::erase_if(moves, [&](const Move& move) { return turnsOff(move) != takesTurning; });
    return moves;
}

bool MovePicker::turnsOff(const Move& move) const
{
    if (asksDirection()) {
        return move.direction == Direction::Left;
    }
    const int sowing = openReversal();
    return sowing > 0 ? move.reversals.contains(sowing) : move.safari;
}

MovePicker::Fork MovePicker::fork() const
{
    const Move move = *std::ranges::find_if(m_candidates, [this](const Move& one) { return turnsOff(one); });
    // Stones that go clockwise run to the right along the upper row of their ring.
    const auto along = [this](Cell pit, bool clockwise) {
        const bool isLow = pit.side() == m_layout.bottomSide();
        return Fork{pit, clockwise == (m_position.shape.hasFourRows() ? isLow != pit.isBack() : !isLow)};
    };
    Events events;
    std::ignore = play(m_rules, m_position, move, &events);
    if (asksDirection()) {
        return along(move.pit, summaryOf(m_rules, m_position, move, events).clockwise);
    }
    if (const int sowing = openReversal(); sowing > 0) {
        std::erase_if(events, [](const Event& event) { return event.kind != Event::Kind::Reversed; });
        const auto earlier = std::ranges::find(move.reversals, sowing) - move.reversals.begin();
        return along(events.at(earlier).from, !m_rules.board().clockwise);
    }
    const auto safari = std::ranges::find(events, Event::Kind::Safari, &Event::kind);
    const Cell next = std::ranges::find(safari, events.end(), Event::Kind::Sown, &Event::kind)->to;
    return {safari->from, m_layout.column(next) > m_layout.column(safari->from)};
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
