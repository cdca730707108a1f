#pragma once

#include "app/cli/command.h"
#include "app/cli/library_access.h"
#include "app/cli/line_reader.h"
#include "app/session/session.h"

#include <QEventLoop>

namespace sowstone::cli {

/// Presents a `Session` at the prompt.
class TerminalGame {
    Q_DECLARE_TR_FUNCTIONS(TerminalGame)

public:
    explicit TerminalGame(quint64 seed);

    /// Returns at the end of the game or of the input, or when told to quit. It fails if an engine does.
    [[nodiscard]] Completion play(StoredGame stored);

private:
    void showBoard() const;
    void showMove(const Move& move);
    void askMove();
    void obey(const QString& typed);
    void undo();
    void hint();
    void askAboutDraw();
    void waiveRating();
    void say(const QString& line);
    void finish();
    void reportTrouble();

    [[nodiscard]] const Contest& game() const { return m_session.game(); }
    [[nodiscard]] Players players() const { return m_session.stored().players(); }
    [[nodiscard]] QString nameOf(const Move& move) const;

    TalkingLibrary m_library; // opened first, so that its troubles are known before the first move
    GameSaver m_saver;
    Session m_session;
    LineReader m_input;
    QEventLoop m_loop;
    QString m_troubleSaid;
    bool m_finishing = false;
};

} // namespace sowstone::cli
