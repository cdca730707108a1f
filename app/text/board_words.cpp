#include "app/text/board_words.h"

#include "app/text/notation_words.h"
#include "app/text/strings.h"
#include "engine/records/digit_moves.h"

#include <QStringList>

namespace sowstone {

QString BoardWords::side(const Rules& rules, const Position& position, Side side, const QString& owner)
{
    //: A pit's number and what it holds, which would run together without a word
    const QString form = ogn::isWrittenInDigits(rules) ? tr("pit %1: %2") : QString("%1 %2");
    QStringList pits;
    for (const Side half : {side, opponent(side)}) {
        for (const Cell pit : position.shape.pitsOf(half)) {
            if (position.owner(pit) == side) {
                pits << form.arg(NotationWords::pit(pit, rules), contents(position, pit));
            }
        }
    }
    const int kept = position.store(side);
    //: One side of the board, read aloud. %1 is a player, and %2 is such as "A 4, B 0, C 5"
    QString sentence = tr("%1: %2; %n in the store.", nullptr, kept);
    if (!position.shape.hasStores()) {
        sentence = kept > 0 ? tr("%1: %2; %n in hand.", nullptr, kept) : tr("%1: %2.");
    } else if (kept < 0) {
        sentence = tr("%1: %2; a debt of %n.", nullptr, -kept);
    }
    return sentence.arg(owner, pits.join(", "));
}

QString BoardWords::squares(const Position& position)
{
    if (!position.shape.hasSquares) {
        return {};
    }
    const auto after = [&position](Side side) {
        return contents(position, Cell::pit(side, position.shape.pits));
    };
    const auto lastField = [&position](Side side) {
        return QString(toLetter(Cell::pit(side, position.shape.pits - 1)));
    };
    //: What the two mandarin squares hold. %3 and %4 are the fields before them
    return tr("The square after %3: %1. The square after %4: %2.")
        .arg(after(Side::South), after(Side::North), lastField(Side::South), lastField(Side::North));
}

QString BoardWords::markName(Mark mark)
{
    switch (mark) {
    case Mark::Tuzdyk:
        return tr("Tuzdyk");
    case Mark::Closed:
        //: A pit that is out of play for a round
        return tr("Closed");
    case Mark::Mandarin:
        return tr("Mandarin");
    case Mark::House:
        //: The nyumba of Bao
        return tr("House");
    case Mark::Takasia:
        return tr("Takasia");
    case Mark::Won:
        //: A pit that the other side owns for a round
        return tr("Won pit");
    case Mark::ClaimedBySouth:
        return tr("Claimed by South");
    case Mark::ClaimedByNorth:
        return tr("Claimed by North");
    case Mark::Taboo:
        //: A pit that cannot be played on this move
        return tr("Barred");
    case Mark::Untouched:
        return tr("Not yet played");
    case Mark::None:
        break;
    }
    return {};
}

QString BoardWords::contents(const Position& position, Cell cell)
{
    const Mark mark = position.mark(cell);
    if (mark == Mark::Tuzdyk || mark == Mark::Closed) {
        return markName(mark).toLower();
    }
    const QString stones = QString::number(position[cell]);
    return mark == Mark::None || mark == Mark::Won ? stones : QString("%1 (%2)").arg(stones, markName(mark));
}

} // namespace sowstone
