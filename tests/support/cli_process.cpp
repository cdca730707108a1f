#include "tests/support/cli_process.h"

#include <QProcess>

namespace sowstone::test {

QString cliPath()
{
    return SOWSTONE_CLI;
}

QString soundEngine()
{
    return '"' + cliPath() + "\" uci --rules {rules}";
}

QString faultyEngine(const QString& fault)
{
    return "\"" SOWSTONE_FAULTY_ENGINE "\" " + fault;
}

CliRun runCli(const QStringList& arguments, const QByteArray& input)
{
    constexpr int hangMs = 240'000;
    QProcess process;
    process.start(cliPath(), arguments);
    process.write(input);
    process.closeWriteChannel();
    const bool exited = process.waitForFinished(hangMs) && process.exitStatus() == QProcess::NormalExit;
    return {.status = exited ? process.exitCode() : -1,
            .out = QString::fromUtf8(process.readAllStandardOutput()),
            .err = QString::fromUtf8(process.readAllStandardError())};
}

} // namespace sowstone::test
