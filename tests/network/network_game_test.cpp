#include "app/library/game_search.h"
#include "app/library/leaderboard.h"
#include "tests/network/machine.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "tests/support/user_folders.h"

using namespace sowstone;
using namespace sowstone::test;
using namespace std::chrono_literals;

class NetworkGameTest : public QObject {
    Q_OBJECT

    using Kind = link::Offer::Kind;

    void meet(StoredGame stored, const QString& guest = "Bo")
    {
        m_guest->network.join(m_host->host(std::move(stored)), playerOf(guest));
        QTRY_VERIFY(m_host->network.isConnected() && m_guest->network.isConnected());
    }

    static StoredGame oware() { return {.game = contestOf("oware"), .south = playerOf("Ada")}; }

    bool bothEndedBy(Outcome::Reason reason, std::optional<Side> winner)
    {
        const auto agrees = [&](Machine& machine) {
            const auto stored = machine.library.load(machine.session.stored().id);
            return stored && stored->link.isEmpty() &&
                   stored->outcome() == Outcome{.winner = winner, .reason = reason};
        };
        return QTest::qWaitFor([&] { return agrees(*m_host) && agrees(*m_guest); }, 10'000);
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
        std::vector<Variant> all(variants().begin(), variants().end());
        all.insert(all.end(), {variantOf("kalah:pie=on"), variantOf("mangala:sets=3")});
        for (Machine* machine : {&*m_host, &*m_guest}) {
            machine->session.setSaver(nullptr);
            machine->session.setSeed(1);
        }
        for (const Variant& rules : all) {
            meet({.game = Contest(rules), .south = playerOf("cpu:2")}, "cpu:random");
            QTRY_VERIFY_WITH_TIMEOUT(m_host->network.isSettled() && m_guest->network.isSettled(), 60'000);
            QCOMPARE(movesOf(m_guest->session.game()), movesOf(m_host->session.game()));
            QVERIFY(m_guest->session.game().isOver());
            QCOMPARE(m_host->trouble + m_guest->trouble, "");
        }
    }

    void aGuestIsNotTheLocalPlayerOfTheSameName()
    {
        meet(oware(), "Ada");
        for (int turn = 0; turn < 3; ++turn) {
            QVERIFY(m_host->move() && m_guest->move());
        }
        QTRY_COMPARE(m_host->ply(), 6);
        m_host->session.resign(Side::South);
        QVERIFY(bothEndedBy(Outcome::Reason::Resignation, Side::North));
        const Standing here = Leaderboard(m_host->library).standingOf("Ada", "oware");
        QVERIFY(here.tally.wins == 0 && here.tally.losses == 1 && here.ratedGames == 0);
        QCOMPARE(m_host->library.games()[0].north, Player({.name = "Ada", .remote = true}));
        QCOMPARE(GameSearch(m_guest->library).find({.player = "Ada", .result = GameQuery::Result::Lost}).size(),
                 0);
    }

    void aDrawIsDeclinedByAMoveAndThenAgreed()
    {
        meet(oware());
        m_guest->session.offerDraw(Side::North);
        QTRY_VERIFY(m_host->session.drawOffer());
        QVERIFY(m_host->move());
        QTRY_VERIFY(!m_guest->session.drawOffer() && !m_guest->network.ownOffer());
        m_host->session.offerDraw(Side::South);
        QTRY_VERIFY(m_guest->session.drawOffer());
        m_guest->session.answerDraw(true);
        QVERIFY(bothEndedBy(Outcome::Reason::Agreement, {}));
    }

    void aTakeBackNeedsConsent()
    {
        meet(oware());
        QVERIFY(m_host->move() && m_guest->move() && m_host->move());
        QTRY_COMPARE(m_guest->ply(), 3);
        m_guest->session.goTo(1);
        m_guest->network.offer(Kind::TakeBack);
        QTRY_VERIFY(m_host->network.offered());
        m_host->network.answer(false);
        QTRY_VERIFY(!m_guest->network.ownOffer());
        QCOMPARE(m_guest->ply(), 3);

        QVERIFY(m_guest->move() && m_host->move());
        QTRY_COMPARE(m_guest->ply(), 5);
        m_guest->network.offer(Kind::TakeBack);
        QTRY_VERIFY(m_host->network.offered());
        m_host->network.answer(true);
        QTRY_COMPARE(m_guest->ply(), 3);
        QVERIFY(m_guest->move());
        QTRY_COMPARE(m_host->ply(), 4);
    }

    void aRematchIsOpenedByTheOtherSide()
    {
        meet(oware());
        m_guest->session.resign(Side::North);
        QVERIFY(bothEndedBy(Outcome::Reason::Resignation, Side::South));
        m_guest->network.offer(Kind::Rematch);
        QTRY_COMPARE(m_host->network.offered(), Kind::Rematch);
        m_host->network.answer(true);
        QTRY_VERIFY(!m_guest->session.isOver());
        QVERIFY(m_guest->move() && m_host->move());
        QTRY_COMPARE(movesOf(m_guest->session.game()), "aA");
        QCOMPARE(m_guest->library.games().size(), 2);
    }

    void clocksAgreeRunWhilePausedAndFall()
    {
        StoredGame timed = oware();
        timed.clock = {.control = {1500ms, 100ms}};
        meet(timed);
        QVERIFY(m_host->move());
        QTRY_COMPARE(m_guest->ply(), 1);
        QCOMPARE(m_guest->session.stored().clock->times, m_host->session.stored().clock->times);
        m_guest->session.setPaused(true);
        QVERIFY(bothEndedBy(Outcome::Reason::Time, Side::South));
    }

    void eitherSideComesBackFromItsLibrary()
    {
        meet(oware());
        QVERIFY(m_host->move() && m_guest->move());
        QTRY_COMPARE(m_host->ply(), 2);
        QVERIFY(m_host->move() && m_host->saver.flush());
        m_host.reset(); // with a move that is saved and not yet told
        QTRY_VERIFY(m_guest->session.waiting().contains("Waiting for the connection to Ada"));
        m_host.emplace(m_home->path("host.sqlite"));
        m_host->session.open(m_host->library.linked().value(0));
        QVERIFY(m_guest->move());

        m_guest.emplace(m_home->path("guest.sqlite"));
        m_guest->session.open(m_guest->library.linked().value(0));
        QVERIFY(m_host->move());
        QTRY_COMPARE(m_guest->ply(), 5);
        QCOMPARE(m_host->library.games().size() + m_guest->library.games().size(), 2);
    }

    void aGameThatIsFoundNeedsTheHostsConsent()
    {
        const link::Invitation invitation = m_host->host(oware());
        const link::Finder finder;
        const auto own = [&] {
            const QList<link::Notice> found = finder.found();
            return std::ranges::count(found, link::Notice{"Ada", "oware", "", {"127.0.0.1", invitation.port}});
        };
        QTRY_COMPARE_WITH_TIMEOUT(own(), 1, 60'000); // another test's game may have the port for a while
        for (const bool consents : {false, true}) {
            m_guest->network.join({invitation.host, invitation.port}, playerOf("Bo"));
            QTRY_COMPARE(m_host->network.doorway()->knocker(), "Bo");
            m_host->network.doorway()->answer(consents);
            QTRY_VERIFY(consents ? m_guest->network.isConnected()
                                 : m_guest->trouble.contains("did not let you in"));
        }
        QTRY_COMPARE_WITH_TIMEOUT(own(), 0, 10'000);
    }

    void nothingListensOnceTheGameIsLeft()
    {
        const link::Invitation invitation = m_host->host(oware());
        m_host->session.open(oware());
        m_guest->network.join(invitation, playerOf("Bo"));
        QTRY_VERIFY(m_guest->trouble.startsWith("Nobody is hosting a game at 127.0.0.1:"));
    }
};

SOWSTONE_SUITE(network_game, NetworkGameTest)
#include "network_game_test.moc"
