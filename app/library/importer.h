#pragma once

#include "app/library/known_games.h"
#include "app/library/library.h"

#include <functional>

namespace sowstone {

/// Adds the games of files to a library, where they never count for the leaderboard. A file that is
/// imported again adds only the games that are new.
class Importer {
public:
    struct Totals {
        int added = 0;
        int known = 0;    ///< already in the library
        int cutShort = 0; ///< of those that were added: they have only the moves before a bad one
        int refused = 0;  ///< not even their first move could be read
    };
    /// Hears of each game as it is read, with its index in the file.
    using Observer = std::function<void(int index, const RecordedGame&)>;

    explicit Importer(Library& library) : m_library(library) {}

    /// A game with a bad move is added up to there, if any come before it. False if the library could not be
    /// written; the games that were added by then stay, as they do after a stop.
    bool add(const GameFile& file, const Observer& observe = {}, const std::stop_token& stop = {});

    [[nodiscard]] const Totals& totals() const { return m_totals; }

private:
    bool write(QList<RecordedGame>& batch);

    Library& m_library;
    Totals m_totals;
    KnownGames m_known;
};

} // namespace sowstone
