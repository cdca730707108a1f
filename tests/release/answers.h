#pragma once

#include <QJsonValue>
#include <QStringList>

namespace sowstone::test {

/// Whether `now` has all that `then` has. The string `…` stands for any value, and at a list's end for more.
[[nodiscard]] bool holds(const QJsonValue& now, const QJsonValue& then);

/// Whether an output is what the lines of an `answers.txt` promise.
[[nodiscard]] bool answersAlike(const QString& now, QStringList then);

/// Takes the first lines that begin with `mark` and a space, and returns them without it.
[[nodiscard]] QStringList takeMarked(QStringList& lines, QChar mark);

} // namespace sowstone::test
