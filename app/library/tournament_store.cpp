#include "app/library/tournament_store.h"

#include "app/library/game_rows.h"
#include "app/library/people.h"
#include "app/library/uid.h"
#include "app/records/stored_record.h"
#include "app/text/strings.h"

namespace sowstone {
namespace {

constexpr std::array resultsOfGames{Pairing::Result::Open, Pairing::Result::SouthWon, Pairing::Result::NorthWon,
                                    Pairing::Result::Draw}; // by `GameResult`

Pairing::Result resultOfGame(const StoredGame& stored)
{
    return resultsOfGames.at(
        static_cast<std::size_t>(stored.outcome() ? stored.outcome()->result() : GameResult::Unfinished));
}

/// People's names are left out: the table `entrants` has their rows, so that a renaming reaches them.
QString storedJson(Tournament tournament)
{
    for (Tournament::Entrant& entrant : tournament.entrants) {
        entrant.player.name.clear();
    }
    return toJson(tournament);
}

void nameEntrants(Sql& sql, qint64 id, Tournament& tournament)
{
    for (Rows rows = sql.run("SELECT seed, name FROM entrants JOIN players ON id = player "
                             "WHERE tournament = ? AND seed >= 0 AND seed < ?",
                             {id, tournament.size()});
         rows.next();) {
        tournament.entrants[rows.count(0)].player = {.name = rows.text(1)};
    }
}

std::optional<Tournament> selectTournament(Sql& sql, const QUuid& uid)
{
    Rows row = sql.run("SELECT id, json FROM tournaments WHERE uid = ?", {uid});
    auto tournament = row.next() ? tournamentFrom(row.text(1)) : std::nullopt;
    if (tournament) {
        nameEntrants(sql, row.integer(0), *tournament);
    }
    // A knock-out grows as its results come in.
    for (int round = 0; tournament && round < tournament->rounds.size(); ++round) {
        for (int board = 0; board < tournament->rounds[round].size(); ++board) {
            const Pairing pairing = tournament->rounds[round][board];
            const auto stored =
                pairing.result == Pairing::Result::Open ? selectGame(sql, pairing.game) : std::nullopt;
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
    Record record{.game = Game(parseRules(tournament.rules.toStdString()).value_or(Rules()))};
    record.setTag("Event", tournament.name.toStdString());
    record.setTag("Round", std::to_string(round + 1));
    return withNotes({.game = record.game,
                      .south = tournament.entrants[pairing.south].player,
                      .north = tournament.entrants[pairing.north].player},
                     record);
}

StoredGame begun(Sql& sql, StoredGame stored, const QUuid& tournament, const QString& clock)
{
    stored.kind = GameKind::Tournament;
    stored.tournament = tournament;
    stored.started = stored.updated = QDateTime::currentDateTime();
    Record record = recordOf(stored);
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
    const StoredGame stored = selectGame(sql, pairing.game).value_or(unplayed(tournament, round, pairing));
    Record record = recordOf(stored);
    if (resultOfGame(stored) != pairing.result) {
        const std::optional winner = pairing.result == Pairing::Result::SouthWon ? Side::South : Side::North;
        record.setOutcome(Outcome{.winner = pairing.result == Pairing::Result::Draw ? std::nullopt : winner,
                                  .reason = Outcome::Reason::Recorded});
    }
    return toQString(toOgn(record));
}

} // namespace

QList<std::pair<QUuid, Tournament>> TournamentStore::all() const
{
    QList<std::pair<QUuid, Tournament>> found;
    for (Rows rows = m_sql.run("SELECT uid FROM tournaments ORDER BY updated_at DESC, id DESC"); rows.next();) {
        if (auto tournament = selectTournament(m_sql, rows.uid(0))) {
            found.append({rows.uid(0), std::move(*tournament)});
        }
    }
    return found;
}

std::optional<Tournament> TournamentStore::load(const QUuid& uid) const
{
    return selectTournament(m_sql, uid);
}

QUuid TournamentStore::add(const Tournament& tournament)
{
    const QUuid uid = newUid();
    m_sql.run("INSERT INTO tournaments (uid, updated_at, json) VALUES (?, ?, ?)",
              {uid, QDateTime::currentMSecsSinceEpoch(), storedJson(tournament)});
    const qint64 id = m_sql.insertedId();
    for (int seed = 0; seed < tournament.size(); ++seed) {
        if (const qint64 player = People(m_sql).enrol(tournament.entrants[seed].player); player != 0) {
            m_sql.run("INSERT INTO entrants VALUES (?, ?, ?)", {id, seed, player});
        }
    }
    return uid;
}

Tournament::Edit TournamentStore::change(const QUuid& uid,
                                         const std::function<Tournament::Edit(Tournament&)>& edit)
{
    auto tournament = selectTournament(m_sql, uid);
    if (!tournament) {
        return tl::unexpected(tr("That tournament has been deleted in another window."));
    }
    return edit(*tournament).map([&] {
        m_sql.run("UPDATE tournaments SET updated_at = ?, json = ? WHERE uid = ?",
                  {QDateTime::currentMSecsSinceEpoch(), storedJson(*tournament), uid});
    });
}

void TournamentStore::withdraw(qint64 player)
{
    for (Rows rows = m_sql.run(
             "SELECT uid, seed FROM entrants JOIN tournaments ON id = tournament WHERE player = ?", {player});
         rows.next();) {
        if (const auto tournament = load(rows.uid(0)); tournament && !tournament->isOver()) {
            std::ignore = change(
                rows.uid(0), [&rows](Tournament& stored) { return stored.setWithdrawn(rows.count(1), true); });
        }
    }
}

void TournamentStore::remove(const QUuid& uid)
{
    const QList<qint64> people =
        m_sql.integers("SELECT player FROM entrants JOIN tournaments ON id = tournament WHERE uid = ?", {uid});
    m_sql.run("DELETE FROM tournaments WHERE uid = ?", {uid});
    m_sql.run("UPDATE games SET kind = ?, tournament = NULL WHERE tournament = ?",
              {nameOf(GameKind::Standard), uid});
    People(m_sql).forgetUnused(people);
}

tl::expected<qint64, QString> TournamentStore::gameOf(const QUuid& uid, int round, int board)
{
    qint64 game = 0;
    const auto find = [&](Tournament& tournament) {
        const Pairing pairing = tournament.rounds.value(round).value(board);
        auto stored = selectGame(m_sql, pairing.game);
        if (!stored && tournament.resultOf(pairing) == Pairing::Result::Open) {
            stored = begun(m_sql, unplayed(tournament, round, pairing), uid, tournament.clock);
            tournament.rounds[round][board].game = stored->uid;
        }
        game = stored ? stored->id : 0;
        return Tournament::Edit();
    };
    return change(uid, find).map([&game] { return game; });
}

QString TournamentStore::records(const Tournament& tournament) const
{
    QStringList games;
    for (int round = 0; round < tournament.rounds.size(); ++round) {
        for (const Pairing& pairing : tournament.rounds[round]) {
            if (tournament.wasPlayed(pairing)) {
                games << recordOfPairing(m_sql, tournament, round, pairing);
            }
        }
    }
    return games.join('\n');
}

} // namespace sowstone
