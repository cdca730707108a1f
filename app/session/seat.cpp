#include "app/session/seat.h"

#include "app/session/cpu_seat.h"
#include "app/session/engine_seat.h"

namespace sowstone {

std::unique_ptr<Seat> seatFor(const Player& player, std::optional<std::chrono::milliseconds> longestThought)
{
    if (player.cpu) {
        return std::make_unique<CpuSeat>(*player.cpu, longestThought);
    }
    if (player.engine) {
        return std::make_unique<EngineSeat>(player);
    }
    return std::make_unique<Seat>();
}

} // namespace sowstone
