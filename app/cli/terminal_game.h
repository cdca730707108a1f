#pragma once

#include "app/cli/command.h"
#include "app/cli/line_reader.h"
#include "app/session/network_game.h"

#include <QEventLoop>

namespace sowstone::cli {

/// Presents a `Session` at the prompt.
class TerminalGame {
    Q_DECLARE_TR_FUNCTIONS(TerminalGame)

public:
    explicit TerminalGame(quint64 seed);

    /// Returns at the end of the game or of the input, or when told to quit. It fails if an engine does.
    [[nodiscard]] Completion play(StoredGame stored);
    /// The same for a game on another machine. It also fails if that cannot be joined.
    [[nodiscard]] Completion join(const link::Invitation& invitation, const Player& guest);

    [[nodiscard]] NetworkGame& network() { return m_network; }
    /// The stored games with another machine that are not settled, the last played first.
    [[nodiscard]] QList<StoredGame> linkedGames();

private:
    [[nodiscard]] Completion run(const std::function<void()>& begin);
    void followNetwork();
    void linger();
    void showBoard() const;
    void showMove(const Move& move);
    void askMove();
    void obey(const QString& typed);
    void undo();
    void hint();
    void askYesOrNo(const QString& question, const std::function<void(bool)>& answer);
    void askAboutDraw();
    void askMoveIfDue();
    void waiveRating();
    void say(const QString& line);
    void finish();
    void reportTrouble();

    [[nodiscard]] const Contest& game() const { return m_session.game(); }
    [[nodiscard]] Players players() const { return m_session.stored().players(); }
    [[nodiscard]] QString nameOf(const Move& move) const;

    Library m_library;
    GameSaver m_saver{m_library};
    Session m_session;
    NetworkGame m_network{m_session, false};
    LineReader m_input;
    QEventLoop m_loop;
    QString m_troubleSaid;
    QString m_networkFailure;
    std::optional<QString> m_typedAhead; // while the game was waiting
    bool m_asking = false;               // a question has the prompt
    bool m_offeredDraw = false;
    bool m_finishing = false;
};

} // namespace sowstone::cli
