#include "app/library/game_search.h"
#include "app/library/game_store.h"
#include "tests/support/fixtures.h"
#include "tests/support/stored_games.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

using namespace sowstone;
using namespace sowstone::test;

class AnnotatedCopiesTest : public QObject {
    Q_OBJECT

    using enum Importer::Copies;

    static QString game(const QString& rest)
    {
        return R"([South "Ada"] [North "Bo"] [Date "2024.03.09"] )" + rest + '\n';
    }

    /// The games that were added, known, left out as copies, and whose notes were taken.
    QList<int> import(const QString& text, Importer::Copies choice = LeaveOut)
    {
        const Importer::Totals totals = m_library->import(text, {.copies = choice});
        return {totals.added, totals.known, totals.copies, totals.notesTaken};
    }

    QString textOf(qint64 id) { return recordText(m_library->load(id).value()).simplified(); }

    std::optional<QTemporaryDir> m_folder;
    std::optional<TestLibrary> m_library;

private slots:
    void init()
    {
        m_library.reset();
        m_folder.emplace();
        m_library.emplace(m_folder->filePath("library.sqlite"));
    }

    void undoingAnImportTakesOutItsNotesUnlessTheGameWasAnnotatedSince()
    {
        const auto undo = [this] { return undoImport(*m_library, lastImport(*m_library)).restored; };
        import(game("F f 1-0"));
        const QString bare = textOf(1);
        import(game("F {first} f 1-0"), TakeNotes);
        const QString once = textOf(1);
        import(game("F f {second} 1-0"), TakeNotes);
        QCOMPARE(undo(), 1);
        QCOMPARE(textOf(1), once);
        QCOMPARE(undo(), 1);
        QCOMPARE(textOf(1), bare);

        import(game("F {first} f 1-0"), TakeNotes);
        GameStore(*m_library).saveNotes(m_library->load(1).value());
        QCOMPARE(undo(), 0);
        QCOMPARE(textOf(1), once);
    }

    void aCopyIsOfferedAndItsNotesAreTakenOnce()
    {
        import(game(R"([Event "Cup"] [Annotator "Cy"] F {mine} f 1-0)"));
        const QString before = textOf(1);
        const QString copy =
            game(R"([Event "The Cup"] [Annotator "Di"] [WhiteElo "1850"] F ! (A) f {theirs} 1-0)");
        QCOMPARE(import(copy), QList({0, 0, 1, 0}));
        QCOMPARE(textOf(1), before);

        QCOMPARE(import(copy, TakeNotes), QList({0, 0, 0, 1}));
        const QString merged = textOf(1);
        QVERIFY2(merged.endsWith("1. F ! { mine } ( 1. A ) f { theirs } 1-0"), qPrintable(merged));
        QVERIFY(merged.contains("[Event \"Cup\"]") && merged.contains("[Annotator \"Cy, Di\"]"));
        QCOMPARE(m_library->games().front().southRating, 1850);
        QVERIFY(m_library->catchUp());
        QCOMPARE(GameSearch(*m_library).find({.words = "mine theirs ada"}), QList<qint64>{1});

        QCOMPARE(import(copy, TakeNotes), QList({0, 1, 0, 0}));
        QCOMPARE(import(game("F f 1-0")), QList({0, 1, 0, 0}));
        QCOMPARE(textOf(1), merged);
    }

    void aCopyCanStillBeAddedSeparately()
    {
        import(game("F f 1-0"));
        const QString both = game("F f 1-0") + game("F {x} f 1-0");
        QCOMPARE(import(both), QList({0, 1, 1, 0}));
        QCOMPARE(import(both, AddSeparately), QList({1, 1, 0, 0}));
        QCOMPARE(import(both), QList({0, 2, 0, 0}));
        QVERIFY(!textOf(1).contains('{'));
    }

    void otherGamesWithTheSameMovesStayApart_data()
    {
        QTest::addColumn<QString>("first");
        QTest::addColumn<QString>("second");
        const QString copy = game("F {x} f 1-0");
        QTest::newRow("player") << game("F f 1-0").replace("Bo", "Cy") << copy;
        QTest::newRow("date") << game("F f 1-0").replace("09", "10") << copy;
        QTest::newRow("result") << game("F f 0-1") << copy;
        QTest::newRow("rules") << "[Variant \"ayo\"] " + game("F f 1-0") << copy;
        QTest::newRow("round") << "[Round \"1\"] " + game("F f 1-0") << "[Round \"2\"] " + copy;
        QTest::newRow("time") << "[Time \"10:00\"] " + game("F f 1-0") << "[Time \"11:00\"] " + copy;
        QTest::newRow("only an event") << "[Event \"a\"] F f *" << "[Event \"b\"] F {x} f *";
        QTest::newRow("no notes") << game("F f 1-0") << "[Site \"a\"] " + game("F f 1-0");
    }

    void otherGamesWithTheSameMovesStayApart()
    {
        QFETCH(QString, first);
        QFETCH(QString, second);
        QCOMPARE(import(first), QList({1, 0, 0, 0}));
        QCOMPARE(import(second, TakeNotes), QList({1, 0, 0, 0}));
    }

    void twoAlikeGamesEachTakeTheirOwnNotes()
    {
        import(game("F f 1-0").repeated(2));
        const QString copies = game("F {one} f 1-0") + game("F {two} f 1-0");
        QCOMPARE(import(copies, TakeNotes), QList({0, 0, 0, 2}));
        QCOMPARE(import(copies, TakeNotes), QList({0, 2, 0, 0}));
        QVERIFY(!textOf(1).contains("two") && textOf(2).contains("two"));
    }

    void notesLiftAGameThatWasPlayedHereAndLeaveItsDate()
    {
        saveFinished(*m_library, "Ada", "Bo", GameResult::SouthWon);
        saveFinished(*m_library, "Ada", "Cy", GameResult::Draw);
        const QDate day(2020, 5, 5);
        runSql(m_library->file(), QString("UPDATE games SET updated_at = %1 + 86400000 * (id - 1)")
                                      .arg(QDateTime(day, QTime(12, 0)).toMSecsSinceEpoch()));
        QVERIFY(m_library->catchUp());
        const GameSearch search(*m_library);
        QCOMPARE(search.find({}), QList<qint64>({2, 1}));

        Record record = recordOf(*m_library->load(1));
        record.notes[1] = "{ bold }";
        QCOMPARE(import(toQString(toPgn(record)), TakeNotes), QList({0, 0, 0, 1}));
        for (int indexed = 0; indexed < 2; ++indexed) {
            QCOMPARE(search.find({}), QList<qint64>({1, 2}));
            QCOMPARE(search.find({.order = GameQuery::Order::Played}), QList<qint64>({2, 1}));
            QCOMPARE(search.find({.from = day, .until = day}), QList<qint64>{1});
            QVERIFY(m_library->catchUp());
        }
        const GameSummary lifted = m_library->games().front();
        QVERIFY(lifted.annotated && lifted.rated && !lifted.imported && lifted.saved.date() > day);
        QCOMPARE(lifted.updated.date(), day);
    }
};

SOWSTONE_SUITE(annotated_copies, AnnotatedCopiesTest)
#include "annotated_copies_test.moc"
