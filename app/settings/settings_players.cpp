// The part of `Settings` that remembers who plays.

#include "app/rating/standing.h"
#include "app/settings/settings.h"

namespace sowstone {
namespace {

constexpr auto southKey = "players/south";
constexpr auto northKey = "players/north";
constexpr auto personKey = "players/person";
constexpr auto computerKey = "players/computer";
constexpr auto companionKey = "players/companion";

} // namespace

QString Settings::south() const
{
    return player(southKey, {});
}

QString Settings::north() const
{
    return player(northKey, computer());
}

void Settings::rememberPlayers(const QString& south, const QString& north)
{
    const Player known{.name = person()};
    QString lastComputer = computer();
    const QString lastCompanion = companion();
    QStringList people;
    for (const QString& text : {south, north}) {
        const Player seated = Player::parse(text).value_or(Player());
        if (seated.cpu) {
            lastComputer = text;
        } else {
            people.insert(seated.isSameAs(known) ? 0 : people.size(), seated.name);
        }
    }
    for (const auto& [key, text] :
         {std::pair(southKey, south), std::pair(northKey, north), std::pair(computerKey, lastComputer),
          std::pair(personKey, people.value(0, known.name)),
          std::pair(companionKey, people.value(1, lastCompanion))}) {
        m_file.setValue(key, text);
    }
    write();
    emit playersChanged();
}

QString Settings::person() const
{
    return firstPlayer({personKey, southKey, northKey}, true).value_or(Player()).name;
}

void Settings::setPerson(const QString& name)
{
    if (const auto named = Player::person(name)) {
        store(personKey, named->name, &Settings::playersChanged);
    }
}

void Settings::rename(const QString& name, const QString& heir)
{
    for (const char* key : {personKey, companionKey, southKey, northKey}) {
        if (Player{.name = player(key, {})}.isSameAs({.name = name})) {
            store(key, heir, &Settings::playersChanged);
        }
    }
}

QString Settings::computer() const
{
    return firstPlayer({computerKey, northKey, southKey}, false)
        .value_or(Player{.cpu = Standing().evenOpponent()})
        .toString();
}

QString Settings::companion() const
{
    return firstPlayer({companionKey, northKey, southKey}, true, {.name = person()}).value_or(Player()).name;
}

QString Settings::player(const char* key, const QString& fallback) const
{
    const QVariant stored = value(key);
    return stored.isValid() ? Player::parse(stored.toString()).map(&Player::toString).value_or(fallback)
                            : fallback;
}

std::optional<Player> Settings::firstPlayer(std::initializer_list<const char*> keys, bool isPerson,
                                            const Player& except) const
{
    for (const char* key : keys) {
        Player found = Player::parse(player(key, {})).value_or(Player());
        if (found != Player() && found.isPerson() == isPerson && !found.isSameAs(except)) {
            return found;
        }
    }
    return std::nullopt;
}

} // namespace sowstone
