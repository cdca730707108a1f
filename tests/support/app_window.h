#pragma once

#include "app/ui/board/game_controller.h"

#include <QQmlApplicationEngine>
#include <QQuickItem>
#include <QQuickWindow>

namespace sowstone::test {

/// The program's real window, in this process. It uses the user's folders, so make `UserFolders` first.
class AppWindow {
public:
    /// Keeps it from the real screen, clipboard, file dialogs and speakers. Call it before Qt starts.
    static void keepOffTheDesktop();

    AppWindow();

    [[nodiscard]] QQuickWindow& window() const { return *m_window; }
    [[nodiscard]] GameController& game() const { return *m_game; }
    /// Whether the real program would have ended by now.
    [[nodiscard]] bool hasQuit() const { return m_quit || !m_window->isVisible(); }

    /// The visible items, those of menus and dialogs too.
    [[nodiscard]] QList<QQuickItem*> items() const;
    /// Those of one type.
    [[nodiscard]] QList<QQuickItem*> items(std::string_view type) const;
    [[nodiscard]] QList<QQuickItem*> playablePits() const;
    void click(const QQuickItem& item) const;

private:
    QQmlApplicationEngine m_engine;
    QQuickWindow* m_window = nullptr;
    GameController* m_game = nullptr;
    bool m_quit = false;
};

/// The name of the QML file or C++ class of `object`.
[[nodiscard]] std::string_view typeOf(const QObject& object);
/// `item` and what it holds, as far as they are visible.
[[nodiscard]] QList<QQuickItem*> visibleIn(QQuickItem& item);
/// One turn of the event loop, with the deletions that are due.
void runEventLoopOnce();

} // namespace sowstone::test
