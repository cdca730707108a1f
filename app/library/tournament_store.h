#pragma once

#include "app/library/sql.h"
#include "app/tournament/tournament.h"

namespace sowstone {

/// The tournaments of a library, within one transaction. Each change is made to the tournament as it is stored,
/// so that none is lost to another copy. Errors are sentences.
class TournamentStore {
    Q_DECLARE_TR_FUNCTIONS(TournamentStore)

public:
    using Change = std::function<Tournament::Edit(Tournament&)>;

    explicit TournamentStore(Sql& sql) : m_sql(sql) {}

    /// With their uids, the last changed first.
    [[nodiscard]] QList<std::pair<QUuid, Tournament>> all() const;
    /// The last changed of those that go on, unless it has been left alone for a month.
    [[nodiscard]] std::optional<std::pair<QUuid, Tournament>> running() const;
    /// The one that was added last.
    [[nodiscard]] std::optional<Tournament> latest() const;
    /// The seats of those whose names differ only by a mark in parentheses, with their groups, the latest
    /// first.
    [[nodiscard]] QList<Entrant> namesakes() const;
    /// With the results of the games that have been finished here.
    [[nodiscard]] std::optional<Tournament> load(const QUuid& uid) const;
    /// The number that commands show, and back.
    [[nodiscard]] qint64 idOf(const QUuid& uid) const;
    [[nodiscard]] QUuid uidOf(qint64 id) const;

    QUuid add(const Tournament& tournament);
    /// Adds one from a file, unless it is there already, and returns its uid and whether it is new. `run` is as
    /// for `undoImport`, or 0.
    std::pair<QUuid, bool> import(const Tournament& tournament, qint64 run);
    /// The leaderboard follows it. A changed name gives that seat and its games to the person of the new one.
    Tournament::Edit change(const QUuid& uid, const Change& edit);
    /// Stores what the games that have been finished here make of it, such as its final standings.
    void takeResults(const QUuid& uid);
    /// Withdraws the person of a row from each tournament that is under way.
    void withdraw(qint64 player);
    /// The games that were played here stay in the library, as standard ones.
    void remove(const QUuid& uid);
    /// Those of an import that are still as it brought them. Returns how many.
    int removeImported(qint64 run);
    /// The library's game for a pairing, which is begun if there is none to go on with or look at.
    tl::expected<qint64, QString> gameOf(const QUuid& uid, int round, int index);

    /// Every game that has been played, here or on a wooden board, as OGN.
    [[nodiscard]] QString records(const QUuid& uid) const;

private:
    [[nodiscard]] QList<QUuid> uids(const QString& clauses, std::initializer_list<QVariant> values = {}) const;
    void seat(const QUuid& uid, int seed, const Player& player);

    Sql& m_sql;
};

} // namespace sowstone
