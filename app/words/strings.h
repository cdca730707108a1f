#pragma once

// The engine's notation as QString.

#include "engine/game/outcome.h"
#include "engine/variants/move_text.h"
#include "engine/variants/options.h"
#include "engine/variants/state_text.h"

#include <QString>

namespace sowstone {

[[nodiscard]] inline QString toQString(std::string_view text)
{
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

[[nodiscard]] inline QString toQString(Place pit, const Variant& rules)
{
    return toQString(nameOf(pit, rules.shape()));
}

[[nodiscard]] inline QString toQString(const Move& move, const Variant& rules)
{
    return toQString(toString(move, rules));
}

[[nodiscard]] inline QString toQString(std::span<const Move> moves, const Variant& rules)
{
    return toQString(toString(moves, rules));
}

/// The moves that lead to the present position.
[[nodiscard]] inline QString movesOf(const Contest& game)
{
    return toQString(game.moves(), game.rules());
}

[[nodiscard]] inline QString toQString(const Variant& rules)
{
    return toQString(toString(rules));
}

[[nodiscard]] inline QString toQString(const State& position)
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
