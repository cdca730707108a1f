#include "app/ui/coach/position_editor.h"

#include "app/ui/board/cell_id.h"
#include "app/words/error_words.h"
#include "app/words/strings.h"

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
        const bool untouched = position() == m_rules.start();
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
    Position changed = position();
    changed.setToMove(south ? Side::South : Side::North);
    adopt(changed);
}

bool PositionEditor::isFinished() const
{
    return settled(m_rules, position()).isOver();
}

void PositionEditor::select(int cell)
{
    if (const auto chosen = cellWithId(cell); chosen && position().allCells().contains(*chosen)) {
        m_selected = *chosen;
        m_southRow = m_selected.isStore() ? m_southRow : m_selected.side() == Side::South;
        adopt(position());
    }
}

void PositionEditor::setStones(int stones)
{
    writeSelected(QString::number(std::max(stones, 0)));
}

void PositionEditor::typeDigit(int digit)
{
    setStones(m_typing ? (10 * selectedStones()) + digit : digit);
    m_typing = m_problem.isEmpty();
}

void PositionEditor::toggleTuzdyk()
{
    writeSelected(position().isTuzdyk(m_selected) ? "0" : "X");
}

void PositionEditor::selectNext()
{
    const CellSet later = position().allCells().after(m_selected);
    select(later.empty() ? 0 : (*later.begin()).id());
}

void PositionEditor::selectAcross(int columns)
{
    const Cell leftStore = Cell::store(isMirrored() ? Side::South : Side::North);
    const int storeColumn = m_selected == leftStore ? -1 : pits();
    const int column = (m_selected.isStore() ? storeColumn : layout().column(m_selected)) + columns;
    if (column >= 0 && column < pits()) {
        select(layout().pitAt(m_southRow ? Side::South : Side::North, column).id());
    } else {
        select(column < 0 ? leftStore.id() : Cell::store(opponent(leftStore.side())).id());
    }
}

void PositionEditor::selectRow(bool south)
{
    m_southRow = south;
    selectAcross(0);
}

void PositionEditor::clear()
{
    adopt(Position(m_rules.pits, 0, position().toMove()));
}

void PositionEditor::reset()
{
    adopt(m_rules.start());
}

// The change goes through the notation, whose parser knows every limit and can say which was broken.
void PositionEditor::writeSelected(const QString& field)
{
    QStringList fields = text().split('-');
    const int store = (2 * pits()) + (m_selected.side() == Side::South ? 0 : 1);
    fields[m_selected.isStore() ? store : toNumber(m_selected, pits()) - 1] = field;
    setText(fields.join('-'));
}

void PositionEditor::adopt(const Position& position)
{
    m_problem.clear();
    m_typing = false;
    m_selected = position.allCells().contains(m_selected) ? m_selected : Cell();
    show(m_rules, position);
    emit edited();
}

} // namespace sowstone
