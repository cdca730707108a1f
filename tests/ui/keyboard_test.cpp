#include "app/ui/common/keyboard.h"
#include "tests/support/suite.h"

#include <QQuickItem>
#include <QQuickWindow>
#include <QSignalSpy>

using namespace sowstone;

namespace {

/// Stands for a view.
class KeyCatcher : public QQuickItem {
public:
    using QQuickItem::QQuickItem;

    QList<int> keys;

protected:
    void keyPressEvent(QKeyEvent* event) override { keys << event->key(); }
};

} // namespace

class KeyboardTest : public QObject {
    Q_OBJECT

private slots:
    void keysOfAnyLayoutReachTheViewsAsLatinOnes_data()
    {
        QTest::addColumn<QString>("sent");
        QTest::addColumn<int>("scanCode");
        QTest::addColumn<QString>("seen");
        QTest::newRow("Russian R") << "К" << 27 << "R";
        QTest::newRow("Russian undo") << "Ctrl+Я" << 52 << "Ctrl+Z";
        QTest::newRow("Arabic H") << "ا" << 43 << "H";
        QTest::newRow("Arabic question mark") << "Shift+؟" << 61 << "?";
        QTest::newRow("Arabic digit") << "٣" << 12 << "3";
        QTest::newRow("French 2, without Shift") << "É" << 11 << "2";
        QTest::newRow("French A stays A, in Q's place") << "A" << 24 << "A";
        QTest::newRow("Russian question mark, over 7") << "Shift+?" << 16 << "?";
    }

    void keysOfAnyLayoutReachTheViewsAsLatinOnes()
    {
        QFETCH(QString, sent);
        QFETCH(int, scanCode);
#if defined(Q_OS_MACOS)
        QSKIP("These are the scan codes of a PC's keyboard");
#elif defined(Q_OS_WIN)
        scanCode -= 8; // which X11 and Wayland add
#endif
        QFETCH(QString, seen);
        Keyboard keyboard;
        keyboard.setProperty("lettersAct", true);
        const QSignalSpy pressed(&keyboard, &Keyboard::pressed);
        QQuickWindow window;
        KeyCatcher view(window.contentItem());
        window.show();
        view.forceActiveFocus();
        QTRY_VERIFY_WITH_TIMEOUT(view.hasActiveFocus(), 60'000);

        const QKeyCombination keys = QKeySequence(sent)[0];
        QKeyEvent event(QEvent::KeyPress, keys.key(), keys.keyboardModifiers(), scanCode, 0, 0);
        QCoreApplication::sendEvent(&window, &event);
        QCOMPARE(pressed.size(), 1);
        QCOMPARE(pressed.front().front().toString(), seen);
        QCOMPARE(view.keys, QList<int>{QKeySequence(seen)[0].key()});
    }
};

SOWSTONE_SUITE(keyboard, KeyboardTest)
#include "keyboard_test.moc"
