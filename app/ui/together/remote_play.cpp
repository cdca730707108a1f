#include "app/ui/together/remote_play.h"

#include "app/library/game_store.h"
#include "app/words/player_words.h"

#include <QClipboard>
#include <QGuiApplication>

namespace sowstone {

void RemotePlay::setGame(GameController* game)
{
    m_game = game;
    m_network = new NetworkGame(game->session(), true, &game->session());
    connect(m_network, &NetworkGame::changed, this, &RemotePlay::followGame);
    connect(m_network, &NetworkGame::declined, this, &RemotePlay::declined);
    connect(m_network, &NetworkGame::gaveUp, this, &RemotePlay::troubled);
    connect(m_network, &NetworkGame::troubled, this, &RemotePlay::troubled);
    connect(game, &GameController::takeBackWanted, m_network,
            [this] { m_network->offer(link::Offer::Kind::TakeBack); });
    connect(game, &GameController::reconnectionWanted, m_network, &NetworkGame::reconnect);
}

/// A game that nobody joined is not worth keeping once the host has left it.
void RemotePlay::followGame()
{
    const qint64 id = m_game->session().stored().id;
    const qint64 former = std::exchange(m_unusedGame, m_network->awaitsGuest() ? id : 0);
    if (former != 0 && former != id && m_game->library() != nullptr) {
        using Done = tl::expected<bool, QString>;
        m_game->saver()->drop(former);
        m_game->library()->write(
            this, [former](Sql& sql) { return Done(GameStore(sql).discard(former)); },
            [](const Done& /*done*/) {});
    }
    emit changed();
}

QString RemotePlay::host(GameSetup* setup)
{
    GameSetup own;
    std::tie(own.rules, own.position, own.southFirst, own.randomStart, own.headStart, own.south,
             own.southEngine, own.clock) =
        std::tie(setup->rules, setup->position, setup->southFirst, setup->randomStart, setup->headStart,
                 setup->south, setup->southEngine, setup->clock);
    own.north = Player{.cpu = Cpu{}}.toString(); // until there is a guest, one whose name cannot clash
    auto hosted = own.read().and_then([this](StoredGame stored) { return m_network->host(std::move(stored)); });
    if (!hosted) {
        return hosted.error();
    }
    m_game->open(std::move(*hosted));
    return {};
}

QString RemotePlay::join(const QString& invitation, const QString& name)
{
    const auto place = link::Invitation::parse(invitation);
    const auto players = PlayerWords::readPlayers(Player{.cpu = Cpu{}}.toString(), name);
    if (!place || !players) {
        return place ? players.error() : place.error();
    }
    const auto knock = [this, place, guest = players->north](const QList<StoredGame>& linked) {
        m_lookingUp.reset();
        if (auto earlier = joinedBefore(linked, *place, guest)) {
            m_game->open(std::move(*earlier));
        } else {
            m_network->join(*place, guest);
        }
        emit changed();
    };
    if (m_game->library() == nullptr) {
        knock({});
        return {};
    }
    m_lookingUp = std::make_unique<QObject>();
    m_game->library()->read(m_lookingUp.get(), [](Sql& sql) { return GameStore(sql).linked(); }, knock);
    emit changed();
    return {};
}

void RemotePlay::stopJoining()
{
    m_lookingUp.reset();
    if (isJoining()) {
        m_network->leave();
    }
    emit changed();
}

void RemotePlay::copyInvitation() const
{
    QGuiApplication::clipboard()->setText(invitation());
}

void RemotePlay::answerKnock(bool consents)
{
    if (link::Doorway* doorway = m_network->doorway()) {
        doorway->answer(consents);
    }
}

QString RemotePlay::invitation() const
{
    return m_network && !m_network->isConnected() ? m_network->invitation() : QString();
}

QString RemotePlay::otherAddresses() const
{
    QStringList others;
    for (const QHostAddress& address :
         invitation().isEmpty() ? QList<QHostAddress>() : link::ownAddresses().mid(1)) {
        others << address.toString();
    }
    return others.join(", ");
}

QString RemotePlay::knocker() const
{
    return m_network && m_network->doorway() != nullptr ? m_network->doorway()->knocker() : QString();
}

} // namespace sowstone
