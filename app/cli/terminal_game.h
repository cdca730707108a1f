#pragma once

#include "app/cli/command.h"
#include "app/cli/line_reader.h"
#include "app/network/network_game.h"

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
    [[nodiscard]] Completion join(const network::Invitation& invitation, const Player& guest);

    /// As if the player had typed that. Any thread may call it.
    void quit()
    {
        QMetaObject::invokeMethod(&m_loop, [this] { finish(); }, Qt::QueuedConnection);
    }

    [[nodiscard]] network::NetworkGame& networkGame() { return m_network; }
    /// Prints a host's invitation, unless it has printed that code before.
    void showInvitation();
    /// The stored games with another machine that are not settled, the last played first.
    [[nodiscard]] QList<StoredGame> linkedGames();

private:
    [[nodiscard]] Completion run(const std::function<void()>& begin);
    void showBoard() const;
    void showMove(const Move& move);
    void askMove();
    void obey(const QString& typed);
    [[nodiscard]] tl::expected<Move, QString> readTyped(const QString& typed) const;
    void refuse(const QString& typed, const QString& reason);
    void undo();
    void hint();
    void askYesOrNo(const QString& question, const std::function<void(bool)>& answer);
    void askAboutDraw();
    void askMoveIfDue();
    void waiveRating();
    void say(const QString& line);
    void finish();
    void reportTrouble();

    // In terminal_network.cpp.
    void connectNetwork();
    void followNetwork();
    void askAboutOffer(const network::Offer& offer);
    void offer(network::Offer::Kind kind);
    void claim();
    [[nodiscard]] bool isOutOfTurn() const;
    void readOutOfTurn();
    void readAheadForClaim();
    void showEnd();

    [[nodiscard]] const Game& game() const { return m_session.game(); }
    [[nodiscard]] Players players() const { return m_session.stored().players(); }
    [[nodiscard]] QString drawQuestion(Side asked) const;
    [[nodiscard]] bool countsAcross() const;
    [[nodiscard]] QString nameOf(const Move& move) const;

    Library m_library;
    GameSaver m_saver{m_library};
    Session m_session;
    network::NetworkGame m_network{m_session, false};
    LineReader m_input;
    QEventLoop m_loop;
    QString m_troubleSaid;
    QString m_networkFailure;
    QStringList m_typedAhead; // while the game was waiting
    bool m_asking = false;    // a question has the prompt
    bool m_awaitsTakeBack = false;
    bool m_mayClaim = false;
    QString m_waitSaid;
    QString m_codeShown;
    QTimer m_lingering;
    bool m_finishing = false;
};

} // namespace sowstone::cli
