#include "app/library/schema.h"

#include "app/library/migration_steps.h"
#include "app/library/sql.h"
#include "app/library/uid.h"

#include <array>

namespace sowstone {
namespace {

// Entry n takes a file from version n to n + 1. A released entry is never edited: add one, and a fixture
// of the new version in tests/data. Times are Unix milliseconds.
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
)",
                                R"(
    ALTER TABLE players ADD other_key TEXT; -- the name, case-folded as Turkish has it
    CREATE INDEX players_by_other_key ON players (other_key);

    ALTER TABLE games ADD reason TEXT -- null exactly when winner is
        CHECK (reason IN ('score', 'no-move', 'resignation', 'agreement', 'time', 'recorded'));
    ALTER TABLE games ADD south_score INTEGER; -- null unless the stones were counted
    ALTER TABLE games ADD north_score INTEGER;
    ALTER TABLE games ADD south_kind TEXT NOT NULL DEFAULT 'person'; -- or 'cpu', or 'engine'
    ALTER TABLE games ADD north_kind TEXT NOT NULL DEFAULT 'person';
    ALTER TABLE games ADD south_label TEXT; -- the name of a seat that is no local player's, such as an engine's
    ALTER TABLE games ADD north_label TEXT;
    ALTER TABLE games ADD played_on TEXT; -- the date in an imported record
    ALTER TABLE games ADD source TEXT; -- the OGN of the record that it was played on from
    ALTER TABLE games ADD clock TEXT; -- minutes and seconds, as in 5+3
    ALTER TABLE games ADD clock_times TEXT; -- what the mover had left after each move, in milliseconds
    ALTER TABLE games ADD clock_spent INTEGER; -- on the move in hand

    ALTER TABLE imports ADD fingerprint_version INTEGER NOT NULL DEFAULT 1;

    UPDATE games SET south_kind = 'cpu' WHERE south_cpu IS NOT NULL;
    UPDATE games SET north_kind = 'cpu' WHERE north_cpu IS NOT NULL;
    UPDATE games SET reason = 'score', south_score = south_store, north_score = north_store
        WHERE winner IS NOT NULL AND NOT imported;
    UPDATE games SET reason = 'recorded' WHERE winner IS NOT NULL AND imported
)",
                                R"(
    CREATE TABLE notes ( -- what a study has made of a game, in place of its import or source
        game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
        stamp INTEGER NOT NULL,
        record TEXT NOT NULL -- OGN, without the players' names
    );

    ALTER TABLE games ADD link TEXT; -- JSON, until both machines of a network game know its end
    CREATE INDEX games_with_link ON games (updated_at) WHERE link IS NOT NULL;
    CREATE TABLE tournaments (id INTEGER PRIMARY KEY AUTOINCREMENT, updated_at INTEGER NOT NULL, json TEXT NOT NULL);

    CREATE INDEX games_by_rules ON games (rules);
    CREATE TABLE facts (segment INTEGER PRIMARY KEY, games BLOB);
    CREATE TABLE positions (id INTEGER PRIMARY KEY, postings BLOB NOT NULL);
    CREATE VIRTUAL TABLE words USING fts5 (
        event, rest, columnsize = 0, tokenize = "unicode61 remove_diacritics 2 categories 'L* N* M* Co'"
    );
    CREATE TABLE unindexed ( -- games that have changed or gone since facts, positions and words saw them
        game INTEGER PRIMARY KEY,
        change INTEGER NOT NULL
    );
    INSERT INTO unindexed SELECT id, 0 FROM games
)",
                                R"(
    ALTER TABLE players ADD uid BLOB; -- a UUID, the same in every copy of the library
    ALTER TABLE games ADD uid BLOB;
    ALTER TABLE tournaments ADD uid BLOB;
    CREATE UNIQUE INDEX players_by_uid ON players (uid);
    CREATE UNIQUE INDEX games_by_uid ON games (uid);
    CREATE UNIQUE INDEX tournaments_by_uid ON tournaments (uid);

    CREATE TABLE entrants ( -- those who are people
        tournament INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
        seed INTEGER NOT NULL, -- from 0
        player INTEGER NOT NULL REFERENCES players,
        UNIQUE (tournament, seed)
    );
    CREATE INDEX entrants_by_player ON entrants (player);

    CREATE TABLE generation (uid BLOB NOT NULL); -- one row, which a restore changes

    ALTER TABLE imports ADD run INTEGER; -- when the import began, by which it is undone
    CREATE INDEX imports_by_run ON imports (run) WHERE run IS NOT NULL;

    DELETE FROM facts;
    DELETE FROM positions;
    DROP TABLE words;
    CREATE VIRTUAL TABLE words USING fts5 (
        event, rest, columnsize = 0, tokenize = "unicode61 remove_diacritics 0 categories 'L* N* M* Co'"
    );
    INSERT OR REPLACE INTO unindexed SELECT id, 0 FROM games
)",
                                R"(
    ALTER TABLE games RENAME reason TO old_reason;
    ALTER TABLE games ADD reason TEXT -- null exactly when winner is
        CHECK (reason IN ('score', 'no-move', 'resignation', 'agreement', 'time', 'recorded', 'abandoned'));
    UPDATE games SET reason = old_reason WHERE old_reason IS NOT NULL;
    ALTER TABLE games DROP old_reason
)",
                                R"(
    DELETE FROM positions; -- their keys and the codes of their moves have changed
INSERT OR REPLACE INTO unindexed SELECT id, 0 FROM games
)",
                                R"(
ALTER TABLE games ADD kind TEXT NOT NULL DEFAULT 'standard'; -- or 'coached', 'family' or 'tournament'
ALTER TABLE games ADD tournament BLOB; -- its uid, for that kind
CREATE INDEX games_finished_here ON games (rules) WHERE winner IS NOT NULL AND NOT imported
)",
                                R"(
    CREATE TABLE collections (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        uid BLOB NOT NULL UNIQUE,
        name TEXT NOT NULL,
        key TEXT NOT NULL UNIQUE, -- the name, case-folded
        file TEXT                 -- the name of the file whose games go into it, case-folded
    );
    CREATE TABLE collected (
        collection INTEGER NOT NULL REFERENCES collections ON DELETE CASCADE,
        game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        run INTEGER, -- of the import that put it there
        UNIQUE (collection, game)
    );
    CREATE INDEX collected_by_game ON collected (game);
    CREATE INDEX collected_by_run ON collected (run) WHERE run IS NOT NULL;

    ALTER TABLE notes ADD saved_at INTEGER; -- apart from the game's own time, which may be its date of play
    CREATE TABLE replaced_notes ( -- what a game had before an import merged others into it; nulls for none
        run INTEGER NOT NULL,
        game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        replaced_by INTEGER NOT NULL, -- the stamp of the merged notes
        stamp INTEGER,
        record TEXT,
        saved_at INTEGER,
        UNIQUE (game, run)
    );

    CREATE INDEX games_played_on ON games (id) WHERE source IS NOT NULL;
    CREATE INDEX imports_from_studies ON imports (game) WHERE fingerprint = 0;

    DELETE FROM facts; -- they have that time too. Indexing one game of a segment makes all of its facts anew.
    INSERT OR IGNORE INTO unindexed SELECT max(id), 0 FROM games GROUP BY id / 1024
)",
                                R"(
    CREATE INDEX games_of_tournaments ON games (tournament) WHERE tournament IS NOT NULL;
    ALTER TABLE tournaments ADD run INTEGER; -- of the import that brought it, until it is changed
)"};

int versionOf(Sql& sql)
{
    const qint64 version = sql.integer("PRAGMA user_version");
    if (version > schemaVersion()) {
        throw StorageFault{StorageFault::Kind::Newer};
    }
    const bool ours = version > 0 ? sql.integer("PRAGMA application_id") == libraryApplicationId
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

void migrate(Sql& sql, int target)
{
    for (int version = versionOf(sql); version < target; ++version) {
        sql.runScript(
            "PRAGMA secure_delete = ON"); // rows of 1.1 hold secrets, which must not stay in free pages
        sql.runScript(migrations.at(version));
        if (version + 1 == 2) {
            completeVersion2(sql);
        } else if (version + 1 == 4) {
            completeVersion4(sql);
            beginGeneration(sql);
        } else if (version + 1 == 5) {
            completeVersion5(sql);
        } else if (version + 1 == 7) {
            completeVersion7(sql);
        } else if (version + 1 == 9) {
            completeVersion9(sql);
        }
    }
    sql.runScript(qPrintable(QString("PRAGMA application_id = %1").arg(libraryApplicationId)));
    sql.runScript(qPrintable(QString("PRAGMA user_version = %1").arg(target)));
}

QUuid generationOf(Sql& sql)
{
    Rows row = sql.run("SELECT uid FROM generation");
    return row.next() ? row.uid(0) : QUuid();
}

void beginGeneration(Sql& sql)
{
    sql.run("DELETE FROM generation");
    sql.run("INSERT INTO generation VALUES (?)", {newUid()});
}

} // namespace sowstone
