#include "app/painting/diagram.h"
#include "app/painting/printed_game.h"
#include "app/ui/learn/puzzle_sheet.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QOperatingSystemVersion>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QXmlStreamReader>

using namespace sowstone;
using namespace sowstone::test;

class PrintTest : public QObject {
    Q_OBJECT

    /// As another program reads them.
    static QStringList pagesOf(const QString& file)
    {
        QProcess reader;
        reader.start("pdftotext", {"-raw", file, "-"});
        reader.waitForFinished(-1);
        QStringList pages = QString::fromUtf8(reader.readAllStandardOutput()).split('\f', Qt::SkipEmptyParts);
        std::ranges::transform(pages, pages.begin(), [](const QString& page) { return page.simplified(); });
        return pages;
    }

    static bool lacksPdfReader()
    {
        return QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows &&
               QStandardPaths::findExecutable("pdftotext").isEmpty();
    }

    QTemporaryDir m_folder;

private slots:
    void aNameStaysTextInSvg()
    {
        const QString name = "</text><script>&amp;\"";
        const Game game = gameOf("kalah", {}, "C");
        QXmlStreamReader reader(Diagram(game.rules(), game.position(), name, "Bo").svg());
        QStringList texts;
        while (!reader.atEnd()) {
            if (reader.readNext() == QXmlStreamReader::StartElement && reader.name() == u"text") {
                texts << reader.readElementText();
            }
        }
        QVERIFY(!reader.hasError());
        QCOMPARE(texts.join(' '), "4 A 4 B C 5 D 5 E 5 F 1 4 a 4 b 4 c 4 d 4 e 4 f 0 " + name + " Bo");
    }

    void aGameIsPrintedWithItsNotesAsText()
    {
        const auto read =
            readRecord("[Event \"<i>Cup</i>\"] 1. F ! {<b>bold</b> &lt;\n\n{so&#125;} f ± (1... a) 2. B 1-0");
        const QString file = m_folder.filePath("game.pdf");
        QVERIFY(printGame(file, AnnotatedGame(*read->record), {{.name = "<u>Ada"}, {.name = "Bo"}}));
        if (lacksPdfReader()) {
            QSKIP("pdftotext is not on the PATH.");
        }
        const QString page = pagesOf(file).value(0);
        for (const char* words :
             {"<u>Ada – Bo", "<i>Cup</i>", "1. F! <b>bold</b> &lt; {so}", "1… f ±", "1… a", "<u>Ada wins"}) {
            QVERIFY2(page.contains(words), qPrintable(page));
        }
    }

    void theDiagramsThatAreAskedForReplaceTheUsualOnes_data()
    {
        QTest::addColumn<QString>("record");
        QTest::addColumn<QString>("order");
        QTest::newRow("usual") << "1. F ! {x} f 2. B {[%csl GA]} e *" << "F#B##";
        QTest::newRow("chosen") << "1. F ! {x} f {[%diagram]} 2. B (2. C {[%diagram]}) e *" << "F#BC#";
    }
    void theDiagramsThatAreAskedForReplaceTheUsualOnes()
    {
        QFETCH(QString, record);
        QFETCH(QString, order);
        const QString file = m_folder.filePath("chosen.pdf");
        QVERIFY(printGame(file, AnnotatedGame(*readRecord(record.toStdString())->record),
                          {{.name = "Ada"}, {.name = "Bo"}}));
        if (lacksPdfReader()) {
            QSKIP("pdftotext is not on the PATH.");
        }
        // A diagram ends with the two names.
        QString found;
        for (const auto& match :
             QRegularExpression(R"(\d\. ([A-F])|Ada Bo)").globalMatch(pagesOf(file).join(' '))) {
            found += match.hasCaptured(1) ? match.captured(1) : "#";
        }
        QCOMPARE(found, order);
    }

    void eachPageOfPuzzlesHasItsAnswersOverleaf()
    {
        const std::vector<Puzzle> puzzles(
            8, {.rules = rulesOf("kalah"),
                .position = gameOf("kalah", "1-0-2-0-0-0-1-0-0-0-5-0-0-0-S").position(),
                .target = 6});
        const QString file = m_folder.filePath("puzzles.pdf");
        QVERIFY(printPuzzles(file, "Kalah", puzzles, [](const Puzzle&) { return QString("Take them."); }));
        if (lacksPdfReader()) {
            QSKIP("pdftotext is not on the PATH.");
        }
        const QStringList pages = pagesOf(file);
        QCOMPARE(pages.size(), 4);
        QCOMPARE(pages[0].count("Take them."), 6);
        QVERIFY2(pages[1].contains("Answers 1. A 2. A 3. A"), qPrintable(pages[1]));
        QVERIFY(pages[2].contains("8. Take them.") && pages[3].contains("Answers 7. A 8. A"));
    }
};

SOWSTONE_SUITE(print, PrintTest)
#include "print_test.moc"
