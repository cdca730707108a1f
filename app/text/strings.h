#pragma once

// The engine's notation as QString.

#include "engine/game/game.h"
#include "engine/rules/house_rules.h"
#include "engine/rules/notation.h"

#include <QString>

namespace sowstone {

[[nodiscard]] inline QString toQString(std::string_view text)
{
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

[[nodiscard]] inline QString toQString(Cell pit, const Rules& rules)
{
    return toQString(nameOf(pit, rules.shape()));
}

[[nodiscard]] inline QString toQString(const Move& move)
{
    return toQString(toString(move));
}

[[nodiscard]] inline QString toQString(std::span<const Move> moves)
{
    return toQString(toString(moves));
}

/// The moves that lead to the present position.
[[nodiscard]] inline QString movesOf(const Game& game)
{
    return toQString(game.moves());
}

[[nodiscard]] inline QString toQString(const Rules& rules)
{
    return toQString(toString(rules));
}

/// The rules string, or for a player's own game, where that is long, its id.
[[nodiscard]] inline QString labelOf(const Rules& rules)
{
    return rules.isBuiltIn() ? toQString(rules) : toQString(rules.id());
}

[[nodiscard]] inline QString toQString(const Position& position)
{
    return toQString(toString(position));
}

/// For QML, which takes an empty sentence for success.
template<class Value>
[[nodiscard]] QString errorOf(const tl::expected<Value, QString>& done)
{
    return done ? QString() : done.error();
}

/// `south`, `north` or `draw`, as the library and programs have it.
[[nodiscard]] inline QString winnerName(const Outcome& outcome)
{
    if (!outcome.winner) {
        return "draw";
    }
    return outcome.winner == Side::South ? "south" : "north";
}

} // namespace sowstone
