#include "app/progress/roster.h"

#include "app/text/player_words.h"

#include <QJsonArray>
#include <QJsonObject>

#include <algorithm>
#include <array>

namespace sowstone {

namespace {

constexpr std::array textsOfPerson{std::pair("name", &Person::name),
                                   std::pair("picture", &Person::picture),
                                   std::pair("rules", &Person::rules),
                                   std::pair("computer", &Person::computer),
                                   std::pair("clock", &Person::clock),
                                   std::pair("companion", &Person::companion),
                                   std::pair("friendClock", &Person::friendClock)};

Player playerNamed(const QString& name)
{
    return {.name = Roster::shownName(name)};
}

} // namespace

Roster Roster::fromJson(const QJsonObject& json)
{
    Roster roster{.current = json["current"].toString()};
    for (const auto& entry : json["people"].toArray()) {
        const QJsonObject object = entry.toObject();
        Person person{.asksName = object["asksName"].toBool(),
                      .familyGame = object["familyGame"].toBool(),
                      .familyAgainstComputer = object["familyAgainstComputer"].toBool(),
                      .headStart = std::max(0, object["headStart"].toInt()),
                      .coached = object["coached"].toBool(),
                      .lastGame = object["lastGame"].toInteger(),
                      .progress = Progress::fromJson(object)};
        for (const auto& [key, text] : textsOfPerson) {
            person.*text = object[key].toString();
        }
        if (Player::person(person.name)) {
            roster.people << person;
        }
    }
    roster.current = roster.find(roster.current) != nullptr ? roster.current : roster.people.value(0).name;
    return roster;
}

QJsonObject Roster::toJson() const
{
    QJsonArray all;
    for (const Person& person : people) {
        QJsonObject object = person.progress.toJson();
        object["asksName"] = person.asksName;
        object["familyGame"] = person.familyGame;
        object["familyAgainstComputer"] = person.familyAgainstComputer;
        object["headStart"] = person.headStart;
        object["coached"] = person.coached;
        object["lastGame"] = person.lastGame;
        for (const auto& [key, text] : textsOfPerson) {
            object[key] = person.*text;
        }
        all << object;
    }
    return {{"current", current}, {"people", all}};
}

const QStringList& Roster::pictures()
{
    static const QStringList all{"fox",    "frog",    "panda", "owl",   "cat",  "elephant",
                                 "rabbit", "penguin", "lion",  "koala", "bear", "chick"};
    return all;
}

QString Roster::shownName(const QString& name)
{
    return name.isEmpty() ? PlayerWords::defaultName(Side::South) : name;
}

const Person* Roster::find(const QString& name) const
{
    // Names that only the second key joins may be two people from before it, and those stay apart.
    const Player wanted = playerNamed(name);
    auto found =
        std::ranges::find(people, wanted.key(), [](const Person& one) { return playerNamed(one.name).key(); });
    if (found == people.end()) {
        found = std::ranges::find_if(
            people, [&wanted](const Person& one) { return wanted.isSameAs(playerNamed(one.name)); });
    }
    return found == people.end() ? nullptr : &*found;
}

QString Roster::pictureOf(const QString& name) const
{
    if (const Person* person = find(name); person != nullptr && pictures().contains(person->picture)) {
        return person->picture;
    }
    const Player named = playerNamed(name);
    // The two default names keep the first and the last to themselves.
    if (named.isSameAs(playerNamed({})) || named.isSameAs(playerNamed(PlayerWords::defaultName(Side::North)))) {
        return named.isSameAs(playerNamed({})) ? pictures().front() : pictures().back();
    }
    return pictures().at(1 + (qChecksum(named.key().toUtf8()) % (pictures().size() - 2)));
}

Person& Roster::enrol(const QString& name)
{
    if (const Person* known = find(name)) {
        const qsizetype index = known - people.constData();
        return people[index];
    }
    return people.emplace_back(Person{.name = name, .picture = pictureOf(name)});
}

void Roster::choose(const QString& name)
{
    // A first person who has done nothing was only a place for this one.
    people.removeIf([](const Person& one) { return one.name.isEmpty() && one.progress == Progress(); });
    if (std::ranges::count(people, QString(), &Person::name) > 0) {
        fixDefaultName();
    }
    current = enrol(name).name;
}

void Roster::fixDefaultName()
{
    if (Person& first = enrol({}); first.name.isEmpty()) {
        first.picture = pictureOf({});
        first.name = shownName({});
        first.asksName = true;
        current = current.isEmpty() ? first.name : current;
    }
}

void Roster::handOver(const QString& name, const QString& heir)
{
    enrol(name).picture = pictureOf(name);
    const Person* leaving = &enrol(name);
    const qsizetype index = leaving - people.constData();
    for (Person& other : people) {
        other.companion =
            !other.companion.isEmpty() && find(other.companion) == leaving ? heir : other.companion;
    }

    const bool wasCurrent = find(current) == leaving;
    Person person = people.takeAt(index);
    if (!heir.isEmpty() && find(heir) != nullptr) {
        enrol(heir).progress.absorb(person.progress);
    } else if (!heir.isEmpty()) {
        person.name = heir;
        person.asksName = false;
        people.insert(index, person);
    }
    if (wasCurrent) {
        current = heir.isEmpty() ? people.value(0).name : heir;
    }
}

} // namespace sowstone
