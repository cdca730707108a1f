#include "app/session/link_state.h"

#include <QJsonDocument>

namespace sowstone {

std::optional<LinkState> LinkState::read(const QString& text)
{
    const QJsonObject object = QJsonDocument::fromJson(text.toUtf8()).object();
    if (object.isEmpty()) {
        return std::nullopt;
    }
    return LinkState{.hosts = object["hosts"].toBool(),
                     .invitation = {object["address"].toString(), static_cast<quint16>(object["port"].toInt()),
                                    object["code"].toString()},
                     .token = object["token"].toString(),
                     .terms = link::termsFrom(object),
                     .offersMade = object["offers_made"].toInt()};
}

QString LinkState::toString() const
{
    QJsonObject object = link::toJson(terms);
    object["hosts"] = hosts;
    object["address"] = invitation.host;
    object["port"] = invitation.port;
    object["code"] = invitation.code;
    object["token"] = token;
    object["offers_made"] = offersMade;
    return QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact));
}

std::optional<StoredGame> joinedBefore(QList<StoredGame> linked, const link::Invitation& invitation,
                                       const Player& guest)
{
    for (StoredGame& stored : linked) {
        auto state = LinkState::read(stored.link);
        if (state && !state->hosts && state->invitation.code == invitation.code &&
            (stored.south.isSameAs(guest) || stored.north.isSameAs(guest))) {
            state->invitation = invitation;
            stored.link = state->toString();
            return stored;
        }
    }
    return std::nullopt;
}

} // namespace sowstone
