#include "app/words/error_words.h"

#include "app/words/strings.h"
#include "engine/records/playstrategy.h"

#include <QStringList>

namespace sowstone {
namespace {

QString gameKeys()
{
    QStringList keys;
    for (const Variant& game : variants()) {
        keys << toQString(game.game());
    }
    return keys.join(", ");
}

QString optionNames(std::string_view game)
{
    QStringList names;
    for (const Option& option : optionsOf(*findVariant(game))) {
        names << toQString(option.name);
    }
    return names.join(", ");
}

QString optionValues(std::string_view game, std::string_view name)
{
    const std::vector<Option> options = optionsOf(*findVariant(game));
    QStringList values;
    for (const std::string_view value : std::ranges::find(options, name, &Option::name)->values) {
        values << toQString(value);
    }
    return values.join(", ");
}

} // namespace

QString ErrorWords::describe(const RulesError& error)
{
    const QString game = excerpt(error.game);
    const QString option = excerpt(error.option);
    if (error.kind != RulesError::Kind::UnknownGame && optionNames(error.game).isEmpty()) {
        return tr("%1 has no options, so \"%2\" does not apply.").arg(game, option);
    }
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
        .arg(excerpt(error.value), option, optionValues(error.game, error.option));
}

QString ErrorWords::describe(const StateError& error)
{
    const auto* fault = std::get_if<StateFault>(&error);
    return fault != nullptr ? describeFault(*fault) : describePlain(std::get<PositionError>(error));
}

QString ErrorWords::describeFault(const StateFault& fault)
{
    using enum StateFault::Kind;
    const QString field = excerpt(fault.text);
    switch (fault.kind) {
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
        break;
    }
    return tr("A debt can be at most 25.");
}

QString ErrorWords::describePlain(const PositionError& error)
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
    case PositionError::Kind::TuzdyksOfSameNumber:
        break;
    }
    return tr("The two tuzdyks (X) cannot have the same number within their rows.");
}

QString ErrorWords::describe(const MoveTextError& error, const Variant& rules)
{
    if (rules.hasLongMoves()) {
        const Contest start(rules);
        const std::vector<Move> first = start.legalMoves();
        const std::vector<Place> pits = rules.shape().pitsOf(Side::South);
        //: %2 and %3 are the names of South's first and last pit, and %4 and %5 are moves
        return tr("\"%1\" is not a move. The pits are %2 to %3, in small letters for North, and moves are written like %4 or %5.")
            .arg(excerpt(error.text), toQString(pits.front(), rules), toQString(pits.back(), rules),
                 toQString(first.front(), rules), toQString(first.back(), rules));
    }
    const int pits = rules.base.pits;
    const QString problem = error.kind == MoveTextError::Kind::OutOfRange
                                ? tr("\"%1\" is out of range: the pits are 1-%2, or A-%3 and a-%4.")
                                : tr("\"%1\" is not a move: the pits are 1-%2, or A-%3 and a-%4.");
    return problem.arg(excerpt(error.text), QString::number(2 * pits),
                       toQString(Place::pit(Side::South, pits - 1), rules),
                       toQString(Place::pit(Side::North, pits - 1), rules));
}

QString ErrorWords::describe(Obstacle obstacle, const QString& pit)
{
    switch (obstacle) {
    case Obstacle::GameOver:
        return tr("The game is over.");
    case Obstacle::OutOfRange:
        return tr("Pit %1 is out of range: this board has no such pit.").arg(pit);
    case Obstacle::OpponentsPit:
        return tr("Pit %1 is your opponent's. Choose one in your own row.").arg(pit);
    case Obstacle::EmptyPit:
        return tr("Pit %1 is empty. Choose one with stones.").arg(pit);
    case Obstacle::Tuzdyk:
        return tr("Pit %1 is your opponent's tuzdyk, and never holds stones.").arg(pit);
    case Obstacle::MustFeed:
        return tr("You must feed your opponent's empty row, and pit %1 does not reach it.").arg(pit);
    case Obstacle::GrandSlam:
        return tr("Pit %1 would capture all your opponent's stones, and a grand slam is forbidden.").arg(pit);
    case Obstacle::ClosedPit:
        return tr("Pit %1 is closed for this round.").arg(pit);
    case Obstacle::Square:
        return tr("A mandarin square belongs to nobody. Choose one of your fields.");
    case Obstacle::Endless:
        return tr("The relays from %1 would never stop, and an endless move is not allowed.").arg(pit);
    case Obstacle::NeedsDirection:
        return tr("Pit %1 can be played either way. Add L or R for the direction.").arg(pit);
    case Obstacle::SingleStone:
        return tr("Pit %1 holds a single stone, and must wait while you have a fuller pit to play.").arg(pit);
    case Obstacle::MustFeedMore:
        return tr("You must feed the empty row seven stones, or as many as you can, and pit %1 gives too few.")
            .arg(pit);
    case Obstacle::LastPit:
        return tr("Your last pit, %1, cannot be played with one or two stones while you have another move.")
            .arg(pit);
    case Obstacle::NoSwap:
        return tr("Only North can swap, and only in place of its first move.");
    default:
        return describeOnFourRows(obstacle, pit);
    }
}

QString ErrorWords::describeOnFourRows(Obstacle obstacle, const QString& pit)
{
    switch (obstacle) {
    case Obstacle::NeedsTwo:
        return tr("Pit %1 holds a single stone. A move needs two or more.").arg(pit);
    case Obstacle::MustCapture:
        return tr("You must capture when you can, and that move from %1 does not.").arg(pit);
    case Obstacle::FrontRowFirst:
        return tr("Pit %1 is in your back row, and this move must start in the front row.").arg(pit);
    case Obstacle::WrongKichwa:
        return tr("Stones captured from %1 must enter at the kichwa on that side.").arg(pit);
    case Obstacle::HouseStays:
        return tr("A takasa cannot start from your house, %1, while another front pit holds stones.").arg(pit);
    case Obstacle::Takasia:
        return tr("Pit %1 is under takasia, so a takasa cannot start from it.").arg(pit);
    case Obstacle::LoneKichwa:
        return tr("The kichwa %1 is your only front pit with stones, so it must be sown along the front row.")
            .arg(pit);
    case Obstacle::NoSafari:
        return tr("The move from %1 offers no safari: that takes a namua capture which ends in your working house.")
            .arg(pit);
    default:
        return tr("The move from %1 cannot reverse there: a sowing may go clockwise only from your four left pits, and only to capture.")
            .arg(pit);
    }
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

tl::expected<Variant, QString> readRules(const QString& text)
{
    return parseVariant(text.toStdString()).map_error([](const auto& error) {
        return ErrorWords::describe(error);
    });
}

tl::expected<State, QString> readPosition(const QString& text, const Variant& rules)
{
    return ogn::readFen(text.toStdString(), rules).map_error([](const auto& error) {
        return ErrorWords::describe(error);
    });
}

tl::expected<Contest, QString> readGame(const QString& rules, const QString& position)
{
    return readRules(rules).and_then([&](const Variant& chosen) {
        return (position.isEmpty() ? chosen.start() : readPosition(position, chosen))
            .map([&](const State& start) { return Contest(chosen, start); });
    });
}

tl::expected<Move, QString> readMove(const QString& typed, const Contest& game)
{
    const auto moves = parseMoves(typed.toStdString(), game.rules());
    if (!moves || moves->size() != 1) {
        const MoveTextError notOne{.kind = MoveTextError::Kind::NotAMove, .text = typed.toStdString()};
        return tl::unexpected(ErrorWords::describe(moves ? notOne : moves.error(), game.rules()));
    }
    const Move move = moves->front().in(game.position());
    const QString pit = game.rules().hasLongMoves() ? toQString(move.pit, game.rules())
                                                    : ErrorWords::excerpt(typed.toStdString());
    return checked(game.rules(), game.position(), move).map_error([&pit](Obstacle obstacle) {
        return ErrorWords::describe(obstacle, pit);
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
