#include "app/ui/library/local_files.h"

#include "app/support/application.h"

#include <QDir>
#include <QRegularExpression>

namespace sowstone {

QUrl LocalFiles::document(QString name)
{
    static const QRegularExpression refused(R"([/\\:*?<>|\x22])");
    return QUrl::fromLocalFile(QDir(documentsFolder()).filePath(name.replace(refused, "_")));
}

QUrl LocalFiles::toWrite(const QUrl& answer, const QString& suggestion)
{
    // For a typed name, Qt 6.4's own dialog answers with a bare path that it has parsed as a URL.
    const QString path =
        answer.isLocalFile() ? answer.toLocalFile() : QUrl::fromPercentEncoding(answer.toEncoded());
    // What follows the dot in "Ada vs. Bo" or "2024.03.09" is no ending.
    const QString wanted = QFileInfo(suggestion).suffix();
    const QStringList endings{wanted, "ogn", "pgn", "txt", "csv", "png", "svg", "pdf"};
    const bool hasEnding = endings.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
    return QUrl::fromLocalFile(hasEnding ? path : path + '.' + wanted);
}

bool LocalFiles::exists(const QUrl& file)
{
    return QFile::exists(file.toLocalFile());
}

} // namespace sowstone
