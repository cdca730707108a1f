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

    /// With the result, which the pits of a finished position need not show.
    static QString comparable(const Game& game)
    {
        Position position = game.position();
        position.mover = position.isOver() && game.rules().countsStones() ? Side::South : position.mover;
        return toQString(position) + ' ' +
               QStringList{"-", "S", "N", "draw"}[static_cast<int>(position.result)];
    }

    static QString expected(const QString& rules, const QString& position, const QString& result)
    {
        return comparable(gameOf(rules, position)).section(' ', 0, 0) + ' ' + result;
    }

    static void compareLegalMoves(const Game& game, const QString& listed)
    {
        QStringList legal;
        for (const Move& move : game.legalMoves()) {
            legal << toQString(move);
        }
        QStringList wanted = listed.split(' ');
        legal.sort();
        wanted.sort();
        QCOMPARE(legal, wanted);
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
        for (const QStringList& row :
             readTable(dataFile("perft.tsv")) + readTable(dataFile("world/perft.tsv"))) {
            const Rules rules = rulesOf(row[0]);
            QCOMPARE(perft(rules, rules.start(), row[1].toInt()), row[2].toULongLong());
        }
    }

    void aMoveOfTheWorldsGamesAgrees_data()
    {
        QTest::addColumn<QStringList>("row");
        for (int line = 1; const QStringList& row : readTable(dataFile("world/moves.tsv"))) {
            QTest::addRow("%s %s, line %d", qPrintable(row[0]), qPrintable(row[6]), ++line) << row;
        }
    }

    void aMoveOfTheWorldsGamesAgrees()
    {
        QFETCH(QStringList, row);
        const Game before = gameOf(row[0], row[1]);
        QCOMPARE(toQString(before.position()), row[1]);
        compareLegalMoves(before, row[2]);
        QCOMPARE(comparable(gameOf(row[0], row[1], row[3])), expected(row[0], row[4], row[5]));
    }

    void everyWholeGameOfTheWorldsAgrees()
    {
        for (const QStringList& row : readTable(dataFile("world/games.tsv"))) {
            QCOMPARE(comparable(gameOf(row[0], row[1], row[2])), expected(row[0], row[3], row[4]));
        }
    }

    void everySingleMoveOfTheCatalogueAgrees()
    {
        for (const QStringList& row : readTable(dataFile("catalogue/cases.tsv"))) {
            const QString rules = row[0];
            QCOMPARE(after(rules, row[1], {}), row[1]);
            compareLegalMoves(gameOf(rules, row[1]), row[2]);
            QCOMPARE(after(rules, row[1], row[3]), row[4]);
        }
    }

    void everyWholeGameOfTheCatalogueAgrees()
    {
        QCOMPARE(catalogue().size(), 83U);
        for (const QStringList& row : readTable(dataFile("catalogue/vectors.tsv"))) {
            QCOMPARE(row[0] + ' ' + after(row[0], {}, row[1]), row[0] + ' ' + row[2]);
        }
    }

    void everyMoveCountOfTheCatalogueAgrees()
    {
        for (const QStringList& row : readTable(dataFile("catalogue/perft.tsv"))) {
            const Rules rules = rulesOf(row[0]);
            QCOMPARE(row[0] + ' ' + QString::number(perft(rules, rules.start(), row[1].toInt())),
                     row[0] + ' ' + row[2]);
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
