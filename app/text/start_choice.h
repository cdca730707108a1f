#pragma once

#include "engine/game/game.h"

#include <QString>

namespace sowstone {

/// How a new game is to start, as a form or the command line has it.
struct StartChoice {
    QString position{}; ///< empty for the usual start, where `first` counts
    Side first = Side::South;
    std::optional<quint64> randomSeed{}; ///< for a random start
    int headStart = 0;                   ///< South's; below zero, North's
};

/// The error is a sentence.
[[nodiscard]] tl::expected<Game, QString> readStart(const Rules& rules, const StartChoice& choice);

} // namespace sowstone
