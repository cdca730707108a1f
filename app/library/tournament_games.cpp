#include "app/library/tournament_games.h"

#include "app/library/game_rows.h"
#include "app/library/results.h"
#include "app/library/search_index.h"
#include "app/records/stored_record.h"
#include "app/text/strings.h"

namespace sowstone {
namespace {

Pairing::Result pairingResultOf(const std::optional<Outcome>& outcome)
{
    using enum Pairing::Result;
    constexpr std::array results{Open, SouthWon, NorthWon, Draw}; // by `GameResult`
    return results.at(static_cast<std::size_t>(outcome ? outcome->result() : GameResult::Unfinished));
}

Outcome enteredOutcome(const Pairing& pairing)
{
    const std::optional winner = pairing.result == Pairing::Result::SouthWon ? Side::South : Side::North;
    return {.winner = pairing.result == Pairing::Result::Draw ? std::nullopt : winner,
            .reason = Outcome::Reason::Recorded,
            .score = pairing.stones};
}

StoredGame datedNow(StoredGame stored)
{
    stored.started = stored.updated = QDateTime::currentDateTime();
    Record record = recordOf(stored);
    record.setTag("Date", stored.started.date().toString("yyyy.MM.dd").toStdString());
    return withNotes(std::move(stored), record);
}

} // namespace

TournamentGames::TournamentGames(Sql& sql, const QUuid& tournament) : m_sql(sql), m_tournament(tournament)
{
    for (
        Rows rows = sql.run(
            "SELECT uid, id, winner, reason, south_score, north_score, line <> '' FROM games WHERE tournament = ?",
            {tournament});
        rows.next();) {
        m_held[rows.uid(0)] = {rows.integer(1), outcomeFrom(rows, 2), rows.count(6) != 0};
    }
}

void TournamentGames::giveResults(Tournament& tournament) const
{
    // A knock-out grows as its results come in.
    for (int round = 0; round < tournament.roundsPaired(); ++round) {
        for (int index = 0; index < tournament.rounds.at(round).size(); ++index) {
            const Pairing pairing = tournament.rounds.at(round).at(index);
            if (const auto outcome = m_held.value(pairing.game).outcome;
                outcome && pairing.result == Pairing::Result::Open) {
                std::ignore = tournament.setResult(round, index, pairingResultOf(outcome), outcome->score);
            }
        }
    }
}

void TournamentGames::reportResults(Tournament& tournament)
{
    QHash<QUuid, Held> unwanted = m_held;
    for (int round = 0; round < tournament.roundsPaired(); ++round) {
        for (Pairing& pairing : tournament.rounds[round]) {
            const Held held = unwanted.take(pairing.game);
            if (pairing.counts && isPlayed(pairing.result) && !pairing.isBye()) {
                report(tournament, round, pairing);
            } else if (held.isReported() && retract(held)) {
                pairing.game = {};
            }
        }
    }
    for (const Held& held : std::as_const(unwanted)) {
        if (held.isReported() || (!held.outcome && !held.hasMoves)) {
            retract(held);
        }
    }
    renewStandings();
}

void TournamentGames::report(const Tournament& tournament, int round, Pairing& pairing)
{
    const Held held = m_held.value(pairing.game);
    const Outcome outcome = enteredOutcome(pairing);
    // Nobody plays the computer on a wooden board.
    const auto isNamed = [&tournament](int entrant) {
        return !tournament.entrants[entrant].player.name.isEmpty();
    };
    if (held.outcome == outcome || (held.outcome && !held.isReported()) ||
        (!held.outcome && !(isNamed(pairing.south) && isNamed(pairing.north)))) {
        return;
    }
    auto stored = held.id == 0 ? datedNow(unplayed(tournament, round, pairing)) : selectGame(m_sql, held.id);
    if (!stored) {
        return;
    }
    stored->declared = outcome;
    if (held.id == 0) {
        // An undo brings a game back as itself.
        stored->uid = selectGame(m_sql, pairing.game) ? QUuid() : pairing.game;
        insertGame(m_sql, *stored);
        pairing.game = stored->uid;
    } else {
        updateGame(m_sql, *stored);
    }
    // A corrected result keeps its place among the others.
    if (held.outcome) {
        m_standingsAreStale = true;
    } else if (stored->counts()) {
        recordResult(m_sql, *stored);
    }
}

bool TournamentGames::retract(const Held& held)
{
    m_sql.run("DELETE FROM results WHERE game = ?", {held.id});
    m_standingsAreStale = m_standingsAreStale || m_sql.changes() > 0;
    markUnindexed(m_sql, held.id);
    m_sql.run("DELETE FROM games WHERE id = ? AND line = '' AND id NOT IN (SELECT game FROM notes)", {held.id});
    const bool isGone = m_sql.changes() > 0;
    updateOutcome(m_sql, held.id, std::nullopt);
    return isGone;
}

void TournamentGames::release()
{
    for (const Held& held : std::as_const(m_held)) {
        if (held.isReported()) {
            retract(held);
        }
    }
    m_sql.run("UPDATE games SET kind = ?, tournament = NULL WHERE tournament = ?",
              {nameOf(GameKind::Standard), m_tournament});
    renewStandings();
}

void TournamentGames::reseat(qint64 from, qint64 to)
{
    markGamesUnindexed(m_sql, from);
    for (const QString side : {"south", "north"}) {
        m_sql.run(QString("UPDATE games SET %1_player = ? WHERE %1_player = ? AND tournament = ?").arg(side),
                  {to, from, m_tournament});
        m_standingsAreStale = m_standingsAreStale || m_sql.changes() > 0;
    }
    if (m_standingsAreStale) {
        m_sql.run("UPDATE players SET played_at = coalesce(played_at, ?) WHERE id = ?",
                  {QDateTime::currentMSecsSinceEpoch(), to});
        // A slip of the pen has not played here.
        m_sql.run("UPDATE players SET played_at = NULL WHERE id = ?1 AND NOT EXISTS "
                  "(SELECT 1 FROM games WHERE (south_player = ?1 OR north_player = ?1) AND NOT imported)",
                  {from});
    }
    renewStandings();
}

void TournamentGames::renewStandings()
{
    if (std::exchange(m_standingsAreStale, false)) {
        rebuildStandings(m_sql);
    }
}

StoredGame TournamentGames::unplayed(const Tournament& tournament, int round, const Pairing& pairing) const
{
    Record record{.game = Game(parseRules(tournament.rules.toStdString()).value_or(Rules()))};
    record.setTag("Event", tournament.name.toStdString());
    record.setTag("Round", std::to_string(round + 1));
    return withNotes({.game = record.game,
                      .south = tournament.entrants[pairing.south].player,
                      .north = tournament.entrants[pairing.north].player,
                      .kind = GameKind::Tournament,
                      .tournament = m_tournament},
                     record);
}

QSet<QUuid> TournamentGames::begunHere() const
{
    QSet<QUuid> games;
    for (const auto& [uid, held] : m_held.asKeyValueRange()) {
        if (held.hasMoves || !held.isReported()) {
            games << uid;
        }
    }
    return games;
}

StoredGame TournamentGames::begin(const Tournament& tournament, int round, const Pairing& pairing)
{
    StoredGame stored = datedNow(unplayed(tournament, round, pairing));
    if (const auto control = parseTimeControl(tournament.clock.toStdString())) {
        stored.clock = {.control = *control};
    }
    insertGame(m_sql, stored);
    return stored;
}

QString TournamentGames::record(const Tournament& tournament, int round, const Pairing& pairing) const
{
    const StoredGame stored = selectGame(m_sql, pairing.game).value_or(unplayed(tournament, round, pairing));
    Record record = recordOf(stored);
    if (pairingResultOf(stored.outcome()) != pairing.result) {
        record.setOutcome(enteredOutcome(pairing));
    }
    return toQString(toOgn(record));
}

} // namespace sowstone
