#include "app/text/strings.h"
#include "tests/network/simulation.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace sowstone;
using namespace sowstone::network;
using namespace sowstone::test;
using namespace std::chrono_literals;

/// Two machines come to one result, and keep fair time, whatever happens between them.
class OneResultTest : public QObject {
    Q_OBJECT

    using Reason = Outcome::Reason;
    using Machine = Simulation::Machine;

    static Setup setupOf(const char* clock = "", const char* rules = "oware")
    {
        return {rules, toQString(gameOf(rules).start()), clock};
    }

    static bool settleOn(Simulation& two, const Outcome& outcome)
    {
        two.runUntil([&] { return two.host->isSettled() && two.guest->isSettled(); }, 3min);
        two.run(1s);
        return two.host.result() == outcome && two.guest.result() == outcome && !two.refusal;
    }

    /// Someone who plays at random, and now and then offers, answers, resigns or claims.
    static void act(Machine& machine, std::mt19937& random, unsigned eagerness)
    {
        const auto chance = [&](unsigned oneIn) { return random() % oneIn == 0; };
        const std::vector<Move> legal = machine->game().legalMoves();
        if (!legal.empty() && chance(eagerness)) {
            machine->play(legal[random() % legal.size()]);
        } else if (chance(8)) {
            machine->moveShown();
        } else if (chance(10)) {
            machine->answer(chance(2));
        } else if (chance(60)) {
            machine->offer(chance(2) ? Offer::Kind::Draw : Offer::Kind::TakeBack);
        } else if (chance(20)) {
            machine->claim();
        } else if (chance(machine->isConnected() ? 900 : 500)) {
            machine->resign();
        } else if (chance(40) && machine->link().terms.game == 0) {
            Setup next = setupOf(chance(2) ? "0.1+1" : "", "kalah:pits=3,stones=2");
            next.hostSide = Side::North;
            machine->offer(Offer::Kind::NewGame, next);
        }
    }

    static void disturb(Simulation& two, std::mt19937& random)
    {
        Machine& victim = random() % 2 == 0 ? two.host : two.guest;
        const Time duration(random() % 8 == 0 ? 55'000 + random() % 30'000 : random() % 6000);
        switch (random() % 6) {
        case 0:
            return two.cut(duration);
        case 1:
            return two.reset();
        case 2:
            return two.kill(victim, duration);
        case 3:
            return two.suspend(victim, duration);
        case 4:
            victim.diskDelay = Time(random() % 4 == 0 ? random() % 3000 : 0);
            return;
        default:
            two.jitter = Time(random() % 4 == 0 ? 2500 : 100);
        }
    }

    /// Returns what differs between the two libraries, after a match full of faults.
    static QString playMatch(unsigned seed, QMap<QString, int>& endings)
    {
        std::mt19937 random(seed);
        const std::array rules{"kalah:pits=3,stones=2", "kalah:pits=4,stones=3,pie=on", "kalah:pits=2,stones=3",
                               "oware", "congkak:opener=both,opening=together,pits=2,rounds=3,stones=2"};
        const std::array clocks{"", "0.05", "0.1+1", "1"};
        Simulation two(setupOf(clocks.at(random() % 4), rules.at(random() % rules.size())),
                       Time(random() % 500), seed);
        const auto eagerness = static_cast<unsigned>(2 + random() % 30);
        const auto isDone = [](const Machine& machine) {
            return machine.writing.empty() && machine.library.last().link.isEmpty() &&
                   (!machine.replica ||
                    (!machine.replica->link().terms.offer && !machine.replica->link().accepted));
        };
        const auto hasGone = [&](const Machine& machine) { return !machine.replica && isDone(machine); };
        const Time calm = two.now + 100s;
        while (!(isDone(two.host) && isDone(two.guest)) && !hasGone(two.host) && !hasGone(two.guest)) {
            if (two.refusal || two.now > 1h) {
                return two.refusal ? "refused for reason " + QString::number(int(*two.refusal))
                                   : "it does not end";
            }
            if (two.now < calm && random() % 60 == 0) {
                disturb(two, random);
            }
            for (Machine* machine : {&two.host, &two.guest}) {
                if (machine->replica && two.now > machine->asleepUntil) {
                    act(*machine, random, eagerness);
                }
            }
            two.run(Simulation::step);
        }
        two.run(4s);
        return compareLibraries(two, endings);
    }

    static QString describe(const Machine& machine, const StoredGame& stored)
    {
        const auto outcome = stored.outcome();
        return QStringList{movesOf(stored.game), outcome ? winnerName(*outcome) : "open",
                           outcome ? toQString(toString(outcome->reason)) : "",
                           machine.replica ? "running" : "gone", stored.link}
            .join(' ');
    }

    static QString compareLibraries(const Simulation& two, QMap<QString, int>& endings)
    {
        for (const int number : two.guest.library.keys()) {
            const StoredGame ours = two.host.library.value(number);
            const StoredGame theirs = two.guest.library.value(number);
            const bool wasReplaced =
                two.host.library.contains(number + 1) && !ours.outcome() && ours.game.ply() == 0;
            if (wasReplaced || (number > 0 && !ours.outcome() && !theirs.outcome() &&
                                !(two.host.replica && two.guest.replica))) {
                continue;
            }
            const auto times = [](const StoredGame& stored) {
                return stored.clock.value_or(ClockState{}).times;
            };
            if (!ours.outcome() || ours.outcome() != theirs.outcome()) {
                return "the results differ: " + describe(two.host, ours) + " and " +
                       describe(two.guest, theirs);
            }
            if (movesOf(ours.game) != movesOf(theirs.game) || times(ours) != times(theirs)) {
                return "the moves or their times differ";
            }
            ++endings[toQString(toString(ours.outcome()->reason)) + (ours.outcome()->winner ? "" : ", drawn")];
        }
        return {};
    }

private slots:
    void seededMatchesUnderFaultsNeverDiffer()
    {
        const int matches = std::max(qEnvironmentVariableIntValue("SOWSTONE_SIMULATED_MATCHES"), 400);
        QMap<QString, int> endings;
        for (int seed = 1; seed <= matches; ++seed) {
            const QString difference = playMatch(seed, endings);
            QVERIFY2(difference.isEmpty(),
                     qPrintable(QString("Seed %1: %2").arg(QString::number(seed), difference)));
        }
        qInfo() << endings;
        for (const char* ending : {"score", "resignation", "time", "agreement, drawn", "abandoned"}) {
            QVERIFY2(endings.contains(ending), ending);
        }
    }

    void aDrawAcceptedAsAFlagFallsIsOneResult_data()
    {
        QTest::addColumn<bool>("hostsFlag");
        QTest::newRow("the host's flag") << true;
        QTest::newRow("the guest's flag") << false;
    }

    void aDrawAcceptedAsAFlagFallsIsOneResult()
    {
        QFETCH(bool, hostsFlag);
        Simulation two(setupOf("0.05"));
        Machine& mover = hostsFlag ? two.host : two.guest;
        Machine& other = hostsFlag ? two.guest : two.host;
        if (!hostsFlag) {
            Simulation::move(two.host);
            two.run(500ms);
        }
        mover->offer(Offer::Kind::Draw);
        QVERIFY(two.runUntil([&] { return mover->link().terms.ending.has_value(); }, 10s));
        QVERIFY(other->offered() && !mover.result());
        other->answer(true);
        // What reaches the host first stands.
        QVERIFY(settleOn(two, hostsFlag ? Outcome{Side::North, Reason::Time} : Outcome{{}, Reason::Agreement}));
    }

    void ifBothResignDuringACutOnlyOneLoses()
    {
        Simulation two(setupOf());
        two.cut(30s);
        two.guest->resign();
        two.host->resign();
        two.run(29s);
        QVERIFY(!two.host.result() && !two.guest.result());
        QVERIFY(settleOn(two, {Side::North, Reason::Resignation}));
    }

    void aLastMoveIsNotAResultUntilBothHaveIt()
    {
        Simulation two({"kalah", "0-0-0-0-0-1-0-0-0-0-0-1-24-22-N", ""});
        two.cut(20s);
        Simulation::move(two.guest);
        two.host->resign();
        two.run(10s);
        QVERIFY(two.guest->game().isOver() && !two.guest.result());
        QVERIFY(settleOn(two, {Side::North, Reason::Resignation}));
        QCOMPARE(two.guest.library.last().game.ply(), 0);
    }

    void anEndingIsRecordedAloneAfterAMinuteAndCorrectedOnMeeting()
    {
        Simulation two(setupOf());
        two.cut(90s);
        two.guest->resign();
        two.host->resign();
        two.run(61s);
        QCOMPARE(two.guest.result(), (Outcome{Side::South, Reason::Resignation}));
        QVERIFY(settleOn(two, {Side::North, Reason::Resignation}));
    }

    void aSlowClockLosesOnTheOtherSidesCount_data()
    {
        QTest::addColumn<bool>("hostCheats");
        QTest::newRow("the host's") << true;
        QTest::newRow("the guest's") << false;
    }

    void aSlowClockLosesOnTheOtherSidesCount()
    {
        QFETCH(bool, hostCheats);
        Simulation two(setupOf("0.05"));
        Machine& honest = hostCheats ? two.guest : two.host;
        if (!hostCheats) {
            Simulation::move(two.host);
        }
        (hostCheats ? two.host : two.guest).tamper = [](Message& message) {
            if (auto* beat = std::get_if<Heartbeat>(&message)) {
                beat->spent = 0;
            } else {
                std::get<Report>(message).terms.ending.reset();
                std::get<Report>(message).recorded = false;
            }
        };
        const Time began = two.now;
        QVERIFY(two.runUntil([&] { return honest->link().terms.ending.has_value(); }, 12s));
        qInfo() << "The flag fell after" << (two.now - began).count() << "ms";
        // The 3 s of the clock, the stones of the last move, and the lag.
        QVERIFY(two.now - began > 3s && two.now - began < (hostCheats ? 6s : 7s));
        two.run(61s);
        QCOMPARE(honest.result(), (Outcome{hostCheats ? Side::North : Side::South, Reason::Time}));
    }

    void aPeerThatNeverEchoesCountsAsAbsent()
    {
        Simulation two(setupOf("5"));
        two.host.tamper = [](Message& message) {
            if (auto* beat = std::get_if<Heartbeat>(&message)) {
                *beat = {.sent = beat->sent};
            }
        };
        QVERIFY(two.runUntil([&] { return two.guest->mayClaim(); }, 61s));
    }

    void aMoveIsChargedWhatItWasSeenToTake()
    {
        Simulation two(setupOf("1"));
        two.host.tamper = [](Message& message) {
            if (auto* report = std::get_if<Report>(&message); report != nullptr && !report->times.isEmpty()) {
                report->times.front() = 60'000;
            }
        };
        two.run(20s);
        Simulation::move(two.host);
        two.run(1s);
        QVERIFY(two.guest->timeLeft(Side::South) > 40s && two.guest->timeLeft(Side::South) < 42s);
    }

    void lagCostsNothing()
    {
        Simulation two(setupOf("0.05"), 600ms);
        for (int turn = 0; turn < 10; ++turn) {
            Machine& mover = turn % 2 == 0 ? two.host : two.guest;
            QVERIFY(two.runUntil([&] { return std::cmp_equal(mover->game().ply(), turn); }, 2s));
            mover->moveShown();
            two.run(100ms);
            Simulation::move(mover);
        }
        two.run(1s);
        QCOMPARE(two.host->timeLeft(Side::North), 2500ms);
    }

    void clocksStandDuringACutOrASuspension_data()
    {
        QTest::addColumn<QString>("fault");
        for (const char* fault : {"cut", "mover sleeps", "other sleeps", "kill"}) {
            QTest::newRow(fault) << fault;
        }
    }

    void clocksStandDuringACutOrASuspension()
    {
        QFETCH(QString, fault);
        Simulation two(setupOf("0.05"));
        two.run(1500ms);
        if (fault == "cut") {
            two.cut(30s);
        } else if (fault == "kill") {
            two.kill(two.guest, 30s);
        } else {
            two.suspend(fault == "mover sleeps" ? two.host : two.guest, 30s);
        }
        two.run(29s);
        QVERIFY(two.runUntil([&] { return two.now > two.host.asleepUntil && two.host->runningClock(); }, 10s));
        QVERIFY(two.host->timeLeft(Side::South) > 1s);
        Simulation::move(two.host);
        QVERIFY(two.runUntil([&] { return two.guest.replica && two.guest->game().ply() == 1; }, 10s));
        QVERIFY(!two.host->link().terms.ending);
    }

    void absencesAddUpAndOnlyTheOneWhoWaitedMayClaim()
    {
        Simulation two(setupOf());
        two.run(2s);
        two.kill(two.guest, 40s);
        QVERIFY(!two.runUntil([&] { return two.host->mayClaim(); }, 50s));
        two.kill(two.guest, 10min);
        QVERIFY(!two.runUntil([&] { return two.host->mayClaim(); }, 15s));
        QVERIFY(two.runUntil([&] { return two.host->mayClaim(); }, 10s));

        // The host goes on waiting, and then goes too. The guest comes back to nobody.
        two.run(5min);
        QVERIFY(!two.host.result());
        two.kill(two.host, 10min);
        QVERIFY(!two.runUntil([&] { return two.guest.replica && two.guest->mayClaim(); }, 9min));
    }

    void aClaimStandsWhenTheOtherComesBack()
    {
        Simulation two(setupOf());
        two.run(2s);
        two.kill(two.host, 2min);
        QVERIFY(two.runUntil([&] { return two.guest->mayClaim(); }, 62s));
        two.guest->claim();
        two.run(1min);
        QVERIFY(two.runUntil([&] { return two.host.replica.has_value(); }, 1min));
        QVERIFY(settleOn(two, {Side::North, Reason::Abandoned}));
    }

    void aClaimOfAGameThatTheGuestNeverSawBeginStands()
    {
        Simulation two(setupOf());
        two.guest->offer(Offer::Kind::NewGame, setupOf("", "kalah"));
        two.run(2s);
        two.cut(70s);
        two.host->answer(true);
        two.run(65s);
        two.host->claim();
        QVERIFY(settleOn(two, {Side::South, Reason::Abandoned}));
    }

    void anOfferToChangeTheGameDoesNotOutliveItsResult()
    {
        Simulation two(setupOf());
        two.guest->offer(Offer::Kind::NewGame, setupOf("", "kalah"));
        two.guest->resign();
        QVERIFY(two.runUntil([&] { return two.host->isRecorded(); }, 2s));
        QVERIFY(!two.host->offered());
        QVERIFY(settleOn(two, {Side::South, Reason::Resignation}));
    }

    void ifBothClaimItIsADraw()
    {
        Simulation two(setupOf());
        two.run(2s);
        two.cut(70s);
        two.run(65s);
        two.host->claim();
        two.guest->claim();
        two.run(1s);
        QVERIFY(two.host.result()->winner == Side::South && two.guest.result()->winner == Side::North);
        QVERIFY(settleOn(two, {{}, Reason::Abandoned}));
    }
};

SOWSTONE_SUITE(one_result, OneResultTest)
#include "one_result_test.moc"
