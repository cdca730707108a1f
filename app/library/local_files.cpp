#include "app/library/local_files.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

namespace sowstone {

QUrl LocalFiles::document(QString name)
{
    static const QRegularExpression refused(R"([/\\:*?<>|\x22])");
    const QDir documents(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
    const QDir folder = documents.exists() ? documents : QDir::home();
    return QUrl::fromLocalFile(folder.filePath(name.replace(refused, "_")));
}

bool LocalFiles::exists(const QUrl& file)
{
    return QFile::exists(file.toLocalFile());
}

} // namespace sowstone
