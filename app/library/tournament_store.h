#pragma once

#include "app/library/sql.h"
#include "app/tournament/tournament.h"

namespace sowstone {

/// The tournaments of a library, within one transaction. Each change is made to the tournament as it is stored,
/// so that none is lost to another copy. Errors are sentences.
class TournamentStore {
    Q_DECLARE_TR_FUNCTIONS(TournamentStore)

public:
    explicit TournamentStore(Sql& sql) : m_sql(sql) {}

    /// With their uids, the last changed first.
    [[nodiscard]] QList<std::pair<QUuid, Tournament>> all() const;
    /// With the results of the games that have been finished here.
    [[nodiscard]] std::optional<Tournament> load(const QUuid& uid) const;

    QUuid add(const Tournament& tournament);
    Tournament::Edit change(const QUuid& uid, const std::function<Tournament::Edit(Tournament&)>& edit);
    /// Withdraws the person of a row from each tournament that is under way.
    void withdraw(qint64 player);
    /// Its games stay in the library, as standard ones.
    void remove(const QUuid& uid);
    /// The library's game for a pairing, which is begun if there is none to go on with or look at.
    tl::expected<qint64, QString> gameOf(const QUuid& uid, int round, int board);

    /// Every game that has been played, here or on a wooden board, as OGN.
    [[nodiscard]] QString records(const Tournament& tournament) const;

private:
    Sql& m_sql;
};

} // namespace sowstone
