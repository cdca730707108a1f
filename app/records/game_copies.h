#pragma once

// Two records of one game that have other notes.

#include "app/model/stored_game.h"

namespace sowstone {

/// What tells whether two records are of one game. It is small, since an import may keep one for each game.
class GameIdentity {
public:
    explicit GameIdentity(const StoredGame& stored);

    /// A hash of the rules, start, moves, players, result and date.
    [[nodiscard]] std::size_t key() const { return m_key; }
    [[nodiscard]] bool isAnnotated() const { return m_annotated; }
    /// Whether they have one key, either is annotated, and no tag tells them apart. Another round or time of
    /// day always does. Any other tag does unless this one is annotated and has both names and a date, since an
    /// annotator may spell an event in their own way.
    [[nodiscard]] bool isCopyOf(const GameIdentity& known) const;

private:
    struct HashedTag {
        std::size_t name;
        std::size_t value;
        bool isOccasion;
    };

    std::size_t m_key = 0;
    std::vector<HashedTag> m_tags;
    bool m_annotated = false;
    bool m_hasNamesAndDate = false;
};

/// `known` with the notes of `copy` merged into its record, and the tags that it lacks. It is unchanged if none
/// of that is new, and missing if one record could not hold it all.
[[nodiscard]] std::optional<StoredGame> withNotesOfCopy(StoredGame known, const StoredGame& copy);

} // namespace sowstone
