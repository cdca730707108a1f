#include "app/cli/text_board.h"

#include "app/words/player_words.h"
#include "engine/rules/notation.h"

#include <QStringList>

namespace sowstone::cli {
namespace {

constexpr int cellWidth = 6;

/// The pits of a row from left to right, each as `describe` has it.
template<class Describe>
QString drawRow(const Rules& rules, Side side, Describe describe)
{
    QStringList cells;
    for (const Cell pit : CellSet::row(side, rules.pits)) {
        const bool rightwards = (side == Side::South) != rules.drawnClockwise;
        cells.insert(rightwards ? cells.size() : 0, describe(pit).rightJustified(cellWidth));
    }
    return QString(cellWidth, ' ') + cells.join("");
}

} // namespace

QString drawBoard(const Rules& rules, const Position& position, const Players& players)
{
    const auto number = [&](Cell pit) { return QString("%1 ").arg(toNumber(pit, rules.pits)); };
    const auto stones = [&](Cell cell) {
        return QString("[%1]").arg(position.isTuzdyk(cell) ? "X" : QString::number(position[cell]), 3);
    };
    const auto plate = [&](Side side) {
        return QString(cellWidth + 1, ' ') + QCoreApplication::translate("TerminalGame", "%2, store: %1")
                                                 .arg(position.store(side))
                                                 .arg(PlayerWords::name(players, side));
    };
    const Side left = rules.drawnClockwise ? Side::South : Side::North;
    return QStringList{plate(Side::North),
                       drawRow(rules, Side::North, number),
                       drawRow(rules, Side::North, stones),
                       ' ' + stones(Cell::store(left)) + QString((cellWidth * rules.pits) + 1, ' ') +
                           stones(Cell::store(opponent(left))),
                       drawRow(rules, Side::South, stones),
                       drawRow(rules, Side::South, number),
                       plate(Side::South)}
        .join('\n');
}

} // namespace sowstone::cli
