#include "app/uci/uci_client.h"

#include "app/text/error_words.h"
#include "app/text/strings.h"
#include "app/uci/uci_score.h"

namespace sowstone {
namespace {

using namespace std::chrono_literals;

/// A Java engine loads its tables before it answers.
constexpr auto patienceToStart = 10s;
/// Beyond its time it is told to stop, and then has this long.
constexpr auto patienceToStop = 3s;
constexpr qint64 longestLine = 1 << 20;

QString positionCommand(const Game& game)
{
    const QString start = game.start() == game.rules().start() ? "startpos" : "fen " + toQString(game.start());
    return "position " + start + (game.moves().empty() ? "" : " moves " + movesOf(game));
}

/// `movetime` goes with the clocks too, since Oware engines know nothing else.
QString goCommand(const UciClient::Request& request)
{
    QString command = "go";
    if (request.clocks) {
        const auto [south, north] = *request.clocks;
        command += QString(" wtime %1 btime %2 winc %3 binc %3")
                       .arg(QString::number(south.count()), QString::number(north.count()),
                            QString::number(request.increment.count()));
    }
    return command + QString(" movetime %1").arg(std::max(request.moveTime, 1ms).count());
}

} // namespace

UciClient::UciClient(QString name, QString command, QObject* parent)
    : QObject(parent), m_name(std::move(name)), m_command(std::move(command))
{
    m_patience.setSingleShot(true);
    m_process.setStandardErrorFile(QProcess::nullDevice());
    connect(&m_patience, &QTimer::timeout, this, &UciClient::runOutOfPatience);
    connect(&m_process, &QProcess::readyReadStandardOutput, this, &UciClient::read);
    connect(
        &m_process, &QProcess::errorOccurred, this,
        [this](QProcess::ProcessError error) {
            if (error == QProcess::FailedToStart) {
                fail(tr("The engine %1 could not be started: %2").arg(m_name, m_process.errorString()));
            }
        },
        Qt::QueuedConnection);
    connect(&m_process, &QProcess::finished, this, [this](int status, QProcess::ExitStatus how) {
        fail(how == QProcess::CrashExit
                 ? tr("The engine %1 has crashed.").arg(m_name)
                 : tr("The engine %1 has quit, with the exit status %2.").arg(m_name, QString::number(status)));
    });
}

UciClient::~UciClient()
{
    close();
}

void UciClient::ask(Request request)
{
    cancel();
    m_request = std::move(request);
    proceed();
}

void UciClient::cancel()
{
    m_request.reset();
    if (m_state == State::Thinking || m_state == State::Hurried) {
        send("stop");
        await(State::Cancelled, patienceToStop);
    }
}

void UciClient::close()
{
    constexpr int patienceToQuitMs = 200;
    m_request.reset();
    m_state = State::Closed;
    m_newGame = true;
    m_patience.stop();
    if (m_process.state() != QProcess::NotRunning) {
        send("quit");
        m_process.closeWriteChannel();
        if (!m_process.waitForFinished(patienceToQuitMs)) {
            m_process.kill();
            m_process.waitForFinished();
        }
    }
}

void UciClient::launch()
{
    QStringList words = QProcess::splitCommand(m_command);
    words.replaceInStrings("{rules}", toQString(m_request->game.rules()));
    await(State::Greeting, patienceToStart);
    m_process.start(words.value(0), words.mid(1));
    if (m_process.state() != QProcess::NotRunning) {
        send("uci");
    }
}

void UciClient::proceed()
{
    if (m_request && m_state == State::Closed) {
        launch();
    } else if (m_request && m_state == State::Ready && std::exchange(m_newGame, false)) {
        send("ucinewgame");
        send("isready");
        await(State::Preparing, patienceToStart);
    } else if (m_request && m_state == State::Ready) {
        m_score.reset();
        send(positionCommand(m_request->game));
        send(goCommand(*m_request));
        await(State::Thinking, m_request->moveTime + 1s);
    }
}

void UciClient::read()
{
    while (m_state != State::Closed && (m_process.canReadLine() || m_process.bytesAvailable() > longestLine)) {
        const QByteArray line = m_process.readLine();
        if (line.size() > longestLine) {
            m_process.kill(); // it would go on writing while it was asked to quit
            fail(tr("The engine %1 wrote a line of more than a megabyte. Is it a UCI engine?").arg(m_name));
        } else {
            hear(QString::fromUtf8(line).simplified().split(' '));
        }
    }
    if (m_state == State::Closed) {
        m_process.skip(m_process.bytesAvailable());
    }
}

void UciClient::hear(const QStringList& words)
{
    const QString& first = words.first();
    const bool thinking = m_state == State::Thinking || m_state == State::Hurried;
    if (first == "info" && thinking) {
        m_score = scoreAfterInfo(words, m_score);
    } else if (first == "bestmove" && thinking) {
        takeMove(words.value(1));
    } else if ((first == "uciok" && m_state == State::Greeting) ||
               (first == "readyok" && m_state == State::Preparing) ||
               (first == "bestmove" && m_state == State::Cancelled)) {
        m_patience.stop();
        m_state = State::Ready;
        proceed();
    }
}

void UciClient::takeMove(const QString& text)
{
    const auto move = readMove(text, m_request->game);
    if (!move) {
        fail(tr("The engine %1 played \"%2\", which is illegal here. Does it play %3?")
                 .arg(m_name, ErrorWords::excerpt(text.toStdString()), labelOf(m_request->game.rules())));
        return;
    }
    m_patience.stop();
    m_state = State::Ready;
    m_request.reset();
    emit answered(*move, m_score);
}

void UciClient::runOutOfPatience()
{
    if (m_state == State::Thinking) {
        send("stop");
        await(State::Hurried, patienceToStop);
    } else if (m_state == State::Greeting) {
        fail(tr("The engine %1 does not answer. Is it a UCI engine?").arg(m_name));
    } else {
        fail(tr("The engine %1 has stopped answering.").arg(m_name));
    }
}

void UciClient::await(State state, std::chrono::milliseconds patience)
{
    m_state = state;
    m_patience.start(patience);
}

void UciClient::send(const QString& line)
{
    m_process.write(line.toUtf8() + '\n');
}

/// An engine that fails between its moves is simply started again for the next.
void UciClient::fail(const QString& sentence)
{
    if (m_state == State::Closed) {
        return;
    }
    const bool awaited = m_request.has_value();
    close();
    if (awaited) {
        emit failed(sentence);
    }
}

} // namespace sowstone
