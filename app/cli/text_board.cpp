#include "app/cli/text_board.h"

#include "app/words/game_words.h"
#include "app/words/player_words.h"
#include "app/words/strings.h"
#include "engine/variants/move_text.h"

#include <QStringList>

namespace sowstone::cli {
namespace {

constexpr int cellWidth = 6;

/// The pits of a row from left to right, each as `describe` has it.
template<class Describe>
QString drawRow(const Variant& rules, Side side, bool back, Describe describe)
{
    QStringList cells;
    for (int index = 0; index < rules.base.pits; ++index) {
        const bool rightwards = (side == Side::South) != rules.base.drawnClockwise;
        const Place pit = (back ? Place::backPit : Place::pit)(side, index);
        cells.insert(rightwards ? cells.size() : 0, describe(pit).rightJustified(cellWidth));
    }
    return QString(cellWidth, ' ') + cells.join("");
}

QString plateOf(const Variant& rules, const State& position, const Players& players, Side side)
{
    const QString name = PlayerWords::name(players, side);
    QString words = name;
    if (rules.countsStones()) {
        words = QCoreApplication::translate("TerminalGame", "%2, store: %1")
                    .arg(QString::number(position.store(side)), name);
    } else if (rules.plan == Shape::Plan::Houses) {
        words = QCoreApplication::translate("TerminalGame", "%2, in hand: %1")
                    .arg(QString::number(position.store(side)), name);
    }
    return QString(cellWidth + 1, ' ') + words;
}

} // namespace

QString drawBoard(const Variant& rules, const State& position, const Players& players)
{
    const Shape shape = rules.shape();
    const auto label = [&](Place pit) {
        const QString name =
            shape.hasFourRows() ? toQString(pit, rules) : QString::number(toNumber(pit.cell(), shape.pits));
        // A star marks a pit that the other side has won.
        return name + (position.mark(pit) == Mark::Won ? '*' : ' ');
    };
    const auto stones = [&](Place place) {
        return QString("[%1]").arg(toQString(fieldOf(position, place)), 3);
    };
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
        const Side left = rules.base.drawnClockwise ? Side::South : Side::North;
        const auto end = [&](Side side) {
            return stones(shape.plan == Shape::Plan::Mandarins ? Place::pit(side, shape.pits)
                                                               : Place::store(side));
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
