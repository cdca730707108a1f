#include "app/library/game_search.h"
#include "app/library/leaderboard.h"
#include "tests/network/machine.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "tests/support/user_folders.h"

#include <QSignalSpy>

using namespace sowstone;
using namespace sowstone::network;
using namespace sowstone::test;
using namespace std::chrono_literals;

#define EVENTUALLY(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, Machine::patience)

class NetworkGameTest : public QObject {
    Q_OBJECT

    using Kind = Offer::Kind;

    /// Passes connections on to a host, and keeps all that crosses.
    struct Tap : QTcpServer {
        explicit Tap(const Invitation& host)
        {
            listen(QHostAddress::LocalHost);
            connect(this, &QTcpServer::newConnection, this, [this, host] {
                QTcpSocket* near = nextPendingConnection();
                auto* far = new QTcpSocket(near);
                far->setProxy(QNetworkProxy::NoProxy);
                far->connectToHost(host.host, host.port);
                for (const auto& [from, to] : {std::pair(near, far), std::pair(far, near)}) {
                    connect(from, &QTcpSocket::readyRead, to, [this, from, to] {
                        heard += from->peek(from->bytesAvailable());
                        to->write(from->readAll());
                    });
                }
            });
        }

        QByteArray heard;
    };

    [[nodiscard]] bool areConnected() const
    {
        return m_host->network.isConnected() && m_guest->network.isConnected();
    }

    void meet(StoredGame stored, const QString& guest = "Bo")
    {
        m_guest->join(m_host->host(std::move(stored)), guest);
        EVENTUALLY(areConnected());
    }

    void playTurns(int count)
    {
        const std::size_t ply = m_host->ply() + 2 * count;
        for (int turn = 0; turn < count; ++turn) {
            QVERIFY(m_host->move() && m_guest->move());
        }
        EVENTUALLY(m_host->ply() == ply && m_guest->ply() == ply);
    }

    static StoredGame oware() { return {.game = gameOf("oware"), .south = playerOf("Ada")}; }

    bool bothEndedBy(Outcome::Reason reason, std::optional<Side> winner)
    {
        const auto agrees = [&](Machine& machine) {
            const auto stored = machine.library.load(machine.session.stored().id);
            return stored && stored->link.isEmpty() && machine.session.phase() == Session::Phase::Over &&
                   stored->outcome() == Outcome{.winner = winner, .reason = reason};
        };
        return QTest::qWaitFor([&] { return agrees(*m_host) && agrees(*m_guest); }, Machine::patience);
    }

    std::optional<UserFolders> m_home;
    std::optional<Machine> m_host;
    std::optional<Machine> m_guest;

private slots:
    void init()
    {
        m_home.emplace();
        m_host.emplace(m_home->path("host.sqlite"), true);
        m_guest.emplace(m_home->path("guest.sqlite"));
    }

    void cleanup()
    {
        m_host.reset();
        m_guest.reset();
    }

    void everyGameIsPlayedToItsEnd()
    {
        std::vector<Rules> all(games().begin(), games().end());
        all.insert(all.end(), {rulesOf("kalah:pie=on"), rulesOf("mangala:sets=3"),
                               ownRules("name='Ours',like='kalah',board={pits=13,stones=1}")});
        for (Machine* machine : {&*m_host, &*m_guest}) {
            machine->session.setSaver(nullptr);
            machine->session.setSeed(1);
        }
        for (const Rules& rules : all) {
            meet({.game = Game(rules), .south = playerOf("cpu:2")}, "cpu:random");
            EVENTUALLY(m_host->replica().isSettled() && m_guest->replica().isSettled());
            QCOMPARE(movesOf(m_guest->session.game()), movesOf(m_host->session.game()));
            QVERIFY(m_guest->session.game().isOver());
            QCOMPARE(m_host->trouble + m_guest->trouble, "");
        }
    }

    void nothingOfTheGameCrossesInClear()
    {
        const Invitation invitation =
            m_host->host({.game = gameOf("oware"), .south = playerOf("Ada Lovelace")});
        Tap tap(invitation);
        m_guest->join({"127.0.0.1", tap.serverPort(), invitation.code}, "Bo Diddley");
        playTurns(2);
        QByteArray readable = tap.heard;
        for (const QByteArray& line : tap.heard.split('\n')) {
            readable += QByteArray::fromBase64(line);
        }
        QVERIFY(readable.contains("hello"));
        const SeatSecrets secrets = m_host->network.hostLink()->secrets();
        for (const QByteArray& secret :
             QByteArrayList{"Lovelace", "Diddley", "oware", "moves", secrets.code.toUtf8(), secrets.id.toUtf8(),
                            secrets.key, secrets.key.toBase64()}) {
            QVERIFY2(!readable.contains(secret), secret);
        }
    }

    void aStrangerAtTheHostsAddressLearnsNothingAndEndsNothing()
    {
        meet(oware());
        playTurns(1);
        const Invitation invitation = m_host->invitation();
        m_host.reset();
        {
            Machine stranger(m_home->path("stranger.sqlite"));
            StoredGame other = oware();
            other.north = {.remote = true};
            stranger.session.open(stranger.network.host(other, invitation.host, invitation.port).value());
            EVENTUALLY(m_guest->session.waitingReason().contains("does not know this game"));
            QVERIFY(stranger.network.awaitsGuest() && stranger.network.hostLink()->peerName().isEmpty());
        }
        m_host.emplace(m_home->path("host.sqlite"));
        m_host->session.open(m_host->library.linked().value(0));
        playTurns(1);
    }

    void aGuestIsNotTheLocalPlayerOfTheSameName()
    {
        meet(oware(), "Ada");
        playTurns(3);
        m_host->session.resign(Side::South);
        QVERIFY(bothEndedBy(Outcome::Reason::Resignation, Side::North));
        const Standing here = Leaderboard(m_host->library).standingOf("Ada", "oware");
        QVERIFY(here.tally.wins == 0 && here.tally.losses == 1 && here.ratedGames == 0);
        QCOMPARE(m_host->library.games()[0].north, Player({.name = "Ada", .remote = true}));
        QCOMPARE(GameSearch(m_guest->library).find({.player = "Ada", .result = GameQuery::Result::Lost}).size(),
                 0);
    }

    void ifBothResignAtOnceTheHostsComesFirst()
    {
        meet(oware());
        playTurns(3);
        m_guest->session.resign(Side::North);
        m_host->session.resign(Side::South);
        QVERIFY(bothEndedBy(Outcome::Reason::Resignation, Side::North));
        QCOMPARE(Leaderboard(m_guest->library).standingOf("Bo", "oware").tally.wins, 1);
    }

    void aResultThatWasRecordedAloneIsCorrectedWithItsStandings()
    {
        meet(oware());
        playTurns(3);
        m_guest.emplace(m_home->path("guest.sqlite"));
        EVENTUALLY(m_host->network.hasOtherLeft());
        m_host->session.resign(Side::South);
        StoredGame alone = m_guest->library.linked().value(0);
        alone.declared = {Side::South, Outcome::Reason::Resignation};
        QVERIFY(m_guest->library.save(alone));
        QCOMPARE(Leaderboard(m_guest->library).standingOf("Bo", "oware").tally.losses, 1);

        m_guest->session.open(m_guest->library.linked().value(0));
        QVERIFY(bothEndedBy(Outcome::Reason::Resignation, Side::North));
        const Standing standing = Leaderboard(m_guest->library).standingOf("Bo", "oware");
        QVERIFY(standing.tally.wins == 1 && standing.tally.losses == 0 && m_guest->library.games().size() == 1);
    }

    void aClaimIsKeptAndReachesTheOtherWhenBothNextOpenTheGame()
    {
        meet(oware());
        playTurns(3);
        m_guest.emplace(m_home->path("guest.sqlite"));
        m_host.emplace(m_home->path("host.sqlite"), true);
        const auto afterAMinute = [](Machine& machine, bool waited) {
            StoredGame stored = machine.library.linked().value(0);
            LinkState link = LinkState::read(stored.link).value();
            link.absence = {longestAbsence, longestAbsence, waited};
            stored.link = link.toString();
            return stored;
        };
        m_host->session.open(afterAMinute(*m_host, true));
        m_host->network.claim();
        m_host.emplace(m_home->path("host.sqlite"), true);
        QCOMPARE(Leaderboard(m_host->library).standingOf("Ada", "oware").tally.wins, 1);

        m_guest->session.open(afterAMinute(*m_guest, false));
        m_guest->network.claim();
        m_host->session.open(m_host->library.linked().value(0));
        QVERIFY(bothEndedBy(Outcome::Reason::Abandoned, Side::South));
    }

    void aGameInHandDuringARestoreStaysOneGame()
    {
        meet(oware());
        playTurns(1);
        StoredGame earlier = m_host->library.linked().value(0);
        playTurns(1);
        QVERIFY(m_host->saver.flush());
        earlier.stamp = m_host->session.stored().stamp;
        QVERIFY(m_host->library.save(earlier));
        playTurns(1);
        QVERIFY(m_host->library.games().size() == 1 && m_host->library.games()[0].ply == 6);
    }

    void aDrawIsDeclinedByAMoveAndThenAgreed()
    {
        meet(oware());
        const QSignalSpy declined(&m_guest->network, &NetworkGame::declined);
        m_guest->session.offerDraw(Side::North);
        EVENTUALLY(m_host->replica().offered());
        QVERIFY(m_host->move());
        EVENTUALLY(declined.size() == 1 && !m_guest->replica().link().terms.offer);
        m_host->session.offerDraw(Side::South);
        EVENTUALLY(m_guest->replica().offered());
        m_guest->network.answer(true);
        QVERIFY(bothEndedBy(Outcome::Reason::Agreement, {}));
    }

    void theComputerAnswersForItself()
    {
        meet({.game = gameOf("kalah", "1-1-1-0-0-0-1-1-1-0-0-0-23-19-S"), .south = playerOf("Ada")}, "cpu:2");
        const QSignalSpy declined(&m_host->network, &NetworkGame::declined);
        m_host->network.offer(Kind::NewGame, m_host->replica().setup());
        EVENTUALLY(declined.size() == 1);
        m_host->session.offerDraw(Side::South);
        QVERIFY(bothEndedBy(Outcome::Reason::Agreement, {}));
    }

    void aTakeBackNeedsConsent()
    {
        meet(oware());
        QVERIFY(m_host->move() && m_guest->move() && m_host->move());
        EVENTUALLY(m_guest->ply() == 3);
        m_guest->session.goTo(1);
        m_guest->network.offer(Kind::TakeBack);
        EVENTUALLY(m_host->replica().offered());
        m_host->network.answer(false);
        EVENTUALLY(!m_guest->replica().link().terms.offer);
        QCOMPARE(m_guest->ply(), 3);

        m_guest->network.offer(Kind::TakeBack);
        EVENTUALLY(m_host->replica().offered());
        m_host->network.answer(true);
        EVENTUALLY(m_guest->ply() == 1);
        QVERIFY(m_guest->move());
        EVENTUALLY(m_host->ply() == 2);

        m_host->network.offer(Kind::TakeBack);
        EVENTUALLY(m_guest->replica().offered());
        m_guest->network.answer(true);
        EVENTUALLY(m_guest->ply() == 0 && m_host->ply() == 0);
        QVERIFY(m_host->session.stored().assisted && m_guest->session.stored().assisted);
    }

    void anotherGameNeedsNoNewInvitation()
    {
        meet(oware());
        const QSignalSpy unused(&m_guest->network, &NetworkGame::gameUnused);
        const Setup bao{"bao", toQString(gameOf("bao").start()), "5+3", Side::North};
        m_host->network.offer(Kind::NewGame, bao);
        EVENTUALLY(m_guest->replica().offered());
        m_guest->network.answer(true);
        EVENTUALLY(m_guest->session.stored().clock);
        QVERIFY(unused.size() == 1 && m_guest->move() && m_host->move());
        QCOMPARE(m_guest->session.stored().south.name, "Bo");

        m_guest->session.resign(Side::South);
        QVERIFY(bothEndedBy(Outcome::Reason::Resignation, Side::North));
        const Setup kalah{"kalah", toQString(gameOf("kalah").start())};
        m_guest->network.offer(Kind::NewGame, kalah);
        m_host->network.offer(Kind::NewGame, kalah);
        QVERIFY(m_host->move());
        EVENTUALLY(movesOf(m_guest->session.game()) == "A");
        QVERIFY(unused.size() == 1 && m_guest->library.linked().size() == 1);
    }

    void aFlagFallsOnBothMachinesThoughTheBoardIsOutOfSight()
    {
        StoredGame timed = oware();
        timed.clock = {.control = {500ms, 0ms}};
        m_host->session.pacer().setPaused(true);
        meet(timed);
        QVERIFY(bothEndedBy(Outcome::Reason::Time, Side::North));
        QVERIFY(m_guest->session.timeLeft(Side::South) == 0ms &&
                m_guest->session.timeLeft(Side::North) == 500ms);
    }

    void eitherSideComesBackFromItsLibrary()
    {
        meet(oware());
        playTurns(1);
        QVERIFY(m_host->move());
        m_host.reset(); // with a move that is being saved, and is not yet told
        EVENTUALLY(m_guest->session.waitingReason().contains("Ada has left"));
        m_host.emplace(m_home->path("host.sqlite"));
        m_host->session.open(m_host->library.linked().value(0));
        QVERIFY(m_guest->move());

        m_guest.emplace(m_home->path("guest.sqlite"));
        m_guest->session.open(m_guest->library.linked().value(0));
        QVERIFY(m_host->move());
        EVENTUALLY(m_guest->ply() == 5);
        QCOMPARE(m_host->library.games().size() + m_guest->library.games().size(), 2);
    }

    void anOlderCopyOfTheLibraryGoesOnAfterAnInvitation_data()
    {
        QTest::addColumn<bool>("ofHost");
        QTest::newRow("the host's") << true;
        QTest::newRow("the guest's") << false;
    }

    void anOlderCopyOfTheLibraryGoesOnAfterAnInvitation()
    {
        QFETCH(bool, ofHost);
        std::optional<Machine>& behind = ofHost ? m_host : m_guest;
        meet(oware());
        const Invitation first = m_host->invitation();
        playTurns(1);
        QVERIFY(behind->saver.flush() && QFile::copy(behind->library.file(), m_home->path("copy.sqlite")));
        playTurns(2);
        behind.emplace(m_home->path("copy.sqlite"));
        behind->session.open(behind->library.linked().value(0));
        EVENTUALLY(m_guest->trouble.contains("older copy"));
        QCOMPARE(m_host->invitation() != first, ofHost);
        m_guest->join(m_host->invitation());
        EVENTUALLY(behind->ply() == 6);
        playTurns(1);
        QCOMPARE(m_host->library.games().size() + m_guest->library.games().size(), 2);
    }

    void aListedGameShowsNoNameAndGoesOnceItHasItsGuest()
    {
        const Invitation invitation = m_host->host(oware());
        const Finder finder;
        const auto own = [&] {
            const QList<Notice> found = finder.found();
            return std::ranges::count(found, Notice{"oware", "", {"127.0.0.1", invitation.port}});
        };
        EVENTUALLY(own() == 1); // another test's game may have the port for a while
        m_guest->join(invitation);
        EVENTUALLY(areConnected() && own() == 0);
    }

    void nothingListensAndNoSecretStaysOnceTheGameIsLeft()
    {
        meet(oware());
        const Invitation invitation = m_host->invitation();
        const QString id = m_host->replica().link().id;
        QVERIFY(SeatSecrets::load(id, true) && SeatSecrets::load(id, false));
        m_guest->session.resign(Side::North);
        QVERIFY(bothEndedBy(Outcome::Reason::Resignation, Side::South));
        m_host->session.open(oware());
        EVENTUALLY(m_guest->network.hasOtherLeft());
        m_guest->join(invitation);
        EVENTUALLY(m_guest->trouble.startsWith("Nobody is hosting a game at 127.0.0.1:"));
        QVERIFY(!SeatSecrets::load(id, true) && !SeatSecrets::load(id, false));
    }
};

#undef EVENTUALLY

SOWSTONE_SUITE(network_game, NetworkGameTest)
#include "network_game_test.moc"
