#include "app/words/error_words.h"

#include "app/words/strings.h"
#include "engine/records/playstrategy.h"

#include <QStringList>

namespace sowstone {
namespace {

QString gameKeys()
{
    QStringList keys;
    for (const Rules& game : games()) {
        keys << toQString(game.game);
    }
    return keys.join(", ");
}

QString optionNames(std::string_view game)
{
    QStringList names;
    for (const HouseRule& rule : houseRules()) {
        if (rule.appliesTo(*findGame(game))) {
            names << toQString(rule.name);
        }
    }
    return names.join(", ");
}

QString optionValues(std::string_view option)
{
    QStringList values;
    for (const std::string_view value : findHouseRule(option)->values) {
        values << toQString(value);
    }
    return values.join(", ");
}

} // namespace

QString ErrorWords::describe(const RulesError& error)
{
    const QString game = excerpt(error.game);
    const QString option = excerpt(error.option);
    switch (error.kind) {
    case RulesError::Kind::UnknownGame:
        return tr("Unknown game \"%1\". The games are: %2.").arg(game, gameKeys());
    case RulesError::Kind::MissingValue:
        return tr("The option \"%1\" has no value. Write options as name=value.").arg(option);
    case RulesError::Kind::UnknownOption:
        return tr("Unknown option \"%1\". The options of %2 are: %3.")
            .arg(option, game, optionNames(error.game));
    case RulesError::Kind::OptionNotInGame:
        return tr("The option \"%1\" does not apply to %2, whose options are: %3.")
            .arg(option, game, optionNames(error.game));
    case RulesError::Kind::RepeatedOption:
        return tr("The option \"%1\" is given twice.").arg(option);
    case RulesError::Kind::BadValue:
        break;
    }
    return tr("\"%1\" is not a value of the option \"%2\". Its values are: %3.")
        .arg(excerpt(error.value), option, optionValues(error.option));
}

QString ErrorWords::describe(const PositionError& error)
{
    switch (error.kind) {
    case PositionError::Kind::WrongLength:
        return tr("A position for these rules has %1 fields joined by \"-\" (the pits, both stores, and S or N), "
                  "but this one has %2.")
            .arg(error.expected)
            .arg(error.found);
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
    case PositionError::Kind::TuzdyksOfSameNumber:
        break;
    }
    return tr("The two tuzdyks (X) cannot have the same number within their rows.");
}

QString ErrorWords::describe(const MoveTextError& error, int pits)
{
    const QString problem = error.kind == MoveTextError::Kind::OutOfRange
                                ? tr("\"%1\" is out of range: the pits are 1-%2, or A-%3 and a-%4.")
                                : tr("\"%1\" is not a move: the pits are 1-%2, or A-%3 and a-%4.");
    return problem.arg(excerpt(error.text), QString::number(2 * pits),
                       toQString(Cell::pit(Side::South, pits - 1)),
                       toQString(Cell::pit(Side::North, pits - 1)));
}

QString ErrorWords::describe(Refusal refusal, const QString& pit)
{
    switch (refusal) {
    case Refusal::GameOver:
        return tr("The game is over.");
    case Refusal::OutOfRange:
        return tr("Pit %1 is out of range: this board has no such pit.").arg(pit);
    case Refusal::OpponentsPit:
        return tr("Pit %1 is your opponent's. Choose one in your own row.").arg(pit);
    case Refusal::EmptyPit:
        return tr("Pit %1 is empty. Choose one with stones.").arg(pit);
    case Refusal::Tuzdyk:
        return tr("Pit %1 is your opponent's tuzdyk, and never holds stones.").arg(pit);
    case Refusal::MustFeed:
        return tr("You must feed your opponent's empty row, and pit %1 does not reach it.").arg(pit);
    case Refusal::GrandSlam:
        break;
    }
    return tr("Pit %1 would capture all your opponent's stones, and a grand slam is forbidden.").arg(pit);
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

tl::expected<Cell, QString> readMove(const QString& typed, const Game& game)
{
    const auto moves = parseMoves(typed.toStdString(), game.rules().pits);
    if (!moves || moves->size() != 1) {
        const MoveTextError notOne{.kind = MoveTextError::Kind::NotAMove, .text = typed.toStdString()};
        return tl::unexpected(ErrorWords::describe(moves ? notOne : moves.error(), game.rules().pits));
    }
    if (const auto refused = refusal(game.rules(), game.position(), moves->front())) {
        return tl::unexpected(ErrorWords::describe(*refused, ErrorWords::excerpt(typed.toStdString())));
    }
    return moves->front();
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
