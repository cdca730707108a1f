#include "app/progress/progress_upgrade.h"

#include "app/progress/roster.h"
#include "app/settings/setting.h"
#include "app/support/player.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace sowstone {

namespace {

/// Version 1 named the rules that had been explained by the numbers of two enums.
QJsonObject withNamedRules(QJsonObject json)
{
    static const QStringList features =
        QString(
            "sow-across relay extra-turn capture-at-end capture-lone-stone capture-at-end claim-tuzdyk grand-slam")
            .split(' ');
    static const QStringList skills =
        QString(
            "sow-into-store sow-across extra-turn relay relay-into-store capture-at-end capture-at-end capture-run capture-even avoid-grand-slam claim-tuzdyk sow-into-tuzdyk defend feed force-pass win capture-at-end capture-twice make-four-on-the-way take-mandarin empty-their-fields sow-long slam-and-feed namua-takasa namua-capture mtaji-capture safari takasia reverse take-both-ends")
            .split(' ');
    static const QRegularExpression numbered(R"(^(.+/)(feature|skill)(\d+)$)");
    if (json["version"] != 1) {
        return json;
    }
    QJsonArray explained = json["explained"].toArray();
    for (QJsonValueRef key : explained) {
        if (const auto match = numbered.match(key.toString()); match.hasMatch()) {
            const QString name =
                (match.captured(2) == "skill" ? skills : features).value(match.captured(3).toInt());
            key = match.captured(1) + name + (key == "mangala/feature5" ? "-2" : "");
        }
    }
    json["explained"] = explained;
    return json;
}

/// The first player of a kind under these keys that is not `except`.
Player firstPlayer(const SettingsFile& settings, std::initializer_list<const char*> keys, bool isPerson,
                   const Player& except = {})
{
    for (const char* key : keys) {
        Player found =
            Player::parse(settings.text(QString("players/") + key).value_or(QString())).value_or(Player());
        if (found != Player() && found.isPerson() == isPerson && !found.isSameAs(except)) {
            return found;
        }
    }
    return {};
}

QJsonObject lastChosen(const SettingsFile& settings)
{
    const Player person = firstPlayer(settings, {"person", "south", "north"}, true);
    const bool playedComputer = firstPlayer(settings, {"south", "north"}, false).cpu.has_value();
    return {{"name", person.name},
            {"asksName", person.name == Roster::shownName({})},
            {"rules", setting::RulesString().read(settings, "players/rules")},
            {"computer", firstPlayer(settings, {"computer", "north", "south"}, false).toString()},
            {"companion", firstPlayer(settings, {"companion", "north", "south"}, true, person).name},
            {playedComputer ? "clock" : "friendClock", settings.word("players/clock")}};
}

} // namespace

QJsonObject upgradedProgress(QJsonObject json, const SettingsFile& settings)
{
    json = withNamedRules(json);
    QJsonObject heir = lastChosen(settings);
    for (const char* key : {"offerAnswered", "lessons", "solved", "costlyMoves", "explained"}) {
        if (json.contains(key)) {
            heir[key] = json.take(key);
        }
    }
    // Only the puzzle records were each person's own, under the name in small letters.
    QJsonObject records = json.value("people").toObject();
    if (json.contains("people") && !json.value("people").isObject()) {
        json.insert("unread", json.take("people"));
    }
    if (const QString key = Player{.name = Roster::shownName(heir["name"].toString())}.key();
        records.contains(key)) {
        heir["puzzles"] = records.take(key);
    }
    QJsonArray people{heir};
    for (const QString& key : records.keys()) {
        const Player companion{.name = heir["companion"].toString()};
        people << QJsonObject{{"name", companion.key() == key ? companion.name : key},
                              {"puzzles", records.value(key)}};
    }
    json["people"] = people;
    json["current"] = heir["name"].toString();
    json["version"] = 3;
    return json;
}

} // namespace sowstone
