#include "app/records/text_file.h"

#include "app/records/text_decoding.h"

#include <QDir>
#include <QFile>

namespace sowstone {

tl::expected<TextFile, QString> TextFile::read(const QString& path, qsizetype mostBytes,
                                               const QByteArray& encoding)
{
    const QString name = QDir::toNativeSeparators(path);
    QFile file(path);
    const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.read(mostBytes + 1) : QByteArray();
    if (file.error() != QFile::NoError) {
        return tl::unexpected(tr("Could not read %1: %2.").arg(name, file.errorString()));
    }
    if (bytes.size() > mostBytes) {
        return tl::unexpected(tr("%1 is larger than %2 MB.").arg(name, QString::number(mostBytes >> 20)));
    }
    const auto unicode = unicodeText(bytes);
    const QByteArray codePage = unicode              ? QByteArray()
                                : encoding.isEmpty() ? guessEncoding(sampleOf(bytes))
                                                     : encoding;
    QString text = unicode ? QString::fromUtf8(*unicode) : fromCodePage(bytes, codePage);
    while (text.endsWith(QChar::Null)) {
        text.chop(1);
    }
    if (text.contains(QChar::Null)) {
        return tl::unexpected(
            tr("%1 is not a text file. Save it as text in UTF-8, or from a spreadsheet as CSV.").arg(name));
    }
    return TextFile{name, text, codePage};
}

} // namespace sowstone
