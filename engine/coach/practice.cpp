#include "engine/coach/practice.h"

#include "engine/search/random.h"

#include <algorithm>
#include <cmath>

namespace sowstone {
namespace {

constexpr Effort endingEffort{.searchNodes = 100'000, .proofTime = {}};

/// Random play would have decided most games long before their end, so each move is the one that leaves the
/// game most nearly level, with a random one now and then.
Game levelGame(Analyst& analyst, const Rules& rules, detail::Random& random, const std::stop_token& stop)
{
    constexpr std::size_t longestGame = 400;
    constexpr int movesPerRandomOne = 4;
    Game game(rules);
    while (!game.isOver() && game.ply() < longestGame && !stop.stop_requested()) {
        std::vector<Move> moves = game.legalMoves();
        random.shuffle(moves);
        if (moves.size() > 1 && !game.position().together && random.below(movesPerRandomOne) != 0) {
            const auto values = analyst.valueMoves(game, {.searchNodes = 500, .proofTime = {}});
            moves = {std::ranges::min(values, {}, [](const MoveValue& value) {
                         return std::abs(value.score);
                     }).move};
        }
        std::ignore = game.play(moves.front());
    }
    return game;
}

bool isWorthPractising(Analyst& analyst, const Game& game, std::span<const MoveValue> values)
{
    constexpr std::size_t leastTurns = 5; // three of the learner's
    const auto wins = [&game](const MoveValue& value) { return winsSurely(value, game.rules()); };
    if (!wins(values.front()) || std::ranges::all_of(values, wins)) {
        return false;
    }
    Game ahead = game;
    std::ignore = ahead.playAll(analyst.lineFrom(game, values.front().move, leastTurns - 1, endingEffort));
    return !ahead.isOver();
}

} // namespace

bool hasChoice(Side side, const Rules& rules, const Position& position)
{
    return position.toMove() == side && !position.together && legalMoves(rules, position).size() > 1;
}

Judgement judgementOf(const Game& game, std::span<const MoveValue> values, const Move& move)
{
    const MoveValue& best = values.front();
    const auto found = std::ranges::find(values, move, &MoveValue::move);
    const MoveValue& played = found == values.end() ? best : *found;
    return weighed({.played = move,
                    .best = best.move,
                    .bestScore = best.score,
                    .playedScore = played.score,
                    .proven = std::ranges::all_of(values, &MoveValue::proven)},
                   game.rules(), game.position());
}

int pointsFor(const Game& game, std::span<const MoveValue> values, const Move& guess, const Move& played)
{
    constexpr double pointsPerChance = 30;
    const Judgement own = judgementOf(game, values, guess);
    const Judgement other = judgementOf(game, values, played);
    if (other.playedScore - own.playedScore < scorePerStone / 2) {
        return pointsPerGuess;
    }
    const auto chances = [&](const Judgement& one) {
        return winningChances(game.rules(), game.position(), one.playedScore, one.proven);
    };
    return std::max(0,
                    pointsPerGuess - 1 - static_cast<int>(pointsPerChance * (chances(other) - chances(own))));
}

bool winsSurely(const MoveValue& value, const Rules& rules)
{
    return value.forcesWin || (value.proven && value.score >= rules.end().margin * scorePerStone);
}

MoveValue closerLook(Analyst& analyst, const Game& game, const Move& move, const std::stop_token& stop)
{
    return analyst.compareMoves(game, {move}, 4 * Effort::study().searchNodes, stop).at(0);
}

std::optional<Game> wonEnding(Analyst& analyst, const Rules& rules, std::uint64_t seed,
                              const std::stop_token& stop)
{
    constexpr int mostGames = 60;
    constexpr int mostUnproven = 4;
    detail::Random random(seed);
    for (int games = 0; games < mostGames && !stop.stop_requested(); ++games) {
        Game game = levelGame(analyst, rules, random, stop);
        // Where stones count, the best defence is known only if every margin is. Some rules seldom allow that.
        const bool takesBareWin = !rules.countsStones() || games >= mostGames / 4;
        const auto isKnown = [takesBareWin](const std::vector<MoveValue>& values) {
            return !values.empty() && (std::ranges::all_of(values, &MoveValue::proven) ||
                                       (takesBareWin && values.front().forcesWin));
        };
        std::vector<Game> endings; // the earliest first
        for (int unproven = game.isOver() ? 0 : mostUnproven;
             unproven < mostUnproven && game.undo() && !game.position().together && !stop.stop_requested();) {
            // Without its past, so that no repetition which the learner cannot see will end it.
            const Game ending(rules, game.position());
            const std::vector<MoveValue> values = analyst.valueMoves(ending, endingEffort);
            unproven = isKnown(values) ? 0 : unproven + 1;
            if (isKnown(values) && isWorthPractising(analyst, ending, values)) {
                endings.insert(endings.begin(), ending);
            }
        }
        // A proof may rest on what the analyst remembers of later positions, which it will not for long.
        for (const Game& ending : endings) {
            if (isKnown(Analyst(rules).valueMoves(ending, endingEffort, stop))) {
                return ending;
            }
        }
    }
    return std::nullopt;
}

} // namespace sowstone
