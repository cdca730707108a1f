#include "app/cli/arguments.h"
#include "app/cli/commands/commands.h"
#include "app/cli/console.h"
#include "app/support/application.h"
#include "app/support/language.h"
#include "app/support/logging.h"
#include "app/support/private_files.h"
#include "app/text/player_words.h"

#include <QCoreApplication>

#include <array>
#include <iostream>

namespace sowstone::cli {
namespace {

Completion run(int argc, char** argv)
{
    const std::array commands{
        playCommand(), // the first is the default
        rulesCommand(),       checkCommand(),       gamesCommand(),    applyCommand(),   perftCommand(),
        bestCommand(),        solveCommand(),       endgamesCommand(), learnCommand(),   puzzlesCommand(),
        treeCommand(),        reviewCommand(),      showCommand(),     importCommand(),  exportCommand(),
        leaderboardCommand(), tournamentsCommand(), backupCommand(),   restoreCommand(), rescueCommand(),
        matchCommand(),       uciCommand(),         benchCommand(),    exploreCommand(), diagramCommand(),
        hostCommand(),        joinCommand(),
    };
    const auto invocation = parseArguments(argc, argv, commands);
    if (!invocation) {
        return tl::unexpected(invocation.error());
    }
    if (invocation->command == nullptr) {
        return {};
    }
    makeFoldersPrivate();
    startLogging(invocation->verbose);
    // Qt takes some flags for itself, so it is shown none.
    int qtArguments = 1;
    const QCoreApplication application(qtArguments, argv);
    useLanguage("en"); // output for programs is never translated; commands for people switch
    PlayerWords::dropCharacters();
    Completion done = invocation->command->run();
    if (done && inputWasRefused()) {
        return badInput(QString("A line of standard input is longer than %1 bytes, the most that is read.")
                            .arg(longestInputLine));
    }
    if (done && !std::cout) {
        return failed("Could not write to standard output.");
    }
    return done;
}

} // namespace
} // namespace sowstone::cli

int main(int argc, char** argv)
{
    using namespace sowstone::cli;
    try {
        prepareConsole();
        sowstone::nameApplication();
        const Completion done = run(argc, argv);
        if (!done && !done.error().message.isEmpty()) {
            printError(done.error().message);
        }
        return static_cast<int>(done ? ExitStatus::Done : done.error().status);
    } catch (const std::exception& error) {
        printError(QString::fromUtf8(error.what()));
        return static_cast<int>(ExitStatus::Failed);
    }
}
