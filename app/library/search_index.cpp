#include "app/library/search_index.h"

#include "app/library/game_facts.h"
#include "app/library/game_rows.h"

#include <QRegularExpression>

#include <set>

namespace sowstone {
namespace {

/// SQLite folds case and Latin accents. It knows nothing of Turkish, or of scripts that have no spaces.
QString searchable(const QString& text)
{
    if (std::ranges::all_of(text, [](QChar character) { return character.unicode() < 0x80; })) {
        return text;
    }
    static const QRegularExpression unspaced(R"(([\p{Han}\p{Hiragana}\p{Katakana}]))");
    return text.normalized(QString::NormalizationForm_KC)
        .toCaseFolded()
        .replace(u'ı', u'i')
        .replace(u'İ', u'i')
        .replace(u'ß', "ss")
        .replace(unspaced, R"( \1 )");
}

QStringList phrasesOf(const QString& words, const QString& column)
{
    QStringList phrases;
    for (const QString& word : words.simplified().split(' ', Qt::SkipEmptyParts)) {
        // Within quotes nothing is an operator.
        QString phrase = searchable(word);
        std::ranges::replace_if(phrase, [](QChar c) { return c == '"' || c.isNull(); }, ' ');
        phrases << column + '"' + phrase + "\"*";
    }
    return phrases;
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
        auto stored = selectGame(sql, rows.integer(0));
        const auto facts = stored && stored->imported ? factsOfOldImport(sql, stored->id) : std::nullopt;
        if (facts && facts->outcome) {
            stored->declared = facts->outcome;
        }
        batch.add({.game = rows.integer(0), .change = rows.integer(1), .facts = facts},
                  stored ? &*stored : nullptr);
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
        // The record is as we write it, so this is all of its syntax that matters here.
        static const QRegularExpression tagOrComment(
            R"re(^\[(?!Variant |Result |FEN )(\S+) "(?!\?")(.*)"\]$|\{(?!\s*\[%[^\]]*\]\s*\})([^}]*)\})re",
            QRegularExpression::MultilineOption);
        QString rest = stored->south.toString() + '\n' + stored->north.toString();
        for (const QRegularExpressionMatch& match : tagOrComment.globalMatch(stored->record)) {
            QString& column = match.capturedView(1) == u"Event" ? entry.event : rest;
            column.append('\n').append(match.capturedView(match.lastCapturedIndex()));
        }
        entry.event = searchable(entry.event);
        entry.rest = searchable(rest);
    }
    m_entries.append(std::move(entry));
}

void IndexBatch::write(Sql& sql) const
{
    PositionBatch positions = m_positions;
    for (const Entry& entry : m_entries) {
        if (entry.change) {
            sql.run("DELETE FROM unindexed WHERE game = ? AND change = ?", {entry.game, *entry.change});
            if (sql.integer("SELECT changes()") == 0) {
                positions.drop(entry.game);
                continue;
            }
            sql.run("DELETE FROM words WHERE rowid = ?", {entry.game});
            if (entry.facts) {
                writeFacts(sql, entry.game, *entry.facts);
            }
        } else {
            sql.run("DELETE FROM unindexed WHERE game = ?", {entry.game});
        }
        if (!entry.rest.isEmpty()) {
            sql.run("INSERT INTO words (rowid, event, rest) VALUES (?, ?, ?)",
                    {entry.game, entry.event, entry.rest});
        }
    }
    positions.write(sql);
    std::set<qint64> segments;
    for (const Entry& entry : m_entries) {
        segments.insert(entry.game / gamesPerSegment);
    }
    for (const qint64 segment : segments) {
        storeFacts(sql, segment);
    }
}

QString wordsQuery(const QString& words, const QString& event)
{
    return (phrasesOf(words, {}) + phrasesOf(event, "event:")).join(' ');
}

} // namespace sowstone
