#include "tests/support/fixtures.h"

#include "engine/rules/house_rules.h"

#include <QFile>

namespace sowstone::test {
namespace {

template<class Expected>
auto orAbort(Expected result, const QString& text)
{
    if (!result) {
        qFatal("Bad test input: %s", qPrintable(text));
    }
    return *result;
}

} // namespace

QString dataFile(const QString& name)
{
    return SOWSTONE_TEST_DATA "/" + name;
}

QString publicFile(const QString& name)
{
    const QString folder = qEnvironmentVariable("SOWSTONE_PUBLIC_DATA");
    return folder.isEmpty() ? QString() : folder + '/' + name;
}

QList<QStringList> readTable(const QString& path)
{
    QList<QStringList> rows;
    if (QFile file(path); file.open(QIODevice::ReadOnly | QIODevice::Text)) {
        file.readLine();
        while (!file.atEnd()) {
            rows << QString::fromUtf8(file.readLine()).remove('\n').split('\t');
        }
    }
    if (rows.isEmpty()) {
        qFatal("No rows in %s", qPrintable(path));
    }
    return rows;
}

Rules rulesOf(const QString& text)
{
    return orAbort(parseRules(text.toStdString()), text);
}

Game gameOf(const QString& rules, const QString& position, const QString& moves)
{
    const Rules parsed = rulesOf(rules);
    Game game(parsed, position.isEmpty() ? parsed.start()
                                         : orAbort(parsePosition(position.toStdString(), parsed), position));
    if (!game.playAll(orAbort(parseMoves(moves.toStdString(), parsed), moves))) {
        qFatal("Move %zu of %s is illegal in %s", game.ply() + 1, qPrintable(moves),
               toString(game.position()).c_str());
    }
    return game;
}

Game unsearchableGame()
{
    Position start = Rules().start(Side::North);
    start.shape.hasHouses = true;
    return {Rules(), start};
}

Rules ownRules(const QString& keys)
{
    return rulesOf("mine={" + keys + '}');
}

Cell pitOf(char letter)
{
    return orAbort(pitFromLetter(letter), QChar::fromLatin1(letter));
}

QString fourRows(const QStringList& rows, const QString& rest)
{
    QStringList fields;
    for (const QString& row : rows) {
        fields << (row.split(' ', Qt::SkipEmptyParts) + QStringList(8, "0")).first(8);
    }
    return fields.join('-') + '-' + rest;
}

QString after(const QString& rules, const QString& position, const QString& moves)
{
    return toQString(gameOf(rules, position, moves).position());
}

} // namespace sowstone::test
