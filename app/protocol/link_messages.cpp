#include "app/protocol/link_messages.h"

#include "app/support/player.h"
#include "app/words/strings.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace sowstone::link {
namespace {

constexpr std::array<QStringView, 3> offerNames{u"draw", u"take-back", u"rematch"};
constexpr std::array<QStringView, 12> refusalNames{
    u"version",   u"wrong-code", u"too-many-tries",    u"taken",
    u"busy",      u"declined",   u"unknown-game",      u"malformed",
    u"too-large", u"flood",      u"against-the-rules", u"diverged"};

template<class Enum, std::size_t count>
std::optional<Enum> named(const std::array<QStringView, count>& names, const QJsonValue& name)
{
    const auto found = std::ranges::find(names, name.toString());
    return found == names.end() ? std::nullopt : std::optional(static_cast<Enum>(found - names.begin()));
}

/// Far from overflowing when one is added, and -1 for anything else.
int countFrom(const QJsonValue& value)
{
    constexpr int most = 2'000'000'000;
    return value.toInt(-1) > most ? -1 : std::max(value.toInt(-1), -1);
}

QJsonObject fieldsOf(const Hello& hello)
{
    return {{"type", "hello"},
            {"version", protocolVersion},
            {"name", hello.name},
            {"code", hello.code},
            {"token", hello.token}};
}

QJsonObject fieldsOf(const Welcome& welcome)
{
    return {{"type", "welcome"},     {"version", protocolVersion}, {"name", welcome.name},
            {"code", welcome.code},  {"rules", welcome.rules},     {"start", welcome.start},
            {"clock", welcome.clock}};
}

QJsonObject fieldsOf(const Report& report)
{
    QJsonObject object = toJson(report.terms);
    QJsonArray times;
    std::ranges::copy(report.times, std::back_inserter(times));
    object["type"] = "report";
    object["moves"] = QJsonArray::fromStringList(report.moves);
    object["times"] = times;
    object["spent"] = report.spent;
    if (report.outcome) {
        object["winner"] = winnerName(*report.outcome);
        object["reason"] = toQString(toString(report.outcome->reason));
    }
    return object;
}

QJsonObject fieldsOf(Refusal refusal)
{
    return {{"type", "refusal"}, {"reason", refusalNames.at(static_cast<std::size_t>(refusal)).toString()}};
}

QJsonObject fieldsOf(Ping /*ping*/)
{
    return {{"type", "ping"}};
}

std::optional<Message> reportFrom(const QJsonObject& object)
{
    Report report{.terms = termsFrom(object), .spent = countFrom(object["spent"])};
    for (const auto& move : object["moves"].toArray()) {
        report.moves << move.toString();
    }
    for (const auto& time : object["times"].toArray()) {
        report.times << countFrom(time);
    }
    if (object.contains("winner")) {
        const auto reason = parseOutcomeReason(object["reason"].toString().toStdString());
        const QString winner = object["winner"].toString();
        report.outcome = {.winner = winner == "draw"
                                        ? std::nullopt
                                        : std::optional(winner == "south" ? Side::South : Side::North),
                          .reason = reason.value_or(Outcome::Reason::Recorded)};
        if (!reason || winnerName(*report.outcome) != winner) {
            return std::nullopt;
        }
    }
    const Terms& terms = report.terms;
    const bool offerIsSound =
        terms.offer ? terms.offer->number > 0 && terms.offer->ply >= 0 : !object.contains("offer");
    const bool isSound = std::min({terms.game, terms.takeBacks, terms.declined, report.spent}) >= 0 &&
                         offerIsSound && object["moves"].isArray() && !report.moves.contains("") &&
                         !report.times.contains(-1);
    return isSound ? std::optional<Message>(std::move(report)) : std::nullopt;
}

std::optional<Message> messageFrom(const QJsonObject& object)
{
    constexpr qsizetype shortestToken = 16;
    const auto text = [&object](const char* key) { return object[key].toString(); };
    const QString type = text("type");
    const QString name = tidyName(text("name"));
    if (type == "hello" && !name.isEmpty() && text("token").size() >= shortestToken) {
        return Hello{name, text("code"), text("token")};
    }
    if (type == "welcome" && !name.isEmpty()) {
        return Welcome{name, text("code"), text("rules"), text("start"), text("clock")};
    }
    if (type == "refusal") {
        return named<Refusal>(refusalNames, object["reason"]).value_or(Refusal::Version);
    }
    if (type == "ping") {
        return Ping();
    }
    return type == "report" ? reportFrom(object) : std::nullopt;
}

} // namespace

QByteArray encode(const Message& message)
{
    const QJsonObject object = std::visit([](const auto& part) { return fieldsOf(part); }, message);
    return QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n';
}

tl::expected<Message, Refusal> decode(const QByteArray& line)
{
    const QJsonObject object = QJsonDocument::fromJson(line).object();
    const bool opens = object["type"] == "hello" || object["type"] == "welcome";
    if (opens && object["version"] != protocolVersion) {
        return tl::unexpected(Refusal::Version);
    }
    if (auto message = messageFrom(object)) {
        return std::move(*message);
    }
    return tl::unexpected(Refusal::Malformed);
}

QJsonObject toJson(const Terms& terms)
{
    QJsonObject object{{"game", terms.game}, {"take_backs", terms.takeBacks}, {"declined", terms.declined}};
    if (const auto& offer = terms.offer) {
        object["offer"] = QJsonObject{{"kind", offerNames.at(static_cast<std::size_t>(offer->kind)).toString()},
                                      {"number", offer->number},
                                      {"ply", offer->ply}};
    }
    return object;
}

Terms termsFrom(const QJsonObject& object)
{
    Terms terms{.game = countFrom(object["game"]),
                .takeBacks = countFrom(object["take_backs"]),
                .declined = countFrom(object["declined"])};
    const QJsonObject offer = object["offer"].toObject();
    if (const auto kind = named<Offer::Kind>(offerNames, offer["kind"])) {
        terms.offer = {*kind, countFrom(offer["number"]), countFrom(offer["ply"])};
    }
    return terms;
}

QString tidyName(const QString& name)
{
    QString line = name.left(Player::maxNameLength);
    // Marks of direction could turn the words around a name. The joiners that some scripts need stay.
    const auto isUnfit = [](QChar c) {
        return c.category() == QChar::Other_Control ||
               (c.category() == QChar::Other_Format && c.direction() != QChar::DirBN);
    };
    std::ranges::replace_if(line, isUnfit, ' ');
    return QString::fromUtf8(line.toUtf8()).simplified();
}

QString describe(Refusal refusal)
{
    static constexpr const char* broken =
        QT_TRANSLATE_NOOP("Link", "The connection was closed, because a message could not be accepted.");
    static constexpr std::array sentences{
        QT_TRANSLATE_NOOP(
            "Link", "The two machines have versions of Sowstone that cannot play each other. Update both."),
        QT_TRANSLATE_NOOP("Link", "The code is wrong or missing. Check the invitation."),
        QT_TRANSLATE_NOOP("Link", "There were too many wrong tries. Wait a minute, and try again."),
        QT_TRANSLATE_NOOP("Link", "Someone else has taken the seat in that game."),
        QT_TRANSLATE_NOOP("Link", "The host is busy with someone else. Try again in a moment."),
        QT_TRANSLATE_NOOP("Link", "The host did not let you in."),
        QT_TRANSLATE_NOOP("Link",
                          "The guest's Sowstone does not have this game. Update it, or choose another game."),
        broken,
        broken,
        broken,
        QT_TRANSLATE_NOOP("Link", "The connection was closed, because a move or a claim broke the rules."),
        QT_TRANSLATE_NOOP("Link", "The two machines have different moves for this game, so it cannot go on.")};
    static_assert(sentences.size() == refusalNames.size());
    return QCoreApplication::translate("Link", sentences.at(static_cast<std::size_t>(refusal)));
}

} // namespace sowstone::link
