#include "tests/support/stored_games.h"

#include "app/library/database.h"
#include "app/library/game_rows.h"
#include "app/library/results.h"
#include "tests/support/fixtures.h"

#include <QDir>
#include <QFile>

namespace sowstone::test {

Player playerOf(const QString& text)
{
    const auto player = Player::parse(text);
    if (!player) {
        qFatal("%s", qPrintable(player.error()));
    }
    return *player;
}

Game randomGame(const Rules& rules, std::mt19937& random)
{
    Game game(rules);
    while (!game.isOver()) {
        const std::vector<Move> moves = game.legalMoves();
        game.play(moves[random() % moves.size()]);
    }
    return game;
}

StoredGame finishedGame(const QString& south, const QString& north, GameResult result, const QString& rules)
{
    std::mt19937 random(1);
    Game game;
    while (game.position().result != result) {
        game = randomGame(rulesOf(rules), random);
    }
    return {.game = game, .south = playerOf(south), .north = playerOf(north)};
}

StoredGame saveFinished(TestLibrary& library, const QString& south, const QString& north, GameResult result,
                        const QString& rules)
{
    StoredGame stored = finishedGame(south, north, result, rules);
    if (!library.save(stored)) {
        qFatal("%s", qPrintable(library.error));
    }
    return stored;
}

void fillLibrary(const QString& file, int games, int people)
{
    const auto filled = Database(file).write([&](Sql& sql) {
        constexpr int secondsApart = 600;
        const QDateTime now = QDateTime::currentDateTimeUtc();
        std::mt19937 random(1);
        const auto below = [&random](int limit) { return static_cast<int>(random() % limit); };
        const auto person = [&] { return Player{.name = QString("Player %1").arg(below(people) + 1)}; };
        for (int left = games; left > 0; --left) {
            StoredGame stored{
                .game = randomGame(rulesOf("kalah"), random), .south = person(), .north = person()};
            if (stored.south == stored.north || below(2) == 0) {
                stored.north = {.cpu = Cpu{.strength = below(Cpu::maxLevel) + 1}};
            }
            stored.started = stored.updated = now.addSecs(-qint64{left} * secondsApart);
            insertGame(sql, stored);
            recordResult(sql, stored);
        }
    });
    if (!filled) {
        qFatal("%s", qPrintable(filled.error().sentence));
    }
}

void runSql(const QString& file, const QString& statement)
{
    try {
        Sql(file).run(statement);
    } catch (const StorageFault& fault) {
        qFatal("%s", qPrintable(fault.detail));
    }
}

void blockWriting(const QString& file, bool blocked)
{
    const QString journal = file + "-journal";
#ifdef Q_OS_WIN
    const bool done = blocked ? QDir().mkdir(journal) : QDir().rmdir(journal);
#else
    const bool done = blocked ? QFile::link("nowhere/journal", journal) : QFile::remove(journal);
#endif
    if (blocked && !done) {
        qFatal("Could not block %s", qPrintable(journal));
    }
}

QByteArray contentsOf(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        qFatal("Cannot read %s", qPrintable(path));
    }
    return file.readAll();
}

void writeFile(const QString& path, const QByteArray& bytes)
{
    QDir().mkpath(QFileInfo(path).path());
    if (QFile file(path); !file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size()) {
        qFatal("Cannot write %s", qPrintable(path));
    }
}

} // namespace sowstone::test
