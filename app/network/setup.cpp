#include "app/network/setup.h"

#include "app/text/strings.h"

namespace sowstone::network {

Setup Setup::of(const StoredGame& stored, bool hosts)
{
    const Side remote = *stored.players().remoteSide();
    return {.rules = toQString(stored.game.rules()),
            .start = toQString(stored.game.start()),
            .clock = stored.clock ? toQString(toString(stored.clock->control)) : QString(),
            .hostSide = hosts ? opponent(remote) : remote};
}

std::optional<StoredGame> Setup::game(const Player& host, const Player& guest) const
{
    const auto parsed = parseRules(rules.toStdString());
    if (!parsed) {
        return std::nullopt;
    }
    const auto position = parsePosition(start.toStdString(), *parsed);
    const auto control = parseTimeControl(clock.toStdString());
    if (!position || Game(*parsed, *position).isOver() || (!control && !clock.isEmpty())) {
        return std::nullopt;
    }
    return StoredGame{.game = Game(*parsed, *position),
                      .south = hostSide == Side::South ? host : guest,
                      .north = hostSide == Side::South ? guest : host,
                      .clock = control ? std::optional(ClockState{*control}) : std::nullopt};
}

} // namespace sowstone::network
