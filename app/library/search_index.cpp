#include "app/library/search_index.h"

#include "app/library/game_facts.h"
#include "app/library/game_rows.h"
#include "app/library/search_text.h"
#include "engine/records/comment_text.h"

#include <QRegularExpression>

#include <set>

namespace sowstone {
namespace {

QString commentsIn(const QString& record)
{
    static const QRegularExpression mayHaveWords(R"(\{(?!\s*\[%[^\]]*\]\s*\})|\[Comment )");
    static const QRegularExpression command(R"(\[%[^\]]*\])"); // such as a clock's time
    const auto reading = record.contains(mayHaveWords) ? readRecord(record.toStdString()) : std::nullopt;
    QString text;
    if (reading && reading->record) {
        for (const std::string& comment : ogn::commentsOf(*reading->record)) {
            text += '\n' + QString::fromStdString(comment);
        }
    }
    return text.remove(command);
}

} // namespace

void markUnindexed(Sql& sql, qint64 game)
{
    sql.run("INSERT OR REPLACE INTO unindexed VALUES (?, random())", {game});
}

void markGamesUnindexed(Sql& sql, qint64 player)
{
    sql.run("INSERT OR REPLACE INTO unindexed SELECT id, random() FROM games "
            "WHERE south_player = ? OR north_player = ?",
            {player, player});
}

IndexBatch IndexBatch::next(Sql& sql)
{
    // The newest first, since those are the likeliest to be looked for.
    const qint64 first = sql.integer("SELECT max(game) FROM unindexed") / gamesPerSegment * gamesPerSegment;
    IndexBatch batch;
    for (Rows rows = sql.run("SELECT game, change FROM unindexed WHERE game >= ?", {first}); rows.next();) {
        const auto stored = selectGame(sql, rows.integer(0));
        batch.add({.game = rows.integer(0), .change = rows.integer(1)}, stored ? &*stored : nullptr);
    }
    return batch;
}

void IndexBatch::addNew(const StoredGame& stored)
{
    add({.game = stored.id}, &stored);
}

void IndexBatch::add(Entry entry, const StoredGame* stored)
{
    const auto outcome = stored != nullptr ? stored->outcome() : std::nullopt;
    m_positions.add(entry.game, stored != nullptr ? &stored->game : nullptr,
                    outcome ? outcome->result() : GameResult::Unfinished);
    if (stored != nullptr) {
        // The record is as we write it, so its tags are found without reading its moves.
        static const QRegularExpression tag(
            R"re(^\[(?!Variant |Result |FEN |Comment )(\S+) "(?!\?")(.*)"\]$)re",
            QRegularExpression::MultilineOption);
        QString rest = stored->south.toString() + '\n' + stored->north.toString() + commentsIn(stored->record);
        for (const QRegularExpressionMatch& match : tag.globalMatch(stored->record)) {
            QString& column = match.capturedView(1) == u"Event" ? entry.event : rest;
            column.append('\n').append(match.capturedView(2));
        }
        entry.event = folded(entry.event);
        entry.rest = folded(rest);
    }
    m_entries.append(std::move(entry));
}

void IndexBatch::write(Sql& sql) const
{
    std::set<qint64> changedSince;
    for (const Entry& entry : m_entries) {
        if (entry.change) {
            sql.run("DELETE FROM unindexed WHERE game = ? AND change = ?", {entry.game, *entry.change});
            if (sql.changes() == 0) {
                changedSince.insert(entry.game);
                continue;
            }
            sql.run("DELETE FROM words WHERE rowid = ?", {entry.game});
        } else {
            sql.run("DELETE FROM unindexed WHERE game = ?", {entry.game});
        }
        if (!entry.rest.isEmpty()) {
            sql.run("INSERT INTO words (rowid, event, rest) VALUES (?, ?, ?)",
                    {entry.game, entry.event, entry.rest});
        }
    }
    m_positions.write(sql, changedSince);
    std::set<qint64> segments;
    for (const Entry& entry : m_entries) {
        segments.insert(entry.game / gamesPerSegment);
    }
    for (const qint64 segment : segments) {
        storeFacts(sql, segment);
    }
}

qint64 countUnindexed(Sql& sql)
{
    return sql.integer("SELECT count(*) FROM unindexed");
}

LibraryResult<qint64> indexSome(Database& database)
{
    return database.read(&IndexBatch::next).and_then([&](const IndexBatch& batch) -> LibraryResult<qint64> {
        if (batch.size() == 0) {
            return 0;
        }
        return database.write([&, read = database.replacements()](Sql& sql) {
            if (database.replacements() == read) {
                batch.write(sql);
            }
            return countUnindexed(sql);
        });
    });
}

} // namespace sowstone
