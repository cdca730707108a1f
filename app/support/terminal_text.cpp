#include "app/support/terminal_text.h"

#include "app/support/language.h"

#include <algorithm>

namespace sowstone {
namespace {

constexpr QChar firstStrongIsolate(0x2068);
constexpr QChar endOfIsolate(0x2069);

bool isBetween(QChar character, char16_t first, char16_t last)
{
    return character.unicode() >= first && character.unicode() <= last;
}

bool isControl(QChar character)
{
    return isBetween(character, 0x00, 0x1F) || isBetween(character, 0x7F, 0x9F);
}

/// It does no more to its neighbours than a letter of its direction would.
bool isMark(QChar character)
{
    return isBetween(character, 0x200E, 0x200F) || character.unicode() == 0x061C;
}

bool isOverride(QChar character)
{
    return isBetween(character, 0x202D, 0x202E);
}

/// The joiners U+200C and U+200D are not among these: they are part of Persian and Indic spelling.
bool isUnsafe(QChar character)
{
    return isControl(character) || isMark(character) || isBetween(character, 0x2028, 0x202E) ||
           isBetween(character, 0x2066, 0x206F);
}

/// A carriage return alone would have the rest of a line overwrite its beginning.
bool isLayout(QStringView text, qsizetype at)
{
    return text[at] == u'\n' || text[at] == u'\t' || text.sliced(at).startsWith(u"\r\n");
}

} // namespace

QString forTerminal(QString text)
{
    QList<qsizetype> open; // the isolates of this line that have not ended
    const auto replaceOpen = [&] {
        for (const qsizetype at : std::exchange(open, {})) {
            text[at] = QChar::ReplacementCharacter;
        }
    };
    for (qsizetype at = 0; at < text.size(); ++at) {
        const QChar character = text.at(at);
        if (character == u'\n') {
            replaceOpen();
        } else if (character == firstStrongIsolate && isRightToLeft()) {
            open << at;
        } else if (character == endOfIsolate && !open.isEmpty()) {
            open.removeLast();
        } else if (isUnsafe(character) && !isLayout(text, at) && !(isMark(character) && isRightToLeft())) {
            text[at] = QChar::ReplacementCharacter;
        }
    }
    replaceOpen();
    return text;
}

QString forTableCell(QString text)
{
    std::ranges::replace_if(text, isUnsafe, QChar(QChar::ReplacementCharacter));
    return text;
}

QString forFile(QString text)
{
    for (qsizetype at = 0; at < text.size(); ++at) {
        if ((isControl(text.at(at)) && !isLayout(text, at)) || isOverride(text.at(at))) {
            text[at] = QChar::ReplacementCharacter;
        }
    }
    return text;
}

QString escapedJson(const QString& json)
{
    QString escaped;
    escaped.reserve(json.size());
    for (const QChar character : json) {
        // Within its strings, JSON has escapes for all below the space already.
        if (character > u' ' && isUnsafe(character)) {
            escaped += QString::asprintf("\\u%04x", unsigned{character.unicode()});
        } else {
            escaped += character;
        }
    }
    return escaped;
}

} // namespace sowstone
