#include "tests/network/machine.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "tests/support/user_folders.h"

using namespace sowstone;
using namespace sowstone::network;
using namespace sowstone::test;
using namespace std::chrono_literals;

/// What a machine does about a peer that is mistaken, old, broken or rude.
class NetworkGuardsTest : public QObject {
    Q_OBJECT

    void seat(ScriptedGuest& guest)
    {
        QVERIFY(guest.isWelcome);
        guest.connection->send(Report());
        QTRY_VERIFY_WITH_TIMEOUT(m_host->network.isConnected(), Machine::patience);
    }

    /// Has a guest call a host that answers the first line with `answer`.
    QString troubleWithHostThatSays(const QByteArray& answer)
    {
        QTcpServer server;
        server.listen(QHostAddress::LocalHost);
        connect(&server, &QTcpServer::newConnection, [&] { server.nextPendingConnection()->write(answer); });
        Machine guest(m_home->path("guest.sqlite"));
        guest.join({"127.0.0.1", server.serverPort(), "K70M2X1D"});
        std::ignore = QTest::qWaitFor([&] { return !guest.trouble.isEmpty(); }, Machine::patience);
        return guest.trouble;
    }

    std::optional<UserFolders> m_home;
    std::optional<Machine> m_host;
    Invitation m_invitation;

private slots:
    void init()
    {
        m_host.reset();
        m_home.emplace();
        m_host.emplace(m_home->path("host.sqlite"));
        m_invitation =
            m_host->host({.game = gameOf("oware"), .south = playerOf("Ada"), .clock = ClockState{{5min}}});
    }

    void cleanupTestCase() { m_host.reset(); }

    void aStrangersNonsenseIsRefused_data()
    {
        QTest::addColumn<QByteArray>("said");
        QTest::addColumn<QByteArray>("reason");
        QTest::newRow("a browser") << QByteArray("GET / HTTP/1.1\r\n") << QByteArray("malformed");
        QTest::newRow("endless") << QByteArray(2048, '[') << QByteArray("too-large");
        QTest::newRow("a report in clear") << encode(Report()) + '\n' << QByteArray("malformed");
        QTest::newRow("no share") << QByteArray("{\"type\":\"hello\",\"version\":3}\n")
                                  << QByteArray("malformed");
        QTest::newRow("release 1.1")
            << QByteArray(
                   R"({"code":"K70M2X1D","name":"Bo","token":"0123456789abcdef","type":"hello","version":1})") +
                   '\n'
            << QByteArray("version");
    }

    void aStrangersNonsenseIsRefused()
    {
        QFETCH(QByteArray, said);
        QFETCH(QByteArray, reason);
        RawPeer stranger(m_invitation);
        stranger.write(said);
        QVERIFY(stranger.hears(R"({"reason":")" + reason + R"(","type":"refusal"})"));
        QTRY_COMPARE(stranger.state(), QAbstractSocket::UnconnectedState);
        ScriptedGuest guest(m_invitation);
        seat(guest);
    }

    void aGuestNamesAnOldHostAndTakesNoWelcomeInClear()
    {
        QVERIFY(
            troubleWithHostThatSays("{\"reason\":\"version\",\"type\":\"refusal\"}\n").contains("Update both"));
        QVERIFY(troubleWithHostThatSays(encode(Welcome{"Ada", QString(32, 'a'), 0, m_host->replica().setup()}) +
                                        '\n')
                    .contains("could not be accepted"));
    }

    void wrongCodesAreCappedButTheSeatedGuestIsNot()
    {
        ScriptedGuest guest(m_invitation);
        seat(guest);
        QCOMPARE(ScriptedGuest(m_invitation).refusal, CloseReason::Taken);
        // A guest of some earlier game uses up no tries.
        for (int count = 0; count < 8; ++count) {
            QCOMPARE(ScriptedGuest(m_invitation, {Credential::Key, "old"}).refusal, CloseReason::UnknownKey);
        }
        for (std::size_t count = 0; count < HostListener::mostWrongCodesAMinute; ++count) {
            QCOMPARE(ScriptedGuest(m_invitation, {Credential::Code, "00000000"}).refusal,
                     CloseReason::WrongCode);
        }
        QCOMPARE(ScriptedGuest(m_invitation).refusal, CloseReason::TooManyTries);
        QVERIFY(
            ScriptedGuest(m_invitation, {Credential::Key, guest.connection->channel().seatKey()}).isWelcome);
    }

    void guessesFromManyAddressesAtOnceShareTheCap() const
    {
        std::list<std::pair<QTcpSocket, SecureChannel>> guessers;
        QByteArrayList confirmations;
        while (guessers.size() < 12) {
            auto& [socket, channel] = guessers.emplace_back(std::piecewise_construct, std::tuple(),
                                                            std::tuple(Credential::Code, "00000000"));
            socket.setProxy(QNetworkProxy::NoProxy);
            socket.bind(QHostAddress(0x7F000001 + static_cast<quint32>(guessers.size())));
            socket.connectToHost(m_invitation.host, m_invitation.port);
            socket.write(channel.hello());
            QTRY_VERIFY(socket.canReadLine());
            confirmations << channel.read(socket.readLine())->reply;
        }
        std::size_t judged = 0;
        for (auto& [socket, channel] : guessers) {
            socket.write(confirmations.takeFirst());
            QTRY_VERIFY(socket.canReadLine());
            judged += socket.readLine().contains("wrong-code") ? 1 : 0;
        }
        QCOMPARE(judged, HostListener::mostWrongCodesAMinute);
    }

    void silentConnectionsKeepNobodyOut()
    {
        std::list<RawPeer> idle;
        while (idle.size() < 25) {
            idle.emplace_back(m_invitation);
        }
        QVERIFY(idle.front().hears("busy"));
        ScriptedGuest guest(m_invitation);
        seat(guest);
    }

    void aFloodIsCutOff()
    {
        ScriptedGuest guest(m_invitation);
        seat(guest);
        for (int count = 0; count < 1000; ++count) {
            guest.connection->send(Heartbeat());
        }
        QTRY_VERIFY_WITH_TIMEOUT(m_host->session.waitingReason().contains("could not be accepted"),
                                 Machine::patience);
    }

    void aClaimAgainstTheRulesChangesNothing_data()
    {
        using enum Outcome::Reason;
        QTest::addColumn<QByteArray>("said");
        const auto row = [](const char* name, const Report& report) { QTest::newRow(name) << encode(report); };
        const auto ending = [&](const char* name, const Outcome& outcome) {
            row(name, {.terms = {.ending = outcome}, .moves = {"A"}});
        };
        row("our pit", {.moves = {"A", "B"}, .times = {1, 1}});
        row("our move after theirs", {.moves = {"A", "a", "B"}, .times = {1, 1, 1}});
        row("no move", {.moves = {"A", "zz"}, .times = {1, 1}});
        row("another past", {.moves = {"B", "a"}, .times = {1, 1}});
        ending("our resignation", {Side::North, Resignation});
        ending("a draw unoffered", {{}, Agreement});
        ending("our flag", {Side::North, Outcome::Reason::Time});
        ending("a score", {Side::North, Score});
        ending("our absence", {Side::North, Abandoned});
        ending("both absent", {{}, Abandoned});
        row("a take-back unasked", {.terms = {.takeBacks = 1}});
        row("a rematch unasked", {.terms = {.game = 1}});
    }

    void aClaimAgainstTheRulesChangesNothing()
    {
        QFETCH(QByteArray, said);
        ScriptedGuest guest(m_invitation);
        seat(guest);
        QVERIFY(m_host->move());
        guest.connection->send(decode(said).value());
        QTRY_VERIFY_WITH_TIMEOUT(guest.refusal && m_host->ply() == 1, Machine::patience);
        QVERIFY(m_host->replica().game().ply() == 1 && !m_host->replica().link().terms.ending);
        QVERIFY(guest.refusal == CloseReason::AgainstTheRules || guest.refusal == CloseReason::Diverged);
    }

    void aGuestWhoSaysItWasRestoredIsNotBelievedAboutTheGame()
    {
        ScriptedGuest guest(m_invitation);
        seat(guest);
        guest.connection->send(Report{.terms = {.restored = true}, .moves = {"A", "a"}, .times = {1, 1}});
        guest.connection->send(Report{.terms = {.offer = Offer{.number = 1}}});
        QTRY_VERIFY_WITH_TIMEOUT(m_host->replica().offered(), Machine::patience);
        QCOMPARE(m_host->replica().game().ply(), 0);
    }

    void aMoveBringsNoMoreTimeThanItsPlayerHad()
    {
        ScriptedGuest guest(m_invitation);
        seat(guest);
        QVERIFY(m_host->move());
        guest.connection->send(Report{.moves = {"A", "a"}, .times = {1, 900'000}});
        QTRY_COMPARE_WITH_TIMEOUT(m_host->ply(), 2, Machine::patience);
        QCOMPARE(m_host->session.timeLeft(Side::North), 5min);
    }

    void aNameIsOneShortLineOfText()
    {
        ScriptedGuest guest(m_invitation, "<b>\x1b[2J\n" + QString(QChar(0x202E)) + QString(500, 'x'));
        seat(guest);
        QCOMPARE(m_host->session.stored().north.name, "<b> [2J " + QString(55, 'x'));
    }

    void aGameThatTheGuestLacksIsNamedAsTheCause()
    {
        m_host->network.hostLink()->setGame({"Ada", m_host->replica().link().id, 0, {.rules = "hus"}}, true);
        Machine guest(m_home->path("guest.sqlite"));
        guest.join(m_invitation);
        QTRY_VERIFY_WITH_TIMEOUT(guest.trouble.contains("does not have this game"), Machine::patience);
        QVERIFY(guest.library.games().isEmpty());
    }
};

SOWSTONE_SUITE(network_guards, NetworkGuardsTest)
#include "network_guards_test.moc"
