#include "app/text/error_words.h"

#include "app/text/strings.h"
#include "engine/records/playstrategy.h"

#include <QStringList>

#include <QRegularExpression>

namespace sowstone {

QString ErrorWords::describe(const PositionError& error)
{
    using enum PositionError::Kind;
    const QString field = excerpt(error.text);
    switch (error.kind) {
    case NotInGame:
        return tr("The position has \"%1\", which these rules do not know.").arg(field);
    case MissingField:
        return tr("Under these rules a position also needs a field such as \"%1\", after the side to move.")
            .arg(field);
    case BadRound:
        return tr("\"%1\" is not a round of this game. Write r, the round's number, and S or N for who opened it.")
            .arg(field);
    case BadSets:
        return tr("Write the sets won as in m1:0. Together they cannot be more than the sets that are over.");
    case BadOwnership:
        return tr("\"%1\" does not say how many pits South owns. Each player must own at least one.")
            .arg(field);
    case MisplacedHouse:
        return tr("A house (H) is the fifth pit of a front row, and must hold stones.");
    case MisplacedTakasia:
        return tr(
            "Only one pit can be under takasia (T): an occupied front pit of the side to move, once both hands are empty.");
    case MisplacedMandarin:
        return tr("A mandarin (Q) can only be in a mandarin square.");
    case NoOpenPit:
        return tr("Each row needs a pit that is not closed (C).");
    case NoHands:
        return tr("This game has no stones in hand, so both hands must be 0.");
    case DebtTooLarge:
        return tr("A debt can be at most 25.");
    default:
        return describeFields(error);
    }
}

QString ErrorWords::describeFields(const PositionError& error)
{
    switch (error.kind) {
    case PositionError::Kind::WrongLength:
        return tr("A position for these rules has %1 fields joined by \"-\" (the pits, both stores, and S or N), "
                  "but this one has %2.")
            .arg(QString::number(error.expected), QString::number(error.found));
    case PositionError::Kind::BadCount:
        return tr("\"%1\" in the position is not a number of stones.").arg(excerpt(error.text));
    case PositionError::Kind::BadSide:
        return tr("A position ends with the side to move, S or N, not \"%1\".").arg(excerpt(error.text));
    case PositionError::Kind::TooManyStones:
        return tr("A position can hold at most %1 stones in all.").arg(error.expected);
    case PositionError::Kind::NoTuzdyksInGame:
        return tr("The position has a tuzdyk (X), but this game has none.");
    case PositionError::Kind::SecondTuzdyk:
        return tr("A row of the position has more than one tuzdyk (X).");
    case PositionError::Kind::TuzdykInLastPit:
        return tr("The last pit of a row cannot be a tuzdyk (X).");
    default:
        break;
    }
    return tr("The two tuzdyks (X) cannot have the same number within their rows.");
}

QString ErrorWords::describe(const MoveTextError& error, const Rules& rules)
{
    if (rules.hasLongMoves()) {
        const Game start(rules);
        const std::vector<Move> first = start.isOver() ? std::vector<Move>{Cell()} : start.legalMoves();
        const std::vector<Cell> pits = rules.shape().pitsOf(Side::South);
        //: %2 and %3 are the names of South's first and last pit, and %4 and %5 are moves
        return tr("\"%1\" is not a move. The pits are %2 to %3, in small letters for North, and moves are written like %4 or %5.")
            .arg(excerpt(error.text), toQString(pits.front(), rules), toQString(pits.back(), rules),
                 toQString(first.front()), toQString(first.back()));
    }
    const int pits = rules.board().pits;
    const QString problem = error.kind == MoveTextError::Kind::OutOfRange
                                ? tr("\"%1\" is out of range: the pits are 1-%2, or A-%3 and a-%4.")
                                : tr("\"%1\" is not a move: the pits are 1-%2, or A-%3 and a-%4.");
    return problem.arg(excerpt(error.text), QString::number(2 * pits),
                       toQString(Cell::pit(Side::South, pits - 1), rules),
                       toQString(Cell::pit(Side::North, pits - 1), rules));
}

QString ErrorWords::excerpt(std::string_view input)
{
    constexpr std::size_t longest = 60;
    QString text = toQString(input.substr(0, longest));
    for (QChar& character : text) {
        if (character.category() == QChar::Other_Control) {
            character = QChar::ReplacementCharacter;
        }
    }
    return input.size() > longest ? text + u'…' : text;
}

tl::expected<Rules, QString> readRules(const QString& text)
{
    return parseRules(text.toStdString()).map_error([](const auto& error) {
        return ErrorWords::describe(error);
    });
}

tl::expected<Position, QString> readPosition(const QString& text, const Rules& rules)
{
    return ogn::readFen(text.toStdString(), rules).map_error([](const auto& error) {
        return ErrorWords::describe(error);
    });
}

tl::expected<Game, QString> readGame(const QString& rules, const QString& position)
{
    return readRules(rules).and_then([&](const Rules& chosen) {
        return (position.isEmpty() ? chosen.start() : readPosition(position, chosen))
            .map([&](const Position& start) { return Game(chosen, start); });
    });
}

tl::expected<Move, QString> readMove(const QString& typed, const Game& game)
{
    // One move is wanted, so a direction may stand apart from its pit.
    static const QRegularExpression beforeDirection(R"(\s+(?=[LRlr]\s*$))");
    const QString joined = game.rules().hasDirections() ? QString(typed).remove(beforeDirection) : typed;
    const auto moves = parseMoves(joined.toStdString(), game.rules());
    if (!moves || moves->size() != 1) {
        const MoveTextError notOne{.kind = MoveTextError::Kind::NotAMove, .text = typed.toStdString()};
        return tl::unexpected(ErrorWords::describe(moves ? notOne : moves.error(), game.rules()));
    }
    const Move move = moves->front().in(game.position());
    const QString pit = game.rules().hasLongMoves() ? toQString(move.pit, game.rules())
                                                    : ErrorWords::excerpt(typed.toStdString());
    return validateMove(game.rules(), game.position(), move).map_error([&](Refusal refusal) {
        return ErrorWords::describe(refusal, pit, game.rules());
    });
}

tl::expected<TimeControl, QString> readTimeControl(const QString& text)
{
    if (const auto control = parseTimeControl(text.toStdString())) {
        return *control;
    }
    return tl::unexpected(
        ErrorWords::tr(
            "\"%1\" is not a clock. Give the minutes for each player, up to %2, and the seconds added for each move, up to %3, as in 5+3.")
            .arg(ErrorWords::excerpt(text.toStdString()), QString::number(TimeControl::longestBase.count()),
                 QString::number(TimeControl::longestIncrement.count())));
}

} // namespace sowstone
