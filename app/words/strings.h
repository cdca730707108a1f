#pragma once

// The engine's notation as QString.

#include "engine/game/outcome.h"
#include "engine/rules/house_rules.h"
#include "engine/rules/notation.h"

#include <QString>

namespace sowstone {

[[nodiscard]] inline QString toQString(std::string_view text)
{
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

[[nodiscard]] inline QString toQString(Cell pit)
{
    return QChar::fromLatin1(toLetter(pit));
}

[[nodiscard]] inline QString toQString(const Rules& rules)
{
    return toQString(toString(rules));
}

[[nodiscard]] inline QString toQString(const Position& position)
{
    return toQString(toString(position));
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
