#include "engine/rules/perft.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

using namespace sowstone;
using namespace sowstone::test;

/// Holds the rules to records that other programs made.
class ReferenceDataTest : public QObject {
    Q_OBJECT

    /// The side letter of a finished position means nothing.
    static QString comparable(const QString& rules, const QString& position)
    {
        return parsePosition(position.toStdString(), rulesOf(rules))->isOver() ? position.chopped(1) : position;
    }

private slots:
    void everySingleMoveAgrees()
    {
        for (const QStringList& row : readTable(dataFile("moves.tsv"))) {
            QCOMPARE(comparable(row[0], after(row[0], row[1], row[2])), comparable(row[0], row[3]));
        }
    }

    void everyWholeGameAgrees()
    {
        qsizetype longest = 0;
        for (const QStringList& row : readTable(dataFile("games.tsv"))) {
            QCOMPARE(after(row[0], {}, row[1]).chopped(1), row[2].chopped(1));
            longest = std::max(longest, row[1].size());
        }
        QVERIFY2(longest > 255, "some game must outgrow a byte of moves");
    }

    void everyMoveCountAgrees()
    {
        for (const QStringList& row : readTable(dataFile("perft.tsv"))) {
            const Rules rules = rulesOf(row[0]);
            QCOMPARE(perft(rules, rules.start(), row[1].toInt()), row[2].toULongLong());
        }
    }

    void publicGamesEndWithTheirRecordedStores()
    {
        if (publicFile("games.tsv").isEmpty()) {
            QSKIP(noPublicData);
        }
        for (const QStringList& row : readTable(publicFile("games.tsv"))) {
            const Game game = gameOf(row[1], {}, row[2]);
            QVERIFY(game.isOver());
            QCOMPARE(game.position().store(Side::South), row[3].toInt());
            QCOMPARE(game.position().store(Side::North), row[4].toInt());
        }
    }

    void publicOwareCountsAgreeToDepthNine()
    {
        if (publicFile("perft.tsv").isEmpty()) {
            QSKIP(noPublicData);
        }
        int compared = 0;
        for (const QStringList& row : readTable(publicFile("perft.tsv"))) {
            const Rules rules = rulesOf(row[0]);
            if (const int depth = row[1].toInt(); depth <= 9) {
                QCOMPARE(perft(rules, rules.start(), depth), row[2].toULongLong());
                ++compared;
            }
        }
        QVERIFY(compared > 0);
    }
};

SOWSTONE_SUITE(reference_data, ReferenceDataTest)
#include "reference_data_test.moc"
