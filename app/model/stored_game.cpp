#include "app/model/stored_game.h"

#include "engine/search/learned.h"
#include "engine/search/levels.h"

namespace sowstone {
namespace {

bool hasRating(const Player& player, const Rules& rules)
{
    return player.cpu ? Ladder::of(rules).ratingOf(*player.cpu).has_value()
                      : player.isPerson() && !player.name.isEmpty();
}

} // namespace

bool wouldBeRated(const Player& south, const Player& north, const Rules& rules)
{
    return !(south.cpu && north.cpu) && !south.isSameAs(north) && hasRating(south, rules) &&
           hasRating(north, rules);
}

GamePolicy StoredGame::policy() const
{
    const bool isPaired = kind == GameKind::Tournament;
    const bool isRemote = players().remoteSide().has_value();
    return {.allowsHelp = outcome() || (!isPaired && !isRemote),
            .allowsTakeBack = !isPaired && (outcome() || !isRemote),
            .allowsRestart = !isPaired && !isRemote,
            .coaches = isFriendly() && players().isPersonAgainstCpu()};
}

bool StoredGame::isReported() const
{
    return kind == GameKind::Tournament && declared && declared->reason == Outcome::Reason::Recorded;
}

bool StoredGame::isTooShort() const
{
    return declared && game.ply() <= firstFewMoves && !isReported();
}

bool GameSummary::isTooShort() const
{
    const bool isDeclared =
        outcome && outcome->reason != Outcome::Reason::Score && outcome->reason != Outcome::Reason::NoMove;
    return isDeclared && std::cmp_less_equal(ply, StoredGame::firstFewMoves);
}

bool StoredGame::counts() const
{
    return !assisted && !imported && game.hasUsualStart() && !isTooShort();
}

bool StoredGame::isRated() const
{
    if (!counts() || !wouldBeRated(south, north, game.rules())) {
        return false;
    }
    const bool restsOnLearning = (south.cpu || north.cpu) && !Ladder::isBuiltIn(game.rules());
    const auto learned = restsOnLearning && started.isValid() ? findLearned(game.rules()) : std::nullopt;
    return !learned || learned->measuredSince.time_since_epoch().count() <= started.toMSecsSinceEpoch();
}

std::optional<Side> StoredGame::loserIfGivenUp() const
{
    if (!isRated() || outcome() || game.ply() <= firstFewMoves) {
        return std::nullopt;
    }
    return players().onlyPerson().value_or(game.position().toMove());
}

StoredGame StoredGame::again(Side first) const
{
    const Position start = game.rules().openedBy(game.start(), first);
    // Under the pie rule South always opens, so the players change seats.
    const bool stay = start.toMove() == first;
    StoredGame next{.game = Game(game.rules(), start),
                    .south = stay ? south : north,
                    .north = stay ? north : south,
                    .assisted = isFriendly(),
                    .kind = isFriendly() ? kind : GameKind::Standard};
    if (clock) {
        next.clock = {.control = clock->control};
    }
    return next;
}

void StoredGame::limitCpuRatings()
{
    for (Player* player : {&south, &north}) {
        if (auto& cpu = player->cpu; cpu && cpu->kind == Cpu::Kind::Rating) {
            cpu->strength = Ladder::of(game.rules()).ratingOf(*cpu).value_or(cpu->strength);
        }
    }
}

void StoredGame::identifyWith(const StoredGame& saved)
{
    id = saved.id;
    uid = saved.uid;
    south.name = south.remote ? south.name : saved.south.name;
    north.name = north.remote ? north.name : saved.north.name;
    assisted = assisted || saved.assisted;
    kind = saved.kind;
    tournament = saved.tournament;
    imported = saved.imported;
    started = saved.started;
    updated = saved.updated;
    stamp = saved.stamp;
}

void StoredGame::identifyNotesWith(const StoredGame& saved)
{
    id = saved.id;
    uid = saved.uid;
    notesStamp = saved.notesStamp;
}

std::chrono::milliseconds ClockState::atLastMove(const Game& game, Side side) const
{
    for (std::size_t index = std::min(game.ply(), times.size()); index-- > 0;) {
        if (game.line()[index].side() == side) {
            return times[index];
        }
    }
    return control.base;
}

std::chrono::milliseconds ClockState::left(const Game& game, Side side) const
{
    const std::chrono::milliseconds had = atLastMove(game, side);
    return side == game.position().toMove() ? had - std::min(spent, had) : had;
}

} // namespace sowstone
