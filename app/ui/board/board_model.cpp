#include "app/ui/board/board_model.h"

#include "app/support/language.h"
#include "app/words/move_words.h"
#include "app/words/strings.h"
#include "engine/records/digit_moves.h"

#include <limits>

namespace sowstone {
namespace {

constexpr qint64 frameMs = 16;
constexpr int rearrangeMs = 220;
/// However fast a relay runs, a stone's flight stays long enough to see.
constexpr int shortestFlightMs = 60;

BoardModel::Sound soundOf(const Event& event)
{
    using enum Event::Kind;
    switch (event.kind) {
    case Sown:
    case Diverted:
        return event.to.isStore() ? BoardModel::StoreDrop : BoardModel::Drop;
    case Captured:
    case Swept:
        return BoardModel::Gather;
    case ExtraTurn:
    case TuzdykClaimed:
        return BoardModel::Chime;
    default:
        return BoardModel::Silence;
    }
}

} // namespace

BoardModel::BoardModel(QObject* parent) : QAbstractListModel(parent)
{
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, [this] { advanceTo(m_clock.elapsed()); });
    connect(this, &BoardModel::shapeChanged, this, &BoardModel::rowsChanged);
    connect(this, &BoardModel::turnedChanged, this, &BoardModel::rowsChanged);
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
    case LowRole:
        return cell.side() == m_layout.bottomSide();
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
    return {{CellRole, "cell"},
            {AreaRole, "area"},
            {SouthRole, "south"},
            {StoreRole, "store"},
            {LetterRole, "letter"},
            {NumberRole, "number"},
            {CountRole, "count"},
            {TuzdykRole, "tuzdyk"},
            {PlayableRole, "playable"},
            {LastMoveRole, "lastMove"},
            {GainRole, "gain"},
            {MarkRole, "mark"},
            {LowRole, "low"}};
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

QList<int> BoardModel::rowOnScreen(Side side) const
{
    QList<int> cells;
    for (int column = 0; column < pits(); ++column) {
        cells << m_layout.pitAt(side, column).id();
    }
    return cells;
}

QString BoardModel::describe(const QString& southName, const QString& northName) const
{
    QStringList sentences;
    for (const Side side : {m_layout.bottomSide(), opponent(m_layout.bottomSide())}) {
        const QString& owner = side == Side::South ? southName : northName;
        QStringList row;
        for (const Cell pit : CellSet::row(side, pits())) {
            row << toQString(pit) + ' ' +
                       (m_position.isTuzdyk(pit) ? tr("tuzdyk") : QString::number(m_position[pit]));
        }
        //: One side of the board, read aloud. %1 is a player, and %2 is such as "A 4, B 0, C 5"
        sentences << tr("%1: %2; %n in the store.", nullptr, m_position.store(side)).arg(owner, row.join(", "));
    }
    if (!m_position.isOver()) {
        sentences << tr("%1 is to move.").arg(m_position.toMove() == Side::South ? southName : northName);
    }
    return joinSentences(sentences);
}

void BoardModel::setTurned(bool turned)
{
    if (turned == isTurned()) {
        return;
    }
    m_layout.setBottomSide(turned ? Side::North : Side::South);
    m_stones.turnTo(m_layout);
    m_stones.publish(0);
    emit dataChanged(index(0), index(rowCount() - 1), {AreaRole, LowRole});
    emit turnedChanged();
}

void BoardModel::show(const Rules& rules, const Position& position)
{
    const bool wasAnimating = isAnimating();
    stop();
    const BoardLayout layout(rules, m_layout.bottomSide());
    const bool numbered = ogn::isWrittenInDigits(rules);
    if (std::exchange(m_numbered, numbered) == numbered && layout == m_layout) {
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
    m_stones.publish(m_still ? 0 : qRound(rearrangeMs * m_pace));
    if (wasAnimating) {
        emit animatingChanged();
    }
}

void BoardModel::animate(const Events& events)
{
    finishAnimation();
    m_beats = timeline(events, m_pace, m_still);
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
    Sound sound = Silence;
    for (; m_nextBeat < m_beats.size() && m_beats[m_nextBeat].atMs <= nowMs; ++m_nextBeat) {
        const Beat& beat = m_beats[m_nextBeat];
        if (beat.kind == Beat::Kind::Cue) {
            m_cue = beat;
        } else if (beat.kind == Beat::Kind::Depart) {
            m_stones.move(beat.event);
            flightMs = beat.flightMs;
        } else if (beat.kind == Beat::Kind::Arrive) {
            replay(beat.event, m_position);
            sound = std::max(sound, soundOf(beat.event));
        }
    }
    if (flightMs) {
        m_stones.publish(m_pace > 0 && !m_still ? std::max(*flightMs, shortestFlightMs) : 0);
    }
    if (sound != Silence) {
        emit sounded(sound);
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
