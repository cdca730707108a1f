#pragma once

#include "app/model/stored_game.h"

#include <QtQml/qqmlregistration.h>

namespace sowstone {

/// A whole game and the move of it that is shown, which QML hands from one page to another.
struct GameSnapshot {
    Q_GADGET
    QML_VALUE_TYPE(gameSnapshot)

public:
    StoredGame stored{};
    std::size_t ply = stored.game.ply();
};

} // namespace sowstone
