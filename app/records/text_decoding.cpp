#include "app/records/text_decoding.h"

#include <QByteArrayList>
#include <QStringDecoder>
#include <uchardet.h>
#include <unicode/ucsdet.h>
#include <unicode/unistr.h>

#include <memory>

// Neither library does it all. ICU knows UTF-16 without a byte-order mark, but takes a record with one Cyrillic
// name for English. uchardet goes by the name, and knows no unmarked UTF-16.

namespace sowstone {
namespace {

QByteArray wideEncodingOf(const QByteArray& bytes)
{
    constexpr qsizetype sample = 1024;
    constexpr int sure = 40; // of 100: any bytes get 10 as UTF-16
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
    ucsdet_setText(detector.getAlias(), bytes.constData(), static_cast<int>(std::min(bytes.size(), sample)),
                   &status);
    const UCharsetMatch* match = ucsdet_detect(detector.getAlias(), &status);
    const QByteArray name =
        match != nullptr && ucsdet_getConfidence(match, &status) >= sure ? ucsdet_getName(match, &status) : "";
    return name.startsWith("UTF-16") || name.startsWith("UTF-32") ? name : QByteArray();
}

/// From a name or two, uchardet tells the alphabet well and the code page badly, so we keep to Windows's own.
QByteArray codePageOf(const QByteArray& bytes)
{
    const std::unique_ptr<uchardet, decltype(&uchardet_delete)> detector(uchardet_new(), uchardet_delete);
    uchardet_handle_data(detector.get(), bytes.constData(), static_cast<std::size_t>(bytes.size()));
    uchardet_data_end(detector.get());
    const QByteArray name = uchardet_get_charset(detector.get());
    static const QByteArrayList turkish{"ISO-8859-9", "WINDOWS-1254"};
    static const QByteArrayList notLatin{"WINDOWS-1251", "WINDOWS-1253", "WINDOWS-1255", "WINDOWS-1256",
                                         "MAC-CYRILLIC", "ISO-8859-5",   "ISO-8859-6",   "ISO-8859-7",
                                         "ISO-8859-8",   "KOI8-R"};
    if (notLatin.contains(name)) {
        return "windows-1251";
    }
    return turkish.contains(name) ? "windows-1254" : "windows-1252";
}

} // namespace

DecodedText decodeText(QByteArray bytes)
{
    if (const QByteArray wide = wideEncodingOf(bytes); !wide.isEmpty()) {
        return {QString(QStringDecoder(wide.constData())(bytes)).toUtf8()};
    }
    if (bytes.isValidUtf8()) {
        return {std::move(bytes)};
    }
    // A collection is often several files joined, and those that are UTF-8 must stay so.
    QByteArrayList lines = std::exchange(bytes, {}).split('\n');
    QByteArrayList others = lines;
    others.removeIf([](const QByteArray& line) { return line.isValidUtf8(); });
    const QByteArray codePage = codePageOf(others.join('\n'));
    for (QByteArray& line : lines) {
        line = line.isValidUtf8() ? line : fromCodePage(line, codePage).toUtf8();
    }
    return {lines.join('\n'), codePage};
}

QString fromCodePage(const QByteArray& bytes, const QByteArray& codePage)
{
    const icu::UnicodeString text(bytes.constData(), static_cast<int>(bytes.size()), codePage.constData());
    return QString::fromUtf16(text.getBuffer(), text.length());
}

QByteArray toCodePage(const QString& text, const QByteArray& codePage)
{
    const icu::UnicodeString source(text.utf16(), static_cast<int>(text.size()));
    QByteArray bytes(source.extract(0, source.length(), nullptr, 0, codePage.constData()), '\0');
    source.extract(0, source.length(), bytes.data(), static_cast<unsigned>(bytes.size()), codePage.constData());
    return bytes;
}

} // namespace sowstone
