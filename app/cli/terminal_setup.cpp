#include "app/cli/terminal_setup.h"

#include "app/cli/console.h"
#include "app/records/rules_file.h"
#include "app/text/error_words.h"
#include "app/text/game_words.h"
#include "app/text/player_words.h"

namespace sowstone::cli {
namespace {

/// Asks until `read` accepts the answer, and gives its reason each time that it does not.
template<class Read>
auto ask(const QString& question, Read read) -> std::optional<typename decltype(read(QString()))::value_type>
{
    while (true) {
        print(question + ' ');
        const auto line = readTrimmedLine();
        if (!line) {
            printLine();
            return std::nullopt;
        }
        const auto answer = read(*line);
        if (answer) {
            return *answer;
        }
        printLine(answer.error());
    }
}

} // namespace

std::optional<Rules> TerminalSetup::askRules()
{
    const std::vector<GameWords::Named> offered = GameWords::namedRules();
    const auto count = static_cast<int>(offered.size());
    for (int i = 0; i < count; ++i) {
        printLine(QString("%1. %2: %3").arg(QString::number(i + 1), offered[i].name, offered[i].difference));
    }
    return ask(tr("Choose the rules (1-%1):").arg(count),
               [&](const QString& answer) -> tl::expected<Rules, QString> {
                   if (RulesFile::isNamedSo(answer)) {
                       return RulesFile::read(answer);
                   }
                   if (!answer.isEmpty() && answer.front().isLetter()) {
                       return readRules(answer.toLower());
                   }
                   const int number = answer.toInt();
                   if (number < 1 || number > count) {
                       return tl::unexpected(tr("Type a number from 1 to %1.").arg(count));
                   }
                   return offered[number - 1].rules;
               });
}

std::optional<Player> TerminalSetup::askPlayer(Side side, const std::optional<Player>& other)
{
    const QString question = side == Side::South ? tr("Name of the bottom player (or cpu:1 to cpu:8):")
                                                 : tr("Name of the top player (or cpu:1 to cpu:8):");
    // Until the opponent is known, a computer stands in for it: no name can clash with that.
    const QString opponent = (other && other->isPerson() ? *other : Player{.cpu = Cpu{}}).toString();
    return ask(question, [&](const QString& answer) {
        const bool south = side == Side::South;
        return PlayerWords::readPlayers(south ? answer : opponent, south ? opponent : answer)
            .map([side](const Players& players) { return players[side]; });
    });
}

} // namespace sowstone::cli
