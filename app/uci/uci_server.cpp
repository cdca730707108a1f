#include "app/uci/uci_server.h"

#include "app/text/error_words.h"
#include "app/text/strings.h"

#include <QElapsedTimer>
#include <QRandomGenerator>

#include <utility>

namespace sowstone {
namespace {

struct Spin {
    const char* name;
    int usual;
    int most;
};
constexpr Spin hashOption{.name = "Hash", .usual = 16, .most = 1024};
constexpr Spin threadsOption{.name = "Threads", .usual = 1, .most = 64};
constexpr Spin linesOption{.name = "MultiPV", .usual = 1, .most = 256};

constexpr std::size_t mebibyte = 1U << 20U;

/// Nobody is left to stop a deep search once the input has ended.
constexpr std::chrono::seconds patienceAfterInput{10};

QString excerptOf(const QString& text)
{
    return ErrorWords::excerpt(text.toStdString());
}

bool isDone(const std::future<void>& work)
{
    return work.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

} // namespace

UciServer::UciServer(const Rules& rules, std::function<void(const QString&)> write,
                     const std::filesystem::path& tablesFolder)
    : m_write(std::move(write)), m_game(rules),
      m_engine(std::make_unique<Engine>(EngineOptions{.rules = rules,
                                                      .tablesFolder = tablesFolder,
                                                      .threads = threadsOption.usual,
                                                      .searchBytes = hashOption.usual * mebibyte}))
{
}

UciServer::~UciServer()
{
    stop();
}

bool UciServer::obey(const QString& line)
{
    QStringList words = QString(line).remove(QChar::ByteOrderMark).simplified().split(' ');
    const QString command = words.takeFirst();
    if (command == "uci") {
        introduce();
    } else if (command == "isready") {
        getReady();
    } else if (command == "setoption") {
        setOption(words);
    } else if (command == "ucinewgame") {
        stop();
        m_engine->forget();
        m_game = Game(m_game.rules());
    } else if (command == "position") {
        setPosition(words);
    } else if (command == "go") {
        GoRequest request = GoRequest::read(words, m_game);
        request.lines = m_lines;
        go(m_game, request);
    } else if (command == "ponderhit") {
        ponderHit();
    } else if (command == "stop" || command == "quit") {
        stop();
    } else if (!command.isEmpty() && command != "debug") {
        say("info string Unknown command: " + excerptOf(command));
    }
    return command != "quit";
}

void UciServer::finish()
{
    if (m_task && !m_task->request.waitsForStop()) {
        m_task->done.wait_for(m_task->request.time.value_or(patienceAfterInput));
    }
    stop();
}

void UciServer::introduce()
{
    say("id name Sowstone " + QCoreApplication::applicationVersion());
    say("id author The Sowstone authors");
    const auto offer = [this](const Spin& spin) {
        say(QString("option name %1 type spin default %2 min 1 max %3")
                .arg(spin.name, QString::number(spin.usual), QString::number(spin.most)));
    };
    offer(hashOption);
    offer(threadsOption);
    say("option name Ponder type check default false");
    offer(linesOption);
    say("uciok");
}

/// The one moment when no clock runs, unless a search does.
void UciServer::getReady()
{
    if (!m_task || (!m_task->request.waitsForStop() && isDone(m_task->done))) {
        m_engine->claimMemory();
    }
    say("readyok");
}

/// Clients set options that they have not been offered, such as OwnBook, so others pass in silence.
void UciServer::setOption(const QStringList& words)
{
    const auto valueFor = [&](const Spin& spin) -> std::optional<int> {
        if (words.value(1).compare(spin.name, Qt::CaseInsensitive) != 0) {
            return std::nullopt;
        }
        const int value = words.value(3).toInt();
        if (value < 1 || value > spin.most) {
            say(QString("info string %1 must be from 1 to %2.").arg(spin.name, QString::number(spin.most)));
            return std::nullopt;
        }
        return value;
    };
    m_lines = valueFor(linesOption).value_or(m_lines);
    EngineOptions options = m_engine->options();
    if (const auto mebibytes = valueFor(hashOption)) {
        options.searchBytes = *mebibytes * mebibyte;
    }
    options.threads = valueFor(threadsOption).value_or(options.threads);
    if (options != m_engine->options()) {
        replaceEngine(options);
    }
}

void UciServer::setPosition(const QStringList& words)
{
    if (auto game = readUciPosition(words, m_game.rules())) {
        m_game = std::move(*game);
    } else {
        say("info string The position is unchanged. " + game.error());
    }
}

void UciServer::go(const Game& game, const GoRequest& request)
{
    stop();
    m_task = Task{.game = game, .request = request};
    m_task->done =
        std::async(std::launch::async, &UciServer::search, this, game, request, m_task->stop.get_token());
}

/// Starts again under the real limits. The table brings the search back to its depth at once.
void UciServer::ponderHit()
{
    if (!m_task || !m_task->request.ponder) {
        return;
    }
    m_task->stop.request_stop();
    m_task->done.wait();
    Task pondered = *std::exchange(m_task, std::nullopt);
    pondered.request.ponder = false;
    go(pondered.game, pondered.request);
}

void UciServer::stop()
{
    if (!m_task) {
        return;
    }
    m_task->stop.request_stop();
    m_task->done.wait();
    if (m_task->request.waitsForStop()) {
        sayBestMove();
    }
    m_task.reset();
}

/// A `go` may be waiting with its clock running, and giving a large table back takes time.
void UciServer::replaceEngine(const EngineOptions& options)
{
    stop();
    auto old = std::exchange(m_engine, std::make_unique<Engine>(options));
    std::erase_if(m_disposals, isDone);
    m_disposals.push_back(std::async(std::launch::async, [old = std::move(old)]() mutable { old.reset(); }));
}

void UciServer::search(const Game& game, const GoRequest& request, const std::stop_token& stop)
{
    QElapsedTimer timer;
    timer.start();
    int depth = 1;
    std::uint64_t nodesSaid = 0;
    Limits limits = request.limitsIn(game);
    limits.search.stop = stop;
    limits.search.seed = QRandomGenerator::global()->generate64();
    limits.search.onProgress = [&](const SearchResult& soFar) {
        depth = soFar.depth;
        nodesSaid = soFar.nodes;
        sayInfo(soFar, depth, request.lines, timer.elapsed());
    };
    Answer answer;
    try {
        answer = m_engine->go(game, limits);
    } catch (const std::exception& error) {
        say("info string The search failed: " + QString::fromUtf8(error.what()));
    }
    // Even then the client waits for a move.
    const std::vector<Move> moves =
        answer.moves.empty() ? game.legalMoves() : std::vector{answer.moves.front().move};
    m_bestMove = moves.empty() ? std::nullopt : std::optional(moves.front());
    // The solver's moves have no depth of their own, and an unfinished depth may have changed the best.
    if (answer.depth == 0 || answer.nodes != nodesSaid) {
        sayInfo(answer, std::max(answer.depth, depth), request.lines, timer.elapsed());
    }
    if (!request.waitsForStop()) {
        sayBestMove();
    }
}

void UciServer::sayInfo(const SearchResult& found, int depth, int lines, qint64 ms)
{
    for (int rank = 0; rank < std::min<qsizetype>(lines, std::ssize(found.moves)); ++rank) {
        const MoveValue& value = found.moves[rank];
        say(QString("info depth %1 %2 score cp %3 nodes %4 time %5 pv %6")
                .arg(QString::number(depth), lines > 1 ? QString("multipv %1").arg(rank + 1) : QString(),
                     QString::number(value.score), QString::number(found.nodes), QString::number(ms),
                     toQString(value.line)));
    }
}

void UciServer::sayBestMove()
{
    say("bestmove " + (m_bestMove ? toQString(*m_bestMove) : "0000"));
}

/// Always one line, and never a blank one, which would end Aualé's connection.
void UciServer::say(const QString& line)
{
    const std::scoped_lock lock(m_output);
    m_write(line.simplified());
}

} // namespace sowstone
