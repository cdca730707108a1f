#pragma once

#include "app/library/library.h"
#include "app/tournament/tournament.h"

namespace sowstone {

class Sql;

/// The tournaments of a library. Each change is one transaction on the tournament as it is stored, so that
/// neither a kill nor another copy loses any. Errors are sentences.
class TournamentStore {
    Q_DECLARE_TR_FUNCTIONS(TournamentStore)

public:
    explicit TournamentStore(Library& library) : m_library(library) {}

    /// With their ids, the last changed first.
    [[nodiscard]] QList<std::pair<qint64, Tournament>> all() const;
    /// With the results of the games that have been finished here.
    [[nodiscard]] std::optional<Tournament> load(qint64 id) const;

    tl::expected<qint64, QString> add(const Tournament& tournament);
    Tournament::Edit change(qint64 id, const std::function<Tournament::Edit(Tournament&)>& edit);
    /// Its games stay in the library.
    Tournament::Edit remove(qint64 id);
    /// The library's game for a pairing, which is begun if there is none to go on with or look at.
    tl::expected<qint64, QString> gameOf(qint64 id, int round, int board);

    /// Every game that has been played, here or on a wooden board, as OGN.
    [[nodiscard]] QString records(const Tournament& tournament) const;

private:
    Tournament::Edit transact(qint64 id, const std::function<Tournament::Edit(Sql&, Tournament&)>& edit);

    Library& m_library;
};

} // namespace sowstone
