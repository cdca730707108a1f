#include "app/library/importer.h"

#include "app/library/collections.h"
#include "app/library/game_rows.h"
#include "app/library/game_store.h"
#include "app/library/people.h"
#include "app/library/schema.h"
#include "app/library/search_index.h"
#include "app/library/taken_notes.h"
#include "app/library/tournament_store.h"

#include <QElapsedTimer>

#include <future>

namespace sowstone {
namespace {

constexpr int smallestBatch = 250;
constexpr int largestBatch = 5000;

/// Enough to make a commit cheap, and few enough that a move in another copy waits only briefly, on a slow
/// machine too.
int batchSizeAfter(qsizetype games, qint64 milliseconds)
{
    constexpr qint64 longestWaitMs = 700;
    return static_cast<int>(
        std::clamp<qint64>(games * longestWaitMs / (milliseconds + 1), smallestBatch, largestBatch));
}

QList<RecordedGame> readBatch(const GameFile& file, int first, int end, const std::stop_token& stop)
{
    QList<RecordedGame> batch;
    for (int index = first; index < end && !stop.stop_requested(); ++index) {
        batch.append(file.at(index));
    }
    return batch;
}

bool isUnreadable(const RecordedGame& recorded)
{
    return !recorded.stored || (!recorded.problem.isEmpty() && recorded.stored->game.ply() == 0);
}

/// Gives a stored game the text of `right`. A seat that has been given another name since keeps that.
void mend(Sql& sql, qint64 id, const StoredGame& misread, const StoredGame& right)
{
    People people(sql);
    for (const auto& [side, column] :
         {std::pair(Side::South, "south_player"), std::pair(Side::North, "north_player")}) {
        const qint64 garbled = people.find(misread.players()[side]);
        const QString seat = QString(" WHERE id = ?1 AND imported AND %1 = ?2").arg(column);
        if (sql.run("SELECT 1 FROM games" + seat, {id, garbled}).next()) {
            sql.run(QString("UPDATE games SET %1 = nullif(?3, 0)").arg(column) + seat,
                    {id, garbled, people.enrol(right.players()[side])});
            people.forgetUnused({garbled});
        }
    }
    sql.run("UPDATE imports SET fingerprint = ?, record = ? WHERE game = ?",
            {right.fingerprint, right.record, id});
    markUnindexed(sql, id);
}

/// A known game as it would be with the notes of a copy.
struct MergedCopy {
    StoredGame game;
    bool hasChanged;
};

std::optional<MergedCopy> mergedCopy(Sql& sql, KnownGames& known, const RecordedGame& recorded)
{
    // The moves of a doubtful game may not be all that it has.
    const qint64 id = Importer::isDoubtful(recorded) ? 0 : known.claimOriginal(sql, *recorded.stored);
    const auto original = id == 0 ? std::nullopt : selectGame(sql, id);
    const auto merged = original ? withNotesOfCopy(*original, *recorded.stored) : std::nullopt;
    return merged ? std::optional(MergedCopy{*merged, merged->record != original->record}) : std::nullopt;
}

/// Returns the collection's name; empty if there is none.
QString collect(Sql& sql, const GameFile& file, const QList<qint64>& games, qint64 run)
{
    Collections collections(sql);
    const qint64 collection = games.isEmpty() ? 0 : collections.ofFile(file.fileName());
    for (const qint64 game : games) {
        collections.enter(collection, game, run);
    }
    return collections.nameOf(collection);
}

qint64 lastImportOfGames(Sql& sql)
{
    return std::max({sql.integer("SELECT max(run) FROM imports WHERE run IS NOT NULL"),
                     sql.integer("SELECT max(run) FROM replaced_notes"),
                     sql.integer("SELECT max(run) FROM collected WHERE run IS NOT NULL")});
}

} // namespace

bool Importer::isDoubtful(const RecordedGame& recorded)
{
    return !recorded.doubt.isEmpty() && !isUnreadable(recorded);
}

LibraryResult<void> Importer::add(const GameFile& file, const Options& options)
{
    m_known.beginFile();
    int batchSize = smallestBatch;
    int next = 0;
    const auto readNext = [&] {
        const int first = std::exchange(next, std::min(next + batchSize, file.size()));
        return std::async(std::launch::async, readBatch, std::cref(file), first, next, options.stop);
    };
    auto reading = readNext();
    for (int first = 0, end = next; first < end && !options.stop.stop_requested();
         first = std::exchange(end, next)) {
        m_database.letOthersIn();
        const QList<RecordedGame> batch = reading.get();
        reading = readNext(); // while this one is written
        for (int index = 0; options.onRead && index < batch.size(); ++index) {
            options.onRead(first + index, batch[index]);
        }
        QElapsedTimer writing;
        writing.start();
        const auto written = m_database.write(
            [&](Sql& sql) { return std::pair(write(sql, batch, first, file, options), generationOf(sql)); });
        if (!written) {
            m_totals = written.error().kind == StorageFault::Kind::Replaced ? Totals() : m_totals;
            return tl::unexpected(written.error());
        }
        std::tie(m_totals, m_generation) = *written;
        batchSize = batchSizeAfter(batch.size(), writing.elapsed());
        if (options.onWritten) {
            options.onWritten(m_totals);
        }
    }
    return {};
}

Importer::Totals Importer::write(Sql& sql, const QList<RecordedGame>& batch, int first, const GameFile& file,
                                 const Options& options)
{
    begin(sql);
    const QDateTime now = QDateTime::currentDateTimeUtc();
    Totals totals = m_totals;
    IndexBatch index;
    QList<qint64> games;
    for (int place = 0; place < batch.size(); ++place) {
        const RecordedGame& recorded = batch[place];
        if (isUnreadable(recorded)) {
            ++totals.refused;
            continue;
        }
        if (const auto match = m_known.claim(sql, *recorded.stored, file.encoding())) {
            ++totals.known;
            games << match->id;
            if (match->misread && options.trustsEncoding) {
                mend(sql, match->id, *match->misread, *recorded.stored);
                ++totals.mended;
            }
            continue;
        }
        if (!options.addsDoubtful && isDoubtful(recorded)) {
            totals.doubtful << first + place;
            continue;
        }
        if (const qint64 original = settleCopy(sql, recorded, options.copies, totals); original != 0) {
            games << original;
            continue;
        }
        StoredGame stored = *recorded.stored;
        stored.started = stored.updated = now;
        insertImportedGame(sql, stored, m_run);
        index.addNew(stored);
        m_known.claimAdded(stored.id);
        games << stored.id;
        ++totals.added;
    }
    index.write(sql);
    if (const QString collection = collect(sql, file, games, m_run); !collection.isEmpty()) {
        totals.collection = collection;
    }
    return totals;
}

qint64 Importer::settleCopy(Sql& sql, const RecordedGame& recorded, Copies choice, Totals& totals)
{
    const auto merged = mergedCopy(sql, m_known, recorded);
    if (!merged) {
        return 0;
    }
    if (!merged->hasChanged) {
        ++totals.known;
    } else if (choice == Copies::LeaveOut) {
        ++totals.copies;
    } else if (choice == Copies::TakeNotes) {
        takeNotes(sql, merged->game, m_run);
        ++totals.notesTaken;
    } else {
        return 0;
    }
    return merged->game.id;
}

void Importer::begin(Sql& sql)
{
    if (std::exchange(m_generation, {}) != generationOf(sql)) {
        if (m_totals.added + m_totals.known + m_totals.copies + m_totals.notesTaken > 0) {
            throw StorageFault{StorageFault::Kind::Replaced};
        }
        m_known = {};
    }
    beginRun(sql);
    m_known.catchUp(sql);
}

void Importer::beginRun(Sql& sql)
{
    if (m_run == 0) {
        m_run = std::max(QDateTime::currentMSecsSinceEpoch(), lastImport(sql) + 1);
    }
}

LibraryResult<std::pair<qint64, bool>> Importer::add(const Tournament& tournament)
{
    return m_database.write([&](Sql& sql) {
        beginRun(sql);
        TournamentStore store(sql);
        const auto [uid, isNew] = store.import(tournament, m_run);
        return std::pair(store.idOf(uid), isNew);
    });
}

bool bringsOtherNotes(Sql& sql, const RecordedGame& recorded)
{
    KnownGames known;
    known.catchUp(sql);
    if (isUnreadable(recorded) || known.claim(sql, *recorded.stored, {})) {
        return false;
    }
    const auto merged = mergedCopy(sql, known, recorded);
    return merged && merged->hasChanged;
}

std::optional<StoredGame> importedBefore(Sql& sql, const StoredGame& record)
{
    KnownGames known;
    known.catchUp(sql);
    const auto match = known.claim(sql, record, {});
    const auto merged = match ? std::nullopt : mergedCopy(sql, known, {.stored = record});
    auto stored = selectGame(sql, match ? match->id : merged && !merged->hasChanged ? merged->game.id : 0);
    return stored && stored->imported ? stored : std::nullopt;
}

qint64 lastImport(Sql& sql)
{
    return std::max(lastImportOfGames(sql), sql.integer("SELECT max(run) FROM tournaments"));
}

bool isUndoable(Sql& sql, qint64 run)
{
    return sql
        .run("SELECT 1 FROM imports WHERE run = ?1 UNION ALL SELECT 1 FROM collected WHERE run = ?1 "
             "UNION ALL SELECT 1 FROM replaced_notes WHERE run = ?1",
             {run})
        .next();
}

QList<qint64> gamesOfLastImport(Sql& sql)
{
    return sql.integers("SELECT game FROM imports WHERE run = ?", {lastImportOfGames(sql)});
}

UndoneImport undoImport(Sql& sql, qint64 run)
{
    const int restored = restoreNotes(sql, run);
    const QString going =
        " FROM games WHERE id IN (SELECT game FROM imports WHERE run = ?1) AND id NOT IN (SELECT game FROM notes)";
    const QList<qint64> people =
        sql.integers("SELECT south_player" + going + " UNION SELECT north_player" + going, {run});
    const QList<qint64> collections = sql.integers(
        "SELECT DISTINCT collection FROM collected WHERE run = ?1 OR game IN (SELECT id" + going + ")", {run});
    sql.run("INSERT OR REPLACE INTO unindexed SELECT id, random()" + going, {run});
    sql.run("DELETE" + going, {run});
    UndoneImport undone{.removed = sql.changes(), .restored = restored};
    sql.run("DELETE FROM collected WHERE run = ?1 AND game NOT IN (SELECT game FROM imports WHERE run = ?1)",
            {run});
    undone.uncollected = sql.changes();
    sql.run("UPDATE collected SET run = NULL WHERE run = ?", {run});
    sql.run("DELETE FROM collections WHERE id IN (SELECT value FROM json_each(?)) "
            "AND NOT EXISTS (SELECT 1 FROM collected WHERE collection = collections.id)",
            {listValue(collections)});
    sql.run("UPDATE imports SET run = NULL WHERE run = ?", {run});
    undone.kept = sql.changes();
    undone.tournaments = TournamentStore(sql).removeImported(run);
    People(sql).forgetUnused(people);
    return undone;
}

} // namespace sowstone
