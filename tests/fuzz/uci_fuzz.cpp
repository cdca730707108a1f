// The input is a line of rules, and then what a UCI client says.

#include "app/text/error_words.h"
#include "app/text/strings.h"
#include "app/uci/uci_server.h"
#include "engine/rules/house_rules.h"
#include "engine/rules/notation.h"
#include "engine/rules/text.h"
#include "tests/fuzz/fuzz_target.h"

#include <algorithm>

namespace sowstone::fuzz {
namespace {

/// A gigabyte of table, or dozens of threads, would spend the fuzzer's time on nothing new.
bool asksForMuch(const QStringList& words)
{
    const int value = words.value(4).toInt();
    return words.first() == "setoption" && value > 2 && value <= 1024;
}

/// Holds the conversation, and returns the position of each search that was asked for.
std::vector<Game> converse(const Rules& rules, std::string_view input, std::string& output)
{
    UciServer engine(rules, [&output](const QString& line) { output += line.toStdString() + '\n'; });
    engine.obey("setoption name Hash value 1");
    std::vector<Game> searched;
    Game game(rules);
    for (bool listening = true; listening && !input.empty();) {
        const QString line = QString::fromStdString(std::string(takeLine(input)));
        const QStringList words = QString(line).remove(QChar::ByteOrderMark).simplified().split(' ');
        if (asksForMuch(words)) {
            continue;
        }
        if (words.first() == "ucinewgame") {
            game = Game(rules);
        } else if (words.first() == "position") {
            game = readUciPosition(words.sliced(1), rules).value_or(game);
        } else if (words.first() == "go") {
            const auto request = GoRequest::read(words, game);
            require(std::ranges::all_of(request.moves,
                                        [&](const Move& move) { return Game(game).play(move).has_value(); }),
                    "only legal moves are searched");
            require(request.depth || request.nodes || request.waitsForStop() ||
                        request.limitsIn(game).search.time,
                    "every search has a limit");
            require(!request.time || request.time->count() >= 0, "no time is negative");
            searched.push_back(game);
        }
        listening = engine.obey(line);
    }
    return searched;
}

void requireProperAnswers(std::string_view output, const std::vector<Game>& searched)
{
    std::size_t answered = 0;
    while (!output.empty()) {
        const auto words = splitWords(takeLine(output));
        constexpr std::array<std::string_view, 6> openers{"id",      "option", "uciok",
                                                          "readyok", "info",   "bestmove"};
        require(!words.empty() && std::ranges::count(openers, words[0]) == 1, "every line is of the protocol");
        if (words[0] == "bestmove") {
            require(words.size() == 2 && answered < searched.size(), "a move is given only when asked for");
            const Game& game = searched[answered++];
            const auto move = readMove(toQString(words[1]), game);
            require(game.isOver() ? words[1] == "0000" : move.has_value(), "the best move is legal");
        }
    }
    require(answered == searched.size(), "every search gives a move");
}

} // namespace

void tryInput(std::string_view input)
{
    const Rules rules = parseRules(takeLine(input)).value_or(*findGame("oware"));
    std::string output;
    const std::vector<Game> searched = converse(rules, input, output);
    requireProperAnswers(output, searched);
}

} // namespace sowstone::fuzz
