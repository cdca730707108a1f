#include "app/words/board_words.h"

#include "app/words/strings.h"

#include <QStringList>

namespace sowstone {

QString BoardWords::side(const Variant& rules, const State& state, Side side, const QString& owner)
{
    QStringList pits;
    for (const Side half : {side, opponent(side)}) {
        for (const Place pit : state.shape.pitsOf(half)) {
            if (state.owner(pit) == side) {
                pits << toQString(pit, rules) + ' ' + contents(state, pit);
            }
        }
    }
    const int kept = state.store(side);
    //: One side of the board, read aloud. %1 is a player, and %2 is such as "A 4, B 0, C 5"
    QString sentence = tr("%1: %2; %n in the store.", nullptr, kept);
    if (!rules.countsStones()) {
        sentence = kept > 0 ? tr("%1: %2; %n in hand.", nullptr, kept) : tr("%1: %2.");
    } else if (kept < 0) {
        sentence = tr("%1: %2; a debt of %n.", nullptr, -kept);
    }
    return sentence.arg(owner, pits.join(", "));
}

QString BoardWords::squares(const State& state)
{
    if (state.shape.plan != Shape::Plan::Mandarins) {
        return {};
    }
    const auto after = [&state](Side side) { return contents(state, Place::pit(side, state.shape.pits)); };
    //: What the two mandarin squares hold. E and e are the fields before them
    return tr("The square after E: %1. The square after e: %2.").arg(after(Side::South), after(Side::North));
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
    case Mark::None:
        break;
    }
    return {};
}

QString BoardWords::contents(const State& state, Place place)
{
    const Mark mark = state.mark(place);
    if (mark == Mark::Tuzdyk || mark == Mark::Closed) {
        return markName(mark).toLower();
    }
    const QString stones = QString::number(state[place]);
    return mark == Mark::None || mark == Mark::Won ? stones : QString("%1 (%2)").arg(stones, markName(mark));
}

} // namespace sowstone
