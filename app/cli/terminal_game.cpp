#include "app/cli/terminal_game.h"

#include "app/cli/console.h"
#include "app/cli/text_board.h"
#include "app/support/application.h"
#include "app/words/error_words.h"
#include "app/words/game_words.h"
#include "app/words/move_words.h"
#include "app/words/player_words.h"
#include "engine/search/think.h"

namespace sowstone::cli {
namespace {

/// Asks until `read` accepts the answer, and gives its reason each time that it does not.
template<class Read>
auto ask(const QString& question, Read read) -> std::optional<typename decltype(read(QString()))::value_type>
{
    while (true) {
        print(question + ' ');
        const auto line = readLine();
        if (!line) {
            printLine();
            return std::nullopt;
        }
        const auto answer = read(QString(*line).remove(QChar::ByteOrderMark).trimmed());
        if (answer) {
            return *answer;
        }
        printLine(answer.error());
    }
}

} // namespace

std::optional<Rules> TerminalGame::askRules()
{
    const std::vector<GameWords::Named> offered = GameWords::namedRules();
    const auto count = static_cast<int>(offered.size());
    for (int i = 0; i < count; ++i) {
        printLine(QString("%1. %2: %3").arg(i + 1).arg(offered[i].name, offered[i].difference));
    }
    return ask(tr("Choose the rules (1-%1):").arg(count),
               [&](const QString& answer) -> tl::expected<Rules, QString> {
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

std::optional<Player> TerminalGame::askPlayer(Side side, const std::optional<Player>& other)
{
    const QString question = side == Side::South ? tr("Name of the bottom player (or cpu:1 to cpu:8):")
                                                 : tr("Name of the top player (or cpu:1 to cpu:8):");
    // Until the opponent is known, a computer stands in for it: no name can clash with that.
    const QString opponent = other.value_or(Player{.cpu = Cpu{}}).toString();
    return ask(question, [&](const QString& answer) {
        const bool south = side == Side::South;
        return PlayerWords::readPlayers(south ? answer : opponent, south ? opponent : answer)
            .map([side](const Players& players) { return players[side]; });
    });
}

TerminalGame::TerminalGame(const Rules& rules, const Players& players, std::uint64_t seed)
    : m_stored{.game = Game(rules), .south = players.south, .north = players.north}, m_players(players),
      m_seed(seed)
{
    if (!m_library.trouble().isEmpty()) {
        printError(m_library.trouble());
    }
    QObject::connect(&m_library, &Library::troubleArose, printError);
}

void TerminalGame::play()
{
    Game& game = m_stored.game;
    Thinker thinker;
    const auto showBoard = [&] {
        printLine('\n' + drawBoard(game.rules(), game.position(), m_players) + '\n');
    };
    showBoard();
    while (!game.isOver()) {
        if (const QString duty = MoveWords::duty(game, m_players); !duty.isEmpty()) {
            printLine(duty);
        }
        ThinkOptions options;
        options.seed = m_seed++;
        options.tablesFolder = tablesFolder();
        const auto cpu = m_players[game.position().toMove()].cpu;
        const auto pit = cpu ? thinker.think(game, *cpu, options).move : askMove();
        if (!pit || !game.play(*pit)) {
            return;
        }
        m_library.save(m_stored);
        printLine(MoveWords::played(summarize(game.eventsOf(game.ply() - 1)), m_players, nameOf(*pit)));
        showBoard();
    }
    printLine(PlayerWords::gameOver(m_players, game.position()));
}

std::optional<Cell> TerminalGame::askMove() const
{
    const Game& game = m_stored.game;
    const Side mover = game.position().toMove();
    const int pits = game.rules().pits;
    const QString question = tr("%1, choose a pit (%2-%3):")
                                 .arg(PlayerWords::name(m_players, mover), nameOf(Cell::pit(mover, 0)),
                                      nameOf(Cell::pit(mover, pits - 1)));
    const auto answer = ask(question, [&](const QString& typed) -> tl::expected<std::optional<Cell>, QString> {
        if (typed == "q" || typed == "quit") {
            return std::optional<Cell>();
        }
        const auto moves = parseMoves(typed.toStdString(), pits);
        if (!moves) {
            return tl::unexpected(ErrorWords::describe(moves.error(), pits));
        }
        if (moves->size() != 1) {
            return tl::unexpected(tr("Type one pit, or q to quit."));
        }
        if (const auto refused = refusal(game.rules(), game.position(), moves->front())) {
            return tl::unexpected(ErrorWords::describe(*refused, typed));
        }
        return moves->front();
    });
    return answer.value_or(std::nullopt);
}

QString TerminalGame::nameOf(Cell pit) const
{
    return QString::number(toNumber(pit, m_stored.game.rules().pits));
}

} // namespace sowstone::cli
