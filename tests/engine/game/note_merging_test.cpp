#include "engine/records/note_merging.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

using namespace sowstone;
using namespace sowstone::test;

class NoteMergingTest : public QObject {
    Q_OBJECT

    static AnnotatedGame treeOf(const QString& text)
    {
        return AnnotatedGame(readRecord(text.toStdString()).value().record.value());
    }

    static QString textOf(const AnnotatedGame& tree) { return toQString(toOgn(tree.record())); }

private slots:
    void nothingIsLostOrTakenTwice_data()
    {
        QTest::addColumn<QString>("ours");
        QTest::addColumn<QString>("theirs");
        QTest::addColumn<QString>("merged");
        const auto row = [](const char* name, const char* ours, const char* theirs, const char* merged) {
            QTest::newRow(name) << ours << theirs << merged;
        };
        row("other moves", "F {a} f", "{first} F f ! {b}", "{first} F {a} f ! {b}");
        row("one move", "F {not good} f", "F {good} f", "F {not good\n\ngood} f");
        row("a shared paragraph", "F {a\n\nb} f", "F {c\n\na} f", "F {a\n\nb\n\nc} f");
        row("written on", "F {good} f", "F {good, and quick} f", "F {good, and quick} f");
        row("a longer word", "F {good} f", "F {goodbye} f", "F {good\n\ngoodbye} f");
        row("two marks", "F ! f $16", "F ? f ± {b}", "F ! $2 f $16 {b}");
        row("variations", "F (A {x} a) f", "F (B b) (A b {y} (a B)) f", "F (A {x} a (b {y}) B) (B b) f");
        row("after the end", "F f", "F f (f A a)", "F f (f A a)");
        row("illegal ones", "F (A A) f", "F (B B) (A A) f", "F (A A) (B B) f");
        row("commands", "F {[%clk 0:01:00]} f", "F {[%clk 0:00:59] [%eval 2]} f",
            "F {[%clk 0:01:00] [%eval 2]} f");
    }

    void nothingIsLostOrTakenTwice()
    {
        QFETCH(QString, ours);
        QFETCH(QString, theirs);
        QFETCH(QString, merged);
        AnnotatedGame tree = treeOf(ours);
        QVERIFY(mergeNotes(tree, treeOf(theirs)));
        QCOMPARE(textOf(tree), textOf(treeOf(merged)));

        AnnotatedGame stored = treeOf(textOf(tree));
        QVERIFY(!mergeNotes(stored, treeOf(theirs)));
        QVERIFY(!mergeNotes(stored, treeOf(ours)));
    }
};

SOWSTONE_SUITE(note_merging, NoteMergingTest)
#include "note_merging_test.moc"
