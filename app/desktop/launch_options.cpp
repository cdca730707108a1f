#include "app/desktop/launch_options.h"

#include "app/storage/settings.h"
#include "app/support/language.h"
#include "app/words/error_words.h"
#include "app/words/player_words.h"

#include <QCommandLineParser>
#include <QFileInfo>
#include <QUrl>

namespace sowstone {
namespace {

tl::expected<QVariantMap, QString> newGame(const QCommandLineParser& parser)
{
    const QString rules = parser.isSet("rules") ? parser.value("rules") : Settings().defaultRules();
    if (const auto parsed = readRules(rules); !parsed) {
        return tl::unexpected(parsed.error());
    }
    const QString south = parser.value("south");
    const QString north = parser.isSet("north") ? parser.value("north") : Player{.cpu = Cpu{}}.toString();
    if (const auto players = PlayerWords::readPlayers(south, north); !players) {
        return tl::unexpected(players.error());
    }
    return QVariantMap{{"startRules", rules}, {"startSouth", south}, {"startNorth", north}};
}

tl::expected<QVariantMap, QString> windowProperties(const QCommandLineParser& parser)
{
    const QStringList files = parser.positionalArguments();
    const bool startsGame = parser.isSet("rules") || parser.isSet("south") || parser.isSet("north");
    if (files.isEmpty()) {
        return startsGame ? newGame(parser) : QVariantMap();
    }
    if (files.size() > 1 || startsGame) {
        return tl::unexpected(QString("Give one file to open, or the rules and players of a new game."));
    }
    return QVariantMap{
        {"startFile",
         QUrl::fromLocalFile(QFileInfo(files.front()).absoluteFilePath()).toString(QUrl::FullyEncoded)}};
}

} // namespace

tl::expected<LaunchOptions, QString> parseLaunchOptions(const QStringList& arguments)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(
        "Mancala for the desktop. Given rules or a player, it goes straight to the "
        "board.\nA player is a name, cpu:1 to cpu:8, cpu:depth=N or cpu:random.");
    parser.addOptions({
        {{"h", "help"}, "Print this help."},
        {"version", "Print the version."},
        {"rules", "A game and its house rules, such as kalah:capture=empty.", "R"},
        {"south", "The player of the bottom row.", "P"},
        {"north", "The player of the top row.", "P"},
        {"language", "The language for this run, such as es.", "L"},
        {"verbose", "Log to stderr too."},
    });
    parser.addPositionalArgument("FILE", "A record of games to open.", "[FILE]");
    if (!parser.parse(arguments)) {
        return tl::unexpected(parser.errorText());
    }

    LaunchOptions options;
    if (parser.isSet("help") || parser.isSet("version")) {
        options.printOnly = parser.isSet("help") ? parser.helpText()
                                                 : "sowstone " + QCoreApplication::applicationVersion() + '\n';
        return options;
    }
    options.verbose = parser.isSet("verbose");
    options.language = shippedLanguage(parser.value("language"));
    if (parser.isSet("language") && options.language.isEmpty()) {
        QStringList codes;
        for (const Language& language : languages()) {
            codes << language.code;
        }
        return tl::unexpected(QString("Unknown language \"%1\". The languages are: %2.")
                                  .arg(parser.value("language"), codes.join(", ")));
    }
    return windowProperties(parser).map([&options](const QVariantMap& properties) {
        options.windowProperties = properties;
        return options;
    });
}

} // namespace sowstone
