#include "app/desktop/launch_messages.h"
#include "app/desktop/launch_options.h"
#include "app/painting/diagram.h"
#include "app/qtcompat/wayland_seat.h"
#include "app/settings/settings.h"
#include "app/support/application.h"
#include "app/support/language.h"
#include "app/support/logging.h"
#include "app/support/private_files.h"
#include "app/text/player_words.h"
#include "qml/interface.h"

#include <QGuiApplication>
#include <QIcon>
#include <QQmlApplicationEngine>
#include <QQuickWindow>
#include <spdlog/spdlog.h>

#include <algorithm>
#include <memory>

namespace {

using namespace sowstone;

constexpr int failed = 1;
constexpr int badInput = 2;

bool hasDisplay()
{
#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#else
    return true;
#endif
}

/// Help and errors need no display, so the arguments get a first reading before the window system is opened.
/// That cannot have an application object of its own: the end of one takes Qt Quick's accessibility with it.
std::unique_ptr<QCoreApplication> makeApplication(int& argc, char** argv)
{
    QStringList arguments;
    std::transform(argv, argv + argc, std::back_inserter(arguments),
                   [](const char* argument) { return QString::fromLocal8Bit(argument); });
    const auto options = parseLaunchOptions(arguments);
#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
    if (options && !options->diagramFile.isEmpty()) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
#endif
    if (!options || !options->printOnly.isEmpty() || !hasDisplay()) {
        return std::make_unique<QCoreApplication>(argc, argv);
    }
    makeFoldersPrivate();
    startLogging(options->verbose);
    surviveWaylandWithoutSeat();
    return std::make_unique<QGuiApplication>(argc, argv);
}

int drawDiagram(const LaunchOptions& options)
{
    useLanguage(options.language.isEmpty() ? "en" : options.language);
    const Diagram diagram(options.diagram.rules(), options.diagram.position(),
                          PlayerWords::sideName(Side::South), PlayerWords::sideName(Side::North));
    if (const auto written = diagram.write(options.diagramFile); !written) {
        printError(written.error());
        return failed;
    }
    return 0;
}

int showWindow(const LaunchOptions& options)
{
    QGuiApplication::setDesktopFileName("sowstone");
    QGuiApplication::setWindowIcon(QIcon(":/qt/qml/Sowstone/images/sowstone.svg"));
    useLanguage(options.language.isEmpty() ? Settings().language() : options.language);

    QQmlApplicationEngine engine;
    prepareInterface(engine);
    engine.setInitialProperties(options.windowProperties);
    engine.load(QUrl("qrc:/qt/qml/Sowstone/Main.qml"));
    const auto* window = qobject_cast<QQuickWindow*>(engine.rootObjects().value(0));
    if (window == nullptr) {
        printError("the window could not be made. Run with --verbose to see why.");
        return failed;
    }
    QObject::connect(
        window, &QQuickWindow::frameSwapped, window, [] { spdlog::info("First frame"); },
        Qt::SingleShotConnection);
    return QGuiApplication::exec();
}

} // namespace

int main(int argc, char** argv)
try {
    reserveStandardStreams();
    nameApplication();
    const auto application = makeApplication(argc, argv);
    useLanguage("en");
    const auto options = parseLaunchOptions(QCoreApplication::arguments());
    if (!options) {
        printError(options.error());
        return badInput;
    }
    if (!options->printOnly.isEmpty()) {
        printAnswer(options->printOnly);
        return 0;
    }
    if (!hasDisplay()) {
        printError("there is no display to open a window on. sowstone-cli plays in the terminal.");
        return failed;
    }
    return options->diagramFile.isEmpty() ? showWindow(*options) : drawDiagram(*options);
} catch (const std::exception& error) {
    printError(error.what());
    return failed;
}
