#include "app/support/atomic_file.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QDir>
#include <QSaveFile>
#include <QStringDecoder>

namespace sowstone {
namespace {

tl::expected<void, QString> replaceFile(const QString& path, const QByteArray& bytes, bool isPrivate)
{
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly) && isPrivate) {
        const QFileInfo old(path);
        const QFile::Permissions owners = QFile::ReadOwner | QFile::WriteOwner;
        // It fails on a disk without modes, where there is nothing to be done.
        std::ignore = file.setPermissions(old.exists() ? old.permissions() & owners : owners);
    }
    // Flushed first, so that a last buffer which does not fit on the disk is noticed before the commit.
    if (file.isOpen() && writeAll(file, bytes) && file.flush() && file.commit()) {
        return {};
    }
    return tl::unexpected(QCoreApplication::translate("Files", "Could not write %1: %2.")
                              .arg(QDir::toNativeSeparators(path), file.errorString()));
}

} // namespace

bool writeAll(QFileDevice& file, QByteArrayView bytes)
{
    while (!bytes.isEmpty()) {
        const qint64 taken = file.write(bytes.data(), bytes.size());
        if (taken <= 0) {
            return false;
        }
        bytes = bytes.sliced(taken);
    }
    return true;
}

tl::expected<void, QString> writeAtomically(const QString& path, const QByteArray& bytes)
{
    return replaceFile(path, bytes, false);
}

tl::expected<void, QString> writePrivately(const QString& path, const QByteArray& bytes)
{
    return replaceFile(path, bytes, !QFileInfo(path).isSymbolicLink());
}

QByteArray markedTextAsUtf8(const QByteArray& bytes)
{
    const auto encoding = QStringConverter::encodingForData(bytes);
    if (encoding == QStringConverter::Utf8) {
        return bytes.sliced(3); // not decoded, which would hide a bad byte
    }
    return encoding ? QString(QStringDecoder(*encoding).decode(bytes)).toUtf8() : bytes;
}

QString unusedNameBeside(const QString& file, const QString& word)
{
    const QFileInfo info(file);
    const QString stem = info.dir().filePath(info.completeBaseName() + '-' + word + '-' +
                                             QDateTime::currentDateTime().toString("yyyyMMdd-HHmmss"));
    QString name = stem + '.' + info.suffix();
    for (int number = 2; QFile::exists(name); ++number) {
        name = stem + '-' + QString::number(number) + '.' + info.suffix();
    }
    return name;
}

QString damagedName(const QString& file, int number)
{
    return file + ".damaged" + (number == 1 ? QString() : '-' + QString::number(number));
}

} // namespace sowstone
