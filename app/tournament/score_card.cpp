#include "app/tournament/score_card.h"

namespace sowstone {
namespace {

CardLine lineOf(const Tournament& tournament, int round, const Pairing& game, int entrant)
{
    using enum CardLine::Kind;
    const Pairing::Result result = tournament.resultOf(game);
    const bool isSouth = entrant == game.south;
    const Outcome::Score stones = game.stones.value_or(Outcome::Score{0, 0});
    return {.round = round,
            .kind = game.isBye()                      ? Bye
                    : result == Pairing::Result::Open ? Open
                    : isPlayed(result)                ? Played
                                                      : Forfeit,
            .opponent = game.opponentOf(entrant),
            .isSouth = isSouth,
            .halfPoints = tournament.halfPoints(game, entrant),
            .stones = isSouth ? stones.south : stones.north,
            .counts = result != Pairing::Result::Open};
}

} // namespace

QList<ScoreCard> scoreCards(const Tournament& tournament)
{
    const bool isKnockOut = tournament.system == Tournament::System::KnockOut;
    QList<ScoreCard> cards(tournament.size());
    for (int round = 0; round < tournament.roundsPaired(); ++round) {
        const bool isComplete = tournament.isComplete(tournament.rounds[round]);
        for (const Pairing& game : tournament.rounds[round]) {
            cards[game.south] << lineOf(tournament, round, game, game.south);
            if (!game.isBye()) {
                cards[game.north] << lineOf(tournament, round, game, game.north);
            } else {
                cards[game.south].last().counts = isComplete;
            }
        }
        for (int entrant = 0; entrant < tournament.size() && !isKnockOut; ++entrant) {
            if (cards[entrant].isEmpty() || cards[entrant].last().round < round) {
                const Absence absence = tournament.entrants[entrant].absences.value(round, Absence::NoPoint);
                cards[entrant].append(
                    {.round = round, .halfPoints = static_cast<int>(absence), .counts = isComplete});
            }
        }
    }
    // A knock-out's next round may begin before the first is complete.
    for (ScoreCard& card : cards) {
        if (isKnockOut && card.size() > 1 && card[0].kind == CardLine::Kind::Bye && card[1].counts) {
            card[0].counts = true;
        }
    }
    return cards;
}

double pointsOf(const ScoreCard& card)
{
    double sum = 0;
    for (const CardLine& line : card) {
        sum += line.counts ? line.points() : 0;
    }
    return sum;
}

} // namespace sowstone
