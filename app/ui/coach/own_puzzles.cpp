#include "app/ui/coach/own_puzzles.h"

#include "app/progress/progress_file.h"
#include "app/text/coach_words.h"

namespace sowstone {
namespace {

constexpr std::size_t mostKept = 3;

/// The move as a puzzle, if a closer look at every move bears out that it lost two stones or more.
std::optional<CostlyMove> asPuzzle(Analyst& analyst, Game game, std::size_t index, const std::stop_token& stop)
{
    game.goTo(index);
    std::vector<MoveValue> values = analyst.valueMoves(game, Effort::study(), stop);
    if (stop.stop_requested()) {
        values = analyst.valueMoves(game, Effort::glance());
    }
    CostlyMove move{.rules = game.rules(),
                    .position = game.position(),
                    .played = game.line()[index],
                    .best = {},
                    .proven = std::ranges::all_of(values, &MoveValue::proven)};
    for (const MoveValue& value : values) {
        const int lost = CoachWords::stones(values.front().score - value.score);
        if (lost == 0) {
            move.best.push_back(value.move);
        }
        move.stonesLost = value.move == move.played ? lost : move.stonesLost;
    }
    return move.stonesLost >= 2 ? std::optional(move) : std::nullopt;
}

} // namespace

QString keepAsPuzzles(Analyst& analyst, const StoredGame& stored, std::span<const Judgement> judgements,
                      const std::stop_token& stop)
{
    const bool isOfOthers = stored.imported || stored.players().names().isEmpty();
    for (const Side side : {Side::South, Side::North}) {
        const Player player = stored.players()[side];
        if (!isOfOthers && (!player.isPerson() || player.name.isEmpty())) {
            continue;
        }
        for (const std::size_t index : costliest(judgements, mostKept, side)) {
            const auto puzzle = asPuzzle(analyst, stored.game, index, stop);
            const auto remember = [=](Roster& roster) {
                Person& learner = roster.enrol(isOfOthers ? roster.current : player.name);
                CostlyMove move = *puzzle;
                move.own = !isOfOthers || player.isSameAs({.name = Roster::shownName(learner.name)});
                learner.progress.remember(move);
            };
            if (QString error = puzzle ? ProgressFile().update(remember) : QString(); !error.isEmpty()) {
                return error;
            }
        }
    }
    return {};
}

} // namespace sowstone
