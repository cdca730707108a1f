#include "app/protocol/uci_server.h"

#include "app/words/error_words.h"
#include "app/words/strings.h"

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

/// Nobody is left to stop a deep search once the input has ended.
constexpr std::chrono::seconds patienceAfterInput{10};

QString excerptOf(const QString& text)
{
    return ErrorWords::excerpt(text.toStdString());
}

} // namespace

UciServer::UciServer(const Rules& rules, std::function<void(const QString&)> write)
    : m_write(std::move(write)), m_game(rules), m_hashMib(hashOption.usual)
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
        say("readyok");
    } else if (command == "setoption") {
        setOption(words);
    } else if (command == "ucinewgame") {
        forget();
        m_game = Game(m_game.rules());
    } else if (command == "position") {
        setPosition(words);
    } else if (command == "go") {
        go(m_game, GoRequest::read(words, m_game.position().toMove()));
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
    for (const Spin& spin : {hashOption, threadsOption}) {
        say(QString("option name %1 type spin default %2 min 1 max %3")
                .arg(spin.name)
                .arg(spin.usual)
                .arg(spin.most));
    }
    say("option name Ponder type check default false");
    say("uciok");
}

/// Clients set options that they have not been offered, such as OwnBook, so others pass in silence.
void UciServer::setOption(const QStringList& words)
{
    const auto set = [&](const Spin& spin, int& setting) {
        if (words.value(1).compare(spin.name, Qt::CaseInsensitive) != 0) {
            return;
        }
        const int value = words.value(3).toInt();
        if (value < 1 || value > spin.most) {
            say(QString("info string %1 must be from 1 to %2.").arg(spin.name).arg(spin.most));
            return;
        }
        forget();
        setting = value;
    };
    set(hashOption, m_hashMib);
    set(threadsOption, m_threads);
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
    if (!m_searcher) {
        m_searcher.emplace(game.rules(), static_cast<std::size_t>(m_hashMib) << 20U);
    }
    m_task = Task{.game = game, .request = request};
    SearchOptions options{.stop = m_task->stop.get_token(),
                          .seed = QRandomGenerator::global()->generate64(),
                          .threads = m_threads};
    m_task->done = std::async(std::launch::async, &UciServer::search, this, game, request, std::move(options));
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

void UciServer::forget()
{
    stop();
    m_searcher.reset();
}

void UciServer::search(const Game& game, const GoRequest& request, SearchOptions options)
{
    if (!request.waitsForStop()) {
        options.depth = request.depth.value_or(options.depth);
        options.nodes = request.nodes.value_or(options.nodes);
        options.time = request.time;
    }
    options.onProgress = [this](const SearchResult& result) {
        const MoveValue& best = result.moves.front();
        say(QString("info depth %1 score cp %2 pv %3")
                .arg(result.depth)
                .arg(best.score)
                .arg(toQString(toString(best.line))));
    };
    const SearchResult result = m_searcher->search(game, options);
    m_bestMove = result.moves.empty() ? std::nullopt : std::optional(result.moves.front().move);
    if (!request.waitsForStop()) {
        sayBestMove();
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
