#include "app/support/logging.h"

#include "app/support/application.h"

#include <QFile>
#include <QtGlobal>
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
        std::fprintf(stderr, "%s\n", qPrintable(message));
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
        logger->sinks().push_back(std::make_shared<spdlog::sinks::stderr_color_sink_mt>());
    }
    try {
        logger->sinks().push_back(std::make_shared<spdlog::sinks::rotating_file_sink_mt>(
            QFile::encodeName(stateFolder() + "/sowstone.log").toStdString(), logFileBytes, oldLogFiles));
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
