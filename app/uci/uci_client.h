#pragma once

#include "engine/game/game.h"

#include <QProcess>
#include <QTimer>

#include <array>
#include <chrono>

namespace sowstone {

/// Asks an outside UCI engine for moves. It starts the program when it is first needed, and again after a
/// failure.
///
/// The command is split into words as `QProcess` does it, and no shell ever sees it. `{rules}` in a word stands
/// for the rules of the game.
class UciClient : public QObject {
    Q_OBJECT

public:
    /// For a move in a game without clocks.
    static constexpr std::chrono::milliseconds usualMoveTime{1000};

    struct Request {
        Game game;
        std::chrono::milliseconds moveTime = usualMoveTime;
        std::optional<std::array<std::chrono::milliseconds, 2>> clocks{}; ///< South's and North's
        std::chrono::milliseconds increment{0};
    };

    /// `name` is for the sentences of `failed`.
    UciClient(QString name, QString command, QObject* parent = nullptr);
    ~UciClient() override;

    /// Ends in `answered` or `failed`, unless it is cancelled or overtaken.
    void ask(Request request);
    void cancel();
    /// Tells the engine, before the next request, that another game has begun.
    void beginGame() { m_newGame = true; }
    /// Ends the program.
    void close();

signals:
    /// The move is legal. `score` is that of `scoreAfterInfo`, from this search alone.
    void answered(const sowstone::Move& move, std::optional<int> score);
    void failed(const QString& sentence);

private:
    enum class State : std::uint8_t { Closed, Greeting, Preparing, Ready, Thinking, Hurried, Cancelled };

    void launch();
    void proceed();
    void read();
    void hear(const QStringList& words);
    void takeMove(const QString& text);
    void runOutOfPatience();
    void await(State state, std::chrono::milliseconds patience);
    void send(const QString& line);
    void fail(const QString& sentence);

    QString m_name;
    QString m_command;
    State m_state = State::Closed;
    std::optional<Request> m_request;
    std::optional<int> m_score;
    bool m_newGame = true;
    QTimer m_patience;
    QProcess m_process;
};

} // namespace sowstone
