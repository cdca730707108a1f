#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

class QKeyEvent;
class QQuickWindow;

namespace sowstone {

/// Sees every key before the views do. Outside text fields, a key of another script, or of a number row that
/// needs Shift for its digits, reaches them as the key that an American keyboard has in its place.
class Keyboard : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    /// Whether the player last moved about by key, and not by mouse or touch. The focus shows while it is set.
    Q_PROPERTY(bool navigating READ isNavigating NOTIFY navigatingChanged)
    /// Whether any key has been pressed since the last click or touch.
    Q_PROPERTY(bool inUse READ isInUse NOTIFY inUseChanged)

public:
    explicit Keyboard(QObject* parent = nullptr);

    [[nodiscard]] bool isNavigating() const { return m_navigating; }
    [[nodiscard]] bool isInUse() const { return m_inUse; }

    bool eventFilter(QObject* watched, QEvent* event) override;

signals:
    void navigatingChanged();
    void inUseChanged();
    /// `keys` is such as "Ctrl+Shift+C" or "?". Keys that a text field has a use for are not reported.
    void pressed(const QString& keys, bool inPopup);

private:
    /// Returns whether the event has been replaced by another.
    bool press(QQuickWindow& window, const QKeyEvent& event);
    void setNavigating(bool navigating);
    void setInUse(bool inUse);

    bool m_navigating = false;
    bool m_inUse = false;
};

} // namespace sowstone
