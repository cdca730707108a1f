#include "app/library/library.h"

#include "app/library/database.h"
#include "app/library/game_rows.h"
#include "app/library/rescue.h"
#include "app/library/results.h"
#include "app/support/application.h"

#include <QFile>
#include <QRandomGenerator>

#include "app/library/known_games.h"
#include "app/library/search_index.h"
#include <algorithm>

namespace sowstone {
namespace {

constexpr const char* resumable = "winner IS NULL AND NOT imported";

bool haveSameStart(const Contest& a, const Contest& b)
{
    return a.rules() == b.rules() && a.start() == b.start();
}

bool standAlike(const Contest& a, const Contest& b)
{
    return haveSameStart(a, b) && a.ply() == b.ply() && std::ranges::equal(a.line(), b.line());
}

/// The stored name may have been changed since; only a guest's is learnt while the game runs.
Player keptPlayer(const Player& held, const Player& next)
{
    return next.remote ? next : held;
}

StoredGame saved(Sql& sql, StoredGame next)
{
    const auto held = next.id == 0 ? std::nullopt : selectGame(sql, next.id);
    const bool isFinal = held && (held->outcome() || held->imported);
    const bool sameMoves = held && standAlike(held->game, next.game);
    const bool sameOutcome = held && held->outcome() == next.outcome();
    if (sameMoves && sameOutcome &&
        (isFinal || (held->clock == next.clock && (held->assisted || !next.assisted)))) {
        if (held->link != next.link) {
            updateLink(sql, next);
            markUnindexed(sql, next.id);
        }
        return *held;
    }

    const bool ours =
        held && !isFinal && haveSameStart(held->game, next.game) && (sameMoves || held->stamp == next.stamp);
    // Random, not counted, so that it cannot match by chance in a file that was restored or begun anew.
    next.stamp = static_cast<qint64>(QRandomGenerator::global()->generate64());
    next.updated = QDateTime::currentDateTime();
    if (ours) {
        next.south = keptPlayer(held->south, next.south);
        next.north = keptPlayer(held->north, next.north);
        next.assisted = next.assisted || held->assisted;
        updateGame(sql, next);
    } else {
        // A second try at a game is as good as an undo.
        next.assisted = next.assisted || held || next.imported;
        next.imported = false;
        next.playedOn.clear();
        if (held || !next.started.isValid()) {
            next.started = next.updated;
        }
        insertGame(sql, next);
    }
    if (next.outcome() && next.counts()) {
        recordResult(sql, next);
    }
    return next;
}

StoredGame savedWithNotes(Sql& sql, StoredGame next)
{
    const auto held = next.id == 0 ? std::nullopt : selectGame(sql, next.id);
    if (!held || held->notesStamp != next.notesStamp) {
        next.imported = true;
        next.link.clear();
        next.started = next.updated = QDateTime::currentDateTime();
        insertImportedGame(sql, next);
    } else if (held->imported) {
        next.updated = held->updated;
        updateImportedGame(sql, next);
    }
    next.notesStamp = static_cast<qint64>(QRandomGenerator::global()->generate64());
    sql.run("INSERT OR REPLACE INTO notes VALUES (?, ?, ?)", {next.id, next.notesStamp, next.record});
    markUnindexed(sql, next.id);
    return next;
}

} // namespace

QString Library::defaultFile()
{
    return dataFolder() + "/library.sqlite";
}

Library::Library(const QString& file, QObject* parent, Opening opening)
    : QObject(parent),
      m_database(std::make_unique<Database>(file, opening != Opening::ToCopy, [this](const QString& sentence) {
          m_trouble = sentence;
          emit troubleArose(sentence);
      }))
{
    const auto nothing = [](Sql& /*sql*/) {};
    if (opening == Opening::Later) {
        return;
    }
    if (opening == Opening::ToCopy) {
        m_database->verify();
    } else if (QFile::exists(file)) {
        m_database->read(nothing);
    } else {
        m_database->write(nothing);
    }
}

Library::~Library() = default;

QString Library::file() const
{
    return m_database->file();
}

bool Library::save(StoredGame& stored)
{
    StoredGame next;
    if (!m_database->write([&](Sql& sql) { next = saved(sql, stored); })) {
        return false;
    }
    stored.identifyWith(next);
    emit changed();
    return true;
}

bool Library::saveNotes(StoredGame& stored)
{
    StoredGame next;
    if (!m_database->write([&](Sql& sql) { next = savedWithNotes(sql, stored); })) {
        return false;
    }
    stored = std::move(next);
    emit changed();
    return true;
}

std::optional<StoredGame> Library::load(qint64 id) const
{
    const QList<StoredGame> found = load(QList{id});
    return found.isEmpty() ? std::nullopt : std::optional(found.front());
}

QList<StoredGame> Library::load(const QList<qint64>& ids) const
{
    QList<StoredGame> loaded;
    m_database->read([&](Sql& sql) {
        QList<StoredGame> found;
        for (const qint64 id : ids) {
            if (auto stored = selectGame(sql, id)) {
                found.append(std::move(*stored));
            }
        }
        loaded = found;
    });
    return loaded;
}

qsizetype Library::forEach(const QList<qint64>& ids, const std::function<void(const StoredGame&)>& use) const
{
    constexpr qsizetype gamesPerBatch = 1000;
    qsizetype given = 0;
    for (qsizetype first = 0; first < ids.size() && (first == 0 || failure().isEmpty());
         first += gamesPerBatch) {
        for (const StoredGame& stored : load(ids.mid(first, gamesPerBatch))) {
            ++given;
            use(stored);
        }
    }
    return given;
}

bool Library::discard(qint64 id)
{
    bool removed = false;
    const bool written = m_database->write([&](Sql& sql) {
        auto stored = selectGame(sql, id);
        if (const auto loser = stored ? stored->loserIfGivenUp() : std::nullopt) {
            stored->declared = {.winner = opponent(*loser), .reason = Outcome::Reason::Resignation};
            removed = saved(sql, *stored).id == id;
        } else {
            sql.run("DELETE FROM games WHERE id = ? AND (winner IS NULL OR imported)", {id});
            removed = sql.integer("SELECT changes()") > 0;
            markUnindexed(sql, id);
        }
    });
    if (written && removed) {
        emit changed();
    }
    return written && removed;
}

QList<StoredGame> Library::unfinished(int limit) const
{
    QList<StoredGame> newest;
    m_database->read([&](Sql& sql) {
        QList<StoredGame> found;
        Rows rows =
            sql.run(QString("SELECT id FROM games WHERE %1 ORDER BY updated_at DESC, id DESC").arg(resumable));
        while (found.size() != limit && rows.next()) {
            if (auto stored = selectGame(sql, rows.integer(0))) {
                found.append(std::move(*stored));
            }
        }
        newest = found;
    });
    return newest;
}

QList<StoredGame> Library::linked() const
{
    QList<qint64> ids;
    m_database->read(
        [&](Sql& sql) { ids = sql.integers("SELECT group_concat(id) FROM games WHERE link IS NOT NULL"); });
    QList<StoredGame> found = load(ids);
    std::ranges::sort(found, std::greater(), &StoredGame::updated);
    return found;
}

QList<GameSummary> Library::games(const GameFilter& filter) const
{
    QList<GameSummary> found;
    m_database->read([&](Sql& sql) {
        // Each condition takes its values whether or not it is in force, and SQLite sees which index fits.
        const QString clauses =
            QString("WHERE %1 AND %2 AND (? = '' OR rules = ?) ORDER BY updated_at DESC, games.id DESC "
                    "LIMIT ? OFFSET ?")
                .arg(filter.player.isEmpty() ? "? = ?" : "(south_player = ? OR north_player = ?)",
                     filter.resumableOnly ? resumable : "1");
        const qint64 player = findPlayer(sql, Player::person(filter.player).value_or(Player()));
        const QVariant rules = textValue(filter.rules);
        found = selectSummaries(sql, clauses, {player, player, rules, rules, filter.limit, filter.offset});
    });
    return found;
}

QList<GameSummary> Library::summaries(const QList<qint64>& ids) const
{
    QList<GameSummary> found;
    m_database->read([&](Sql& sql) {
        found = selectSummaries(sql, "JOIN json_each(?) chosen ON chosen.value = games.id ORDER BY chosen.key",
                                {listValue(ids)});
    });
    return found;
}

QStringList Library::knownNames() const
{
    QStringList names;
    m_database->read([&](Sql& sql) {
        QStringList found;
        for (Rows rows = sql.run("SELECT name FROM players WHERE played_at IS NOT NULL AND name IS NOT NULL "
                                 "ORDER BY played_at DESC, id DESC");
             rows.next();) {
            found << rows.text(0);
        }
        names = found;
    });
    return names;
}

tl::expected<int, QString> Library::rescue(const QStringList& damagedFiles)
{
    int added = 0;
    const bool written = m_database->write([&](Sql& sql) {
        added = m_database->rescued();
        sql.checkEveryPage();
        for (const QString& damaged : damagedFiles) {
            added += rescueGames(sql, damaged);
        }
    });
    return concluded(written, added);
}

tl::expected<qsizetype, QString> Library::concluded(bool written, qsizetype count)
{
    if (!written) {
        return tl::unexpected(failure());
    }
    emit changed();
    return count;
}

bool Library::isDamaged() const
{
    return m_database->lastFault() == StorageFault::Kind::Damaged;
}

QString Library::failure() const
{
    return m_database->failure();
}

} // namespace sowstone
