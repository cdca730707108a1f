#include "engine/learn/refutation.h"

#include "engine/coach/analyst.h"

namespace sowstone {

std::vector<Move> refutationOf(Attempt failed, const std::stop_token& stop)
{
    std::vector<Move> line;
    while (failed.turnsLeft() > 0) {
        line.push_back(failed.bestMove());
        failed.play(line.back());
    }
    const Puzzle& puzzle = failed.puzzle();
    if (!puzzle.isAnswered()) {
        return line;
    }
    constexpr std::size_t longestEnding = 60;
    constexpr std::size_t movesOfAMistake = 4;
    const bool isEnding = puzzle.goal == Goal::Win;
    const Effort effort{Effort::glance().searchNodes, std::chrono::seconds(isEnding ? 10 : 0)};
    Analyst analyst(puzzle.rules);
    for (Game game(puzzle.rules, failed.position());
         !game.isOver() && line.size() < (isEnding ? longestEnding : movesOfAMistake) &&
         !stop.stop_requested();) {
        line.push_back(analyst.bestMove(game, effort, stop).move);
        std::ignore = game.play(line.back());
    }
    return line;
}

} // namespace sowstone
