#include "app/network/link_state.h"

#include <QJsonDocument>

namespace sowstone::network {

std::optional<LinkState> LinkState::read(const QString& text)
{
    const QJsonObject object = QJsonDocument::fromJson(text.toUtf8()).object();
    const auto terms = termsFrom(object);
    if (!terms || !isMatchId(object["id"].toString())) {
        return std::nullopt;
    }
    return LinkState{.id = object["id"].toString(),
                     .hosts = object["hosts"].toBool(),
                     .address = object["address"].toString(),
                     .port = static_cast<quint16>(object["port"].toInt()),
                     .terms = *terms,
                     .offersMade = object["offers_made"].toInt(),
                     .accepted = offerFrom(object["accepted_offer"]),
                     .lastMove = object["last_move"].toString(),
                     .absence = {std::chrono::milliseconds(object["waited"].toInteger()),
                                 std::chrono::milliseconds(object["apart"].toInteger()),
                                 object["saw_other_go"].toBool()},
                     .salt = object["sealed_salt"].toString(),
                     .promised = object["promised"].toString(),
                     .timeOfReply = std::chrono::milliseconds(object["time_of_reply"].toInteger())};
}

QString LinkState::toString() const
{
    QJsonObject object = toJson(terms);
    object["id"] = id;
    object["hosts"] = hosts;
    object["address"] = address;
    object["port"] = port;
    object["offers_made"] = offersMade;
    if (accepted) {
        object["accepted_offer"] = toJson(*accepted);
    }
    object["last_move"] = lastMove;
    object["waited"] = qint64{absence.waited.count()};
    object["apart"] = qint64{absence.apart.count()};
    object["saw_other_go"] = absence.sawOtherGo;
    object["sealed_salt"] = salt;
    object["promised"] = promised;
    object["time_of_reply"] = qint64{timeOfReply.count()};
    return QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact));
}

} // namespace sowstone::network
