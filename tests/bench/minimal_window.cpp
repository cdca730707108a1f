// The least that a Qt Quick Controls program can be, for desktop_bench to compare with.

#include <QGuiApplication>
#include <QQmlApplicationEngine>
#include <QQuickWindow>

#include <iostream>

int main(int argc, char** argv)
{
    const QGuiApplication application(argc, argv);
    QQmlApplicationEngine engine;
    engine.loadData(R"(
        import QtQuick
        import QtQuick.Controls.Basic
        ApplicationWindow { width: 1280; height: 720; visible: true; Button { text: "Play" } })");
    const auto* window = qobject_cast<QQuickWindow*>(engine.rootObjects().value(0));
    QObject::connect(window, &QQuickWindow::frameSwapped, [] { std::cerr << "First frame\n"; });
    return window != nullptr ? QGuiApplication::exec() : 1;
}
