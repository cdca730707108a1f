#include "app/board/board_model.h"

#include "app/words/move_words.h"
#include "app/words/strings.h"

#include <limits>

namespace sowstone {
namespace {

constexpr qint64 frameMs = 16;
constexpr int rearrangeMs = 220;
/// However fast a relay runs, a stone's flight stays long enough to see.
constexpr int shortestFlightMs = 60;

} // namespace

BoardModel::BoardModel(QObject* parent) : QAbstractListModel(parent)
{
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, [this] { advanceTo(m_clock.elapsed()); });
}

int BoardModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : 2 * (pits() + 1);
}

QVariant BoardModel::data(const QModelIndex& index, int role) const
{
    if (!checkIndex(index, CheckIndexOption::IndexIsValid)) {
        return {};
    }
    const Cell cell = cellAt(index.row());
    switch (role) {
    case CellRole:
        return cell.id();
    case AreaRole:
        return m_layout.area(cell);
    case SouthRole:
        return cell.side() == Side::South;
    case StoreRole:
        return cell.isStore();
    case LetterRole:
        return cell.isStore() ? QString() : toQString(cell);
    case NumberRole:
        return cell.isStore() ? 0 : cell.index() + 1;
    case CountRole:
        return m_position[cell];
    case TuzdykRole:
        return m_position.isTuzdyk(cell);
    case PlayableRole:
        return m_pointers.playable.contains(cell);
    case LastMoveRole:
        return m_pointers.lastMoves.contains(cell);
    case GainRole:
        return m_pointers.preview ? m_pointers.preview->sown.at(cell.id()) : 0;
    case MarkRole:
        return static_cast<int>(markOf(cell));
    default:
        return {};
    }
}

QHash<int, QByteArray> BoardModel::roleNames() const
{
    return {{CellRole, "cell"},         {AreaRole, "area"},     {SouthRole, "south"},
            {StoreRole, "store"},       {LetterRole, "letter"}, {NumberRole, "number"},
            {CountRole, "count"},       {TuzdykRole, "tuzdyk"}, {PlayableRole, "playable"},
            {LastMoveRole, "lastMove"}, {GainRole, "gain"},     {MarkRole, "mark"}};
}

QString BoardModel::callout() const
{
    return m_cue ? MoveWords::callout(m_cue->event) : QString();
}

QPointF BoardModel::calloutSpot() const
{
    if (!m_cue || m_cue->cells.empty() || m_cue->event.kind == Event::Kind::Swept) {
        return {size().width() / 2, size().height() / 2};
    }
    // A relayed pit has just been emptied, and the hand is between the rows.
    const Cell cell = *m_cue->cells.begin();
    return m_cue->event.kind == Event::Kind::Relayed ? m_layout.area(cell).center() : m_layout.handSpot(cell);
}

int BoardModel::pitAt(bool south, int column) const
{
    return m_layout.pitAt(south ? Side::South : Side::North, column).id();
}

int BoardModel::columnOf(int cell) const
{
    return m_layout.column(Cell::fromId(std::clamp(cell, 0, Cell::count - 1)));
}

void BoardModel::show(const Rules& rules, const Position& position)
{
    const bool wasAnimating = isAnimating();
    stop();
    const BoardLayout layout(rules);
    if (layout == m_layout) {
        m_position = position;
        publishCells();
    } else {
        beginResetModel();
        m_layout = layout;
        m_position = position;
        m_pointers = {};
        endResetModel();
        emit shapeChanged();
    }
    m_stones.arrange(m_layout, m_position);
    m_stones.publish(qRound(rearrangeMs * m_pace));
    if (wasAnimating) {
        emit animatingChanged();
    }
}

void BoardModel::animate(const Events& events)
{
    finishAnimation();
    m_beats = timeline(events, m_pace);
    m_clock.start();
    emit animatingChanged();
    advanceTo(0);
}

void BoardModel::finishAnimation()
{
    if (isAnimating()) {
        advanceTo(std::numeric_limits<qint64>::max());
    }
}

void BoardModel::point(const Pointers& pointers)
{
    m_pointers = pointers;
    publishCells();
}

Cell BoardModel::cellAt(int row) const
{
    const Side side = row <= pits() ? Side::South : Side::North;
    const int place = row % (pits() + 1);
    return place == pits() ? Cell::store(side) : Cell::pit(side, place);
}

BoardModel::Mark BoardModel::markOf(Cell cell) const
{
    if (m_cue && m_cue->cells.contains(cell)) {
        return m_cue->event.kind == Event::Kind::Captured ? Capture : Notice;
    }
    const auto& preview = m_pointers.preview;
    if (!preview) {
        return Unmarked;
    }
    if (cell == preview->landing) {
        return Landing;
    }
    if (cell == preview->pit) {
        return Chosen;
    }
    return preview->capturedPits.contains(cell) ? Capture : Unmarked;
}

void BoardModel::advanceTo(qint64 nowMs)
{
    std::optional<int> flightMs;
    for (; m_nextBeat < m_beats.size() && m_beats[m_nextBeat].atMs <= nowMs; ++m_nextBeat) {
        const Beat& beat = m_beats[m_nextBeat];
        if (beat.kind == Beat::Kind::Cue) {
            m_cue = beat;
        } else if (beat.kind == Beat::Kind::Depart) {
            m_stones.move(beat.event);
            flightMs = beat.flightMs;
        } else if (beat.kind == Beat::Kind::Arrive) {
            replay(beat.event, m_position);
        }
    }
    if (flightMs) {
        m_stones.publish(m_pace > 0 ? std::max(*flightMs, shortestFlightMs) : 0);
    }
    if (m_nextBeat < m_beats.size()) {
        m_timer.start(static_cast<int>(std::max(m_beats[m_nextBeat].atMs - nowMs, frameMs)));
        emit cueChanged();
        publishCells();
        return;
    }
    stop();
    publishCells();
    emit animatingChanged();
    emit animationFinished();
}

void BoardModel::stop()
{
    m_timer.stop();
    m_beats.clear();
    m_nextBeat = 0;
    m_cue.reset();
    emit cueChanged();
}

void BoardModel::publishCells()
{
    emit dataChanged(index(0), index(rowCount() - 1),
                     {CountRole, TuzdykRole, PlayableRole, LastMoveRole, GainRole, MarkRole});
}

} // namespace sowstone
