#include "tests/release/answers.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include <algorithm>

namespace sowstone::test {

bool holds(const QJsonValue& now, const QJsonValue& then)
{
    if (then.isObject()) {
        return std::ranges::all_of(then.toObject().keys(),
                                   [&](const QString& key) { return holds(now[key], then[key]); });
    }
    if (!then.isArray()) {
        return then == "…" ? !now.isUndefined() : now == then;
    }
    QJsonArray items = then.toArray();
    const bool mayGrow = !items.isEmpty() && items.last() == "…";
    if (mayGrow) {
        items.removeLast();
    }
    for (qsizetype index = 0; index < items.size(); ++index) {
        if (!holds(now[index], items.at(index))) {
            return false;
        }
    }
    return now.isArray() && (mayGrow || now.toArray().size() == items.size());
}

bool answersAlike(const QString& now, QStringList then)
{
    if (!std::ranges::all_of(takeMarked(then, '~'),
                             [&now](const QString& text) { return now.simplified().contains(text); })) {
        return false;
    }
    const auto json = [](const QString& text) {
        return QJsonDocument::fromJson('[' + text.toUtf8() + ']').array().at(0);
    };
    if (const QJsonValue promised = json(then.join('\n')); promised.isObject() || promised.isArray()) {
        return now.count('\n') == 1 && holds(json(now), promised);
    }
    QString pattern;
    for (const QString& line : then) {
        pattern += line == "…" ? R"((?:.*\n)*?)"
                               : QRegularExpression::escape(line).replace("\\…", R"(\S+)") + R"( *\r?\n)";
    }
    return QRegularExpression(QRegularExpression::anchoredPattern(pattern))
        .match(now.isEmpty() || now.endsWith('\n') ? now : now + '\n')
        .hasMatch();
}

QStringList takeMarked(QStringList& lines, QChar mark)
{
    QStringList taken;
    while (lines.value(0).startsWith(QString(mark) + ' ')) {
        taken << lines.takeFirst().sliced(2);
    }
    return taken;
}

} // namespace sowstone::test
