#include "tests/network/machine.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "tests/support/user_folders.h"

using namespace sowstone;
using namespace sowstone::test;
using namespace std::chrono_literals;

/// What a host does about a peer that is mistaken, broken or rude.
class LinkGuardsTest : public QObject {
    Q_OBJECT

    static link::Hello hello(const QString& code, QChar token = 'a')
    {
        return {"Bo", code, QString(32, token)};
    }

    void seat(RawPeer& peer)
    {
        peer.say(hello(m_invitation.code));
        peer.say(link::Report());
        QTRY_VERIFY(m_host->network.isConnected());
    }

    std::optional<UserFolders> m_home;
    std::optional<Machine> m_host;
    link::Invitation m_invitation;

private slots:
    void init()
    {
        m_host.reset();
        m_home.emplace();
        m_host.emplace(m_home->path("host.sqlite"));
        m_invitation =
            m_host->host({.game = contestOf("oware"), .south = playerOf("Ada"), .clock = ClockState{{5min}}});
    }

    void cleanupTestCase() { m_host.reset(); }

    void anInvitationIsReadAsPeoplePassItOn()
    {
        const link::Invitation meant{"10.0.0.7", 4000, "K70M2X1D"};
        for (const char* text : {"10.0.0.7:4000/K70M-2X1D", " 10.0.0.7 : 4000 / k7om 2xld\n",
                                 "Join me: \"10.0.0.7:4000/K70M–2XID\".", "\u200E10.0.0.7：4000/K70M2X1D",
                                 "sowstone://10.0.0.7:4000/K70M-2X1D"}) {
            QCOMPARE(link::Invitation::parse(text).value_or(link::Invitation()), meant);
        }
        QCOMPARE(link::Invitation::parse("[fe80::1]/K70M-2X1D")->toString(), "[fe80::1]:47653/K70M-2X1D");
        for (const char* text :
             {"", "K70M-2X1D", "10.0.0.7:70000/K70M-2X1D", "10.0.0.7/K70M-2X1", "10.0.0.7/K70M-2X1DD"}) {
            QVERIFY2(!link::Invitation::parse(text), text);
        }
    }

    void aStrangersNonsenseIsRefused_data()
    {
        QTest::addColumn<QByteArray>("said");
        QTest::addColumn<QByteArray>("reason");
        QTest::newRow("a browser") << QByteArray("GET / HTTP/1.1\r\n") << QByteArray("malformed");
        QTest::newRow("endless") << QByteArray(2048, '[') << QByteArray("too-large");
        QTest::newRow("a flood") << link::encode(link::Ping()).repeated(100) << QByteArray("flood");
        QTest::newRow("no greeting") << link::encode(link::Report()) << QByteArray("malformed");
        QTest::newRow("another version")
            << QByteArray("{\"type\":\"hello\",\"version\":1}\n") << QByteArray("version");
        QTest::newRow("no code") << link::encode(hello({})) << QByteArray("wrong-code");
    }

    void aStrangersNonsenseIsRefused()
    {
        QFETCH(QByteArray, said);
        QFETCH(QByteArray, reason);
        RawPeer stranger(m_invitation);
        stranger.write(said);
        QVERIFY(stranger.hears("\"reason\":\"" + reason));
        QTRY_COMPARE(stranger.state(), QAbstractSocket::UnconnectedState);
        RawPeer guest(m_invitation);
        seat(guest);
    }

    void wrongCodesAreSlowedButTheSeatedGuestIsNot()
    {
        RawPeer guest(m_invitation);
        seat(guest);
        RawPeer late(m_invitation);
        late.say(hello(m_invitation.code, 'b'));
        QVERIFY(late.hears("taken"));
        for (const char* answer : {"wrong-code", "wrong-code", "wrong-code", "too-many-tries"}) {
            RawPeer guesser(m_invitation);
            guesser.say(hello("00000000", 'b'));
            QVERIFY(guesser.hears(answer));
        }
        RawPeer again(m_invitation);
        again.say(hello({}));
        QVERIFY(again.hears("welcome"));
    }

    void silentConnectionsKeepNobodyOut()
    {
        std::list<RawPeer> idle;
        while (idle.size() < 25) {
            idle.emplace_back(m_invitation);
        }
        QVERIFY(idle.front().hears("busy"));
        RawPeer guest(m_invitation);
        seat(guest);
    }

    void aClaimAgainstTheRulesChangesNothing_data()
    {
        using enum Outcome::Reason;
        QTest::addColumn<QByteArray>("said");
        const auto row = [](const char* name, const link::Report& report) {
            QTest::newRow(name) << link::encode(report);
        };
        row("our pit", {.moves = {"A", "B"}, .times = {1, 1}});
        row("no move", {.moves = {"A", "zz"}, .times = {1, 1}});
        row("another past", {.moves = {"B", "a"}, .times = {1, 1}});
        row("more time", {.moves = {"A", "a"}, .times = {1, 300'001}});
        row("our resignation", {.moves = {"A"}, .outcome = Outcome{Side::North, Resignation}});
        row("a draw unoffered", {.moves = {"A"}, .outcome = Outcome{{}, Agreement}});
        row("our flag", {.moves = {"A"}, .outcome = Outcome{Side::North, Time}});
        row("a score", {.moves = {"A"}, .outcome = Outcome{Side::North, Score}});
        row("a take-back unasked", {.terms = {.takeBacks = 1}});
        row("a rematch unasked", {.terms = {.game = 1}});
    }

    void aClaimAgainstTheRulesChangesNothing()
    {
        QFETCH(QByteArray, said);
        RawPeer guest(m_invitation);
        seat(guest);
        QVERIFY(m_host->move());
        guest.write(said);
        QVERIFY(guest.hears("refusal"));
        QVERIFY(m_host->ply() == 1 && !m_host->session.isOver() && !m_host->trouble.isEmpty());
    }

    void aMoveOutOfTurnIsRefused()
    {
        RawPeer guest(m_invitation);
        seat(guest);
        guest.say(link::Report{.moves = {"A"}, .times = {1}});
        QVERIFY(guest.hears("against-the-rules"));
        QCOMPARE(m_host->ply(), 0);
    }

    void aNameIsOneShortLineOfText()
    {
        RawPeer guest(m_invitation);
        guest.say(link::Hello{"<b>\x1b[2J\n" + QString(QChar(0x202E)) + QString(500, 'x'), m_invitation.code,
                              QString(32, 'a')});
        guest.say(link::Report());
        QTRY_COMPARE(m_host->session.stored().north.name, "<b> [2J " + QString(55, 'x'));
    }

    void aGameThatTheGuestLacksIsNamedAsTheCause()
    {
        QTcpServer newer;
        QVERIFY(newer.listen(QHostAddress::LocalHost));
        Machine guest(m_home->path("guest.sqlite"));
        guest.network.join({"127.0.0.1", newer.serverPort(), "K70M2X1D"}, playerOf("Bo"));
        QTRY_VERIFY(newer.hasPendingConnections());
        newer.nextPendingConnection()->write(link::encode(link::Welcome{.name = "Ada", .rules = "hus"}));
        QTRY_VERIFY(guest.trouble.contains("does not have this game"));
        QVERIFY(guest.library.games().isEmpty());
    }
};

SOWSTONE_SUITE(link_guards, LinkGuardsTest)
#include "link_guards_test.moc"
