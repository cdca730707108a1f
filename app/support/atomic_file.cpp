#include "app/support/atomic_file.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QDir>
#include <QSaveFile>

namespace sowstone {

tl::expected<void, QString> writeAtomically(const QString& path, const QByteArray& bytes)
{
    QSaveFile file(path);
    // Flushed first, so that a last buffer which does not fit on the disk is noticed before the commit.
    if (file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.flush() && file.commit()) {
        return {};
    }
    return tl::unexpected(QCoreApplication::translate("Files", "Could not write %1: %2.")
                              .arg(QDir::toNativeSeparators(path), file.errorString()));
}

bool copyWritable(const QString& from, const QString& to)
{
    return QFile::copy(from, to) && QFile::setPermissions(to, QFile::ReadOwner | QFile::WriteOwner);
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

} // namespace sowstone
