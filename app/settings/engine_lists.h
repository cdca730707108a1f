#pragma once

// The outside engines in the settings, and what a restore does with them.

#include "app/support/player.h"

#include <QVariantMap>

namespace sowstone {

enum class EngineList : std::uint8_t {
    Allowed, ///< added or allowed on this computer
    Held,    ///< from a backup. They are only shown, until they are allowed.
};

[[nodiscard]] QList<Player> enginesIn(const QVariantMap& settings, EngineList list);
/// An entry that makes no sense stays in the settings, for its author to mend.
void setEnginesIn(QVariantMap& settings, EngineList list, const QList<Player>& engines);
/// Takes `engine` out of both lists, and adds it to `list` if there is one.
void placeEngine(QVariantMap& settings, const Player& engine, std::optional<EngineList> list);

/// What to install of a backup's `settings.ini`. A backup may be anyone's, so each of its engines is held
/// unless the user's present settings allow that very command. The error is a sentence.
[[nodiscard]] tl::expected<QByteArray, QString> settingsToRestore(const QByteArray& restored);

/// Says how many engines the user's settings hold back; empty if there are none.
[[nodiscard]] QString heldEnginesSentence();

} // namespace sowstone
