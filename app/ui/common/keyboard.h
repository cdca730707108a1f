#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

#include <cstdint>
#include <utility>

class QKeyEvent;
class QQuickWindow;

namespace sowstone {

/// Sees every key before the views do. Outside text fields, a key of another script, or of a number row that
/// needs Shift for its digits, reaches them as the key that an American keyboard has in its place.
///
/// It also keeps typing from being taken for commands. Once a field has lost the focus, letters do nothing
/// until a click or another key shows that the player knows. If a letter comes first, they are still typing,
/// so digits, Space and Enter are dropped too, and Escape does no more than end that.
class Keyboard : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    /// Whether the player last moved about by key, and not by mouse or touch. The focus shows while it is set.
    Q_PROPERTY(bool navigating READ isNavigating NOTIFY navigatingChanged)
    /// Whether any key has been pressed since the last click or touch.
    Q_PROPERTY(bool inUse READ isInUse NOTIFY inUseChanged)
    /// Whether bare letters are commands where the focus is.
    Q_PROPERTY(bool lettersAct MEMBER m_lettersAct NOTIFY lettersActChanged)

public:
    explicit Keyboard(QObject* parent = nullptr);

    [[nodiscard]] bool isNavigating() const { return m_navigating; }
    [[nodiscard]] bool isInUse() const { return m_inUse; }

    bool eventFilter(QObject* watched, QEvent* event) override;

    /// Whoever answers `pressed` asks first. Only the first gets the key, and the focused item then does not.
    Q_INVOKABLE bool claim() { return !std::exchange(m_claimed, true); }

signals:
    void navigatingChanged();
    void inUseChanged();
    void lettersActChanged();
    /// A letter has been dropped, the first since a field lost the focus.
    void strayed();
    /// `keys` is such as "Ctrl+Shift+C" or "?". Keys that a text field has a use for are not reported.
    void pressed(const QString& keys, bool inPopup, bool repeated);

private:
    enum class Typing : std::uint8_t { Over, JustLeftField, GoesOn };

    /// Returns whether the event has been dropped, claimed, or replaced by another.
    bool press(QQuickWindow& window, const QKeyEvent& event);
    /// Takes note of a key outside any field, and returns whether it is to be dropped.
    bool dropsAsTyping(int key, bool isCommand);
    void setNavigating(bool navigating);
    void setInUse(bool inUse);

    bool m_navigating = false;
    bool m_inUse = false;
    bool m_lettersAct = false;
    bool m_claimed = false;
    Typing m_typing = Typing::Over;
};

} // namespace sowstone
