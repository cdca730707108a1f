#include "tests/network/simulation.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

using namespace sowstone;
using namespace sowstone::network;
using namespace sowstone::test;
using namespace std::chrono_literals;

/// When both choose at once, neither machine learns the other's pit while it could still use that.
class SecretChoiceTest : public QObject {
    Q_OBJECT

    static Setup together(const char* clock = "")
    {
        constexpr auto rules = "congkak:lap=on,opening=together";
        return {rules, toQString(gameOf(rules).start()), clock};
    }

private slots:
    void theFirstChoiceIsSealedUntilTheSecondIsMade()
    {
        Simulation two(together("1"));
        two.host->play(pitOf('E'));
        two.run(2s);
        QVERIFY(two.host->report().moves.isEmpty() && two.host->report().terms.salt.isEmpty());
        QCOMPARE(toQString(two.guest->game().position()).section('-', -2), "N-bA");
        QCOMPARE(two.guest->runningClock(), Side::North);
        two.kill(two.guest, 1s);
        two.kill(two.host, 1s);
        QVERIFY(two.runUntil([&] { return two.guest.replica && two.guest->isConnected(); }, 30s));
        two.guest->play(pitOf('c'));
        two.run(3s);
        QCOMPARE(movesOf(two.host->game()), "Ec");
        QCOMPARE(movesOf(two.guest->game()), "Ec");
        QVERIFY(!two.refusal);
    }

    void neitherCanChangeItsChoiceOnSeeingTheOther_data()
    {
        QTest::addColumn<int>("changed");
        QTest::newRow("the first") << 0;
        QTest::newRow("the second") << 1;
    }

    void neitherCanChangeItsChoiceOnSeeingTheOther()
    {
        QFETCH(int, changed);
        Simulation two(together());
        (changed == 0 ? two.host : two.guest).tamper = [changed](Message& message) {
            if (auto* report = std::get_if<Report>(&message);
                report != nullptr && report->moves.size() > changed) {
                report->moves[changed] = changed == 0 ? "B" : "b";
            }
        };
        two.host->play(pitOf('E'));
        two.run(2s);
        two.guest->play(pitOf('c'));
        two.run(3s);
        QCOMPARE(two.refusal, CloseReason::AgainstTheRules);
    }

    void aSealThatIsNeverOpenedRunsItsOwnersClockDown()
    {
        Simulation two(together("0.1"));
        two.host->play(pitOf('E'));
        two.run(1s);
        two.host.tamper = [sealed = two.host->report()](Message& message) {
            if (std::holds_alternative<Report>(message)) {
                message = sealed;
            }
        };
        two.guest->play(pitOf('c'));
        QVERIFY(two.runUntil([&] { return two.guest->link().terms.ending.has_value(); }, 1min));
        QCOMPARE(two.guest->link().terms.ending, Outcome({Side::North, Outcome::Reason::Time}));
    }

    void aGameThatEndsMeanwhileKeepsNoStandIn()
    {
        Simulation two(together());
        two.host->play(pitOf('E'));
        two.run(2s);
        two.guest->resign();
        two.run(5s);
        QVERIFY(two.host.result() && two.host.result() == two.guest.result());
        QCOMPARE(movesOf(two.host.library.last().game) + movesOf(two.guest.library.last().game), "");
    }
};

SOWSTONE_SUITE(secret_choice, SecretChoiceTest)
#include "secret_choice_test.moc"
