#include "app/painting/diagram.h"

#include "app/painting/drawing_painter.h"
#include "app/painting/sheet.h"
#include "app/support/atomic_file.h"
#include "app/text/game_words.h"
#include "app/text/notation_words.h"
#include "app/text/strings.h"

#include <QBuffer>
#include <QFileInfo>
#include <QPainter>
#include <QSvgGenerator>

namespace sowstone {
namespace {

/// The painter works in hundredths of the layout's unit, since a font's size is a whole number.
constexpr qreal diagramUnit = 100;
constexpr qreal nameBand = 52;
constexpr qreal sideBand = 8;
constexpr int pictureWidth = 1200;

QRectF scaled(const QRectF& area)
{
    return {area.topLeft() * diagramUnit, area.size() * diagramUnit};
}

/// Text that is too long for `box` shrinks.
void writeWithin(QPainter& painter, const QRectF& box, const QString& text, int size, bool bold,
                 Qt::Alignment alignment = Qt::AlignCenter)
{
    QFont font = painter.font();
    font.setPixelSize(size);
    font.setBold(bold);
    font.setHintingPreference(QFont::PreferNoHinting);
    if (const qreal width = QFontMetricsF(font).horizontalAdvance(text); width > box.width()) {
        font.setPixelSize(std::max(1, static_cast<int>(size * box.width() / width)));
    }
    painter.setFont(font);
    painter.drawText(box, static_cast<int>(alignment | Qt::AlignAbsolute) | Qt::TextDontClip, text);
}

} // namespace

Diagram::Diagram(const Rules& rules, const Position& position, QString south, QString north,
                 std::vector<Drawing> drawings)
    : m_rules(rules), m_position(position), m_layout(rules.shape(), {}, rules.board().clockwise),
      m_south(std::move(south)), m_north(std::move(north)), m_drawings(std::move(drawings))
{
}

QSizeF Diagram::size() const
{
    return (m_layout.size() * diagramUnit) + QSizeF(2 * sideBand, 2 * nameBand);
}

void Diagram::paint(QPainter& painter, const QRectF& frame) const
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(frame, Qt::white);
    painter.translate(frame.topLeft());
    painter.scale(frame.width() / size().width(), frame.width() / size().width());
    painter.translate(sideBand, nameBand);
    painter.setPen(QPen(Qt::black, 3));
    painter.setBrush(QColor(0xF3, 0xEE, 0xE4));
    painter.drawRoundedRect(scaled({{}, m_layout.size()}), 30, 30);
    for (const Cell place : m_rules.shape().cells()) {
        paintHollow(painter, place);
    }
    painter.setOpacity(0.5); // the figures must stay legible over them
    paintDrawings(painter, m_layout, diagramUnit, m_drawings);
    painter.setOpacity(1);
    for (const Cell place : m_rules.shape().cells()) {
        paintFigures(painter, place);
    }
    paintName(painter, Side::South);
    paintName(painter, Side::North);
    painter.restore();
}

void Diagram::paintHollow(QPainter& painter, Cell place) const
{
    const QRectF hollow = scaled(m_layout.area(place));
    const qreal rounding = m_layout.rounding(place) * diagramUnit;
    painter.setPen(QPen(Qt::black, 2));
    painter.setBrush(m_position.mark(place) == Mark::None ? QColor(Qt::white) : QColor(0xD0, 0xD0, 0xD0));
    painter.drawRoundedRect(hollow, rounding, rounding);
}

void Diagram::paintFigures(QPainter& painter, Cell place) const
{
    const Shape shape = m_rules.shape();
    const QRectF hollow = scaled(m_layout.area(place));
    painter.setPen(Qt::black);
    if (const QString field = toQString(fieldOf(m_position, place)); field != "0" || place.isStore()) {
        writeWithin(painter, hollow.adjusted(8, 0, -8, 0), field, 36, true);
    }
    if (!shape.hasPit(place)) {
        return;
    }
    // Between four rows there is no room, so the name goes inside.
    const QPointF spot = shape.hasFourRows() ? QPointF(hollow.center().x(), hollow.bottom() - 14)
                                             : m_layout.countSpot(place) * diagramUnit;
    painter.setPen(QColor(0x40, 0x40, 0x40));
    writeWithin(painter, QRectF(spot - QPointF(30, 15), QSizeF(60, 30)), NotationWords::pit(place, m_rules),
                shape.hasFourRows() ? 15 : 24, false);
}

void Diagram::paintName(QPainter& painter, Side side) const
{
    const QRectF board = scaled({{}, m_layout.size()});
    const QRectF band(20, side == Side::South ? board.bottom() : -nameBand, board.width() - 40, nameBand);
    painter.setPen(Qt::black);
    const bool moves = !m_position.isOver() && m_position.toMove() == side;
    if (moves) {
        const QPointF tip(band.left() + 20, band.center().y());
        painter.setBrush(Qt::black);
        painter.drawPolygon(QPolygonF({tip, tip + QPointF(-20, -11), tip + QPointF(-20, 11)}));
    }
    const QString progress = side == Side::North ? GameWords::progress(m_rules, m_position) : QString();
    const qreal share = progress.isEmpty() ? 0 : 0.4 * band.width();
    writeWithin(painter, band.adjusted(30, 0, -share, 0), side == Side::South ? m_south : m_north, 26, moves,
                Qt::AlignLeft | Qt::AlignVCenter);
    if (!progress.isEmpty()) {
        writeWithin(painter, band.adjusted(band.width() - share, 0, 0, 0), progress, 22, false,
                    Qt::AlignRight | Qt::AlignVCenter);
    }
}

QImage Diagram::image() const
{
    QImage picture(pictureWidth, qRound(pictureWidth * aspect()), QImage::Format_RGB32);
    picture.fill(Qt::white);
    QPainter painter(&picture);
    paint(painter, picture.rect());
    return picture;
}

QByteArray Diagram::svg() const
{
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setViewBox(QRectF({}, size()));
    generator.setTitle(toQString(m_rules));
    generator.setDescription(toQString(m_position));
    QPainter painter(&generator);
    paint(painter, generator.viewBoxF());
    painter.end();
    return buffer.data();
}

tl::expected<void, QString> Diagram::write(const QString& path) const
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix == "pdf") {
        Sheet sheet(GameWords::title(m_rules));
        sheet.addHeading(GameWords::title(m_rules));
        sheet.addDiagram(*this, 1);
        return sheet.write(path);
    }
    if (suffix == "svg") {
        return writeAtomically(path, svg());
    }
    QBuffer buffer;
    image().save(&buffer, "PNG");
    return writeAtomically(path, buffer.data());
}

} // namespace sowstone
