#pragma once

#include <QFile>
#include <QRegularExpression>

namespace sowstone::test {

/// The most memory that a running process has held, rounded up. 0 on systems without /proc.
[[nodiscard]] inline int peakMebibytes(qint64 processId)
{
    QFile status(QString("/proc/%1/status").arg(processId));
    const QString text = status.open(QIODevice::ReadOnly) ? QString::fromUtf8(status.readAll()) : QString();
    return (QRegularExpression(R"(VmHWM:\s*(\d+))").match(text).captured(1).toInt() + 1023) / 1024;
}

} // namespace sowstone::test
