#include "app/tournament/schedules.h"

#include <bit>

namespace sowstone {
namespace {

/// The entrants from the top of the bracket to its bottom, with nobody in the place of each bye.
QList<int> seededField(int entrants)
{
    QList<int> field{0};
    while (field.size() < entrants) {
        QList<int> doubled;
        for (const int seed : field) {
            doubled << seed << (2 * static_cast<int>(field.size())) - 1 - seed;
        }
        field = doubled;
    }
    std::ranges::replace_if(field, [entrants](int seed) { return seed >= entrants; }, Pairing::nobody);
    return field;
}

/// The first round is the draw, which the organiser may have changed.
QList<int> drawnField(const Tournament& tournament)
{
    QList<int> field;
    for (const Pairing& game : tournament.rounds.value(0)) {
        if (!field.contains(game.south)) {
            field << game.south << game.north;
        }
    }
    const bool isWhole = std::cmp_equal(field.size(), std::bit_ceil(static_cast<unsigned>(tournament.size())));
    return isWhole ? field : seededField(tournament.size());
}

/// Adds the games of one match to `round`, and returns who goes on.
int playOff(const Tournament& tournament, const Round& former, Pairing next, Round& round)
{
    Round known = former;
    known.removeIf([&next](const Pairing& game) { return !game.joinsSameAs(next); });
    for (qsizetype index = 0;; ++index) {
        const Pairing game = known.value(index, next);
        round << game;
        const Pairing::Result result = tournament.resultOf(game);
        if (result == Pairing::Result::Open) {
            return undecided;
        }
        if (result == Pairing::Result::BothAbsent) {
            return Pairing::nobody;
        }
        if (result != Pairing::Result::Draw) {
            return tournament.halfPoints(game, game.south) > 0 ? game.south : game.north;
        }
        next = {game.north, game.south};
    }
}

struct Bracket {
    QList<Round> rounds{};
    QList<QList<int>> fields;
};

Bracket bracketFrom(const Tournament& tournament)
{
    Bracket bracket{.fields = {drawnField(tournament)}};
    for (qsizetype number = 0; bracket.fields.last().size() > 1; ++number) {
        const QList<int> field = bracket.fields.last();
        Round round;
        QList<int> winners;
        for (int slot = 0; slot < field.size(); slot += 2) {
            const auto [low, high] = std::minmax(field[slot], field[slot + 1]);
            if (low >= 0) {
                Pairing first = withFairSides(bracket.rounds, low, high, (slot / 2 + number) % 2 == 0);
                // Later matches are known in any order, and each has the board of its place.
                first.board = number == 0 ? 0 : (slot / 2) + 1;
                winners << playOff(tournament, tournament.rounds.value(number), first, round);
                continue;
            }
            winners << (low == undecided ? undecided : high);
            if (winners.last() >= 0) {
                round << Pairing{high};
            }
        }
        numberBoards(round);
        bracket.rounds << round;
        bracket.fields << winners;
    }
    return bracket;
}

} // namespace

QList<Round> knockOut(const Tournament& tournament)
{
    QList<Round> rounds = bracketFrom(tournament).rounds;
    while (rounds.last().isEmpty()) {
        rounds.removeLast();
    }
    return rounds;
}

QList<QList<int>> bracketOf(const Tournament& tournament)
{
    return bracketFrom(tournament).fields;
}

bool seatInBracket(Tournament& tournament)
{
    const auto hasBegun = [&rounds = std::as_const(tournament.rounds)](const auto& concerns) {
        return std::ranges::any_of(rounds, [&](const Round& round) {
            return std::ranges::any_of(round,
                                       [&](const Pairing& game) { return game.isBegun() && concerns(game); });
        });
    };
    // The weakest of those with a bye loses it, as if the latecomer had been there from the start.
    int holder = Pairing::nobody;
    for (const Pairing& bye : std::as_const(tournament.rounds[0])) {
        if (bye.isBye() && !hasBegun([&bye](const Pairing& game) { return game.has(bye.south); })) {
            holder = std::max(holder, bye.south);
        }
    }
    if (holder != Pairing::nobody) {
        tournament.rounds[0][seatOf(tournament.rounds[0], holder)].north = tournament.size() - 1;
    } else if (!hasBegun([](const Pairing& /*game*/) { return true; })) {
        tournament.rounds.clear();
    } else {
        return false;
    }
    return true;
}

} // namespace sowstone
