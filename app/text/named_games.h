// The games that have words of their own, and how the gallery groups them.
#pragma once

#include "app/text/game_words.h"

namespace sowstone {

/// Its text is to be translated by `GameWords`.
struct NamedGame {
    const char* rules;
    AtlasWords::Region region;
    GameWords::Ease ease;
    const char* name;
    const char* origin;
    const char* difference;
};

[[nodiscard]] std::span<const NamedGame> namedGames();

/// The rules of the games that the gallery opens on, each followed by those that are folded under it.
[[nodiscard]] const QList<QStringList>& gameFamilies();

} // namespace sowstone
