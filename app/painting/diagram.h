#pragma once

#include "app/painting/board_layout.h"
#include "engine/records/drawings.h"

#include <QImage>
#include <tl/expected.hpp>

class QPainter;

namespace sowstone {

/// A position in black on white, for paper and for other people's pages.
class Diagram {
public:
    Diagram() = default;
    /// The names stand by their rows, with a mark for the side to move.
    Diagram(const Rules& rules, const Position& position, QString south, QString north,
            std::vector<Drawing> drawings = {});

    /// Its height for each unit of its width.
    [[nodiscard]] qreal aspect() const { return size().height() / size().width(); }
    void paint(QPainter& painter, const QRectF& frame) const;

    [[nodiscard]] QImage image() const;
    [[nodiscard]] QByteArray svg() const;
    /// As SVG, PNG or PDF, by the file's suffix. The error is a sentence.
    [[nodiscard]] tl::expected<void, QString> write(const QString& path) const;

private:
    [[nodiscard]] QSizeF size() const;
    void paintHollow(QPainter& painter, Cell place) const;
    void paintFigures(QPainter& painter, Cell place) const;
    void paintName(QPainter& painter, Side side) const;

    Rules m_rules;
    Position m_position;
    BoardLayout m_layout;
    QString m_south;
    QString m_north;
    std::vector<Drawing> m_drawings;
};

} // namespace sowstone
