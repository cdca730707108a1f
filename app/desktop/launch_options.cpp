#include "app/desktop/launch_options.h"

#include "app/records/rules_file.h"
#include "app/settings/settings.h"
#include "app/support/language.h"
#include "app/text/error_words.h"
#include "app/text/strings.h"
#include "app/ui/board/game_setup.h"

#include <QCommandLineParser>
#include <QFileInfo>
#include <QUrl>

#include <algorithm>
#include <array>

namespace sowstone {
namespace {

/// Without `rules`, by those of the settings.
tl::expected<QVariantMap, QString> newGame(const QCommandLineParser& parser,
                                           const std::optional<QString>& rules)
{
    const auto chosen = RulesFile::readArgument(rules ? *rules : Settings().defaultRules());
    if (!chosen) {
        return tl::unexpected(chosen.error());
    }
    GameSetup setup;
    for (const QString side : {"south", "north"}) {
        if (parser.isSet(side + "-engine") &&
            (parser.isSet(side) || parser.value(side + "-engine").isEmpty())) {
            return tl::unexpected(QString("Give either --%1, or --%1-engine with a command.").arg(side));
        }
    }
    setup.rules = toQString(*chosen);
    setup.south = parser.value("south");
    setup.southEngine = parser.value("south-engine");
    setup.northEngine = parser.value("north-engine");
    const bool hasNorth = parser.isSet("north") || parser.isSet("north-engine");
    setup.north = hasNorth ? parser.value("north") : Player{.cpu = Cpu{}}.toString();
    setup.clock = parser.value("clock");
    return setup.read().map([&setup](const StoredGame& /*stored*/) {
        return QVariantMap{{"startRules", setup.rules},
                           {"startSouth", setup.south},
                           {"startNorth", setup.north},
                           {"startSouthEngine", setup.southEngine},
                           {"startNorthEngine", setup.northEngine},
                           {"startClock", setup.clock}};
    });
}

tl::expected<QVariantMap, QString> windowProperties(const QCommandLineParser& parser)
{
    const QStringList files = parser.positionalArguments();
    const bool startsGame =
        std::ranges::any_of(std::array{"rules", "south", "north", "south-engine", "north-engine", "clock"},
                            [&](const char* name) { return parser.isSet(name); });
    if (files.isEmpty()) {
        return startsGame ? newGame(parser,
                                    parser.isSet("rules") ? std::optional(parser.value("rules")) : std::nullopt)
                          : QVariantMap();
    }
    // A game that has been shared is first shown, since it is new to whoever opens it.
    const bool isShared = !startsGame && files.front().endsWith(RulesFile::suffix, Qt::CaseInsensitive);
    if (files.size() == 1 && RulesFile::isNamedSo(files.front()) && !parser.isSet("rules") && !isShared) {
        return newGame(parser, files.front());
    }
    if (files.size() > 1 || startsGame) {
        return tl::unexpected(QString("Give one file to open, or the rules and players of a new game."));
    }
    return QVariantMap{
        {"startFile",
         QUrl::fromLocalFile(QFileInfo(files.front()).absoluteFilePath()).toString(QUrl::FullyEncoded)}};
}

tl::expected<LaunchOptions, QString> withDiagram(LaunchOptions options, const QCommandLineParser& parser)
{
    options.diagramFile = parser.value("diagram");
    if (!QStringList{"svg", "png", "pdf"}.contains(QFileInfo(options.diagramFile).suffix(),
                                                   Qt::CaseInsensitive)) {
        return tl::unexpected(QString("The file of a diagram must end in .svg, .png or .pdf."));
    }
    return RulesFile::readArgument(parser.isSet("rules") ? parser.value("rules") : "kalah")
        .and_then(
            [&parser](const Rules& rules) { return readGame(toQString(rules), parser.value("position")); })
        .map([&options](const Game& game) {
            options.diagram = game;
            return options;
        });
}

} // namespace

tl::expected<LaunchOptions, QString> parseLaunchOptions(const QStringList& arguments)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(
        "Mancala for the desktop. Given rules or a player, it goes straight to the "
        "board.\nA player is a name, cpu:1 to cpu:8, cpu:rating=N, cpu:depth=N or cpu:random.");
    parser.addOptions({
        {{"h", "help"}, "Print this help."},
        {"version", "Print the version."},
        {"rules", "A game and its house rules, such as kalah:capture=empty, or a rules file.", "R"},
        {"south", "The player of the bottom row.", "P"},
        {"north", "The player of the top row.", "P"},
        {"south-engine", "An outside UCI engine for the bottom row.", "CMD"},
        {"north-engine", "An outside UCI engine for the top row.", "CMD"},
        {"clock", "Minutes for each player and seconds added a move, such as 5+3.", "M+S"},
        {"diagram", "Draw a position in this .svg, .png or .pdf file, and open no window.", "FILE"},
        {"position", "The position to draw, if it is not the start.", "FEN"},
        {"language", "The language for this run, such as es.", "L"},
        {"verbose", "Log to stderr too."},
    });
    parser.addPositionalArgument("FILE", "A record of games to open, or a rules file to play.", "[FILE]");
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
    if (parser.isSet("diagram") || parser.isSet("position")) {
        return withDiagram(std::move(options), parser);
    }
    return windowProperties(parser).map([&options](const QVariantMap& properties) {
        options.windowProperties = properties;
        return options;
    });
}

} // namespace sowstone
