#pragma once

// The engine's notation as QString.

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

} // namespace sowstone
