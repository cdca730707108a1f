#include "app/cli/text_board.h"

#include "app/text/game_words.h"
#include "app/text/notation_words.h"
#include "app/text/player_words.h"
#include "app/text/strings.h"
#include "engine/records/digit_moves.h"
#include "engine/rules/notation.h"

#include <QStringList>

namespace sowstone::cli {
namespace {

constexpr int cellWidth = 6;

/// The pits of a row from left to right, each as `describe` has it.
template<class Describe>
QString drawRow(const Rules& rules, Side side, bool back, Describe describe)
{
    QStringList cells;
    for (int index = 0; index < rules.board().pits; ++index) {
        const bool rightwards = (side == Side::South) != rules.board().clockwise;
        const Cell pit = (back ? Cell::backPit : Cell::pit)(side, index);
        cells.insert(rightwards ? cells.size() : 0, describe(pit).rightJustified(cellWidth));
    }
    return QString(cellWidth, ' ') + cells.join("");
}

QString plateOf(const Rules& rules, const Position& position, const Players& players, Side side)
{
    const QString name = PlayerWords::name(players, side);
    QString words = name;
    if (rules.shape().hasStores()) {
        words = QCoreApplication::translate("TerminalGame", "%2, store: %1")
                    .arg(QString::number(position.store(side)), name);
    } else if (rules.shape().ends == Shape::Ends::Hands) {
        words = QCoreApplication::translate("TerminalGame", "%2, in hand: %1")
                    .arg(QString::number(position.store(side)), name);
    }
    return QString(cellWidth + 1, ' ') + words;
}

} // namespace

QString drawBoard(const Rules& rules, const Position& position, const Players& players)
{
    const Shape shape = rules.shape();
    const auto label = [&](Cell pit) {
        const QString name = shape.hasFourRows() || ogn::isWrittenInDigits(rules)
                                 ? NotationWords::pit(pit, rules)
                                 : QString::number(toNumber(pit, shape.pits));
        // A star marks a pit that the other side has won.
        return name + (position.has(pit, Mark::Won) ? '*' : ' ');
    };
    const auto stones = [&](Cell place) { return QString("[%1]").arg(toQString(fieldOf(position, place)), 3); };
    const auto row = [&](Side side, bool back, const auto& describe) {
        return drawRow(rules, side, back, describe);
    };

    QStringList lines{plateOf(rules, position, players, Side::North),
                      row(Side::North, shape.hasFourRows(), label),
                      row(Side::North, shape.hasFourRows(), stones)};
    if (shape.hasFourRows()) {
        lines << row(Side::North, false, label) << row(Side::North, false, stones) << QString()
              << row(Side::South, false, stones) << row(Side::South, false, label);
    } else {
        const Side left = rules.board().clockwise ? Side::South : Side::North;
        const auto end = [&](Side side) {
            return stones(shape.hasSquares ? Cell::pit(side, shape.pits) : Cell::store(side));
        };
        lines << ' ' + end(left) + QString((cellWidth * shape.pits) + 1, ' ') + end(opponent(left));
    }
    lines << row(Side::South, shape.hasFourRows(), stones) << row(Side::South, shape.hasFourRows(), label)
          << plateOf(rules, position, players, Side::South);
    if (const QString progress = GameWords::progress(rules, position); !progress.isEmpty()) {
        lines << QString(cellWidth + 1, ' ') + progress;
    }
    return lines.join('\n');
}

} // namespace sowstone::cli
