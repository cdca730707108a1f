#pragma once

#include <QJsonObject>

namespace sowstone {

class SettingsFile;

/// A `learning.json` of version 1 or 2 as version 3 has it. What it does not know is left in.
///
/// Those versions shared one progress among all, and kept the last game and opponent in the `settings`. All of
/// that goes to the person who was chosen last.
[[nodiscard]] QJsonObject upgradedProgress(QJsonObject json, const SettingsFile& settings);

} // namespace sowstone
