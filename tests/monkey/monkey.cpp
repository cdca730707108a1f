#include "tests/monkey/monkey.h"

#include "app/text/strings.h"
#include "tests/support/stored_games.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QTest>

#include <array>

namespace sowstone::test {
namespace {

constexpr std::array texts{
    "0-0-0-0-2-1-1-0-0-0-0-3-20-21-S",
    "0-0-0-0-0-0-0-0-0-0-0-0-0-0-N",
    "200-1-2-3-4-5-6-7-8-9-1-2-3-4-S",
    "9-X-9-9-9-9-9-9-9-9-9-9-X-9-9-9-9-9-9-9-N",
    "[Variant \"congkak:pits=2,stones=1\"] [South \"cpu:8\"] [North \"cpu:2\"] *",
    "[Variant \"mangala:pits=3,stones=2\"] [South \"Ada\"] [North \"Bo\"] A *",
    "[Variant \"kalah\"] [South \"Ada\"] [North \"cpu:1\"] C F a { why } *",
    "[Variant \"bao\"] [South \"Ada\"] [North \"cpu:2\"] 6L* 6R *",
    "[Variant \"omweso\"] [South \"Ada\"] [North \"Bo\"] B7 ( B1 ) b2 *",
    "[Variant \"oanquan\"] [South \"Ada\"] [North \"cpu:1\"] [TimeControl \"20+1\"] CR aL *",
    "[Variant \"pallanguzhi:rounds=2\"] [South \"cpu:1\"] [North \"Bo\"] *",
    "[White \"a\"] [Black \"b\"] 1. 32(10) 98 2. 34 32 0-1",
    "F f B e *  A a Z *  [Variant \"go\"] A *",
    "<b>سلام</b> %1 \"棋\"",
};

bool takesClicks(const QQuickItem& item)
{
    const bool isControl = item.inherits("QQuickAbstractButton") || item.inherits("QQuickTextInput") ||
                           item.inherits("QQuickMouseArea") || item.inherits("QQuickSlider") ||
                           item.activeFocusOnTab();
    const QRectF area = item.mapRectToScene(item.boundingRect());
    return isControl && item.isEnabled() && QRectF({}, item.window()->size()).contains(area.center());
}

/// A menu or a dialog if one is open, or else the whole window.
QQuickItem& frontOf(const AppWindow& app)
{
    const QList<QQuickItem*> popups = app.items("QQuickPopupItem");
    const auto focused = std::ranges::find_if(popups, &QQuickItem::hasActiveFocus);
    return focused == popups.end() ? *app.window().contentItem() : **focused;
}

} // namespace

Monkey::Monkey(unsigned seed, const QDir& documents) : m_random(seed), m_documents(documents)
{
    for (std::size_t index = 0; index < texts.size(); ++index) {
        writeFile(m_documents.filePath(QString("%1.ogn").arg(index)), texts.at(index));
    }
}

void Monkey::act(const AppWindow& app)
{
    fidget(app.window());
    // Without such spells it would hardly ever finish a game.
    if (m_inputsOfPlay == 0 && percent(2)) {
        m_inputsOfPlay = below(200);
    }
    if (m_inputsOfPlay > 0) {
        --m_inputsOfPlay;
        playOn(app);
    } else if (percent(40)) {
        clickControl(app);
    } else if (percent(25)) {
        clickAnywhere(app.window());
    } else {
        pressKey(app.window());
    }
    runEventLoopOnce();
    answerFileDialog(app);
}

QPoint Monkey::anywhere(const QWindow& window)
{
    return {below(window.width()), below(window.height())};
}

void Monkey::fidget(QWindow& window)
{
    if (percent(10)) {
        QTest::mouseMove(&window, anywhere(window));
    }
    if (percent(5)) {
        const QPoint place = anywhere(window);
        QWheelEvent wheel(place, window.mapToGlobal(place), {}, {0, 120 * (below(13) - 7)}, {}, {},
                          Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(&window, &wheel);
    }
    if (percent(2)) {
        QGuiApplication::clipboard()->setText(oneOf(texts));
    }
    if (percent(1) && percent(20)) {
        window.resize(window.minimumSize() + QSize{below(800), below(500)} / (percent(80) ? 8 : 1));
    }
    // Lets animations and the computer get on, so that input meets them at every stage.
    if (percent(2)) {
        QTest::qWait(below(percent(10) ? 600 : 60));
    }
}

/// Clicks a pit, or else makes for a board: by the main button of the view, or out of it.
void Monkey::playOn(const AppWindow& app)
{
    QList<QQuickItem*> pits;
    QList<QQuickItem*> playable;
    QList<QQuickItem*> mainButtons;
    for (QQuickItem* item : visibleIn(frontOf(app))) {
        if (typeOf(*item) == "PitButton") {
            (item->property("playable").toBool() ? playable : pits) << item;
        } else if (typeOf(*item) == "AppButton" && item->property("highlighted").toBool()) {
            mainButtons << item;
        }
    }
    const QList<QQuickItem*>& choices = !playable.isEmpty() && percent(90)      ? playable
                                        : !mainButtons.isEmpty() && percent(70) ? mainButtons
                                                                                : pits;
    if (choices.isEmpty() || percent(2)) {
        QTest::keyClick(&app.window(), Qt::Key_Escape);
    } else {
        app.click(*oneOf(choices));
    }
}

void Monkey::clickControl(const AppWindow& app)
{
    // A kind first, so that sixty pits and puzzles do not drown the one button that leads on.
    QMap<QString, QList<QQuickItem*>> kinds;
    for (QQuickItem* item : visibleIn(frontOf(app))) {
        if (takesClicks(*item)) {
            kinds[toQString(typeOf(*item)) + item->property("iconName").toString()] << item;
        }
    }
    if (kinds.isEmpty()) {
        clickAnywhere(app.window());
    } else {
        app.click(*oneOf(oneOf(kinds.values())));
    }
}

void Monkey::clickAnywhere(QWindow& window)
{
    const Qt::MouseButton button = percent(80) ? Qt::LeftButton : Qt::RightButton;
    if (percent(20)) {
        QTest::mouseDClick(&window, button, {}, anywhere(window));
        return;
    }
    QPoint place = anywhere(window);
    QTest::mousePress(&window, button, {}, place);
    for (int step = percent(30) ? 3 : 0; step > 0; --step) {
        place = (place + anywhere(window)) / 2;
        QTest::mouseMove(&window, place);
    }
    QTest::mouseRelease(&window, button, {}, place);
}

void Monkey::pressKey(QWindow& window)
{
    using namespace Qt;
    constexpr std::array moving{Key_Tab,  Key_Tab,    Key_Backtab,  Key_Left,   Key_Right,     Key_Up,
                                Key_Down, Key_Return, Key_Space,    Key_Escape, Key_Backspace, Key_Home,
                                Key_End,  Key_PageUp, Key_PageDown, Key_Delete};
    const auto among = [this](Key first, Key last) {
        return static_cast<Key>(first + below(last - first + 1));
    };
    if (percent(45)) {
        QTest::keyClick(&window, oneOf(moving),
                        percent(90) ? NoModifier : oneOf(std::array{ShiftModifier, AltModifier}));
    } else if (percent(35)) {
        const Key key =
            oneOf(std::array{Key_V, Key_V, Key_Z, Key_Z, Key_O, among(Key_A, Key_Z), among(Key_Plus, Key_0)});
        QTest::keyClick(&window, key, percent(85) ? ControlModifier : ControlModifier | ShiftModifier);
    } else if (percent(90)) {
        QTest::keyClick(&window,
                        oneOf(std::array{among(Key_A, Key_Z), among(Key_0, Key_9), among(Key_Space, Key_At)}));
    } else {
        QTest::keyClick(&window, among(Key_F1, Key_F12));
    }
}

/// A file dialog could be led anywhere on the disk, so it never gets random input. It is dismissed, and its
/// `FilePrompt` is given a file.
void Monkey::answerFileDialog(const AppWindow& app)
{
    // Looking for one among all objects would take a tenth of the run.
    if (app.items("QQuickPopupItem").isEmpty() && QGuiApplication::topLevelWindows().size() == 1) {
        return;
    }
    const QPointer dialog = app.window().findChild<QObject*>("fileDialog");
    if (!dialog) {
        return;
    }
    const QPointer prompt = dialog->parent();
    const bool opens = dialog->property("fileMode").toInt() == 0;
    QMetaObject::invokeMethod(dialog, "reject");
    if (!QTest::qWaitFor([&] { return dialog.isNull(); }, 60'000)) {
        qFatal("A file dialog would not close");
    }
    const QString name = opens ? oneOf(m_documents.entryList(QDir::Files) << "missing") : "saved";
    if (prompt && percent(80)) {
        QMetaObject::invokeMethod(prompt, "chosen",
                                  Q_ARG(QUrl, QUrl::fromLocalFile(m_documents.filePath(name))));
    }
}

} // namespace sowstone::test
