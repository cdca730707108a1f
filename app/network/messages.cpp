#include "app/network/messages.h"

#include "app/text/strings.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace sowstone::network {
namespace {

constexpr std::array<QStringView, 3> offerNames{u"draw", u"take-back", u"new-game"};
constexpr std::array<QStringView, 13> closeNames{
    u"version",   u"wrong-code", u"unknown-key", u"too-many-tries",    u"taken",    u"busy", u"unknown-game",
    u"malformed", u"too-large",  u"flood",       u"against-the-rules", u"diverged", u"left"};

template<class Enum, std::size_t count>
std::optional<Enum> named(const std::array<QStringView, count>& names, const QJsonValue& name)
{
    const auto found = std::ranges::find(names, name.toString());
    return found == names.end() ? std::nullopt : std::optional(static_cast<Enum>(found - names.begin()));
}

/// Far from overflowing when one is added, and -1 for anything else. What is left out is 0.
int countFrom(const QJsonValue& value)
{
    constexpr int most = 2'000'000'000;
    const int count = value.isUndefined() ? 0 : value.toInt(-1);
    return count > most ? -1 : std::max(count, -1);
}

/// A peer's name on one line, and no longer than a player's.
QString nameFrom(const QJsonValue& value)
{
    QString line = value.toString().left(Player::maxNameLength);
    // Marks of direction could turn the words around a name. The joiners that some scripts need stay.
    const auto isUnfit = [](QChar c) {
        return c.category() == QChar::Other_Control ||
               (c.category() == QChar::Other_Format && c.direction() != QChar::DirBN);
    };
    std::ranges::replace_if(line, isUnfit, ' ');
    return QString::fromUtf8(line.toUtf8()).simplified();
}

QStringList textsFrom(const QJsonValue& value)
{
    QStringList texts;
    for (const auto& text : value.toArray()) {
        texts << text.toString();
    }
    return texts;
}

QJsonObject toJson(const Setup& setup)
{
    return {{"rules", setup.rules},
            {"start", setup.start},
            {"clock", setup.clock},
            {"host", setup.hostSide == Side::South ? "south" : "north"}};
}

Setup setupFrom(const QJsonValue& value)
{
    return {value["rules"].toString(), value["start"].toString(), value["clock"].toString(),
            value["host"] == "north" ? Side::North : Side::South};
}

std::optional<Outcome> endingFrom(const QJsonValue& value)
{
    const auto reason = parseOutcomeReason(value["reason"].toString().toStdString());
    for (const std::optional<Side> winner : {std::optional(Side::South), std::optional(Side::North), {}}) {
        if (reason && value["winner"] == winnerName({winner})) {
            return Outcome{winner, *reason};
        }
    }
    return std::nullopt;
}

QJsonObject fieldsOf(const Join& join)
{
    return {{"type", "join"}, {"name", join.name}, {"proofs", QJsonArray::fromStringList(join.proofs)}};
}

QJsonObject fieldsOf(const Welcome& welcome)
{
    return {{"type", "welcome"},
            {"name", welcome.name},
            {"id", welcome.id},
            {"game", welcome.game},
            {"setup", toJson(welcome.setup)}};
}

QJsonObject fieldsOf(const Report& report)
{
    QJsonObject object = network::toJson(report.terms);
    QJsonArray times;
    std::ranges::copy(report.times, std::back_inserter(times));
    object["type"] = "report";
    object["setup"] = toJson(report.setup);
    object["moves"] = QJsonArray::fromStringList(report.moves);
    object["times"] = times;
    object["recorded"] = report.recorded;
    return object;
}

QJsonObject fieldsOf(const Heartbeat& beat)
{
    return {{"type", "heartbeat"},
            {"sent", beat.sent},
            {"echo", beat.echo},
            {"spent", beat.spent},
            {"running", beat.running}};
}

QJsonObject fieldsOf(CloseReason reason)
{
    return {{"type", "refusal"}, {"reason", closeNames.at(static_cast<std::size_t>(reason)).toString()}};
}

std::optional<Message> reportFrom(const QJsonObject& object)
{
    const auto terms = termsFrom(object);
    Report report{.terms = terms.value_or(Terms()),
                  .setup = setupFrom(object["setup"]),
                  .moves = textsFrom(object["moves"]),
                  .recorded = object["recorded"].toBool()};
    for (const auto& time : object["times"].toArray()) {
        report.times << countFrom(time);
    }
    const bool isSound =
        terms && object["moves"].isArray() && !report.moves.contains("") && !report.times.contains(-1);
    return isSound ? std::optional<Message>(std::move(report)) : std::nullopt;
}

std::optional<Message> heartbeatFrom(const QJsonObject& object)
{
    constexpr qint64 latest = qint64{1} << 48;
    const Heartbeat beat{object["sent"].toInteger(-1), object["echo"].toInteger(-1),
                         object["spent"].toInteger(-1), object["running"].toBool()};
    const auto [least, most] = std::minmax({beat.sent, beat.echo, beat.spent});
    return least >= 0 && most <= latest ? std::optional<Message>(beat) : std::nullopt;
}

} // namespace

QByteArray encode(const Message& message)
{
    const QJsonObject object = std::visit([](const auto& part) { return fieldsOf(part); }, message);
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

std::optional<Message> decode(const QByteArray& line)
{
    const QJsonObject object = QJsonDocument::fromJson(line).object();
    const QString type = object["type"].toString();
    const QString name = nameFrom(object["name"]);
    if (type == "join" && !name.isEmpty()) {
        return Join{name, textsFrom(object["proofs"]).mid(0, Join::mostProofs)};
    }
    if (type == "welcome" && !name.isEmpty() && isMatchId(object["id"].toString()) &&
        countFrom(object["game"]) >= 0) {
        return Welcome{name, object["id"].toString(), countFrom(object["game"]), setupFrom(object["setup"])};
    }
    if (type == "refusal") {
        return named<CloseReason>(closeNames, object["reason"]).value_or(CloseReason::Version);
    }
    if (type == "heartbeat") {
        return heartbeatFrom(object);
    }
    return type == "report" ? reportFrom(object) : std::nullopt;
}

QJsonObject toJson(const Offer& offer)
{
    QJsonObject object{{"kind", offerNames.at(static_cast<std::size_t>(offer.kind)).toString()},
                       {"number", offer.number},
                       {"ply", offer.ply}};
    if (offer.kind == Offer::Kind::NewGame) {
        object["setup"] = toJson(offer.setup);
        object["after_end"] = offer.afterEnd;
    }
    return object;
}

std::optional<Offer> offerFrom(const QJsonValue& value)
{
    const auto kind = named<Offer::Kind>(offerNames, value["kind"]);
    const Offer offer{kind.value_or(Offer::Kind::Draw), countFrom(value["number"]), countFrom(value["ply"]),
                      kind == Offer::Kind::NewGame ? setupFrom(value["setup"]) : Setup(),
                      kind == Offer::Kind::NewGame && value["after_end"].toBool()};
    return kind && offer.number > 0 && offer.ply >= 0 ? std::optional(offer) : std::nullopt;
}

QJsonObject toJson(const Terms& terms)
{
    QJsonObject object{{"game", terms.game},
                       {"take_backs", terms.takeBacks},
                       {"answered", terms.answered},
                       {"accepted", terms.accepted},
                       {"restored", terms.restored}};
    for (const auto& [key, text] : {std::pair("seal", terms.seal),
                                    {"salt", terms.salt},
                                    {"seal_seen", terms.sealSeen},
                                    {"reply", terms.reply}}) {
        if (!text.isEmpty()) {
            object[key] = text;
        }
    }
    if (terms.offer) {
        object["offer"] = toJson(*terms.offer);
    }
    if (terms.ending) {
        object["ending"] = QJsonObject{{"winner", winnerName(*terms.ending)},
                                       {"reason", toQString(toString(terms.ending->reason))}};
    }
    return object;
}

std::optional<Terms> termsFrom(const QJsonObject& object)
{
    constexpr int longestSeal = 64;
    const auto text = [&object](const char* key) { return object[key].toString().left(longestSeal); };
    const Terms terms{.game = countFrom(object["game"]),
                      .takeBacks = countFrom(object["take_backs"]),
                      .offer = offerFrom(object["offer"]),
                      .answered = countFrom(object["answered"]),
                      .accepted = object["accepted"].toBool(),
                      .ending = endingFrom(object["ending"]),
                      .restored = object["restored"].toBool(),
                      .seal = text("seal"),
                      .salt = text("salt"),
                      .sealSeen = text("seal_seen"),
                      .reply = text("reply")};
    const bool isSound = std::min({terms.game, terms.takeBacks, terms.answered}) >= 0 &&
                         terms.offer.has_value() == object.contains("offer") &&
                         terms.ending.has_value() == object.contains("ending");
    return isSound ? std::optional(terms) : std::nullopt;
}

bool isMatchId(const QString& text)
{
    static const QRegularExpression form(QRegularExpression::anchoredPattern("[0-9a-f]{32}"));
    return form.match(text).hasMatch();
}

} // namespace sowstone::network
