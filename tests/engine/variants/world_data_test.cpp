#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

using namespace sowstone;
using namespace sowstone::test;

/// Holds the rules of the world's games to the records of a separate program.
class WorldDataTest : public QObject {
    Q_OBJECT

    /// The side letter of a finished position on two rows means nothing.
    static QString comparable(const Contest& game)
    {
        State state = game.position();
        state.mover = state.isOver() && game.rules().countsStones() ? Side::South : state.mover;
        return toQString(state) + ' ' + QStringList{"-", "S", "N", "draw"}[static_cast<int>(state.result)];
    }

    static QString expected(const QString& rules, const QString& position, const QString& result)
    {
        return comparable(contestOf(rules, position)).section(' ', 0, 0) + ' ' + result;
    }

private slots:
    void everySingleMoveAgreesAndSoDoTheLegalOnes()
    {
        for (const QStringList& row : readTable(dataFile("world/moves.tsv"))) {
            const Contest before = contestOf(row[0], row[1]);
            QCOMPARE(toQString(before.position()), row[1]);
            QStringList legal;
            for (const Move& move : before.legalMoves()) {
                legal << toQString(move, before.rules());
            }
            QStringList listed = row[2].split(' ');
            legal.sort();
            listed.sort();
            QCOMPARE(legal, listed);
            QCOMPARE(comparable(contestOf(row[0], row[1], row[3])), expected(row[0], row[4], row[5]));
        }
    }

    void everyWholeGameAgrees()
    {
        for (const QStringList& row : readTable(dataFile("world/games.tsv"))) {
            QCOMPARE(comparable(contestOf(row[0], row[1], row[2])), expected(row[0], row[3], row[4]));
        }
    }

    void everyMoveCountAgrees()
    {
        for (const QStringList& row : readTable(dataFile("world/perft.tsv"))) {
            const Variant rules = variantOf(row[0]);
            QCOMPARE(perft(rules, rules.start(), row[1].toInt()), row[2].toULongLong());
        }
    }
};

SOWSTONE_SUITE(world_data, WorldDataTest)
#include "world_data_test.moc"
