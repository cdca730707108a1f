#pragma once

#include "app/painting/diagram.h"

#include <QTextCursor>
#include <QTextDocument>
#include <QTextObjectInterface>

namespace sowstone {

/// Pages for a PDF file. Nothing that is added is ever read as markup.
class Sheet : public QObject, public QTextObjectInterface {
    Q_OBJECT
    Q_INTERFACES(QTextObjectInterface)

public:
    /// A diagram among others, under a line of words.
    struct Figure {
        QString caption;
        Diagram diagram;
    };

    explicit Sheet(const QString& title);

    void addHeading(const QString& text, bool onNewPage = false);
    void addParagraph(const QString& text);
    /// Notation, which runs from the left in any language, and the words that follow it.
    void addMoves(const QString& moves, const QString& comment, int indent);
    /// `share` is of the page's width.
    void addDiagram(const Diagram& diagram, qreal share);
    /// Two abreast.
    void addFigures(const QList<Figure>& figures);

    /// The first row heads each page.
    void addTable(const QList<QStringList>& rows, qreal points = 9);

    /// The error is a sentence.
    [[nodiscard]] tl::expected<void, QString> write(const QString& path);

    QSizeF intrinsicSize(QTextDocument* document, int position, const QTextFormat& format) override;
    void drawObject(QPainter* painter, const QRectF& frame, QTextDocument* document, int position,
                    const QTextFormat& format) override;

private:
    void beginBlock(const QTextBlockFormat& format);
    void insertDiagram(QTextCursor& cursor, const Diagram& diagram, qreal share);

    QTextDocument m_document;
    QTextCursor m_cursor{&m_document};
    QList<Diagram> m_diagrams;
};

} // namespace sowstone
