#include "app/painting/sheet.h"

#include "app/painting/pdf_file.h"
#include "app/support/language.h"

#include <QAbstractTextDocumentLayout>
#include <QTextTable>

namespace sowstone {
namespace {

constexpr int diagramObject = QTextFormat::UserObject;
constexpr int diagramIndex = QTextFormat::UserProperty;
constexpr int diagramShare = QTextFormat::UserProperty + 1;
/// What A4 and Letter both have between the margins that Qt gives a document.
constexpr qreal textInches = 6.5;
constexpr qreal bodyPoints = 10.5;

QTextCharFormat lettering(qreal points = bodyPoints, bool bold = false)
{
    QTextCharFormat format;
    format.setFontPointSize(points);
    format.setFontWeight(bold ? QFont::Bold : QFont::Normal);
    return format;
}

QTextBlockFormat paragraphFormat()
{
    QTextBlockFormat format;
    format.setBottomMargin(5);
    format.setLayoutDirection(isRightToLeft() ? Qt::RightToLeft : Qt::LeftToRight);
    return format;
}

} // namespace

Sheet::Sheet(const QString& title)
{
    m_document.setMetaInformation(QTextDocument::DocumentTitle, title);
    m_document.setUseDesignMetrics(true);
    m_document.setIndentWidth(20);
    m_document.documentLayout()->registerHandler(diagramObject, this);
}

void Sheet::beginBlock(const QTextBlockFormat& format)
{
    m_cursor.movePosition(QTextCursor::End);
    // A document has an empty block at its start, and after a table.
    m_cursor.atBlockStart() ? m_cursor.setBlockFormat(format) : m_cursor.insertBlock(format, lettering());
}

void Sheet::addHeading(const QString& text, bool onNewPage)
{
    QTextBlockFormat format = paragraphFormat();
    if (onNewPage) {
        addParagraph(" "); // the block after a table cannot break a page
        format.setPageBreakPolicy(QTextFormat::PageBreak_AlwaysBefore);
    }
    beginBlock(format);
    m_cursor.insertText(text, lettering(16, true));
}

void Sheet::addParagraph(const QString& text)
{
    beginBlock(paragraphFormat());
    m_cursor.insertText(text, lettering());
}

void Sheet::addMoves(const QString& moves, const QString& comment, int indent)
{
    QTextBlockFormat format = paragraphFormat();
    format.setLayoutDirection(Qt::LeftToRight);
    format.setIndent(indent);
    beginBlock(format);
    m_cursor.insertText(moves, lettering(bodyPoints, indent == 0));
    QTextCharFormat words = lettering();
    words.setForeground(QColor(0x30, 0x30, 0x30));
    // A paragraph has its own margin below, and a mere line break must not get one.
    QString text = comment;
    text.replace("\n\n", QChar(QChar::ParagraphSeparator)).replace('\n', QChar::LineSeparator);
    m_cursor.insertText(moves.isEmpty() || text.isEmpty() ? text : "  " + text, words);
}

void Sheet::addDiagram(const Diagram& diagram, qreal share)
{
    QTextBlockFormat format = paragraphFormat();
    format.setAlignment(Qt::AlignHCenter);
    beginBlock(format);
    insertDiagram(m_cursor, diagram, share);
}

void Sheet::addFigures(const QList<Figure>& figures)
{
    QTextTableFormat format;
    format.setBorder(0);
    format.setCellPadding(5);
    format.setColumnWidthConstraints(QList<QTextLength>(2, QTextLength(QTextLength::PercentageLength, 50)));
    m_cursor.movePosition(QTextCursor::End);
    const QTextTable* table = m_cursor.insertTable(static_cast<int>((figures.size() + 1) / 2), 2, format);
    for (int index = 0; index < figures.size(); ++index) {
        QTextCursor cell =
            table->cellAt(index / 2, isRightToLeft() ? 1 - (index % 2) : index % 2).firstCursorPosition();
        cell.setBlockFormat(paragraphFormat());
        insertDiagram(cell, figures[index].diagram, 0.47);
        cell.insertBlock();
        cell.insertText(figures[index].caption, lettering());
    }
}

void Sheet::addTable(const QList<QStringList>& rows, qreal points)
{
    QTextTableFormat format;
    format.setBorder(0.5);
    format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    format.setBorderBrush(Qt::gray);
    format.setCellSpacing(0);
    format.setWidth(QTextLength(QTextLength::PercentageLength, 100));
    format.setCellPadding(3);
    format.setHeaderRowCount(1);
    format.setBottomMargin(12);
    m_cursor.movePosition(QTextCursor::End);
    const QTextTable* table =
        m_cursor.insertTable(static_cast<int>(rows.size()), static_cast<int>(rows.front().size()), format);
    for (int row = 0; row < table->rows(); ++row) {
        for (int column = 0; column < table->columns(); ++column) {
            table->cellAt(row, column)
                .firstCursorPosition()
                .insertText(rows[row].value(column), lettering(points, row == 0));
        }
    }
}

void Sheet::insertDiagram(QTextCursor& cursor, const Diagram& diagram, qreal share)
{
    QTextCharFormat format;
    format.setObjectType(diagramObject);
    format.setProperty(diagramIndex, static_cast<int>(m_diagrams.size()));
    // A board of few pits is nearly square, and would fill the page.
    format.setProperty(diagramShare, share * std::min(1.0, 0.68 / diagram.aspect()));
    m_diagrams << diagram;
    cursor.insertText(QString(QChar::ObjectReplacementCharacter), format);
}

tl::expected<void, QString> Sheet::write(const QString& path)
{
    return writePdf(path, m_document.metaInformation(QTextDocument::DocumentTitle),
                    [this](QPdfWriter& writer) { m_document.print(&writer); });
}

QSizeF Sheet::intrinsicSize(QTextDocument* document, int /*position*/, const QTextFormat& format)
{
    const QPaintDevice* device = document->documentLayout()->paintDevice();
    const qreal width =
        format.doubleProperty(diagramShare) * textInches * (device != nullptr ? device->logicalDpiX() : 96);
    return {width, width * m_diagrams.at(format.intProperty(diagramIndex)).aspect()};
}

void Sheet::drawObject(QPainter* painter, const QRectF& frame, QTextDocument* /*document*/, int /*position*/,
                       const QTextFormat& format)
{
    m_diagrams.at(format.intProperty(diagramIndex)).paint(*painter, frame);
}

} // namespace sowstone
