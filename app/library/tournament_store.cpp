#include "app/library/tournament_store.h"

#include "app/library/database.h"
#include "app/library/game_rows.h"
#include "app/records/stored_record.h"
#include "app/words/strings.h"

namespace sowstone {
namespace {

constexpr std::array resultsOfGames{Pairing::Result::Open, Pairing::Result::SouthWon, Pairing::Result::NorthWon,
                                    Pairing::Result::Draw}; // by `GameResult`

Pairing::Result resultOfGame(const StoredGame& stored)
{
    return resultsOfGames.at(
        static_cast<std::size_t>(stored.outcome() ? stored.outcome()->result() : GameResult::Unfinished));
}

std::optional<StoredGame> gameIn(Sql& sql, const Pairing& pairing)
{
    auto stored = pairing.game == 0 ? std::nullopt : selectGame(sql, pairing.game);
    return stored && stored->started.toMSecsSinceEpoch() == pairing.gameStarted ? stored : std::nullopt;
}

std::optional<Tournament> selectTournament(Sql& sql, qint64 id)
{
    Rows row = sql.run("SELECT json FROM tournaments WHERE id = ?", {id});
    auto tournament = row.next() ? tournamentFrom(row.text(0)) : std::nullopt;
    // A knock-out grows as its results come in.
    for (int round = 0; tournament && round < tournament->rounds.size(); ++round) {
        for (int board = 0; board < tournament->rounds[round].size(); ++board) {
            const Pairing pairing = tournament->rounds[round][board];
            const auto stored = pairing.result == Pairing::Result::Open ? gameIn(sql, pairing) : std::nullopt;
            if (stored && stored->outcome()) {
                std::ignore = tournament->setResult(round, board, resultOfGame(*stored));
            }
        }
    }
    return tournament;
}

/// A pairing's game before its first move.
StoredGame unplayed(const Tournament& tournament, int round, const Pairing& pairing)
{
    any::Record record{.game = Contest(parseVariant(tournament.rules.toStdString()).value_or(Variant()))};
    record.setTag("Event", tournament.name.toStdString());
    record.setTag("Round", std::to_string(round + 1));
    return withNotes({.game = record.game,
                      .south = tournament.entrants[pairing.south].player,
                      .north = tournament.entrants[pairing.north].player},
                     record);
}

StoredGame begun(Sql& sql, StoredGame stored, const QString& clock)
{
    stored.started = stored.updated = QDateTime::currentDateTime();
    any::Record record = recordOf(stored);
    record.setTag("Date", stored.started.date().toString("yyyy.MM.dd").toStdString());
    stored = withNotes(std::move(stored), record);
    if (const auto control = parseTimeControl(clock.toStdString())) {
        stored.clock = {.control = *control};
    }
    insertGame(sql, stored);
    return stored;
}

QString recordOfPairing(Sql& sql, const Tournament& tournament, int round, const Pairing& pairing)
{
    const StoredGame stored = gameIn(sql, pairing).value_or(unplayed(tournament, round, pairing));
    any::Record record = recordOf(stored);
    if (resultOfGame(stored) != pairing.result) {
        const std::optional winner = pairing.result == Pairing::Result::SouthWon ? Side::South : Side::North;
        record.setOutcome(Outcome{.winner = pairing.result == Pairing::Result::Draw ? std::nullopt : winner,
                                  .reason = Outcome::Reason::Recorded});
    }
    return toQString(any::toOgn(record));
}

} // namespace

QList<std::pair<qint64, Tournament>> TournamentStore::all() const
{
    QList<std::pair<qint64, Tournament>> listed;
    m_library.m_database->read([&](Sql& sql) {
        QList<std::pair<qint64, Tournament>> found;
        for (Rows rows = sql.run("SELECT id FROM tournaments ORDER BY updated_at DESC, id DESC");
             rows.next();) {
            if (auto tournament = selectTournament(sql, rows.integer(0))) {
                found.append({rows.integer(0), std::move(*tournament)});
            }
        }
        listed = found;
    });
    return listed;
}

std::optional<Tournament> TournamentStore::load(qint64 id) const
{
    std::optional<Tournament> tournament;
    m_library.m_database->read([&](Sql& sql) { tournament = selectTournament(sql, id); });
    return tournament;
}

tl::expected<qint64, QString> TournamentStore::add(const Tournament& tournament)
{
    qint64 id = 0;
    const bool written = m_library.m_database->write([&](Sql& sql) {
        id = sql.run("INSERT INTO tournaments (updated_at, json) VALUES (?, ?)",
                     {QDateTime::currentMSecsSinceEpoch(), toJson(tournament)})
                 .insertedId();
    });
    return m_library.concluded(written, 1).map([id](qsizetype /*count*/) { return id; });
}

Tournament::Edit TournamentStore::transact(qint64 id,
                                           const std::function<Tournament::Edit(Sql&, Tournament&)>& edit)
{
    Tournament::Edit edited;
    const bool written = m_library.m_database->write([&](Sql& sql) {
        auto tournament = selectTournament(sql, id);
        edited = tournament ? edit(sql, *tournament)
                            : tl::unexpected(tr("That tournament has been deleted in another window."));
        if (edited) {
            sql.run("UPDATE tournaments SET updated_at = ?, json = ? WHERE id = ?",
                    {QDateTime::currentMSecsSinceEpoch(), toJson(*tournament), id});
        }
    });
    return m_library.concluded(written, 1).and_then([&edited](qsizetype /*count*/) { return edited; });
}

Tournament::Edit TournamentStore::change(qint64 id, const std::function<Tournament::Edit(Tournament&)>& edit)
{
    return transact(id, [&edit](Sql& /*sql*/, Tournament& tournament) { return edit(tournament); });
}

Tournament::Edit TournamentStore::remove(qint64 id)
{
    return transact(id, [id](Sql& sql, Tournament& /*tournament*/) {
        sql.run("DELETE FROM tournaments WHERE id = ?", {id});
        return Tournament::Edit();
    });
}

tl::expected<qint64, QString> TournamentStore::gameOf(qint64 id, int round, int board)
{
    qint64 game = 0;
    const auto find = [&](Sql& sql, Tournament& tournament) {
        const Pairing pairing = tournament.rounds.value(round).value(board);
        auto stored = gameIn(sql, pairing);
        if (!stored && tournament.resultOf(pairing) == Pairing::Result::Open) {
            stored = begun(sql, unplayed(tournament, round, pairing), tournament.clock);
            tournament.rounds[round][board].game = stored->id;
            tournament.rounds[round][board].gameStarted = stored->started.toMSecsSinceEpoch();
        }
        game = stored ? stored->id : 0;
        return Tournament::Edit();
    };
    return transact(id, find).map([&game] { return game; });
}

QString TournamentStore::records(const Tournament& tournament) const
{
    QStringList games;
    m_library.m_database->read([&](Sql& sql) {
        QStringList found;
        for (int round = 0; round < tournament.rounds.size(); ++round) {
            for (const Pairing& pairing : tournament.rounds[round]) {
                if (tournament.wasPlayed(pairing)) {
                    found << recordOfPairing(sql, tournament, round, pairing);
                }
            }
        }
        games = found;
    });
    return games.join('\n');
}

} // namespace sowstone
