#pragma once

#include "app/support/player.h"
#include "engine/rules/rules.h"

namespace sowstone::cli {

/// The questions before a game at the prompt. Each returns nothing at the end of the input.
class TerminalSetup {
    Q_DECLARE_TR_FUNCTIONS(TerminalSetup)

public:
    [[nodiscard]] static std::optional<Rules> askRules();
    /// `other` is the opponent, if that is known.
    [[nodiscard]] static std::optional<Player> askPlayer(Side side, const std::optional<Player>& other);
};

} // namespace sowstone::cli
