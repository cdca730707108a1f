#include "app/records/text_decoding.h"

#include <QCoreApplication>
#include <QStringDecoder>
#include <uchardet.h>
#include <unicode/ucnv.h>
#include <unicode/unistr.h>

#include <algorithm>
#include <limits>
#include <memory>

namespace sowstone {
namespace {

std::optional<Encoding> offeredAs(const QByteArray& name)
{
    for (const Encoding& offered : offeredEncodings()) {
        if (ucnv_compareNames(offered.name.constData(), name.constData()) == 0) {
            return offered;
        }
    }
    return std::nullopt;
}

} // namespace

QList<Encoding> offeredEncodings()
{
    // packaging/windows/icu lists the table of each.
    return {
        {"windows-1252", QCoreApplication::translate("Encoding", "Western European (Windows-1252)")},
        {"windows-1251", QCoreApplication::translate("Encoding", "Cyrillic (Windows-1251)")},
        {"KOI8-R", QCoreApplication::translate("Encoding", "Cyrillic (KOI8-R)")},
        {"windows-1254", QCoreApplication::translate("Encoding", "Turkish (Windows-1254)")},
        {"ISO-8859-9", QCoreApplication::translate("Encoding", "Turkish (ISO-8859-9)")},
        {"windows-1250", QCoreApplication::translate("Encoding", "Central European (Windows-1250)")},
        {"ISO-8859-2", QCoreApplication::translate("Encoding", "Central European (ISO-8859-2)")},
        {"windows-1257", QCoreApplication::translate("Encoding", "Baltic (Windows-1257)")},
        {"windows-1253", QCoreApplication::translate("Encoding", "Greek (Windows-1253)")},
        {"windows-1256", QCoreApplication::translate("Encoding", "Arabic (Windows-1256)")},
        {"windows-1255", QCoreApplication::translate("Encoding", "Hebrew (Windows-1255)")},
        {"windows-1258", QCoreApplication::translate("Encoding", "Vietnamese (Windows-1258)")},
        {"GB18030", QCoreApplication::translate("Encoding", "Simplified Chinese (GB18030)")},
        {"Shift_JIS", QCoreApplication::translate("Encoding", "Japanese (Shift JIS)")},
        {"UTF-8", QCoreApplication::translate("Encoding", "Unicode (UTF-8)")},
    };
}

QString titleOfEncoding(const QByteArray& name)
{
    const auto offered = offeredAs(name);
    return offered ? offered->title : QString::fromUtf8(name);
}

bool isKnownEncoding(const QByteArray& name)
{
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUConverterPointer converter(ucnv_open(name.constData(), &status));
    return !name.isEmpty() && converter.isValid() != 0;
}

std::optional<QByteArray> unicodeText(const QByteArray& bytes)
{
    // Without a byte-order mark, Qt knows UTF-16 and UTF-32 by the zeros beside a first character of ASCII.
    const QByteArray head = bytes.left(4).replace('\0', "");
    const char16_t first = !head.isEmpty() && head.front() >= '\t' && head.front() <= '~' ? head.front() : 0;
    if (const auto marked = QStringConverter::encodingForData(bytes, first)) {
        return QString(QStringDecoder(*marked)(bytes)).toUtf8();
    }
    return bytes.isValidUtf8() ? std::optional(bytes) : std::nullopt;
}

QByteArray sampleOf(QByteArrayView bytes)
{
    constexpr qsizetype most = 1 << 16;
    constexpr qsizetype mostBefore = 200; // a whole file may be one line
    const auto isAscii = [](char c) { return static_cast<unsigned char>(c) < 0x80; };
    const auto endsLine = [](char c) { return c == '\n' || c == '\r'; };
    QByteArray sample;
    while (sample.size() < most) {
        const auto* found = std::ranges::find_if_not(bytes, isAscii);
        if (found == bytes.end()) {
            break;
        }
        const auto* start = found;
        while (start != bytes.begin() && found - start < mostBefore && !endsLine(*std::prev(start))) {
            start = std::prev(start);
        }
        const auto* end = std::find_if(found, bytes.end(), endsLine);
        sample.append(start, std::min<qsizetype>(end - start, most)).append('\n');
        bytes = QByteArrayView(end, bytes.end());
    }
    return sample;
}

QByteArray guessEncoding(const QByteArray& sample)
{
    const std::unique_ptr<uchardet, decltype(&uchardet_delete)> detector(uchardet_new(), uchardet_delete);
    uchardet_handle_data(detector.get(), sample.constData(), static_cast<std::size_t>(sample.size()));
    uchardet_data_end(detector.get());
    return offeredAs(uchardet_get_charset(detector.get())).value_or(offeredEncodings().front()).name;
}

QString fromCodePage(const QByteArray& bytes, const QByteArray& codePage)
{
    if (bytes.size() > std::numeric_limits<int>::max() / 2) {
        throw std::bad_alloc(); // ICU counts in 32 bits
    }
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
