#include "app/ui/board/board_model.h"

#include "app/support/language.h"
#include "app/text/board_words.h"
#include "app/text/game_words.h"
#include "app/text/move_words.h"
#include "app/text/notation_words.h"
#include "app/text/piece_words.h"
#include "app/text/strings.h"
#include "app/ui/board/place_id.h"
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
    case Placed:
    case Diverted:
        return event.to.isStore() ? BoardModel::StoreDrop : BoardModel::Drop;
    case Captured:
    case Harvested:
    case Raided:
    case Seized:
    case MandarinTaken:
    case Forfeited:
    case Swept:
        return BoardModel::Gather;
    case ExtraTurn:
    case Safari:
    case RoundBegan:
        return BoardModel::Chime;
    case Marked:
        return event.mark == Mark::Taboo ? BoardModel::Silence : BoardModel::Chime;
    default:
        return BoardModel::Silence;
    }
}

/// Whether the stones that lie on the board after it may be others than its flights have left there.
bool movesStonesAtOnce(const Event& event)
{
    using enum Event::Kind;
    return event.kind == MandarinTaken || event.kind == Swapped || event.kind == RoundBegan;
}

} // namespace

BoardModel::BoardModel(QObject* parent) : QAbstractListModel(parent)
{
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, [this] { advanceTo(m_clock.elapsed(), m_waitsBetweenRounds); });
    connect(this, &BoardModel::shapeChanged, this, &BoardModel::rowsChanged);
    connect(this, &BoardModel::turnedChanged, this, &BoardModel::rowsChanged);
    connect(this, &BoardModel::cueChanged, this, [this] {
        if (std::exchange(m_wasBetweenRounds, isBetweenRounds()) != isBetweenRounds()) {
            emit betweenRoundsChanged();
        }
    });
}

int BoardModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_cells.size());
}

QVariant BoardModel::data(const QModelIndex& index, int role) const
{
    if (!checkIndex(index, CheckIndexOption::IndexIsValid)) {
        return {};
    }
    const Cell cell = m_cells[index.row()];
    const Shape shape = m_position.shape;
    switch (role) {
    case CellRole:
        return cell.id();
    case AreaRole:
        return m_layout.area(cell);
    case SouthRole:
        return cell.side() == Side::South;
    case LowRole:
        return cell.side() == m_layout.bottomSide();
    case ReachRole:
        return m_layout.reach(cell);
    case RoundingRole:
        return m_layout.rounding(cell);
    case CountSpotRole:
        return m_layout.countSpot(cell);
    case MandarinAreaRole:
        if (const auto holder = m_trophies.holder(cell, m_position)) {
            return m_layout.trophyArea(*holder, cell);
        }
        return shape.kindOf(cell) == Shape::Kind::Square ? m_layout.mandarinArea(cell) : QRectF();
    case MandarinShownRole:
        return m_position.mark(cell) == Mark::Mandarin || m_trophies.holder(cell, m_position).has_value();
    case KindRole:
        return static_cast<int>(shape.kindOf(cell));
    case OuterRole:
        return shape.hasPit(cell) && cell.isBack() == shape.hasFourRows();
    case LetterRole:
        return shape.hasPit(cell) ? toQString(cell, m_rules) : QString();
    case PitNameRole:
        return shape.hasPit(cell) ? NotationWords::pit(cell, m_rules) : QString();
    case NumberRole:
        return shape.hasPit(cell) ? numberOf(m_rules, m_position, cell) : 0;
    case CountRole:
        return cell.isStore() ? m_position.store(cell.side()) : m_position[cell];
    case StatusRole:
        return static_cast<int>(m_position.mark(cell));
    case WonRole:
        return m_position.has(cell, Mark::Won);
    case PlayableRole:
        return m_picker.offers(cell);
    case LastMoveRole:
        return m_pointers.lastMoves.contains(cell);
    case GainRole:
        return m_pointers.preview ? m_pointers.preview->sown.at(cell.id()) : 0;
    case MarkRole:
        return static_cast<int>(markOf(cell));
    case OrderRole:
        return orderOf(cell, m_pointers.line);
    default:
        return {};
    }
}

QHash<int, QByteArray> BoardModel::roleNames() const
{
    return {{CellRole, "cell"},
            {AreaRole, "area"},
            {SouthRole, "south"},
            {ReachRole, "reach"},
            {RoundingRole, "rounding"},
            {CountSpotRole, "countSpot"},
            {MandarinAreaRole, "mandarinArea"},
            {MandarinShownRole, "mandarinShown"},
            {KindRole, "kind"},
            {OuterRole, "outer"},
            {LetterRole, "letter"},
            {PitNameRole, "pitName"},
            {NumberRole, "number"},
            {CountRole, "count"},
            {StatusRole, "status"},
            {WonRole, "won"},
            {PlayableRole, "playable"},
            {LastMoveRole, "lastMove"},
            {GainRole, "gain"},
            {MarkRole, "mark"},
            {OrderRole, "order"},
            {LowRole, "low"}};
}

QString BoardModel::callout() const
{
    return m_cue ? reworded(MoveWords::callout(m_cue->event)) : QString();
}

BoardModel::Highlight BoardModel::calloutMark() const
{
    const auto gainer = m_cue ? gainerOf(m_cue->event) : std::nullopt;
    return !gainer ? Notice : m_pointers.viewer == opponent(*gainer) ? Loss : Capture;
}

QString BoardModel::reworded(const QString& sentence) const
{
    return PieceWords::of(m_rules).applied(sentence);
}

QPointF BoardModel::calloutSpot() const
{
    if (!m_cue || m_cue->cells.empty() || m_cue->event.kind == Event::Kind::Swept) {
        return {size().width() / 2, size().height() / 2};
    }
    // A relayed pit has just been emptied, and the hand is between the rows.
    const auto cell =
        std::ranges::find_if(m_cells, [this](Cell place) { return m_cue->cells.contains(place); });
    return m_cue->event.kind == Event::Kind::Relayed ? m_layout.area(*cell).center() : m_layout.handSpot(*cell);
}

QList<int> BoardModel::rowOnScreen(Side side) const
{
    QList<int> cells;
    for (int column = 0; column < pits(); ++column) {
        cells << m_layout.pitAt(side, column).id();
    }
    return cells;
}

int BoardModel::columnOf(int cell) const
{
    const auto pit = cellWithId(cell);
    return pit && m_position.shape.hasPit(*pit) ? m_layout.column(*pit) : -1;
}

int BoardModel::cellOfNumber(int number, bool back) const
{
    return idOfNumber(m_rules, m_position, number, back);
}

QString BoardModel::describe(const QString& southName, const QString& northName) const
{
    QStringList sentences;
    for (const Side side : {m_layout.bottomSide(), opponent(m_layout.bottomSide())}) {
        sentences << BoardWords::side(m_rules, m_position, side, side == Side::South ? southName : northName);
    }
    sentences << BoardWords::squares(m_position) << GameWords::progress(m_rules, m_position);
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
    emit dataChanged(index(0), index(rowCount() - 1),
                     {AreaRole, ReachRole, CountSpotRole, MandarinAreaRole, LowRole});
    m_picker.cancel();
    point(m_pointers);
    emit turnedChanged();
}

void BoardModel::show(const Rules& rules, const Position& position, const Trophies& trophies)
{
    const bool wasAnimating = isAnimating();
    stop();
    const BoardLayout layout(rules.shape(), rules.mechanisms().look, rules.board().clockwise,
                             m_layout.bottomSide());
    const bool wasOneWay = isOneWay();
    m_picker.cancel();
    const bool areNewRules = std::exchange(m_rules, rules) != rules;
    m_trophies = trophies;
    m_arrows.set({});
    const bool numbered = ogn::isWrittenInDigits(rules);
    if (std::exchange(m_numbered, numbered) == numbered && layout == m_layout && wasOneWay == isOneWay()) {
        m_position = position;
        publishCells();
    } else {
        beginResetModel();
        m_layout = layout;
        m_position = position;
        m_cells = position.shape.cells();
        m_pointers = {};
        endResetModel();
        emit shapeChanged();
    }
    m_stones.arrange(m_layout, m_trophies.looseStones(m_position));
    m_stones.publish(m_still ? 0 : qRound(rearrangeMs * m_pace));
    if (areNewRules) {
        emit rulesChanged();
    }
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
    advanceTo(0, m_waitsBetweenRounds);
}

void BoardModel::finishAnimation()
{
    if (isAnimating()) {
        advanceTo(std::numeric_limits<qint64>::max(), false);
    }
}

void BoardModel::skipAhead()
{
    if (isAnimating()) {
        advanceTo(std::numeric_limits<qint64>::max(), m_waitsBetweenRounds);
    }
}

void BoardModel::point(const Pointers& pointers)
{
    m_pointers = pointers;
    Events events;
    if (pointers.preview && validateMove(m_rules, m_position, pointers.preview->move)) {
        std::ignore = play(m_rules, m_position, pointers.preview->move, &events);
    }
    m_givenAway = {};
    for (const Event& event : events) {
        if (gainerOf(event) == opponent(m_position.toMove())) {
            m_givenAway.insert(event.from);
        }
    }
    m_arrows.set(arrowsOf(m_layout, events));
    publishCells();
}

std::optional<Move> BoardModel::previewedMove(int pointedCell) const
{
    return m_picker.previewed(cellWithId(pointedCell));
}

bool BoardModel::isLongAnimation() const
{
    constexpr int longMs = 3000;
    return isAnimating() && m_beats.back().atMs > longMs;
}

BoardModel::Highlight BoardModel::markOf(Cell cell) const
{
    if (m_cue && m_cue->cells.contains(cell)) {
        return calloutMark();
    }
    if (m_pointers.noted.contains(cell)) {
        return m_pointers.notedAs;
    }
    const auto& preview = m_pointers.preview;
    if (!preview) {
        return cell == m_picker.chosenPit() ? Chosen : m_pointers.taken.contains(cell) ? Taken : Unmarked;
    }
    if (preview->move.isSwap()) {
        return Unmarked;
    }
    if (cell == preview->landing && !preview->capturedPits.contains(cell)) {
        return Landing;
    }
    if (preview->capturedPits.contains(cell)) {
        return m_givenAway.contains(cell) ? Loss : Capture;
    }
    return cell == preview->move.pit ? Chosen : Unmarked;
}

bool BoardModel::arrive(const Event& event)
{
    replay(m_rules, event, m_position);
    m_trophies.note(event);
    if (!m_rules.shape().hasSquares) {
        return movesStonesAtOnce(event);
    }
    // What goes to a store in debt only pays that off, and one that seeds the fields may break up a mandarin.
    const Position loose = m_trophies.looseStones(m_position);
    const bool repays = event.to.isStore() && m_stones.stonesIn(event.to) > loose[event.to];
    const bool changes =
        event.kind == Event::Kind::Placed && m_stones.stonesIn(event.from) != loose[event.from];
    return movesStonesAtOnce(event) || repays || changes;
}

void BoardModel::advanceTo(qint64 nowMs, bool stopsAtRounds)
{
    bool waits = false;
    std::optional<int> flightMs;
    Sound sound = Silence;
    bool rearranges = false;
    for (; !waits && m_nextBeat < m_beats.size() && m_beats[m_nextBeat].atMs <= nowMs; ++m_nextBeat) {
        const Beat& beat = m_beats[m_nextBeat];
        if (beat.kind == Beat::Kind::Cue) {
            m_cue = beat;
        } else if (beat.kind == Beat::Kind::Pause) {
            m_cue.reset();
            waits = stopsAtRounds;
        } else if (beat.kind == Beat::Kind::Depart) {
            m_stones.move(beat.event);
            flightMs = beat.flightMs;
        } else if (beat.kind == Beat::Kind::Arrive) {
            rearranges = arrive(beat.event) || rearranges;
            sound = std::max(sound, soundOf(beat.event));
        }
    }
    if (rearranges) {
        m_stones.rearrange(m_trophies.looseStones(m_position));
        flightMs = qRound(2 * rearrangeMs * m_pace);
    }
    if (flightMs) {
        m_stones.publish(m_pace > 0 && !m_still ? std::max(*flightMs, shortestFlightMs) : 0);
    }
    if (sound != Silence) {
        emit sounded(sound);
    }
    if (m_nextBeat < m_beats.size()) {
        waits ? m_timer.stop()
              : m_timer.start(static_cast<int>(std::max(m_beats[m_nextBeat].atMs - nowMs, frameMs)));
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
                     {CountRole, StatusRole, WonRole, NumberRole, PlayableRole, LastMoveRole, GainRole,
                      MarkRole, OrderRole, MandarinAreaRole, MandarinShownRole});
}

} // namespace sowstone
