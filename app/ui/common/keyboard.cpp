#include "app/ui/common/keyboard.h"

#include <QGuiApplication>
#include <QKeyEvent>
#include <QQuickItem>
#include <QQuickWindow>

#include <algorithm>
#include <array>
#include <string_view>

namespace sowstone {
namespace {

constexpr Qt::KeyboardModifiers commandModifiers = Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier;

/// The letter or digit that an American keyboard has in the place of the pressed key, or a space.
char americanKey(const QKeyEvent& event)
{
#if defined(Q_OS_MACOS)
    constexpr std::string_view byCode = "ASDFHGZXCV BQWERYT123465 97 80 OU IP LJ K    NM";
    const quint32 code = event.nativeVirtualKey();
#else
    constexpr std::string_view byCode = "  1234567890    QWERTYUIOP    ASDFGHJKL     ZXCVBNM";
#if defined(Q_OS_WIN)
    const quint32 code = event.nativeScanCode();
#else
    const quint32 code = event.nativeScanCode() - 8; // X11 and Wayland count from 8
#endif
#endif
    return code < byCode.size() ? byCode[code] : ' ';
}

int latinKey(const QKeyEvent& event)
{
    constexpr int lastLatin = 0x24F;
    constexpr int arabicQuestionMark = 0x61F;
    const int key = event.key();
    if (key == arabicQuestionMark) {
        return Qt::Key_Question;
    }
    const char american = americanKey(event);
    if (key >= Qt::Key_Escape || american == ' ' || (key >= Qt::Key_0 && key <= Qt::Key_9)) {
        return key;
    }
    if (american <= '9') {
        return event.modifiers().testFlag(Qt::ShiftModifier) ? key : american;
    }
    return key > lastLatin ? american : key;
}

bool movesFocus(int key)
{
    constexpr std::array keys{Qt::Key_Tab,  Qt::Key_Backtab, Qt::Key_Left,  Qt::Key_Right, Qt::Key_Up,
                              Qt::Key_Down, Qt::Key_Return,  Qt::Key_Enter, Qt::Key_Space};
    return std::ranges::find(keys, key) != keys.end();
}

bool isWithin(const QQuickItem* item, const char* className)
{
    return item != nullptr && (item->inherits(className) || isWithin(item->parentItem(), className));
}

bool isField(const QObject* object)
{
    return object != nullptr && (object->inherits("QQuickTextInput") || object->inherits("QQuickTextEdit"));
}

/// Signs count as letters. Digits do not, since they play the pits.
bool isLetter(int key)
{
    return key > Qt::Key_Space && key < Qt::Key_Escape && (key < Qt::Key_0 || key > Qt::Key_9);
}

/// Shift, a dead key and the like, which only prepare another key.
bool isPrefix(int key)
{
    return key == 0 || (key >= Qt::Key_Shift && key <= Qt::Key_ScrollLock) || key >= Qt::Key_AltGr;
}

bool belongsToTyping(int key)
{
    constexpr std::array keys{Qt::Key_Return, Qt::Key_Enter, Qt::Key_Backspace, Qt::Key_Delete};
    return key < Qt::Key_Escape || std::ranges::find(keys, key) != keys.end();
}

bool editsText(int key, Qt::KeyboardModifiers modifiers)
{
    constexpr std::array editingKeys{Qt::Key_A, Qt::Key_C, Qt::Key_V, Qt::Key_X, Qt::Key_Y, Qt::Key_Z};
    const bool isCommand = (modifiers & commandModifiers) == Qt::ControlModifier;
    return isCommand ? std::ranges::find(editingKeys, key) != editingKeys.end()
                     : key < Qt::Key_Escape || key == Qt::Key_Delete;
}

} // namespace

Keyboard::Keyboard(QObject* parent) : QObject(parent)
{
    QCoreApplication::instance()->installEventFilter(this);
}

bool Keyboard::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::MouseButtonPress || event->type() == QEvent::TouchBegin) {
        setNavigating(false);
        setInUse(false);
        // The window sees a click before its items do, so one that takes the focus from a field ends nothing.
        if (watched->isWindowType()) {
            m_typing = Typing::Over;
        }
    } else if (event->type() == QEvent::FocusOut && isField(watched)) {
        m_typing = Typing::JustLeftField;
    } else if (event->type() == QEvent::KeyPress) {
        auto* window = qobject_cast<QQuickWindow*>(watched);
        return window != nullptr && press(*window, *static_cast<QKeyEvent*>(event));
    }
    return false;
}

bool Keyboard::press(QQuickWindow& window, const QKeyEvent& event)
{
    const QQuickItem* focused = window.activeFocusItem();
    const bool typing = isField(focused);
    const int key = latinKey(event);
    if (key != event.key() && (!typing || (event.modifiers() & commandModifiers) == Qt::ControlModifier)) {
        QKeyEvent latin(QEvent::KeyPress, key, event.modifiers(), event.text(), event.isAutoRepeat());
        QCoreApplication::sendEvent(&window, &latin);
        return true;
    }
    setInUse(true);
    const bool isCommand = (event.modifiers() & commandModifiers) != 0;
    if (!typing && dropsAsTyping(key, isCommand)) {
        return true;
    }
    // Such a letter is left to the view, where it may lead to a name. The question mark always asks for help.
    const bool isIdleLetter =
        !typing && !m_lettersAct && !isCommand && isLetter(key) && key != Qt::Key_Question;
    if (movesFocus(key) || isIdleLetter) {
        setNavigating(true);
    }
    m_claimed = false;
    if (!isIdleLetter && !(typing && editsText(key, event.modifiers()))) {
        // Shift alone only makes a capital or a sign, and which signs need it differs between keyboards.
        const QKeyCombination keys(isCommand ? event.modifiers() : Qt::NoModifier, static_cast<Qt::Key>(key));
        emit pressed(QKeySequence(keys).toString(), isWithin(focused, "QQuickOverlay"), event.isAutoRepeat());
    }
    return m_claimed;
}

bool Keyboard::dropsAsTyping(int key, bool isCommand)
{
    if (m_typing == Typing::Over || isPrefix(key)) {
        return false;
    }
    if (!isCommand && isLetter(key)) {
        if (m_lettersAct && std::exchange(m_typing, Typing::GoesOn) != Typing::GoesOn) {
            emit strayed();
        }
        return m_lettersAct;
    }
    const bool goesOn = m_typing == Typing::GoesOn && m_lettersAct && !isCommand;
    if (goesOn && belongsToTyping(key)) {
        return true;
    }
    m_typing = Typing::Over;
    return goesOn && key == Qt::Key_Escape;
}

void Keyboard::setInUse(bool inUse)
{
    if (std::exchange(m_inUse, inUse) != inUse) {
        emit inUseChanged();
    }
}

void Keyboard::setNavigating(bool navigating)
{
    if (std::exchange(m_navigating, navigating) != navigating) {
        emit navigatingChanged();
    }
}

} // namespace sowstone
