#include "engine/search/time_budget.h"
#include "tests/support/suite.h"

using namespace sowstone;
using namespace std::chrono_literals;

class TimeBudgetTest : public QObject {
    Q_OBJECT

private slots:
    void aLongGameNeverRunsTheClockOut()
    {
        for (const auto start : {1000ms, 3000ms, 60'000ms}) {
            for (const auto increment : {0ms, 1ms, 4ms, 100ms, 30'000ms}) {
                for (const int period : {0, 1, 40}) {
                    ClockReading clock{.left = start, .increment = increment, .movesToGo = period};
                    for (int move = 0; move < 200; ++move) {
                        clock.left -= timeForMove(clock) + 4ms;
                        QVERIFY(clock.left > 0ms);
                        clock.left += increment;
                        if (period > 0 && --clock.movesToGo == 0) {
                            clock.left += start;
                            clock.movesToGo = period;
                        }
                    }
                }
            }
        }
    }

    void aFullClockIsSpent()
    {
        QCOMPARE(timeForMove({.left = 40'850ms}), 1000ms);
        QCOMPARE(timeForMove({.left = 40'050ms, .increment = 2s}), 3000ms);
        QCOMPARE(timeForMove({.left = 10'090ms, .movesToGo = 10}), 1000ms);
    }

    void anIncrementIsNotSpentBeforeItComes()
    {
        QCOMPARE(timeForMove({.left = 450ms, .increment = 1h}), 300ms);
        QCOMPARE(timeForMove({.left = -5s, .increment = 1h}), 0ms);
    }
};

SOWSTONE_SUITE(time_budget, TimeBudgetTest)
#include "time_budget_test.moc"
