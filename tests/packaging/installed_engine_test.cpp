#include "tests/packaging/installation.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QRegularExpression>

using namespace sowstone::test;

namespace {

/// As they are included: `engine/rules/play.h`.
QStringList headersIn(const QDir& root)
{
    QStringList headers;
    for (QDirIterator file(root.filePath("engine"), {"*.h"}, QDir::Files, QDirIterator::Subdirectories);
         file.hasNext();) {
        headers << root.relativeFilePath(file.next());
    }
    headers.sort();
    return headers;
}

ProgramRun configureWithoutQt(const QString& source, const QString& build, const QString& option)
{
    return runCMake({"-C", SOWSTONE_TOOLCHAIN, "-S", source, "-B", build, option});
}

} // namespace

class InstalledEngineTest : public QObject {
    Q_OBJECT

    Installation m_engine{"engine"};
    QDir m_includes{m_engine.path("include/sowstone")};

private slots:
    void anOutsideProgramBuildsAgainstItAndRuns()
    {
        const QString build = m_engine.scratchPath("outside");
        ProgramRun run = configureWithoutQt(sourcePath("tests/packaging/outside"), build,
                                            "-Dsowstone_ROOT=" + m_engine.path());
        QVERIFY2(run.succeeded, qPrintable(run.output));
        run = runCMake({"--build", build});
        QVERIFY2(run.succeeded, qPrintable(run.output));
        QCOMPARE(runProgram(build + "/outside", {}).output.trimmed(), "C wins by 8");
    }

    void theEngineAloneAsksForNoQt()
    {
        const ProgramRun run =
            configureWithoutQt(sourcePath("."), m_engine.scratchPath("engine"), "-DSOWSTONE_BUILD_APP=OFF");
        QVERIFY2(run.succeeded, qPrintable(run.output));
    }

    void installedHeadersIncludeOnlyEachOther()
    {
        static const QRegularExpression include("#include \"(.*)\"");
        const QStringList installed = headersIn(m_includes);
        QVERIFY(installed.contains("engine/rules/play.h"));
        for (const QString& header : installed) {
            const QString text = textOf(m_includes.filePath(header));
            for (const QRegularExpressionMatch& match : include.globalMatch(text)) {
                QVERIFY2(installed.contains(match.captured(1)), qPrintable(header + ": " + match.captured()));
            }
        }
    }

    void theManualNamesEachInstalledHeaderAndShowsTheOutsideProgram()
    {
        const QString page = textOf(sourcePath("docs/development/engine.md"));
        for (const QString& header : headersIn(m_includes)) {
            QVERIFY2(page.contains('`' + header.section('/', 1) + '`'), qPrintable(header));
        }
        QVERIFY(page.contains("```cpp\n" + textOf(sourcePath("tests/packaging/outside/main.cpp")) + "```"));
    }
};

SOWSTONE_SUITE(installed_engine, InstalledEngineTest)
#include "installed_engine_test.moc"
