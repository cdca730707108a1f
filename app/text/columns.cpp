#include "app/text/columns.h"

#include "app/support/terminal_text.h"

#include <QTextBoundaryFinder>

#include <algorithm>

namespace sowstone {
namespace {

bool isWide(char32_t character)
{
    constexpr char32_t firstEmoji = 0x1F000;
    switch (QChar::script(character)) {
    case QChar::Script_Han:
    case QChar::Script_Hangul:
    case QChar::Script_Hiragana:
    case QChar::Script_Katakana:
        return true;
    default:
        return character >= firstEmoji && QChar::category(character) == QChar::Symbol_Other;
    }
}

/// About how many cells of a terminal the text takes.
qsizetype widthOf(const QString& text)
{
    if (std::ranges::all_of(text, [](QChar c) { return c.row() == 0; })) {
        return text.size();
    }
    qsizetype width = 0;
    QTextBoundaryFinder clusters(QTextBoundaryFinder::Grapheme, text);
    for (qsizetype at = 0; at < text.size(); at = clusters.toNextBoundary()) {
        const char32_t first = QStringView(text).mid(at).left(2).toUcs4().front();
        if (QChar::category(first) != QChar::Other_Format) {
            width += isWide(first) ? 2 : 1;
        }
    }
    return width;
}

} // namespace

QString alignedColumns(QList<QStringList> rows, const QString& alignment)
{
    QList<qsizetype> widths(alignment.size());
    for (QStringList& row : rows) {
        for (qsizetype column = 0; column < row.size(); ++column) {
            row[column] = forTableCell(std::move(row[column]));
            widths[column] = std::max(widths[column], widthOf(row[column]));
        }
    }
    QString text;
    for (const QStringList& row : rows) {
        for (qsizetype column = 0; column < row.size(); ++column) {
            const bool isLast = column == row.size() - 1;
            const QString padding(widths[column] - widthOf(row[column]), ' ');
            if (alignment[column] == 'r') {
                text += padding + row[column];
            } else {
                text += isLast ? row[column] : row[column] + padding;
            }
            text += isLast ? "\n" : "  ";
        }
    }
    return text;
}

} // namespace sowstone
