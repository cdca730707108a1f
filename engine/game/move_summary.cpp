#include "engine/game/move_summary.h"

namespace sowstone {

MoveSummary summarize(std::span<const Event> events)
{
    using enum Event::Kind;
    MoveSummary summary;
    for (const Event& event : events) {
        switch (event.kind) {
        case Lifted:
            summary.pit = event.from;
            summary.lifted = event.stones;
            break;
        case Relayed:
            ++summary.relays;
            break;
        case Sown:
            summary.landing = event.to;
            [[fallthrough]];
        case Diverted:
            ++summary.sown.at(static_cast<std::size_t>(event.to.id()));
            break;
        case Captured:
            summary.captured += event.stones;
            summary.capturedPits = summary.capturedPits.with(event.from);
            break;
        case TuzdykClaimed:
            summary.tuzdyk = event.from;
            break;
        case GrandSlam:
            summary.grandSlam = true;
            break;
        case ExtraTurn:
            summary.extraTurn = true;
            break;
        case Passed:
            summary.passed = event.side;
            break;
        case Ended:
            summary.ended = event;
            break;
        case TurnEnded:
        case Swept:
            break;
        }
    }
    return summary;
}

} // namespace sowstone
