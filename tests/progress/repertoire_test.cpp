#include "app/progress/progress.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace sowstone;
using namespace sowstone::test;

class RepertoireTest : public QObject {
    Q_OBJECT

    static QStringList linesOf(const Repertoire& repertoire)
    {
        QStringList lines;
        std::ranges::transform(repertoire.lines(), std::back_inserter(lines), movesOf);
        return lines;
    }

    static Repertoire withLines(Side side, const QStringList& lines)
    {
        Repertoire repertoire(rulesOf("oware"), side);
        for (const QString& line : lines) {
            repertoire.add(gameOf("oware", {}, line));
        }
        return repertoire;
    }

    const QDate m_day{2027, 1, 4};

private slots:
    void aLineEndsWithAnOwnMoveAndTakesThePlaceOfItsBeginning()
    {
        const Repertoire held = withLines(Side::South, {"F", "FfBe", "FfB", "Fa", "FaC", "E"});
        QCOMPARE(linesOf(held), QStringList({"E", "FaC", "FfB"}));
        QCOMPARE(held.questions().size(), 3U);
        QCOMPARE(toQString(held.questions().front().answers), "EF");
        QVERIFY(withLines(Side::North, {"F"}).isEmpty());
    }

    void rightAnswersPutAPositionOffAndAWrongOneBringsItBack()
    {
        Repertoire held = withLines(Side::South, {"F"});
        const Position start = rulesOf("oware").start();
        QList<qint64> gaps;
        QDate today = m_day;
        for (; gaps.size() < 8; today = held.dueOn(start)) {
            QVERIFY(held.isDue(start, today));
            held.answer(start, true, today);
            held.answer(start, true, today); // it is not due, so this changes nothing
            QVERIFY(!held.isDue(start, held.dueOn(start).addDays(-1)));
            gaps << today.daysTo(held.dueOn(start));
        }
        QCOMPARE(gaps, QList<qint64>({1, 3, 8, 20, 50, 125, 313, 365}));
        QVERIFY(held.isDue(start, m_day)); // the clock has been set back by years
        held.answer(start, false, today.addDays(-1));
        held.answer(start, true, today.addDays(-1));
        QCOMPARE(held.dueOn(start), today);
    }

    void aRemovedLineTakesOnlyItsOwnSchedules()
    {
        Repertoire held = withLines(Side::South, {"FaC", "FfB"});
        for (const auto& question : held.questions()) {
            held.answer(question.game.position(), true, m_day);
        }
        held.remove(gameOf("oware", {}, "FaC"));
        QCOMPARE(held.toJson()["schedule"].toObject().size(), 2);
        QVERIFY(held.isDue(gameOf("oware", {}, "Fa").position(), m_day));
    }

    void itIsStoredWholeInEveryGameAndMergedWithItsPerson()
    {
        Progress progress;
        for (const Rules& rules : games()) {
            Game game(rules);
            while (game.ply() < 8 && !game.isOver()) {
                QVERIFY(game.play(game.legalMoves().back()));
            }
            progress.changeRepertoire(rules, Side::North, [&](Repertoire& held) {
                held.add(game);
                held.answer(game.positionAt(1), true, m_day);
            });
        }
        QCOMPARE(progress.repertoires.size(), games().size());
        QVERIFY(Progress::fromJson(progress.toJson()) == progress);
        Progress heir;
        heir.absorb(progress);
        QVERIFY(heir.repertoires == progress.repertoires);
    }

    void aFullOneRefusesALine()
    {
        Repertoire held(rulesOf("oware"), Side::South);
        std::vector<Game> lines{gameOf("oware")};
        for (int ply = 0; ply < 5; ++ply) {
            for (const Game& game : std::exchange(lines, {})) {
                for (const Move& move : game.legalMoves()) {
                    QVERIFY(lines.emplace_back(game).play(move));
                }
            }
        }
        const auto refused = std::ranges::find_if(lines, [&held](const Game& line) { return !held.add(line); });
        QCOMPARE(refused - lines.begin(), std::ptrdiff_t{Repertoire::mostLines});
    }

    void puzzlesFromOthersGamesMakeRoomBeforeOnesOwn()
    {
        Progress progress;
        for (int number = 0; number <= Progress::mostCostlyMoves; ++number) {
            Position position = games().front().start();
            position.set(Cell::store(Side::South), number);
            progress.remember({games().front(), position, pitOf('A'), {pitOf('C')}, 3, false, number == 0});
        }
        QCOMPARE(progress.costlyMoves.size(), Progress::mostCostlyMoves);
        QVERIFY(progress.costlyMoves.back().own);
    }
};

SOWSTONE_SUITE(repertoire, RepertoireTest)
#include "repertoire_test.moc"
