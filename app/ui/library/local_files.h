#pragma once

#include <QObject>
#include <QUrl>
#include <QtQml/qqmlregistration.h>

namespace sowstone {

/// What a question about a file needs to know of the disk.
class LocalFiles : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    using QObject::QObject;

    /// A file of this name among the user's documents, without any character that a file system refuses.
    [[nodiscard]] Q_INVOKABLE static QUrl document(QString name);
    /// The file that a save dialog's answer means. One without an ending that we write gets that of
    /// `suggestion`.
    [[nodiscard]] Q_INVOKABLE static QUrl toWrite(const QUrl& answer, const QString& suggestion);
    [[nodiscard]] Q_INVOKABLE static bool exists(const QUrl& file);
    [[nodiscard]] Q_INVOKABLE static QString nameOf(const QUrl& file) { return file.fileName(); }
};

} // namespace sowstone
