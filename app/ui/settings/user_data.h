#pragma once

#include "app/ui/common/app.h"

#include <QUrl>

namespace sowstone {

/// Backs up, restores and rescues the user's files. It outlives any view, so that work
/// which has begun is seen through. What comes of it goes to `App::inform` or `App::notice`.
class UserData : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(bool busy READ isBusy NOTIFY busyChanged)
    /// To restore this undoes the last restore. Empty if there has been none.
    Q_PROPERTY(QUrl setAside READ setAside NOTIFY busyChanged)

public:
    explicit UserData(App& app) : m_app(app) {}
    [[nodiscard]] static UserData* create(QQmlEngine* engine, QJSEngine* scripts);

    [[nodiscard]] bool isBusy() const { return m_busy; }
    [[nodiscard]] static QUrl setAside();

    /// Such as `Sowstone 2026-12-25.sowstone`.
    [[nodiscard]] Q_INVOKABLE static QString suggestedName();
    Q_INVOKABLE void backUp(const QUrl& file);
    Q_INVOKABLE void restore(const QUrl& file);
    /// Checks the library, and takes what can be read from it and from any that were set aside as damaged.
    Q_INVOKABLE void rescue();

signals:
    void busyChanged();

private:
    /// `work` runs on the library's thread, and returns what is then to be done on the GUI thread.
    void run(const std::function<std::function<void()>(Database&)>& work);

    App& m_app;
    bool m_busy = false;
};

} // namespace sowstone
