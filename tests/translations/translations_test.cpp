#include "app/settings/settings.h"
#include "app/support/language.h"
#include "app/text/move_words.h"
#include "tests/support/cli_process.h"
#include "tests/support/suite.h"
#include "tests/support/user_folders.h"

#include <QDir>
#include <QRegularExpression>
#include <QXmlStreamReader>

using namespace sowstone;
using namespace sowstone::test;

namespace {

QSet<QString> placeholders(const QString& text)
{
    static const QRegularExpression placeholder(R"(%L?(\d|n))");
    QSet<QString> found;
    for (const QRegularExpressionMatch& match : placeholder.globalMatch(text)) {
        found << match.captured(1);
    }
    return found;
}

/// The sources whose translation is unfinished, empty, or has other placeholders. The first `exactForms` plural
/// forms each stand for one number, and so need not give it.
QStringList faultsIn(const QByteArray& catalogue, int exactForms)
{
    QStringList faults;
    QXmlStreamReader xml(catalogue);
    QString source;
    bool plural = false;
    int form = 0;
    const auto check = [&](const QString& text, bool countIsOptional) {
        const QSet<QString> optional = countIsOptional ? QSet<QString>{"n"} : QSet<QString>();
        if (text.trimmed().isEmpty() || placeholders(text) - optional != placeholders(source) - optional) {
            faults << source;
        }
    };
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement) {
            continue;
        }
        if (xml.name() == u"message") {
            plural = xml.attributes().value("numerus") == u"yes";
            form = 0;
        } else if (xml.name() == u"source") {
            source = xml.readElementText();
        } else if (xml.name() == u"numerusform") {
            check(xml.readElementText(), form++ < exactForms);
        } else if (xml.name() == u"translation" && xml.attributes().hasAttribute("type")) {
            faults << source;
        } else if (xml.name() == u"translation" && !plural) {
            check(xml.readElementText(), false);
        }
    }
    return xml.hasError() ? QStringList{xml.errorString()} : faults;
}

void addLanguages()
{
    QTest::addColumn<QString>("code");
    for (const Language& language : languages()) {
        QTest::newRow(qPrintable(language.code)) << language.code;
    }
}

} // namespace

class TranslationsTest : public QObject {
    Q_OBJECT

    /// As the system's language; on Windows, where no variable sets that, as the one in Settings.
    static void askForLanguage(const QString& code)
    {
#ifdef Q_OS_WIN
        Settings().setLanguage(code);
#else
        qputenv("LANGUAGE", code.toLatin1());
#endif
    }

private slots:
    void cleanup()
    {
        qunsetenv("LANGUAGE");
        useLanguage("en");
    }

    void theCheckSeesWhatIsUnfinishedOrHasLostAPlaceholder()
    {
        const QByteArray catalogue = R"(<TS>
            <message><source>a %1 %2</source><translation>%2 %L1</translation></message>
            <message><source>b %1 %2</source><translation>%1</translation></message>
            <message><source>c</source><translation type="unfinished">c</translation></message>
            <message numerus="yes"><source>d %n</source><translation>
                <numerusform>one</numerusform><numerusform>many</numerusform></translation></message>
            <message><source>e</source><translation>%1</translation></message></TS>)";
        QCOMPARE(faultsIn(catalogue, 1), (QStringList{"b %1 %2", "c", "d %n", "e"}));
    }

    void everyCatalogueIsALanguageOnOffer()
    {
        QCOMPARE(QDir(SOWSTONE_CATALOGUES).entryList({"*.ts"}).size(), languages().size());
    }

    void everyMessageIsFinishedAndKeepsItsPlaceholders_data() { addLanguages(); }
    void everyMessageIsFinishedAndKeepsItsPlaceholders()
    {
        QFETCH(QString, code);
        QFile file(QString(SOWSTONE_CATALOGUES "/sowstone_%1.ts").arg(code));
        QVERIFY(file.open(QIODevice::ReadOnly));
        QCOMPARE(faultsIn(file.readAll(), code == "ar" ? 3 : code == "en" ? 1 : 0).join('\n'), "");
    }

    void theTerminalFollowsTheSystemButNeverInOutputForPrograms_data() { addLanguages(); }
    void theTerminalFollowsTheSystemButNeverInOutputForPrograms()
    {
        QFETCH(QString, code);
        const UserFolders folders;
        const QStringList game{"play", "--rules", "kalah:pits=1,stones=1", "--south", "Ada", "--north", "Bo"};
        const QString json = runCli({"rules", "--json", "oware"}).out;
        askForLanguage(code);
        const CliRun played = runCli(game, "1\n");
        QCOMPARE(played.status, 0);
        QCOMPARE(played.out.contains("Game over"), code == "en");
        QCOMPARE(played.out.contains("choose a pit"), code == "en");
        QCOMPARE(runCli({"rules", "--json", "oware"}).out, json);
    }

    void theRulesFitATerminalInChinese()
    {
        const UserFolders folders;
        askForLanguage("zh_CN");
        const QStringList lines = runCli({"rules", "toguz"}).lines();
        QVERIFY(lines.size() > 10);
        for (const QString& line : lines) {
            QVERIFY2(line.size() + line.count(QRegularExpression(R"(\p{Han})")) <= 80, qPrintable(line));
        }
    }

    void anyRegionOfALanguageFindsIt()
    {
        QCOMPARE(shippedLanguage("pt-PT"), "pt_BR");
        QCOMPARE(shippedLanguage("zh-Hans-CN"), "zh_CN");
        QCOMPARE(shippedLanguage("es_MX"), "es");
        QCOMPARE(shippedLanguage("tl-PH"), "fil");
        QCOMPARE(shippedLanguage("ja"), "");
    }

    void pluralsAndNumbersTakeTheLanguagesForms()
    {
        const auto leftovers = [](int stones) {
            return MoveWords::callout({.kind = Event::Kind::Swept, .stones = stones})
                .remove(QRegularExpression(R"(\d)"));
        };
        useLanguage("ru");
        QCOMPARE(leftovers(21), leftovers(1));
        QCOMPARE((QSet{leftovers(1), leftovers(2), leftovers(5)}.size()), 3);
        useLanguage("de");
        QCOMPARE(QLocale().toString(12345), "12.345");
        useLanguage("ar");
        QCOMPARE(QLocale().toString(12), "12");
    }

    void anArabicSentenceRunsFromTheRightWhateverNameItHolds()
    {
        useLanguage("ar");
        const QString sentence = MoveWords::tr("%1 cannot move, and passes.").arg("Ada");
        QVERIFY(sentence.isRightToLeft());
        QVERIFY(sentence.contains("\u2068Ada\u2069"));
    }

    void qtsOwnDialogsAreTranslatedToo()
    {
        useLanguage("tr");
        QCOMPARE(QCoreApplication::translate("QPlatformTheme", "Cancel"), "İptal");
    }
};

SOWSTONE_SUITE(translations, TranslationsTest)
#include "translations_test.moc"
