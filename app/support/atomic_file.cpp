#include "app/support/atomic_file.h"

#include <QCoreApplication>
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

} // namespace sowstone
