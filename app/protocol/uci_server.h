#pragma once

#include "app/protocol/uci_requests.h"
#include "engine/search/search.h"

#include <future>
#include <mutex>

namespace sowstone {

/// Answers a UCI client. It searches on another thread, so it is always listening.
class UciServer {
public:
    /// `write` is given each line, on one thread at a time.
    UciServer(const Rules& rules, std::function<void(const QString&)> write);
    Q_DISABLE_COPY_MOVE(UciServer)
    ~UciServer();

    /// Returns false after `quit`.
    bool obey(const QString& line);
    /// At the end of the input: gives a search with limits the chance to reach them.
    void finish();

private:
    void introduce();
    void setOption(const QStringList& words);
    void setPosition(const QStringList& words);
    void go(const Game& game, const GoRequest& request);
    void ponderHit();
    void stop();
    void forget();

    void search(const Game& game, const GoRequest& request, SearchOptions options);
    void sayBestMove();
    void say(const QString& line);

    std::function<void(const QString&)> m_write;
    Game m_game;
    int m_hashMib;
    int m_threads = 1;
    std::mutex m_output;

    // From `go` to `stop` these belong to the searching thread.
    std::optional<Searcher> m_searcher;
    std::optional<Cell> m_bestMove;

    struct Task {
        Game game;
        GoRequest request;
        std::stop_source stop{};
        std::future<void> done{};
    };
    std::optional<Task> m_task;
};

} // namespace sowstone
