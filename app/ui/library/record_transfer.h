#pragma once

#include "app/ui/board/game_controller.h"
#include "app/ui/library/game_file_list.h"

namespace sowstone {

/// Takes games and positions between the board and files, the clipboard or a drop.
class RecordTransfer : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sowstone::GameController* game MEMBER m_game NOTIFY gameChanged REQUIRED)
    /// The board on show, which is what is saved or copied; without one, `game`.
    Q_PROPERTY(sowstone::BoardPresenter* shown MEMBER m_shown NOTIFY gameChanged)
    /// With one, a single game that it has with other notes is offered as those.
    Q_PROPERTY(sowstone::Library* library MEMBER m_library NOTIFY gameChanged)
    Q_PROPERTY(bool reading READ isReading NOTIFY readingChanged)

public:
    explicit RecordTransfer(QObject* parent = nullptr);

    [[nodiscard]] bool isReading() const { return m_file->isReading(); }

    /// One game ends in `recordRead`; several raise `choiceNeeded`, as do an encoding to be checked and notes
    /// to be taken.
    Q_INVOKABLE void openFile(const QUrl& url);
    /// A position or games. Unless the text says otherwise, they are under the rules on the board.
    Q_INVOKABLE void openText(const QString& text);
    /// Text, or a file that was copied in a file manager.
    Q_INVOKABLE void paste();
    /// Gives the file of `choiceNeeded` to the page that lists it, which then owns it.
    Q_INVOKABLE void handOver(QObject* page);

    /// Such as `2026-12-25 Ada - Bo.ogn`.
    [[nodiscard]] Q_INVOKABLE QString suggestedName(const QString& ending = "ogn") const;
    /// As PGN if the name ends so, and otherwise as OGN. Looking back at an earlier move does not shorten it.
    Q_INVOKABLE void saveTo(const QUrl& url);
    Q_INVOKABLE void copyPosition();
    Q_INVOKABLE void copyGame();

signals:
    void gameChanged();
    void readingChanged();
    void recordRead(const sowstone::GameSnapshot& record);
    void choiceNeeded(sowstone::GameFileList* file);
    void rulesFileFound(const QUrl& file);
    void tournamentFileFound(const QUrl& file);
    void confirmed(const QString& sentence);
    void failed(const QString& sentence);

private:
    [[nodiscard]] const BoardPresenter& shown() const { return m_shown ? *m_shown : *m_game; }
    void makeFile();
    void offer();
    void openPosition(const QString& text);

    QPointer<GameController> m_game;
    QPointer<BoardPresenter> m_shown;
    QPointer<Library> m_library;
    GameFileList* m_file = nullptr;
};

} // namespace sowstone
