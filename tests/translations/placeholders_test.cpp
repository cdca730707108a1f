#include "tests/packaging/installation.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QRegularExpression>

using namespace sowstone::test;

/// A second `arg` searches what the first put in, and would take a player named "%2" for a placeholder.
/// The source does not show which values are a user's, so no chain is allowed.
class PlaceholdersTest : public QObject {
    Q_OBJECT

    static QList<qsizetype> linesWithChains(const QString& source)
    {
        // NOLINTNEXTLINE(modernize-raw-string-literal): the quotes in a raw string would mislead moc
        static const QString literal = "\"(?:\\\\.|[^\"\\\\])*+\"|'\\\\?.'";
        static const QString brackets = "([(](?:" + literal + "|[^()]|(?1))*+[)])";
        static const QRegularExpression chain("[.]arg" + brackets + "(?:[[:space:])]|//.*)*+[.]arg[(]");
        QList<qsizetype> lines;
        for (const QRegularExpressionMatch& match : chain.globalMatch(source)) {
            lines << source.first(match.capturedStart()).count('\n') + 1;
        }
        return lines;
    }

private slots:
    void aChainIsRecognised_data()
    {
        QTest::addColumn<QString>("source");
        QTest::addColumn<bool>("chained");
        QTest::newRow("on one line") << "text.arg(a).arg(b)" << true;
        QTest::newRow("over lines") << "text.arg(a) // why\n    .arg(b)" << true;
        QTest::newRow("after calls") << "text.arg(f(g(a), \":)\", '(')).arg(b)" << true;
        QTest::newRow("round a choice") << "(c ? one : two.arg(a)).arg(b)" << true;
        QTest::newRow("inside a value") << "text.arg(other.arg(a).arg(b))" << true;
        QTest::newRow("one call") << "text.arg(a, b)" << false;
        QTest::newRow("a sentence as a value") << "text.arg(other.arg(a), b)" << false;
        QTest::newRow("two sentences") << "one.arg(a) + two.arg(b)" << false;
    }

    void aChainIsRecognised()
    {
        QFETCH(QString, source);
        QFETCH(bool, chained);
        QCOMPARE(!linesWithChains(source).isEmpty(), chained);
    }

    /// "Player 1" and a number would run together, as in "cost Player 1 22 stones".
    void noValueStandsRightBeforeANumber()
    {
        static const QRegularExpression source("<source>(.*)</source>");
        static const QRegularExpression adjacent("%[1-9] %L?[1-9n]");
        QStringList faults;
        int checked = 0;
        for (const QRegularExpressionMatch& match :
             source.globalMatch(textOf(sourcePath("translations/sowstone_de.ts")))) {
            ++checked;
            if (match.captured(1).contains(adjacent)) {
                faults << match.captured(1);
            }
        }
        QVERIFY(checked > 1000);
        QCOMPARE(faults, QStringList());
    }

    void everySentenceIsFilledInOnePass()
    {
        const QDir root(sourcePath("."));
        QStringList chains;
        int checked = 0;
        for (const char* top : {"app", "qml"}) {
            for (QDirIterator files(root.filePath(top), {"*.h", "*.cpp", "*.qml", "*.js"}, QDir::Files,
                                    QDirIterator::Subdirectories);
                 files.hasNext(); ++checked) {
                const QString file = root.relativeFilePath(files.next());
                for (const qsizetype line : linesWithChains(textOf(files.filePath()))) {
                    chains << file + ':' + QString::number(line);
                }
            }
        }
        QVERIFY(checked > 100);
        QVERIFY2(chains.isEmpty(),
                 qPrintable("Use arg(a, b) in C++ and Words.fill in QML: " + chains.join(", ")));
    }
};

SOWSTONE_SUITE(placeholders, PlaceholdersTest)
#include "placeholders_test.moc"
