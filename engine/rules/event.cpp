#include "engine/rules/event.h"

namespace sowstone {

void replay(const Event& event, Position& position)
{
    using enum Event::Kind;
    switch (event.kind) {
    case Lifted:
    case Relayed:
        position.add(event.from, -event.stones);
        break;
    case Sown:
        position.add(event.to, event.stones);
        break;
    case Diverted:
    case Captured:
    case Swept:
        position.add(event.from, -event.stones);
        position.add(event.to, event.stones);
        break;
    case TuzdykClaimed:
        position.setTuzdyk(event.from);
        break;
    case TurnEnded:
        position.setToMove(event.side);
        break;
    case Passed:
        position.setToMove(opponent(event.side));
        break;
    case GrandSlam:
    case ExtraTurn:
    case Ended:
        break;
    }
}

} // namespace sowstone
