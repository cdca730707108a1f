#include "app/text/piece_words.h"

namespace sowstone {

Rewording PieceWords::of(const Rules& rules)
{
    const QStringList usual = formsOf(Look::Stones::Glass);
    const QStringList own = formsOf(rules.mechanisms().look.stones);
    return {usual, own};
}

QString PieceWords::lineOf(const Rules& rules, const QString& line)
{
    return rules.isBuiltIn() ? of(rules).applied(line) : line;
}

QStringList PieceWords::formsOf(Look::Stones pieces)
{
    const Rewording asWritten({}, {}); // another may be in force
    using enum Look::Stones;
    switch (pieces) {
    case Nickernuts:
    case Seeds:
    case Tamarind:
        return tr("seed seeds").split(' ');
    case Cowries:
        return tr("shell shells").split(' ');
    case Balls:
        return tr("ball balls").split(' ');
    case Marbles:
        return tr("marble marbles").split(' ');
    case Glass:
    case Pebbles:
        break;
    }
    //: Every form that your other messages have of their word for a playing piece, with spaces between. The
    //: four other lists give the same forms in the same order, and replace these word for word. Repeat this
    //: list there if your word suits any piece, or if no word of the same gender does.
    return tr("stone stones").split(' ');
}

} // namespace sowstone
