#pragma once

#include "app/text/game_words.h"

namespace sowstone {

struct NameMatch {
    GameWords::Named game;
    QString otherName; ///< that it was found by, if that is not the one shown
};

/// The games with a name that begins as `typed` does, in any language, and then those with such a word in a
/// name or in their origin. Last come those that one slip of the hand would explain. Case, accents, spaces and
/// signs do not matter.
[[nodiscard]] std::vector<NameMatch> findByName(const std::vector<GameWords::Named>& games,
                                                const QString& typed);

} // namespace sowstone
