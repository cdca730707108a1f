#pragma once

// From a tournament to the rows of its lists.

#include "app/tournament/tables.h"
#include "app/ui/together/together_entries.h"

#include <QSet>

namespace sowstone {

[[nodiscard]] EntrantEntry entrantRow(const Entrant& entrant);
/// A round's games in their order, and then those who have none. `begun` are the games that were begun here.
[[nodiscard]] QList<PairingEntry> pairingRows(const Tournament& tournament, int round,
                                              const QSet<QUuid>& begun = {});
[[nodiscard]] QList<TableEntry> tableRows(const Tournament& tournament, const Table& table);

} // namespace sowstone
