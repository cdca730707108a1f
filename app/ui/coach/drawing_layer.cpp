#include "app/ui/coach/drawing_layer.h"

#include "app/painting/drawing_painter.h"
#include "app/support/follow.h"

namespace sowstone {

void DrawingLayer::setStudy(Study* study)
{
    follow(m_study, study, this);
    if (study != nullptr) {
        connect(study, &Study::changed, this, &DrawingLayer::cancel);
        connect(study->game()->board(), &BoardModel::turnedChanged, this, &DrawingLayer::publish);
    }
    cancel();
}

int DrawingLayer::cellAt(qreal x, qreal y) const
{
    for (const Cell cell : layout().shape().cells()) {
        if (layout().reach(cell).contains(QPointF(x, y) / unit())) {
            return cell.id();
        }
    }
    return -1;
}

void DrawingLayer::begin(int cell, int modifiers)
{
    using enum Drawing::Colour;
    const bool shifted = (modifiers & Qt::ShiftModifier) != 0;
    // Many desktops keep Alt with a drag for themselves.
    const bool other = (modifiers & (Qt::ControlModifier | Qt::AltModifier)) != 0;
    if (const auto from = cellWithId(cell)) {
        m_draft = Drawing{*from, *from, other ? (shifted ? Yellow : Blue) : (shifted ? Red : Green)};
        publish();
    }
}

void DrawingLayer::reach(int cell)
{
    if (const auto to = cellWithId(cell); m_draft && to && std::exchange(m_draft->to, *to) != *to) {
        publish();
    }
}

void DrawingLayer::finish()
{
    if (const auto drawing = std::exchange(m_draft, {})) {
        m_study->editNotes(
            [&](AnnotatedGame::Notes& notes) { toggleDrawing(notes, layout().shape(), *drawing); });
    }
    publish();
}

void DrawingLayer::cancel()
{
    m_draft.reset();
    publish();
}

void DrawingLayer::clear()
{
    m_study->editNotes(clearDrawings);
}

void DrawingLayer::publish()
{
    update();
    emit changed();
}

void DrawingLayer::paint(QPainter* painter)
{
    if (m_study) {
        std::vector<Drawing> drawings = m_study->drawings();
        if (m_draft) {
            drawings.push_back(*m_draft);
        }
        paintDrawings(*painter, layout(), unit(), drawings);
    }
}

} // namespace sowstone
