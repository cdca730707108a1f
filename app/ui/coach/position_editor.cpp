#include "app/ui/coach/position_editor.h"

#include "app/text/board_words.h"
#include "app/text/error_words.h"
#include "app/text/strings.h"
#include "app/ui/board/place_id.h"

namespace sowstone {

PositionEditor::PositionEditor(QObject* parent) : BoardModel(parent)
{
    setProperty("pace", 0);
    reset();
}

QString PositionEditor::rules() const
{
    return toQString(m_rules);
}

void PositionEditor::setRules(const QString& rules)
{
    if (const auto parsed = readRules(rules)) {
        // The same text can be a position of quite another board.
        const bool untouched = position() == m_rules.start() || parsed->shape() != m_rules.shape();
        m_rules = *parsed;
        adopt(untouched ? m_rules.start() : readPosition(text(), m_rules).value_or(m_rules.start()));
    }
}

QString PositionEditor::text() const
{
    return toQString(position());
}

void PositionEditor::setText(const QString& text)
{
    if (const auto parsed = readPosition(text, m_rules)) {
        adopt(*parsed);
    } else {
        m_problem = parsed.error();
        emit edited();
    }
}

void PositionEditor::setSouthToMove(bool south)
{
    Position changed = position().withoutSecret();
    changed.mover = south ? Side::South : Side::North;
    changed.marks.barred = 0;
    setText(toQString(changed));
}

bool PositionEditor::isFinished() const
{
    return settled(m_rules, position()).isOver();
}

QStringList PositionEditor::marks() const
{
    QStringList names;
    for (const Mark mark : m_rules.traits().marks) {
        names << BoardWords::markName(mark);
    }
    return names;
}

void PositionEditor::select(int cell)
{
    if (const auto chosen = cellWithId(cell); chosen && position().shape.contains(*chosen)) {
        m_selected = *chosen;
        m_lastPit = position().shape.hasPit(m_selected) ? m_selected : m_lastPit;
        adopt(position());
    }
}

// Every change goes through the notation, whose parser knows every limit and can say which was broken.
void PositionEditor::setStones(int stones)
{
    Position changed = position();
    const Mark mark = changed.mark(m_selected);
    const bool holdsNone = mark == Mark::Tuzdyk || mark == Mark::Closed;
    if (holdsNone || (stones <= 0 && (mark == Mark::House || mark == Mark::Takasia))) {
        changed.setMark(m_selected, mark, false);
    }
    if (stones > maxStones) {
        m_problem = ErrorWords::describe(
            PositionError{.kind = PositionError::Kind::TooManyStones, .expected = maxStones});
        emit edited();
        return;
    }
    if (m_selected.isStore()) {
        changed.setStore(m_selected.side(),
                         m_rules.mechanisms().mandarins.reseed ? stones : std::max(stones, 0));
    } else {
        changed.set(m_selected, std::max(stones, 0));
    }
    setText(toQString(changed));
}

void PositionEditor::typeDigit(int digit)
{
    setStones(m_typing ? (10 * selectedStones()) + digit : digit);
    m_typing = m_problem.isEmpty();
}

void PositionEditor::toggleMark(int index)
{
    const std::vector<Mark>& all = m_rules.traits().marks;
    if (index < 0 || index >= std::ssize(all)) {
        return;
    }
    if (m_selected.isStore() || (m_selected.isBack() && all[index] != Mark::Untouched)) {
        m_problem = tr("Choose a pit by the middle of the board first.");
        emit edited();
        return;
    }
    Position changed = position();
    const bool had = changed.has(m_selected, all[index]);
    if (all[index] == Mark::Won) {
        // Won pits run on from the first of their row.
        const int won = m_selected.index() + (had ? 0 : 1);
        changed.sharePits(changed.shape.pits + (m_selected.side() == Side::North ? won : -won));
    } else {
        if (all[index] == Mark::ClaimedBySouth || all[index] == Mark::ClaimedByNorth) {
            changed.setMark(m_selected, changed.mark(m_selected), false);
        }
        changed.setMark(m_selected, all[index], !had);
    }
    setText(toQString(changed));
}

void PositionEditor::selectNext()
{
    const std::vector<Cell> places = position().shape.cells();
    const auto next = std::ranges::find(places, m_selected) + 1;
    select((next == places.end() ? places.front() : *next).id());
}

void PositionEditor::selectAcross(int columns)
{
    // The row, and whatever is no pit, from the left of the screen.
    std::vector<Cell> line = position().shape.cells();
    std::erase_if(line, [this](Cell place) {
        return position().shape.hasPit(place) &&
               (place.side() != m_lastPit.side() || place.isBack() != m_lastPit.isBack());
    });
    std::ranges::stable_sort(line, {}, [this](Cell place) {
        // Stores that lie across the middle count as lying at the ends.
        const bool right = (place.side() == Side::South) != isMirrored();
        return place.isStore() ? (right ? size().width() : 0) : layout().area(place).center().x();
    });
    const auto index = std::ranges::find(line, m_selected) - line.begin() + columns;
    select(line[std::clamp<std::ptrdiff_t>(index, 0, std::ssize(line) - 1)].id());
}

void PositionEditor::selectRow(bool down)
{
    const Side towards = down ? Side::South : Side::North;
    const bool outwards = m_lastPit.side() == towards && position().shape.hasFourRows();
    const Side side = m_lastPit.isBack() ? m_lastPit.side() : towards;
    const Cell front = layout().pitAt(side, layout().column(m_lastPit));
    m_lastPit = outwards ? Cell::backPit(side, front.index()) : front;
    select((position().shape.hasPit(m_selected) ? m_lastPit : m_selected).id());
}

void PositionEditor::clear()
{
    Position empty = m_rules.start(position().toMove());
    empty.cells = {};
    empty.marks = {};
    adopt(empty);
}

void PositionEditor::reset()
{
    adopt(m_rules.start());
}

void PositionEditor::adopt(const Position& position)
{
    m_problem.clear();
    m_typing = false;
    m_selected = position.shape.contains(m_selected) ? m_selected : Cell();
    m_lastPit = position.shape.hasPit(m_lastPit) ? m_lastPit : Cell();
    show(m_rules, position);
    emit edited();
}

} // namespace sowstone
