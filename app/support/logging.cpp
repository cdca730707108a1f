#include "app/support/logging.h"

#include "app/support/application.h"
#include "app/support/private_files.h"
#include "app/support/terminal_text.h"

#include <QFile>
#include <QtGlobal>
#include <spdlog/pattern_formatter.h>
#include <spdlog/sinks/rotating_file_sink.h>
#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>

#include <cstdio>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <unistd.h>
#endif

namespace sowstone {
namespace {

constexpr std::size_t logFileBytes = 1U << 20U;
constexpr std::size_t oldLogFiles = 2;

/// The log is read in terminals, from its file too.
class SafeMessage final : public spdlog::custom_flag_formatter {
public:
    void format(const spdlog::details::log_msg& entry, const std::tm& /*time*/,
                spdlog::memory_buf_t& line) override
    {
        const QString message =
            QString::fromUtf8(entry.payload.data(), static_cast<qsizetype>(entry.payload.size()));
        const std::string safe = forTerminal(message).toStdString();
        line.append(safe.data(), safe.data() + safe.size());
    }

    [[nodiscard]] std::unique_ptr<custom_flag_formatter> clone() const override
    {
        return std::make_unique<SafeMessage>();
    }
};

void addSink(spdlog::logger& logger, const spdlog::sink_ptr& sink)
{
    auto formatter = std::make_unique<spdlog::pattern_formatter>();
    formatter->add_flag<SafeMessage>('*').set_pattern("[%Y-%m-%d %H:%M:%S.%e] [%n] [%^%l%$] %*");
    sink->set_formatter(std::move(formatter));
    logger.sinks().push_back(sink);
}

spdlog::level::level_enum levelOf(QtMsgType type)
{
    switch (type) {
    case QtDebugMsg:
        return spdlog::level::debug;
    case QtInfoMsg:
        return spdlog::level::info;
    case QtWarningMsg:
        return spdlog::level::warn;
    case QtCriticalMsg:
        return spdlog::level::err;
    case QtFatalMsg:
        break;
    }
    return spdlog::level::critical;
}

void forwardQtMessage(QtMsgType type, const QMessageLogContext& /*context*/, const QString& message)
{
    spdlog::log(levelOf(type), "{}", message.toStdString());
    if (type == QtFatalMsg) {
        std::fprintf(stderr, "%s\n", qPrintable(forTerminal(message)));
    }
}

} // namespace

void reserveStandardStreams()
{
#ifdef Q_OS_UNIX
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        // `open` gives the lowest free number.
        if (fcntl(stream, F_GETFD) == -1) {
            std::ignore = open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
        }
    }
#endif
}

void startLogging(bool verbose)
{
    auto logger = std::make_shared<spdlog::logger>("sowstone");
    if (verbose) {
        addSink(*logger, std::make_shared<spdlog::sinks::stderr_color_sink_mt>());
    }
    spdlog::file_event_handlers events;
    events.after_open = [](const spdlog::filename_t& name, std::FILE* /*file*/) {
        makePrivate(QFile::decodeName(name.c_str()));
    };
    try {
        addSink(*logger, std::make_shared<spdlog::sinks::rotating_file_sink_mt>(
                             QFile::encodeName(stateFolder() + "/sowstone.log").toStdString(), logFileBytes,
                             oldLogFiles, false, events));
    } catch (const spdlog::spdlog_ex& error) {
        logger->warn("No log file: {}", error.what());
    }
    logger->set_error_handler([](const std::string& /*reason*/) {}); // a full disk loses the log, quietly
    logger->set_level(verbose ? spdlog::level::debug : spdlog::level::info);
    logger->flush_on(spdlog::level::info);
    spdlog::set_default_logger(std::move(logger));
    qInstallMessageHandler(forwardQtMessage);
    // Qt may still speak while statics are destroyed, after spdlog has gone.
    std::atexit([] { qInstallMessageHandler(nullptr); });
}

} // namespace sowstone
