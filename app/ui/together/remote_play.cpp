#include "app/ui/together/remote_play.h"

#include "app/library/game_store.h"
#include "app/network/network_words.h"
#include "app/network/own_addresses.h"
#include "app/support/language.h"
#include "app/text/player_words.h"

#include <QClipboard>
#include <QGuiApplication>

namespace sowstone {

using network::NetworkGame;
using network::Offer;

namespace {

/// The game that has been set up, with North left for the other machine.
tl::expected<StoredGame, QString> gameForTwoMachines(const GameSetup& setup)
{
    GameSetup own;
    std::tie(own.rules, own.position, own.southFirst, own.randomStart, own.headStart, own.south,
             own.southEngine, own.clock) =
        std::tie(setup.rules, setup.position, setup.southFirst, setup.randomStart, setup.headStart, setup.south,
                 setup.southEngine, setup.clock);
    own.north = Player{.cpu = Cpu{}}.toString(); // one whose name cannot clash
    return own.read().map([](StoredGame stored) {
        stored.north = {.remote = true};
        return stored;
    });
}

} // namespace

void RemotePlay::setGame(GameController* game)
{
    m_game = game;
    m_network = new NetworkGame(game->session(), true, &game->session());
    connect(m_network, &NetworkGame::changed, this, &RemotePlay::changed);
    connect(m_network, &NetworkGame::declined, this, &RemotePlay::declined);
    connect(m_network, &NetworkGame::gameUnused, this, &RemotePlay::discard);
    connect(m_network, &NetworkGame::gaveUp, this, [this](const QString& sentence) {
        m_joinProblem = replica() == nullptr ? sentence : QString(); // the board says it of a game
        emit changed();
    });
    connect(game, &GameController::takeBackWanted, m_network,
            [this] { m_network->offer(Offer::Kind::TakeBack); });
    connect(game, &GameController::reconnectionWanted, m_network, &NetworkGame::reconnect);
}

QString RemotePlay::host(GameSetup* setup)
{
    auto hosted = gameForTwoMachines(*setup).and_then(
        [this](StoredGame stored) { return m_network->host(std::move(stored)); });
    if (!hosted) {
        return hosted.error();
    }
    m_game->open(std::move(*hosted));
    return {};
}

QString RemotePlay::offerGame(GameSetup* setup)
{
    const auto stored = gameForTwoMachines(*setup);
    if (stored && replica() != nullptr) {
        m_network->offer(Offer::Kind::NewGame, network::Setup::of(*stored, replica()->link().hosts));
    }
    return stored ? QString() : stored.error();
}

void RemotePlay::offerRematch()
{
    if (replica() != nullptr) {
        m_network->offer(Offer::Kind::NewGame, rematch());
    }
}

void RemotePlay::suggest(GameSetup* setup) const
{
    if (replica() != nullptr) {
        setup->clock = replica()->setup().clock;
        setup->southFirst =
            (replica()->game().start().toMove() == replica()->remoteSide()) == replica()->isRecorded();
        emit setup->changed();
    }
}

void RemotePlay::join(const QString& invitation, const QString& name)
{
    const auto place = network::Invitation::parse(invitation);
    const auto players = PlayerWords::readPlayers(Player{.cpu = Cpu{}}.toString(), name);
    m_joinProblem = !place ? place.error() : !players ? players.error() : QString();
    if (m_joinProblem.isEmpty()) {
        const auto call = [this, place, guest = players->north](const QList<StoredGame>& linked) {
            const auto asker = std::move(m_lookingUp);
            m_network->join(*place, guest, linked);
        };
        if (m_game->library() == nullptr) {
            call({});
        } else {
            m_lookingUp = std::make_unique<QObject>();
            m_game->library()->read(m_lookingUp.get(), [](Sql& sql) { return GameStore(sql).linked(); }, call);
        }
    }
    emit changed();
}

void RemotePlay::stopJoining()
{
    m_lookingUp.reset();
    m_joinProblem.clear();
    if (isJoining()) {
        m_network->leave();
    }
    emit changed();
}

void RemotePlay::copyInvitation() const
{
    QGuiApplication::clipboard()->setText(invitation());
}

QString RemotePlay::invitation() const
{
    const bool isWanted =
        hostLink() != nullptr && !isConnected() && (replica() == nullptr || !replica()->isRecorded());
    return isWanted ? hostLink()->invitation().toString() : QString();
}

bool RemotePlay::isListed() const
{
    return !usesInternet() && isSeatFree();
}

QString RemotePlay::shortInvitation() const
{
    return isListed() ? invitation().section('/', -1) : invitation();
}

QString RemotePlay::invitationNote() const
{
    if (invitation().isEmpty()) {
        return {};
    }
    if (!isListed()) {
        return !usesInternet() || mapping()->outside()
                   ? tr("Send this invitation to your friend, who enters it under Join a game.")
                   : tr("Asking your router…");
    }
    QStringList others;
    for (const QHostAddress& address : network::ownAddresses().mid(1)) {
        others << address.toString();
    }
    QStringList lines{
        joinSentences({tr("On this network, your guest chooses Join a game, picks yours and types this code."),
                       //: %1 is an address with the code
                       tr("If it is not listed, they type %1").arg(invitation())})};
    if (!others.isEmpty()) {
        lines << tr("Other addresses of this machine: %1").arg(others.join(", "));
    }
    return lines.join('\n');
}

QString RemotePlay::internetProblem() const
{
    const auto failure = mapping() != nullptr ? mapping()->failure() : std::nullopt;
    return failure ? network::NetworkWords::noInternet(*failure, hostLink()->port()) : QString();
}

void RemotePlay::setInternet(bool wanted)
{
    if (hostLink() != nullptr && wanted != usesInternet()) {
        hostLink()->setInternet(wanted);
    }
}

bool RemotePlay::mayRejoin() const
{
    return replica() != nullptr && !replica()->link().hosts && !isConnected() && !replica()->isRecorded();
}

QString RemotePlay::news() const
{
    if (replica() == nullptr) {
        return {};
    }
    if (mayClaim()) {
        return tr("%1 has been away for a minute. You can claim the game, or go on waiting.").arg(opponent());
    }
    if (!isConnected() && replica()->isAway() && !replica()->link().terms.ending) {
        return tr("If %1 stays away for a minute, you can claim the game.").arg(opponent());
    }
    if (!isConnected()) {
        return replica()->isRecorded() && (m_network->hasOtherLeft() || replica()->isSettled())
                   ? tr("%1 has left.").arg(opponent())
                   : QString();
    }
    if (const auto offer = replica()->offered()) {
        return describe(*offer, false);
    }
    if (replica()->isAway()) {
        return tr("The connection to %1 is poor.").arg(opponent());
    }
    const auto& own = replica()->link().terms.offer;
    return own ? describe(*own, true) : QString();
}

bool RemotePlay::mayOffer(Offer::Kind kind) const
{
    return replica() != nullptr && replica()->mayOffer(kind);
}

const network::PortMapping* RemotePlay::mapping() const
{
    return hostLink() != nullptr ? hostLink()->mapping() : nullptr;
}

network::Setup RemotePlay::rematch() const
{
    const Side opener = sowstone::opponent(replica()->game().start().toMove());
    return network::Setup::of(replica()->stored().again(opener), replica()->link().hosts);
}

QString RemotePlay::describe(const Offer& offer, bool isOwn) const
{
    if (offer.kind == Offer::Kind::Draw) {
        return (isOwn ? tr("You have offered %1 a draw.") : tr("%1 offers a draw.")).arg(opponent());
    }
    if (offer.kind == Offer::Kind::TakeBack) {
        return (isOwn ? tr("You have asked %1 to let you take a move back.")
                      : tr("%1 asks to take a move back."))
            .arg(opponent());
    }
    if (replica()->isRecorded() && offer.setup == rematch()) {
        return (isOwn ? tr("You have offered %1 a rematch.") : tr("%1 offers a rematch.")).arg(opponent());
    }
    const QString title = network::NetworkWords::title(offer.setup.rules, offer.setup.clock);
    //: %2 is a game, such as Oware
    QString sentence = (isOwn ? tr("You have offered %1 another game: %2.") : tr("%1 offers another game: %2."))
                           .arg(opponent(), title);
    const auto offered = offer.setup.game({}, {});
    if (!offered) {
        return sentence;
    }
    const bool hostStarts = offered->game.start().toMove() == offer.setup.hostSide;
    return joinSentences(
        {sentence, offered->clock ? QString() : tr("It has no clock."),
         offered->game.hasUsualStart() ? QString() : tr("It does not begin from the usual start."),
         hostStarts == replica()->link().hosts ? tr("You start.") : tr("%1 starts.").arg(opponent())});
}

void RemotePlay::discard(qint64 id)
{
    if (id != 0 && m_game->library() != nullptr) {
        using Done = tl::expected<bool, QString>;
        m_game->saver()->drop(id);
        m_game->library()->write(
            this, [id](Sql& sql) { return Done(GameStore(sql).discard(id)); }, [](const Done& /*done*/) {});
    }
}

} // namespace sowstone
