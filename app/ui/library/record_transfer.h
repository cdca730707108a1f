#pragma once

#include "app/ui/board/game_controller.h"
#include "app/ui/library/game_file_list.h"

namespace sowstone {

/// Takes games and positions between the board and files, the clipboard or a drop.
class RecordTransfer : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sowstone::GameController* game MEMBER m_game NOTIFY gameChanged REQUIRED)
    /// The board of a study that is on show. It is then what is saved or copied.
    Q_PROPERTY(sowstone::GameController* studied MEMBER m_studied NOTIFY gameChanged)
    /// What was opened or pasted last.
    Q_PROPERTY(sowstone::GameFileList* file READ file CONSTANT)

public:
    explicit RecordTransfer(QObject* parent = nullptr);

    [[nodiscard]] GameFileList* file() { return &m_file; }

    /// One game goes straight to the board; several raise `choiceNeeded`, as does an encoding to be checked.
    Q_INVOKABLE void openFile(const QUrl& url);
    /// A position or games. Unless the text says otherwise, they are under the rules on the board.
    Q_INVOKABLE void openText(const QString& text);
    /// Text, or a file that was copied in a file manager.
    Q_INVOKABLE void paste();
    /// Puts a game of `file` on the board.
    Q_INVOKABLE void openGame(int index);

    /// Such as `2026-12-25 Ada - Bo.ogn`.
    [[nodiscard]] Q_INVOKABLE QString suggestedName(const QString& ending = "ogn") const;
    /// As PGN if the name ends so, and otherwise as OGN. Looking back at an earlier move does not shorten it.
    Q_INVOKABLE void saveTo(const QUrl& url);
    Q_INVOKABLE void copyPosition();
    Q_INVOKABLE void copyGame();

signals:
    void gameChanged();
    void choiceNeeded();
    void confirmed(const QString& sentence);
    void failed(const QString& sentence);

private:
    [[nodiscard]] const GameController& shown() const { return m_studied ? *m_studied : *m_game; }
    void offer();
    void openPosition(const QString& text);

    QPointer<GameController> m_game;
    QPointer<GameController> m_studied;
    GameFileList m_file{this};
};

} // namespace sowstone
