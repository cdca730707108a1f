#include "app/tournament/pairing.h"

#include <QSet>

namespace sowstone {

qsizetype seatOf(const Round& round, int entrant)
{
    const auto own = std::ranges::find_if(round, [entrant](const Pairing& game) { return game.has(entrant); });
    return own == round.end() || entrant == Pairing::nobody ? -1 : own - round.begin();
}

Round gamesByBoard(Round round)
{
    round.removeIf([](const Pairing& game) { return game.isBye(); });
    std::ranges::stable_sort(round, {}, &Pairing::board);
    return round;
}

void numberBoards(Round& round)
{
    QSet<int> taken{0};
    for (const Pairing& game : std::as_const(round)) {
        taken << (game.isBye() ? 0 : game.board);
    }
    int free = 0;
    for (qsizetype index = 0; index < round.size(); ++index) {
        Pairing& game = round[index];
        if (game.isBye()) {
            game.board = 0;
        } else if (index > 0 && game.joinsSameAs(round[index - 1])) {
            game.board = round[index - 1].board;
        } else if (game.board == 0) {
            while (taken.contains(free)) {
                ++free;
            }
            game.board = free++;
        }
    }
}

void arrangeBoards(Round& round)
{
    numberBoards(round);
    std::ranges::stable_sort(round, {},
                             [](const Pairing& game) { return std::pair(game.isBye(), game.board); });
}

} // namespace sowstone
