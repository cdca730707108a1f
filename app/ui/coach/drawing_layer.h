#pragma once

#include "app/ui/coach/study.h"
#include "engine/records/drawings.h"

#include <QQuickPaintedItem>

namespace sowstone {

/// The arrows and marks of the position that a study shows, and the one that is being drawn. It lies over the
/// wood, and is as large.
class DrawingLayer : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sowstone::Study* study READ study WRITE setStudy NOTIFY changed REQUIRED)
    /// Whether the position has any.
    Q_PROPERTY(bool drawn READ isDrawn NOTIFY changed)
    /// Whether one has been begun.
    Q_PROPERTY(bool drawing READ isDrawing NOTIFY changed)

public:
    explicit DrawingLayer(QQuickItem* parent = nullptr) : QQuickPaintedItem(parent) {}

    /// The id of the hollow at a point of this item, or -1.
    [[nodiscard]] Q_INVOKABLE int cellAt(qreal x, qreal y) const;
    /// The keys that are held choose the colour.
    Q_INVOKABLE void begin(int cell, int modifiers);
    /// Anywhere but at a hollow, it stays as it is.
    Q_INVOKABLE void reach(int cell);
    /// Draws it, or takes away its like.
    Q_INVOKABLE void finish();
    Q_INVOKABLE void cancel();
    Q_INVOKABLE void clear();

    [[nodiscard]] Study* study() const { return m_study; }
    void setStudy(Study* study);
    [[nodiscard]] bool isDrawn() const { return m_study && !m_study->drawings().empty(); }
    [[nodiscard]] bool isDrawing() const { return m_draft.has_value(); }

    void paint(QPainter* painter) override;

signals:
    void changed();

private:
    [[nodiscard]] const BoardLayout& layout() const { return m_study->game()->board()->layout(); }
    [[nodiscard]] qreal unit() const { return width() / layout().size().width(); }
    void publish();

    QPointer<Study> m_study;
    std::optional<Drawing> m_draft;
};

} // namespace sowstone
