// A tournament as the library stores it. What is missing has its usual value.

#include "app/tournament/tournament.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSet>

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

QJsonObject jsonOf(const Entrant& entrant)
{
    QJsonArray absences;
    for (const auto& [round, absence] : entrant.absences.asKeyValueRange()) {
        absences << QJsonObject{{"round", round}, {"half_points", static_cast<int>(absence)}};
    }
    return {{"player", entrant.player.toString()},
            {"rating", entrant.rating},
            {"group", entrant.group},
            {"withdrawn", entrant.withdrawn},
            {"absences", absences}};
}

Entrant entrantFrom(const QJsonObject& object)
{
    Entrant entrant{.player = Player::parse(object["player"].toString()).value_or(Player()),
                    .rating = std::clamp(object["rating"].toInt(), 0, Entrant::mostRating),
                    .group = object["group"].toString(),
                    .withdrawn = object["withdrawn"].toBool()};
    for (const auto& value : object["absences"].toArray()) {
        const QJsonObject absence = value.toObject();
        entrant.absences[std::clamp(absence["round"].toInt(), 0, Tournament::mostRounds - 1)] =
            static_cast<Absence>(std::clamp(absence["half_points"].toInt(), 0, 2));
    }
    return entrant;
}

QJsonObject jsonOf(const Pairing& pairing)
{
    QJsonObject game{{"south", pairing.south},
                     {"north", pairing.north},
                     {"board", pairing.board},
                     {"result", resultNames().at(static_cast<int>(pairing.result))}};
    if (pairing.stones) {
        game["stones"] = QJsonArray{pairing.stones->south, pairing.stones->north};
    }
    if (pairing.counts) {
        game["counts"] = true;
    }
    if (!pairing.game.isNull()) {
        game["game"] = pairing.game.toString(QUuid::WithoutBraces);
    }
    return game;
}

std::optional<Round> roundFrom(const QJsonArray& games, const Tournament& tournament)
{
    Round round;
    QSet<int> seated;
    for (const auto& value : games) {
        const QJsonObject game = value.toObject();
        const qsizetype result = resultNames().indexOf(game["result"].toString());
        Pairing pairing{.south = game["south"].toInt(-1),
                        .north = game["north"].toInt(-1),
                        .board = std::clamp(game["board"].toInt(), 0, Tournament::mostEntrants),
                        .result = static_cast<Pairing::Result>(std::max<qsizetype>(result, 0)),
                        .counts = game["counts"].toBool(),
                        .game = QUuid::fromString(game["game"].toString())};
        if (const QJsonArray stones = game["stones"].toArray(); stones.size() == 2) {
            pairing.stones = {stones[0].toInt(), stones[1].toInt()};
        }
        const bool isReplay = tournament.system == Tournament::System::KnockOut && !round.isEmpty() &&
                              pairing.joinsSameAs(round.last());
        if (result < 0 || pairing.south < 0 || pairing.north < Pairing::nobody ||
            pairing.south == pairing.north || std::max(pairing.south, pairing.north) >= tournament.size() ||
            (!isReplay && (seated.contains(pairing.south) || seated.contains(pairing.north)))) {
            return std::nullopt;
        }
        seated << pairing.south << (pairing.isBye() ? pairing.south : pairing.north);
        round << pairing;
    }
    numberBoards(round);
    return round;
}

QJsonObject jsonOf(const Placing& placing)
{
    QJsonArray merit;
    std::ranges::copy(placing.merit, std::back_inserter(merit));
    return {{"entrant", placing.entrant}, {"rank", placing.rank}, {"merit", merit}};
}

/// Empty unless it has everyone once, with every figure.
QList<Placing> standingsFrom(const QJsonArray& rows, const Tournament& tournament)
{
    QList<Placing> placings;
    QSet<int> placed;
    for (const auto& value : rows) {
        const QJsonObject row = value.toObject();
        Placing placing{row["entrant"].toInt(-1), row["rank"].toInt()};
        for (const auto& merit : row["merit"].toArray()) {
            placing.merit << merit.toDouble();
        }
        if (placing.entrant >= 0 && placing.entrant < tournament.size() &&
            placing.merit.size() == tournament.options.tieBreaks.size() + 1) {
            placed << placing.entrant;
        }
        placings << placing;
    }
    return placed.size() == tournament.size() && placings.size() == placed.size() ? placings : QList<Placing>();
}

TournamentOptions optionsFrom(const QJsonObject& object, Tournament::System system)
{
    TournamentOptions options{.swissRounds =
                                  std::clamp(object["swiss_rounds"].toInt(), 0, Tournament::mostRounds),
                              .keepsGroupsApart = object["groups_apart"].toBool()};
    options.countedPerGroup = std::clamp(object["counted_per_group"].toInt(options.countedPerGroup), 1,
                                         TournamentOptions::mostCounted);
    for (const auto& code : object["tie_breaks"].toArray()) {
        if (const auto known = TieBreakNames::withCode(code.toString());
            known && !options.tieBreaks.contains(*known)) {
            options.tieBreaks << *known;
        }
    }
    if (!object.contains("tie_breaks")) {
        options.tieBreaks = Tournament::usualTieBreaks(system);
    }
    return options;
}

template<class Item>
QJsonArray jsonOf(const QList<Item>& items)
{
    QJsonArray array;
    for (const Item& item : items) {
        array.append(jsonOf(item));
    }
    return array;
}

} // namespace

QString nameOf(Tournament::System system)
{
    return systemNames().at(static_cast<int>(system));
}

QString toJson(const Tournament& tournament)
{
    QJsonArray tieBreaks;
    for (const TieBreak tieBreak : tournament.options.tieBreaks) {
        tieBreaks << TieBreakNames::of(tieBreak).code;
    }
    const QJsonObject object{{"name", tournament.name},
                             {"rules", tournament.rules},
                             {"clock", tournament.clock},
                             {"date", tournament.date.toString(Qt::ISODate)},
                             {"system", nameOf(tournament.system)},
                             {"swiss_rounds", tournament.options.swissRounds},
                             {"tie_breaks", tieBreaks},
                             {"groups_apart", tournament.options.keepsGroupsApart},
                             {"counted_per_group", tournament.options.countedPerGroup},
                             {"entrants", jsonOf(tournament.entrants)},
                             {"rounds", jsonOf(tournament.rounds)},
                             {"announced", jsonOf(tournament.announced)}};
    return QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact));
}

std::optional<Tournament> tournamentFrom(const QString& json)
{
    const QJsonObject object = QJsonDocument::fromJson(json.toUtf8()).object();
    const qsizetype system = systemNames().indexOf(object["system"].toString());
    Tournament tournament{.name = object["name"].toString(),
                          .rules = object["rules"].toString(),
                          .clock = object["clock"].toString(),
                          .date = QDate::fromString(object["date"].toString(), Qt::ISODate),
                          .system = static_cast<Tournament::System>(std::max<qsizetype>(system, 0))};
    tournament.options = optionsFrom(object, tournament.system);
    for (const auto& value : object["entrants"].toArray()) {
        tournament.entrants << entrantFrom(value.toObject());
    }
    for (const auto& games : object["rounds"].toArray()) {
        const auto round = roundFrom(games.toArray(), tournament);
        if (!round) {
            return std::nullopt;
        }
        tournament.rounds << *round;
    }
    tournament.announced = standingsFrom(object["announced"].toArray(), tournament);
    const bool isSound =
        system >= 0 && Tournament::checkSize(tournament.size()) && !tournament.rounds.isEmpty();
    return isSound ? std::optional(std::move(tournament)) : std::nullopt;
}

} // namespace sowstone
