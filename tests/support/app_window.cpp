#include "tests/support/app_window.h"

#include "qml/interface.h"

#include <QTest>

namespace sowstone::test {
namespace {

void collectVisible(QQuickItem& item, QList<QQuickItem*>& found)
{
    if (!item.isVisible()) {
        return;
    }
    found << &item;
    for (QQuickItem* child : item.childItems()) {
        collectVisible(*child, found);
    }
}

} // namespace

void AppWindow::keepOffTheDesktop()
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    qputenv("PULSE_SERVER", "unix:/dev/null");
    qputenv("PIPEWIRE_REMOTE", "/dev/null");
    qputenv("QT_QPA_UPDATE_IDLE_TIME", "50"); // a frame after every input would take half of a run
}

AppWindow::AppWindow()
{
    prepareInterface(m_engine);
    QObject::disconnect(&m_engine, &QQmlEngine::quit, nullptr, nullptr);
    QObject::connect(&m_engine, &QQmlEngine::quit, &m_engine, [this] { m_quit = true; });
    m_engine.load(QUrl("qrc:/qt/qml/Sowstone/Main.qml"));
    m_window = qobject_cast<QQuickWindow*>(m_engine.rootObjects().value(0));
    if (m_window == nullptr || !QTest::qWaitForWindowActive(m_window, 60'000)) {
        qFatal("The window could not be opened");
    }
    m_game = m_window->findChild<GameController*>();
}

QList<QQuickItem*> AppWindow::items() const
{
    return visibleIn(*m_window->contentItem());
}

QList<QQuickItem*> AppWindow::items(std::string_view type) const
{
    QList<QQuickItem*> found = items();
    found.removeIf([type](const QQuickItem* item) { return typeOf(*item) != type; });
    return found;
}

QList<QQuickItem*> AppWindow::playablePits() const
{
    QList<QQuickItem*> pits = items("PitButton");
    pits.removeIf([](const QQuickItem* pit) { return !pit->property("playable").toBool(); });
    return pits;
}

void AppWindow::click(const QQuickItem& item) const
{
    // It may be scrolled out of sight, or not yet laid out for a new size.
    const QPoint centre = item.mapToScene(item.boundingRect().center()).toPoint();
    QTest::mouseClick(m_window, Qt::LeftButton, {},
                      QPoint(std::clamp(centre.x(), 1, m_window->width() - 1),
                             std::clamp(centre.y(), 1, m_window->height() - 1)));
}

std::string_view typeOf(const QObject& object)
{
    // The class of Stone.qml is called Stone_QMLTYPE_12.
    const std::string_view name = object.metaObject()->className();
    return name.substr(0, name.find("_QML"));
}

QList<QQuickItem*> visibleIn(QQuickItem& item)
{
    QList<QQuickItem*> found;
    collectVisible(item, found);
    return found;
}

void runEventLoopOnce()
{
    QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

} // namespace sowstone::test
