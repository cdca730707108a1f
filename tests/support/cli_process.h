#pragma once

#include <QStringList>

namespace sowstone::test {

struct CliRun {
    int status = -1; ///< -1 after a crash or a hang
    QString out;
    QString err;

    [[nodiscard]] QStringList lines() const { return out.split('\n', Qt::SkipEmptyParts); }
};

[[nodiscard]] QString cliPath();

/// The commands of outside engines: sowstone-cli itself, and one with a fault that faulty_engine.cpp names.
[[nodiscard]] QString soundEngine();
[[nodiscard]] QString faultyEngine(const QString& fault);
/// Runs sowstone-cli to its end. Hold a `UserFolders`, so that it keeps off the real ones.
[[nodiscard]] CliRun runCli(const QStringList& arguments, const QByteArray& input = {});

} // namespace sowstone::test
