#pragma once

#include "app/session/seat.h"

namespace sowstone {

/// Someone at another machine. A `NetworkGame` speaks through it.
class RemoteSeat : public Seat {
    Q_OBJECT

public:
    void considerDraw(const Contest& /*game*/, Side /*own*/) override { emit askedAboutDraw(); }

signals:
    void askedAboutDraw();
};

} // namespace sowstone
