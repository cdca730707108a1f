#pragma once

#include "app/painting/board_layout.h"
#include "app/ui/common/typed_list.h"
#include "engine/rules/event.h"

#include <span>

namespace sowstone {

/// An arrow between two hollows that a sowing passes.
struct ArrowEntry {
    Q_GADGET
    QML_VALUE_TYPE(arrowEntry)

public:
    /// In board units.
    SOWSTONE_FIELD(QPointF, spot)
    /// In degrees, clockwise from pointing right.
    SOWSTONE_FIELD(double, angle)

    friend bool operator==(const ArrowEntry&, const ArrowEntry&) = default;
};

/// The way that a move's stones go, with one arrow in each gap: that of the last time that they cross it.
[[nodiscard]] QList<ArrowEntry> arrowsOf(const BoardLayout& layout, std::span<const Event> events);

/// When the moves from the pits of `line` play `pit`, counted from 1: "2", "1·3", or nothing.
[[nodiscard]] QString orderOf(Cell pit, std::span<const Cell> line);

/// Who wins stones by the event, other than by sowing them or by clearing the board at the end.
[[nodiscard]] std::optional<Side> gainerOf(const Event& event);

} // namespace sowstone
