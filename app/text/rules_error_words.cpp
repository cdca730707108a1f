// What is wrong with a rules string or a rules file.

#include "app/text/error_words.h"
#include "app/text/strings.h"

namespace sowstone {
namespace {

QString gameKeys()
{
    QStringList keys;
    for (const Rules& game : games()) {
        keys << toQString(game.game());
    }
    return keys.join(", ");
}

QString optionNames(std::string_view game)
{
    QStringList names;
    for (const HouseRule& option : houseRules(*findGame(game))) {
        names << toQString(option.name);
    }
    return names.join(", ");
}

QString optionValues(std::string_view game, std::string_view name)
{
    const std::vector<HouseRule> options = houseRules(*findGame(game));
    QStringList values;
    for (const std::string_view value : std::ranges::find(options, name, &HouseRule::name)->values) {
        values << toQString(value);
    }
    return values.join(", ");
}

} // namespace

QString ErrorWords::describe(const RulesError& error)
{
    if (error.kind >= RulesError::Kind::TooLarge) {
        return describeFile(error);
    }
    const QString game = excerpt(error.game);
    const QString option = excerpt(error.option);
    if (error.kind != RulesError::Kind::UnknownGame && optionNames(error.game).isEmpty()) {
        return tr("%1 has no options, so \"%2\" does not apply.").arg(game, option);
    }
    switch (error.kind) {
    case RulesError::Kind::UnknownGame:
        return tr("Unknown game \"%1\". The games are: %2.").arg(game, gameKeys()) + ' ' +
               tr("\"sowstone-cli rules\" lists %n more.", nullptr, static_cast<int>(catalogue().size()));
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
    default:
        break;
    }
    return tr("\"%1\" is not a value of the option \"%2\". Its values are: %3.")
        .arg(excerpt(error.value), option, optionValues(error.game, error.option));
}

QString ErrorWords::describeFile(const RulesError& error)
{
    const QString key = excerpt(error.option);
    const QString value = excerpt(error.value);
    QStringList allowed;
    for (const std::string& one : error.allowed) {
        allowed << toQString(one);
    }
    switch (error.kind) {
    case RulesError::Kind::TooLarge:
        return tr("A rules file can have at most %L1 bytes.").arg(maxRulesFileBytes);
    case RulesError::Kind::NotToml:
        if (error.value.find("table header") != std::string::npos &&
            error.value.find("redefine") == std::string::npos) {
            return tr("The id in brackets is one word, as in [our-game]. The title goes in name.");
        }
        //: %1 is the reason, in English
        return tr("This is not valid TOML (%1). Text goes in straight quotes, as in name = \"Mine\".")
            .arg(toQString(error.value).section(": ", 1).simplified());
    case RulesError::Kind::NotOneGame:
        return allowed.isEmpty()
                   ? tr("A rules file holds one game, and begins with its id in brackets, as in [mine].")
                   : tr("Write %1 in place of %2.").arg(allowed.front(), '[' + key + ']');
    case RulesError::Kind::BadId:
        return tr("The id in brackets must have 1 to %1 bytes, and no colon or equals sign.")
            .arg(allowed.value(0));
    case RulesError::Kind::UnknownKey:
        return tr("Unknown key \"%1\". The keys here are: %2.").arg(key, allowed.join(", "));
    case RulesError::Kind::BadSetting:
        //: %1 is a key of a rules file, %2 its value, and %3 a list
        return tr("%1 cannot be %2. It can be: %3.").arg(key, value, allowed.join(", "));
    case RulesError::Kind::Conflict:
        //: Each of these is a key with its value, such as board.rows = 4
        return allowed.isEmpty()
                   ? tr("%1 does not go together with %2.").arg(key, value)
                   : tr("%1 does not go together with %2. It needs %3.").arg(key, value, allowed.front());
    default:
        return tr("The stones of this game would number %1. It must have from 1 to %2.")
            .arg(value, allowed.value(0));
    }
}

} // namespace sowstone
