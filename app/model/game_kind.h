#pragma once

#include <QString>

#include <cstdint>

namespace sowstone {

/// What a game was begun as. The library keeps it, so it is the same game when it is taken up again. One with
/// another machine is known by its remote seat.
enum class GameKind : std::uint8_t { Standard, Coached, Family, Tournament };

/// As the library has it.
[[nodiscard]] QString nameOf(GameKind kind);
/// `Standard` for a name that is none.
[[nodiscard]] GameKind gameKindNamed(const QString& name);

/// What the players of a game may do, as it stands.
struct GamePolicy {
    bool allowsHelp = true;     ///< hints, analysis and reviews
    bool allowsTakeBack = true; ///< without the opponent's leave, by an undo or from an earlier position
    bool allowsRestart = true;  ///< the same, for beginning again or a rematch
    bool coaches = false;       ///< the coach says what to look for, unasked
};

} // namespace sowstone
