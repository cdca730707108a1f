#include "app/storage/schema.h"

#include "app/storage/sql.h"

#include <array>

namespace sowstone {
namespace {

constexpr int applicationId = 0x536F7773; // "Sows"

// Entry n takes a file from version n to n + 1. A released entry is never edited: add one, and a fixture
// of the new version in tests/data. Statements are separated by semicolons. Times are Unix milliseconds.
constexpr std::array migrations{R"(
    CREATE TABLE players (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        name TEXT,        -- null once deleted: the row stays, so that no opponent's rating changes
        key TEXT UNIQUE,  -- the name, case-folded
        played_at INTEGER -- null for a name known only from imported games
    );
    CREATE INDEX players_known ON players (played_at) WHERE played_at IS NOT NULL;

    CREATE TABLE games (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        rules TEXT NOT NULL,
        south_player INTEGER REFERENCES players,
        south_cpu TEXT,
        north_player INTEGER REFERENCES players,
        north_cpu TEXT,
        south_store INTEGER NOT NULL,
        north_store INTEGER NOT NULL,
        winner TEXT CHECK (winner IN ('south', 'north', 'draw')), -- null while unfinished
        assisted INTEGER NOT NULL,
        imported INTEGER NOT NULL,
        started_at INTEGER NOT NULL,
        updated_at INTEGER NOT NULL,
        stamp INTEGER NOT NULL,
        start TEXT NOT NULL,
        ply INTEGER NOT NULL,
        line TEXT NOT NULL -- a letter a move: those after the first ply were undone
    );
    CREATE INDEX games_by_time ON games (updated_at);
    CREATE INDEX games_to_resume ON games (updated_at) WHERE winner IS NULL AND NOT imported;
    CREATE INDEX games_of_south ON games (south_player) WHERE south_player IS NOT NULL;
    CREATE INDEX games_of_north ON games (north_player) WHERE north_player IS NOT NULL;

    CREATE TABLE imports (
        game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
        fingerprint INTEGER NOT NULL,
        record TEXT NOT NULL -- OGN, without the players' names
    );

    CREATE TABLE results ( -- the finished games that count, in the order they ended
        id INTEGER PRIMARY KEY,
        game INTEGER NOT NULL UNIQUE REFERENCES games,
        rated INTEGER NOT NULL,
        cpu_rating REAL,
        cpu_deviation REAL
    );

    CREATE TABLE standings ( -- a cache of what the results add up to
        rules TEXT NOT NULL,
        player INTEGER NOT NULL,
        rating REAL NOT NULL,
        deviation REAL NOT NULL,
        volatility REAL NOT NULL,
        rated_games INTEGER NOT NULL,
        wins INTEGER NOT NULL,
        draws INTEGER NOT NULL,
        losses INTEGER NOT NULL,
        best_score INTEGER NOT NULL,
        streak INTEGER NOT NULL,
        PRIMARY KEY (rules, player)
    ) WITHOUT ROWID
)"};

int versionOf(Sql& sql)
{
    const qint64 version = sql.integer("PRAGMA user_version");
    if (version > schemaVersion()) {
        throw StorageFault{StorageFault::Kind::Newer};
    }
    const bool ours = version > 0 ? sql.integer("PRAGMA application_id") == applicationId
                                  : version == 0 && sql.integer("SELECT count(*) FROM sqlite_master") == 0;
    if (!ours) {
        throw StorageFault{StorageFault::Kind::Damaged, "not a Sowstone library"};
    }
    return static_cast<int>(version);
}

} // namespace

int schemaVersion()
{
    return static_cast<int>(migrations.size());
}

bool schemaIsCurrent(Sql& sql)
{
    return versionOf(sql) == schemaVersion();
}

void migrate(Sql& sql)
{
    for (int version = versionOf(sql); version < schemaVersion(); ++version) {
        for (const QString& statement : QString(migrations.at(version)).split(';')) {
            sql.run(statement.trimmed());
        }
    }
    sql.run(QString("PRAGMA application_id = %1").arg(applicationId));
    sql.run(QString("PRAGMA user_version = %1").arg(schemaVersion()));
}

} // namespace sowstone
