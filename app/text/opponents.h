#pragma once

#include "app/support/player.h"

#include <QCoreApplication>

namespace sowstone {

/// The character that a computer player is in the window.
struct Opponent {
    Q_DECLARE_TR_FUNCTIONS(Opponent)

public:
    QString picture; ///< its file in qml/images/opponents, without the ending
    QString name;
    QString line; ///< what it says of itself

    [[nodiscard]] static Opponent of(const Cpu& cpu);
    /// Empty for a person at this machine, who has a picture of their own.
    [[nodiscard]] static QString pictureOf(const Player& player);
};

} // namespace sowstone
