#pragma once

#include "app/library/library.h"

#include <QtQml/qqmlregistration.h>

namespace sowstone {

/// Brings a library's index up to date. The library says `changed` when that is done.
class LibraryIndexer : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Read App.indexer")
    Q_PROPERTY(bool running READ isRunning NOTIFY changed)
    /// The player has stopped it, and `resume` goes on from there.
    Q_PROPERTY(bool stopped READ isStopped NOTIFY changed)
    /// -1 unless the work is long enough to be shown.
    Q_PROPERTY(int percent READ percent NOTIFY changed)

public:
    LibraryIndexer(Library& library, QObject* parent) : QObject(parent), m_library(library) {}

    /// Someone is looking at what the index finds.
    Q_INVOKABLE void need();
    Q_INVOKABLE void stop();
    Q_INVOKABLE void resume();

    [[nodiscard]] bool isRunning() const { return m_running; }
    [[nodiscard]] bool isStopped() const { return m_stopped; }
    [[nodiscard]] int percent() const { return m_percent; }

signals:
    void changed();
    void failed(const QString& sentence);

private:
    void goOn(qint64 left);

    Library& m_library;
    bool m_running = false;
    bool m_stopped = false;
    int m_percent = -1;
    qint64 m_total = 0;
};

} // namespace sowstone
