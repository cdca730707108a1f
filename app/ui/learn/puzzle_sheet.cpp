#include "app/ui/learn/puzzle_sheet.h"

#include "app/painting/sheet.h"
#include "app/text/game_words.h"
#include "app/text/notation_words.h"
#include "app/text/player_words.h"

namespace sowstone {
namespace {

constexpr std::size_t puzzlesPerPage = 6;

/// The moves of both sides, against the most stubborn defence.
QString solutionText(const Puzzle& puzzle)
{
    const std::vector<Move> solution = solutionOf(puzzle);
    QStringList moves = NotationWords::moves(Game(puzzle.rules, puzzle.position), solution);
    for (qsizetype index = 0; index < moves.size(); ++index) {
        if (solution[index].side() != puzzle.position.toMove()) {
            moves[index] = '(' + moves[index] + ')';
        }
    }
    return moves.join(' ');
}

} // namespace

tl::expected<void, QString> printPuzzles(const QString& path, const QString& group,
                                         std::span<const Puzzle> puzzles, QString (*taskOf)(const Puzzle&))
{
    const QString title = QCoreApplication::translate("PuzzleListView", "Puzzles: %1").arg(group);
    Sheet sheet(title);
    for (std::size_t first = 0; first < puzzles.size(); first += puzzlesPerPage) {
        QList<Sheet::Figure> figures;
        QStringList answers;
        for (const Puzzle& puzzle : puzzles.subspan(first, std::min(puzzlesPerPage, puzzles.size() - first))) {
            const QString number = QString::number(first + figures.size() + 1) + ". ";
            const QString rules = GameWords::title(puzzle.rules);
            figures.append({number + (rules == group ? QString() : rules + " · ") + taskOf(puzzle),
                            {puzzle.rules, puzzle.position, PlayerWords::sideName(Side::South),
                             PlayerWords::sideName(Side::North)}});
            answers << number + solutionText(puzzle);
        }
        sheet.addHeading(title, first > 0);
        sheet.addFigures(figures);
        sheet.addHeading(QCoreApplication::translate("PuzzleSheet", "Answers"), true);
        for (const QString& answer : answers) {
            sheet.addMoves(answer, {}, 0);
        }
    }
    return sheet.write(path);
}

} // namespace sowstone
