#pragma once

#include "engine/game/game.h"

#include <QStringList>
#include <QVariantMap>
#include <tl/expected.hpp>

namespace sowstone {

/// The desktop game's command line.
struct LaunchOptions {
    QString printOnly; ///< help or the version, when that is all that was asked for
    QString language;
    bool verbose = false;
    QString diagramFile; ///< to draw `diagram` in, in place of opening the window
    Game diagram;
    QVariantMap windowProperties; ///< for Main.qml: its properties that begin with `start`
};

/// The error is a sentence that names the cause.
[[nodiscard]] tl::expected<LaunchOptions, QString> parseLaunchOptions(const QStringList& arguments);

} // namespace sowstone
