#include "app/ui/board/trophies.h"

#include <algorithm>

namespace sowstone {

Trophies Trophies::of(const Game& game, std::size_t ply)
{
    Trophies trophies;
    for (std::size_t index = 0; game.rules().shape().hasSquares && index < ply; ++index) {
        for (const Event& event : game.eventsOf(index)) {
            trophies.note(event);
        }
    }
    return trophies;
}

void Trophies::note(const Event& event)
{
    if (event.kind == Event::Kind::MandarinTaken) {
        m_taken.push_back({event.from, event.to.side(), event.stones});
    } else if (event.kind == Event::Kind::RoundBegan) {
        m_taken.clear();
    } else if (event.kind == Event::Kind::Swapped) {
        std::ranges::for_each(m_taken, [](Trophy& trophy) { trophy.taker = opponent(trophy.taker); });
    }
}

std::optional<Side> Trophies::holder(Cell square, const Position& position) const
{
    const std::vector<Trophy> shown = kept(position);
    const auto found = std::ranges::find(shown, square, &Trophy::square);
    return found == shown.end() ? std::nullopt : std::optional(found->taker);
}

Position Trophies::looseStones(const Position& position) const
{
    Position loose = position;
    for (const Trophy& trophy : kept(position)) {
        loose.add(Cell::store(trophy.taker), -trophy.worth);
    }
    return loose;
}

std::vector<Trophies::Trophy> Trophies::kept(const Position& position) const
{
    std::array left{position.store(Side::South), position.store(Side::North)};
    std::vector<Trophy> shown;
    for (const Trophy& trophy : m_taken) {
        int& store = left.at(indexOf(trophy.taker));
        store -= trophy.worth;
        if (store >= 0) {
            shown.push_back(trophy);
        }
    }
    return shown;
}

} // namespace sowstone
