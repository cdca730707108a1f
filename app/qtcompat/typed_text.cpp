#include "app/qtcompat/typed_text.h"

#include <QTextDocument>

namespace sowstone {

QString TypedText::of(QQuickTextDocument* document)
{
    return document->textDocument()
        ->toRawText()
        .replace(QChar::ParagraphSeparator, u'\n')
        .replace(QChar::LineSeparator, u'\n');
}

} // namespace sowstone
