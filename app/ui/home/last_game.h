#pragma once

#include "app/library/library.h"

#include <QPointer>
#include <QtQml/qqmlregistration.h>

namespace sowstone {

/// The unfinished game that was played last, in words.
class LastGame : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sowstone::Library* library READ library WRITE setLibrary NOTIFY changed)
    /// 0 if there is none. QML's numbers are doubles.
    Q_PROPERTY(double gameId READ gameId NOTIFY changed)
    Q_PROPERTY(QString players READ players NOTIFY changed)
    Q_PROPERTY(QString progress READ progress NOTIFY changed)

public:
    explicit LastGame(QObject* parent = nullptr);

    [[nodiscard]] Library* library() const { return m_library; }
    void setLibrary(Library* library);
    [[nodiscard]] double gameId() const { return static_cast<double>(m_stored.id); }
    [[nodiscard]] QString players() const;
    [[nodiscard]] QString progress() const;

signals:
    void changed();

private:
    void refresh();

    QPointer<Library> m_library;
    StoredGame m_stored;
};

} // namespace sowstone
