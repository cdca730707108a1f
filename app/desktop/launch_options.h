#pragma once

#include <QStringList>
#include <QVariantMap>
#include <tl/expected.hpp>

namespace sowstone {

/// The desktop game's command line.
struct LaunchOptions {
    QString printOnly; ///< help or the version, when that is all that was asked for
    QString language;
    bool verbose = false;
    QVariantMap windowProperties; ///< for Main.qml: its properties that begin with `start`
};

/// The error is a sentence that names the cause.
[[nodiscard]] tl::expected<LaunchOptions, QString> parseLaunchOptions(const QStringList& arguments);

} // namespace sowstone
