// A tournament as the library stores it.

#include "app/tournament/tournament.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace sowstone {
namespace {

const QStringList& systemNames()
{
    static const QStringList names{"round-robin", "knock-out", "swiss"};
    return names;
}

const QStringList& resultNames()
{
    static const QStringList names{"", "1-0", "0-1", "1/2-1/2", "+-", "-+", "--"};
    return names;
}

std::optional<Round> roundFrom(const QJsonArray& games, int entrants)
{
    Round round;
    for (const auto& value : games) {
        const QJsonObject game = value.toObject();
        const qsizetype result = resultNames().indexOf(game["result"].toString());
        const Pairing pairing{game["south"].toInt(-1), game["north"].toInt(-1),
                              static_cast<Pairing::Result>(std::max<qsizetype>(result, 0)),
                              QUuid::fromString(game["game"].toString())};
        if (result < 0 || pairing.south < 0 || pairing.north < Pairing::nobody ||
            std::max(pairing.south, pairing.north) >= entrants) {
            return std::nullopt;
        }
        round << pairing;
    }
    return round;
}

} // namespace

QString toJson(const Tournament& tournament)
{
    QJsonArray entrants;
    for (const auto& [player, withdrawn] : tournament.entrants) {
        entrants << QJsonObject{{"player", player.toString()}, {"withdrawn", withdrawn}};
    }
    QJsonArray rounds;
    for (const Round& round : tournament.rounds) {
        QJsonArray games;
        for (const Pairing& pairing : round) {
            games << QJsonObject{
                {"south", pairing.south},
                {"north", pairing.north},
                {"result", resultNames().at(static_cast<int>(pairing.result))},
                {"game", pairing.game.isNull() ? QJsonValue() : pairing.game.toString(QUuid::WithoutBraces)}};
        }
        rounds.append(games);
    }
    const QJsonObject object{{"name", tournament.name},
                             {"rules", tournament.rules},
                             {"clock", tournament.clock},
                             {"system", systemNames().at(static_cast<int>(tournament.system))},
                             {"swiss_rounds", tournament.swissRounds},
                             {"entrants", entrants},
                             {"rounds", rounds}};
    return QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact));
}

std::optional<Tournament> tournamentFrom(const QString& json)
{
    const QJsonObject object = QJsonDocument::fromJson(json.toUtf8()).object();
    const qsizetype system = systemNames().indexOf(object["system"].toString());
    Tournament tournament{.name = object["name"].toString(),
                          .rules = object["rules"].toString(),
                          .clock = object["clock"].toString(),
                          .system = static_cast<Tournament::System>(std::max<qsizetype>(system, 0)),
                          .swissRounds = object["swiss_rounds"].toInt()};
    for (const auto& value : object["entrants"].toArray()) {
        const QJsonObject entrant = value.toObject();
        tournament.entrants.append(
            {Player::parse(entrant["player"].toString()).value_or(Player()), entrant["withdrawn"].toBool()});
    }
    for (const auto& games : object["rounds"].toArray()) {
        const auto round = roundFrom(games.toArray(), tournament.size());
        if (!round) {
            return std::nullopt;
        }
        tournament.rounds << *round;
    }
    const bool isSound = system >= 0 && tournament.size() >= Tournament::fewestEntrants &&
                         tournament.size() <= Tournament::mostEntrants && !tournament.rounds.isEmpty();
    return isSound ? std::optional(std::move(tournament)) : std::nullopt;
}

} // namespace sowstone
