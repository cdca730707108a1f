#pragma once

#include "app/uci/uci_requests.h"

#include <future>
#include <mutex>
#include <vector>

namespace sowstone {

/// Answers a UCI client. It searches on another thread, so it is always listening.
class UciServer {
public:
    /// `write` is given each line, on one thread at a time.
    UciServer(const Rules& rules, std::function<void(const QString&)> write,
              const std::filesystem::path& tablesFolder = {});
    Q_DISABLE_COPY_MOVE(UciServer)
    ~UciServer();

    /// Returns false after `quit`.
    bool obey(const QString& line);
    /// At the end of the input: gives a search with limits the chance to reach them.
    void finish();

private:
    void introduce();
    void getReady();
    void setOption(const QStringList& words);
    void setPosition(const QStringList& words);
    void go(const Game& game, const GoRequest& request);
    void ponderHit();
    void stop();
    void replaceEngine(const EngineOptions& options);

    void search(const Game& game, const GoRequest& request, const std::stop_token& stop);
    void sayInfo(const SearchResult& found, int depth, int lines, qint64 ms);
    void sayBestMove();
    void say(const QString& line);

    std::function<void(const QString&)> m_write;
    Game m_game;
    int m_lines = 1;
    std::mutex m_output;
    std::vector<std::future<void>> m_disposals; // of engines that were replaced

    // From `go` to `stop` these belong to the searching thread.
    std::unique_ptr<Engine> m_engine;
    std::optional<Move> m_bestMove;

    struct Task {
        Game game;
        GoRequest request;
        std::stop_source stop{};
        std::future<void> done{};
    };
    std::optional<Task> m_task;
};

} // namespace sowstone
