#pragma once

#include "app/library/sql.h"
#include "app/model/stored_game.h"
#include "app/tournament/tournament.h"

#include <QSet>

namespace sowstone {

/// The library's games of one tournament, within a transaction. A result between two people that the organiser
/// enters is a game too, with no moves or those that were made here, so that it counts for the leaderboard.
class TournamentGames {
public:
    TournamentGames(Sql& sql, const QUuid& tournament);

    /// Gives each open pairing the result of its game, if that was finished here.
    void giveResults(Tournament& tournament) const;
    /// Adds, corrects and takes back games, until the leaderboard has each entered result once. A game that was
    /// played to its end here counts as it ended.
    void reportResults(Tournament& tournament);
    /// For a tournament that goes. Entered results go with it, and the other games become standard ones.
    void release();
    /// Gives the games of one person's row to another.
    void reseat(qint64 from, qint64 to);

    /// Those that are more than an entered result.
    [[nodiscard]] QSet<QUuid> begunHere() const;
    /// Begins the game of a pairing.
    StoredGame begin(const Tournament& tournament, int round, const Pairing& pairing);
    /// As OGN, with the tournament's result.
    [[nodiscard]] QString record(const Tournament& tournament, int round, const Pairing& pairing) const;

private:
    struct Held {
        qint64 id = 0;
        std::optional<Outcome> outcome{};
        bool hasMoves = false;

        [[nodiscard]] bool isReported() const
        {
            return outcome && outcome->reason == Outcome::Reason::Recorded;
        }
    };

    [[nodiscard]] StoredGame unplayed(const Tournament& tournament, int round, const Pairing& pairing) const;
    void report(const Tournament& tournament, int round, Pairing& pairing);
    /// Returns whether the game is gone, having no moves.
    bool retract(const Held& held);
    void renewStandings();

    Sql& m_sql;
    QUuid m_tournament;
    QHash<QUuid, Held> m_held;
    bool m_standingsAreStale = false;
};

} // namespace sowstone
