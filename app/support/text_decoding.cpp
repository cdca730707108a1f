#include "app/support/text_decoding.h"

#include <QStringDecoder>

#include <array>

namespace sowstone {
namespace {

/// A record is mostly ASCII, so in UTF-16 most of its even bytes, or of its odd ones, are zero.
std::optional<QStringConverter::Encoding> unmarkedUtf16(const QByteArray& bytes)
{
    constexpr qsizetype sample = 1024;
    const qsizetype size = std::min(bytes.size(), sample);
    std::array<qsizetype, 2> zeros{};
    for (qsizetype at = 0; at < size; ++at) {
        zeros.at(at % 2) += bytes[at] == 0 ? 1 : 0;
    }
    if (std::abs(zeros[0] - zeros[1]) <= size / 8) {
        return std::nullopt;
    }
    return zeros[0] > zeros[1] ? QStringConverter::Utf16BE : QStringConverter::Utf16LE;
}

std::optional<QString> fromUtf8(QByteArrayView bytes)
{
    QStringDecoder decoder(QStringDecoder::Utf8, QStringDecoder::Flag::Stateless);
    QString text = decoder(bytes);
    return decoder.hasError() ? std::nullopt : std::optional(std::move(text));
}

/// Qt has this code page only where it is built with ICU.
QString fromWindows1252(QByteArrayView bytes)
{
    constexpr char16_t first = 0x80;
    constexpr QStringView differences = u"€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8DŽ\x8F\x90‘’“”•–—˜™š›œ\x9DžŸ";
    QString text = QString::fromLatin1(bytes);
    for (QChar& character : text) {
        if (const int index = character.unicode() - first; index >= 0 && index < differences.size()) {
            character = differences[index];
        }
    }
    return text;
}

} // namespace

QString decodeText(const QByteArray& bytes)
{
    const auto marked = QStringConverter::encodingForData(bytes);
    if (const auto encoding = marked ? marked : unmarkedUtf16(bytes);
        encoding && encoding != QStringConverter::Utf8) {
        return QStringDecoder(*encoding)(bytes);
    }
    if (auto text = fromUtf8(bytes)) {
        return *text;
    }
    // Line by line, since a collection is often several files joined together.
    QString text;
    const qsizetype markLength = marked ? 3 : 0;
    for (qsizetype start = markLength; start < bytes.size();) {
        const qsizetype feed = bytes.indexOf('\n', start);
        const qsizetype end = feed < 0 ? bytes.size() : feed + 1;
        const QByteArrayView line = QByteArrayView(bytes).sliced(start, end - start);
        const auto valid = fromUtf8(line);
        text += valid ? *valid : fromWindows1252(line);
        start = end;
    }
    return text;
}

} // namespace sowstone
