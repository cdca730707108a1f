#include "tests/support/fixtures.h"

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
    for (const Cell pit : orAbort(parseMoves(moves.toStdString(), parsed.pits), moves)) {
        if (!game.play(pit)) {
            qFatal("Move %c is illegal in %s", toLetter(pit), toString(game.position()).c_str());
        }
    }
    return game;
}

Variant variantOf(const QString& text)
{
    return orAbort(parseVariant(text.toStdString()), text);
}

Contest contestOf(const QString& rules, const QString& position, const QString& moves)
{
    const Variant parsed = variantOf(rules);
    Contest game(parsed, position.isEmpty() ? parsed.start()
                                            : orAbort(parseState(position.toStdString(), parsed), position));
    if (!playAll(game, orAbort(parseMoves(moves.toStdString(), parsed), moves))) {
        qFatal("Move %zu of %s is illegal in %s", game.ply() + 1, qPrintable(moves),
               toString(game.position()).c_str());
    }
    return game;
}

Contest unsearchableGame()
{
    const Contest opened = contestOf("kalah:pie=on", {}, "A");
    State state = opened.position();
    for (int index = 0; index < state.shape.pits; ++index) {
        state.set(Place::pit(Side::North, index), 0);
    }
    state.resultIsWritten = true; // which keeps the rules from ending it
    return {opened.rules(), state};
}

Cell pitOf(char letter)
{
    return orAbort(pitFromLetter(letter), QChar::fromLatin1(letter));
}

QString after(const QString& rules, const QString& position, const QString& moves)
{
    return toQString(contestOf(rules, position, moves).position());
}

} // namespace sowstone::test
