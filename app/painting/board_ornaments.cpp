#include "app/painting/board_ornaments.h"

#include "app/painting/board_outline.h"
#include "app/painting/brushwork.h"
#include "app/painting/motifs.h"

namespace sowstone {
namespace {

constexpr QColor motherOfPearl(240, 230, 208);
constexpr QColor ebonyInlay(33, 21, 15);
constexpr QColor steppeTurquoise(14, 88, 98);

QBrush polishedBrass(const QRectF& area)
{
    return brushwork::downwards(area, {{0, QColor(0xf3d98e)}, {0.45, QColor(0xd0a24c)}, {1, QColor(0x9a7029)}});
}

class Ornamenter {
public:
    Ornamenter(QPainter& painter, const BoardLayout& layout, const BoardPalette& palette, bool miniature)
        : m_painter(painter), m_layout(layout), m_palette(palette), m_miniature(miniature),
          m_top(QPointF(), layout.size()), m_columns(layout.columns()), m_middle(m_top.center().y())
    {
    }

    void carved()
    {
        const qreal left = m_columns.left() - 0.06;
        const qreal right = m_columns.right() + 0.06;
        seam(left, right, 0.03);
        hinges();
        for (const qreal side : {-1, 1}) {
            const qreal edge = m_middle + (side * (m_middle - 0.07));
            // White clay is rubbed into the chips.
            chip(motifs::teeth({left, edge}, {right, edge}, 0.167, -side * 0.105),
                 brushwork::faded(0xd9bd92, 0.62F));
            for (int column = 1; column < m_layout.shape().pits; ++column) {
                chip(motifs::star({m_columns.left() + column, m_middle + (side * 1.13)}, 4, 0.13, 0.42),
                     cutColour());
            }
        }
        for (const Side side : {Side::South, Side::North}) {
            const QRectF bowl = m_layout.area(Cell::store(side));
            groove(brushwork::rounded(bowl, bowl.width() / 2, 0.1), 0.018);
        }
    }

    void boat()
    {
        // Black lacquer on the gunwale, and a gilt line within it.
        QPainterPath gunwale = boardOutline(m_layout);
        const QPainterPath deck = boardOutline(m_layout, -0.11);
        gunwale.addPath(deck);
        m_painter.fillPath(gunwale, brushwork::faded(0x2a0f09, 0.8F));
        m_painter.strokePath(deck, QPen(polishedBrass(m_top), m_miniature ? 0.06 : 0.022));
        for (const qreal end : {-1, 1}) {
            const qreal x = m_top.center().x() + (end * (m_top.center().x() - 0.67));
            gild(QTransform::fromTranslate(x, m_middle).scale(-end * 0.5, 0.54).map(motifs::shoot()));
        }
        for (int column = 1; column < m_layout.shape().pits && !m_miniature; ++column) {
            gild(motifs::star({m_columns.left() + column, m_middle}, 4, 0.13, 0.34));
        }
    }

    void kazakh()
    {
        const QPen paint(steppeTurquoise, 0.036, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
        m_painter.strokePath(boardOutline(m_layout, -0.07), QPen(steppeTurquoise, m_miniature ? 0.09 : 0.022));
        for (const qreal x : {0.42, m_top.right() - 0.42}) {
            for (const qreal y : {m_middle - 1.45, m_middle + 1.45}) {
                for (const qreal way : {-1, 1}) {
                    const auto placed = QTransform::fromTranslate(x, y - (way * 0.13)).scale(0.21, way * 0.3);
                    m_painter.strokePath(placed.map(motifs::ramsHorns()), paint);
                }
                m_painter.fillPath(motifs::star({x, y}, 4, 0.13, 0.55), QColor(0x9c3423));
            }
        }
        for (int column = 1; column < m_layout.shape().pits && !m_miniature; ++column) {
            for (const qreal way : {-1, 1}) {
                const auto placed =
                    QTransform::fromTranslate(m_columns.left() + column, m_middle + (way * (m_middle - 0.14)))
                        .scale(0.17, way * 0.15);
                m_painter.strokePath(placed.map(motifs::ramsHorns()),
                                     QPen(steppeTurquoise, 0.024, Qt::SolidLine, Qt::RoundCap));
            }
        }
    }

    void inlaid()
    {
        constexpr qreal inset = 0.15;
        constexpr qreal corner = 0.48;
        const QRectF frame = m_top.adjusted(inset, inset, -inset, -inset);
        const qreal right = m_top.right() - corner;
        const qreal bottom = m_top.bottom() - corner;
        const QPolygonF corners{{corner, frame.top()},   {right, frame.top()},    {frame.right(), corner},
                                {frame.right(), bottom}, {right, frame.bottom()}, {corner, frame.bottom()},
                                {frame.left(), bottom},  {frame.left(), corner}};
        QPainterPath band;
        band.addPolygon(corners);
        band.closeSubpath();
        m_painter.strokePath(band, QPen(motherOfPearl.darker(125), m_miniature ? 0.1 : 0.155, Qt::SolidLine,
                                        Qt::FlatCap, Qt::MiterJoin));
        const auto pearl =
            brushwork::downwards(m_top, {{0, motherOfPearl}, {0.5, QColor(0xdfe8e2)}, {1, QColor(0xe2cdb8)}});
        if (!m_miniature) {
            m_painter.strokePath(band, QPen(ebonyInlay, 0.13, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
            for (int i = 0; i < corners.size(); ++i) {
                m_painter.fillPath(motifs::diamonds(corners[i], corners[(i + 1) % corners.size()], 0.16, 0.095),
                                   pearl);
            }
        }
        for (int column = 1; column < m_layout.shape().pits; ++column) {
            const QPointF centre(m_columns.left() + column, m_middle);
            m_painter.fillPath(motifs::star(centre, 8, 0.215, 0.765), ebonyInlay);
            m_painter.fillPath(motifs::star(centre, 8, 0.185, 0.765), pearl);
            m_painter.fillPath(motifs::star(centre, 8, 0.125, 0.54), ebonyInlay);
            m_painter.fillPath(motifs::star(centre, 8, 0.05, 0.765), QColor(0x4fb3b0));
        }
    }

    void block()
    {
        groove(motifs::line({m_columns.left(), m_middle}, {m_columns.right(), m_middle}),
               m_miniature ? 0.06 : 0.03);
        groove(boardOutline(m_layout, -0.085), 0.014);
        for (const qreal end : {-1, 1}) {
            if (m_layout.shape().ends == Shape::Ends::Nothing) {
                const qreal x = m_top.center().x() + (end * (m_top.center().x() - 0.31));
                chip(motifs::diamonds({x, 0.24}, {x, m_top.bottom() - 0.24}, 0.3, 0.22), cutColour());
                continue;
            }
            const qreal x = m_top.center().x() + (end * (m_top.center().x() - 0.68));
            rosette({x, 0.68});
            rosette({x, m_top.bottom() - 0.68});
        }
    }

    void folding()
    {
        seam(0.1, m_top.right() - 0.1, 0.05);
        hinges();
        for (const Side side : {Side::South, Side::North}) {
            // Each leaf has its store at one end and a fish at the other.
            const QPointF store = m_layout.area(Cell::store(side)).center();
            const qreal way = store.x() > m_top.center().x() ? 1 : -1;
            const auto placed =
                QTransform::fromTranslate(m_top.width() - store.x(), store.y()).scale(way * 0.66, 0.66);
            gild(placed.map(motifs::fish()));
            if (!m_miniature) {
                m_painter.strokePath(placed.map(motifs::fishEngraving()), QPen(QColor(0x6b4515), 0.014));
            }
        }
        for (const qreal y : {0.075, m_top.bottom() - 0.075}) {
            m_painter.strokePath(motifs::line({0.2, y}, {m_top.right() - 0.2, y}),
                                 QPen(polishedBrass(m_top), 0.018));
            for (int column = 1; column < m_layout.shape().pits && !m_miniature; ++column) {
                gild(
                    motifs::star({m_columns.left() + column, y + (y < m_middle ? 0.19 : -0.19)}, 8, 0.08, 0.6));
            }
        }
    }

private:
    [[nodiscard]] QColor cutColour() const { return brushwork::faded(m_palette.pitDark, 0.66F); }

    /// A cut line, whose lower lip catches the light.
    void groove(const QPainterPath& path, qreal width)
    {
        if (!m_miniature) {
            m_painter.strokePath(path.translated(0, 0.012),
                                 QPen(brushwork::faded(brushwork::highlight, 0.2F), width));
        }
        m_painter.strokePath(path, QPen(cutColour(), width));
    }

    void chip(const QPainterPath& path, const QColor& colour)
    {
        if (!m_miniature) {
            m_painter.fillPath(path.translated(0, 0.014), brushwork::faded(brushwork::highlight, 0.16F));
        }
        m_painter.fillPath(path, colour);
    }

    void gild(const QPainterPath& path)
    {
        if (!m_miniature) {
            m_painter.fillPath(path.translated(0, 0.014), brushwork::faded(Qt::black, 0.4F));
        }
        m_painter.fillPath(path, polishedBrass(path.boundingRect()));
    }

    /// As on the doors of Zanzibar.
    void rosette(QPointF centre)
    {
        QPainterPath ring;
        ring.addEllipse(centre, 0.38, 0.38);
        groove(ring, 0.02);
        QPainterPath petals;
        petals.addEllipse(centre, 0.045, 0.045);
        QPainterPath petal({0.08, 0});
        petal.quadTo(0.23, -0.11, 0.34, 0);
        petal.quadTo(0.23, 0.11, 0.08, 0);
        for (int angle = 0; angle < 360; angle += 45) {
            petals.addPath(QTransform::fromTranslate(centre.x(), centre.y()).rotate(angle).map(petal));
        }
        chip(petals, cutColour());
    }

    /// Where the two halves meet.
    void seam(qreal left, qreal right, qreal width)
    {
        const QRectF gap(left, m_middle - (width / 2), right - left, width);
        m_painter.fillRect(gap.adjusted(0, -0.02, 0, 0), brushwork::faded(Qt::black, 0.2F));
        m_painter.fillRect(gap.adjusted(0, 0, 0, 0.016), brushwork::faded(brushwork::highlight, 0.28F));
        m_painter.fillRect(gap, m_palette.pitDark);
    }

    /// They sit between columns, where the round pits leave room.
    void hinges()
    {
        const qreal inset = m_layout.shape().pits > 1 ? 1 : 0;
        for (const qreal x : {m_columns.left() + inset, m_columns.right() - inset}) {
            gild(brushwork::rounded({x - 0.17, m_middle - 0.15, 0.34, 0.3}, 0.06));
            if (m_miniature) {
                continue;
            }
            const QColor tarnish(0x5e4015);
            QPainterPath rivets;
            for (const QPointF corner : {QPointF(-1, -1), QPointF(1, -1), QPointF(-1, 1), QPointF(1, 1)}) {
                rivets.addEllipse(QPointF(x, m_middle) + (0.098 * corner), 0.018, 0.018);
            }
            m_painter.fillPath(rivets, tarnish);
            m_painter.fillPath(brushwork::rounded({x - 0.19, m_middle - 0.045, 0.38, 0.09}, 0.03), tarnish);
            for (const qreal knuckle : {-0.18, -0.056, 0.068}) {
                gild(brushwork::rounded({x + knuckle, m_middle - 0.036, 0.112, 0.068}, 0.015));
            }
        }
    }

    QPainter& m_painter;
    const BoardLayout& m_layout;
    const BoardPalette& m_palette;
    bool m_miniature;
    QRectF m_top;
    QRectF m_columns;
    qreal m_middle;
};

} // namespace

void paintOrnaments(QPainter& painter, const BoardLayout& layout, const BoardPalette& palette, bool miniature)
{
    Ornamenter ornamenter(painter, layout, palette, miniature);
    using enum Look::Board;
    switch (layout.board()) {
    case Plank:
    case Chalk:
    case Earth:
    case Sand:
        break;
    case Carved:
        ornamenter.carved();
        break;
    case Boat:
        ornamenter.boat();
        break;
    case Slots:
        ornamenter.kazakh();
        break;
    case Inlaid:
        ornamenter.inlaid();
        break;
    case Block:
        ornamenter.block();
        break;
    case Folding:
        ornamenter.folding();
        break;
    }
}

} // namespace sowstone
