#include "app/text/notation_words.h"

#include "app/text/move_words.h"
#include "app/text/strings.h"
#include "engine/records/digit_moves.h"
#include "engine/records/move_text.h"

namespace sowstone {

MoveNumber MoveNumber::of(const Game& game, std::size_t index)
{
    MoveNumber number;
    for (std::size_t each = 0; each <= index; ++each) {
        number = number.next(game, each);
    }
    return number;
}

int MoveNumber::countOf(std::span<const Move> moves)
{
    int count = 0;
    for (std::size_t index = 0; index < moves.size(); ++index) {
        count += ogn::opensNumber(moves.first(index), moves[index].side()) ? 1 : 0;
    }
    return count;
}

MoveNumber MoveNumber::next(const Game& game, std::size_t index) const
{
    const std::span<const Move> line = game.line();
    const Side side = index < line.size() ? line[index].side() : game.positionAt(index).toMove();
    const bool isNew = ogn::opensNumber(line.first(index), side);
    return {.count = count + (isNew ? 1 : 0), .opens = isNew};
}

QString MoveNumber::text() const
{
    return QString::number(count) + (opens ? "" : "…");
}

QString NotationWords::move(const Game& game, const Move& move)
{
    return moves(game, std::span(&move, 1)).value(0);
}

QStringList NotationWords::moves(Game game, std::span<const Move> moves)
{
    QStringList texts;
    for (std::size_t index = 0; index < moves.size() && game.playRecorded(moves[index]); ++index) {
        texts << toQString(ogn::playersText(game, game.ply() - 1));
    }
    return texts;
}

QString NotationWords::line(Game game, std::span<const Move> moves)
{
    QStringList texts;
    MoveNumber number;
    for (std::size_t done = 0; done < moves.size() && game.playRecorded(moves[done]); ++done) {
        const std::size_t index = game.ply() - 1;
        number = done == 0 ? MoveNumber::of(game, index) : number.next(game, index);
        // A wider gap keeps a number apart from moves that are digits too.
        const QString label = (done == 0 ? "" : " ") + number.text() + (number.opens ? "." : "") + u'\u00A0';
        texts << (number.opens || done == 0 ? label : QString()) + toQString(ogn::playersText(game, index));
    }
    return texts.join(' ');
}

QString NotationWords::reference(const Game& game, std::size_t index)
{
    return QString("%1\u00A0(%2)").arg(MoveNumber::of(game, index).text(), MoveWords::notation(game, index));
}

QString NotationWords::pit(Cell pit, const Rules& rules)
{
    return ogn::isWrittenInDigits(rules) ? QString::number(pit.index() + 1) : toQString(pit, rules);
}

QString NotationWords::pitSeenBy(Side side, Cell pit, const Rules& rules)
{
    QString name = NotationWords::pit(pit, rules);
    if (!ogn::isWrittenInDigits(rules)) {
        return name;
    }
    //: A pit's number and its row, as in "the last lands in 6 (own row)"
    return (pit.side() == side ? tr("%1 (own row)") : tr("%1 (opponent's row)")).arg(name);
}

QString NotationWords::choice(const Move& move, const Rules& rules)
{
    return ogn::isWrittenInDigits(rules) ? pit(move.pit, rules) : toQString(move);
}

} // namespace sowstone
