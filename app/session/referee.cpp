#include "app/session/referee.h"

#include "app/words/strings.h"

namespace sowstone {
namespace {

using link::Offer;
using Ruled = tl::expected<Ruling, link::Refusal>;

bool hasOffered(const link::Terms& terms, Offer::Kind kind)
{
    return terms.offer && terms.offer->kind == kind;
}

Ruled provided(bool isAllowed, const Ruling& ruling)
{
    return isAllowed ? Ruled(ruling) : tl::unexpected(link::Refusal::AgainstTheRules);
}

Ruled ruleOnMove(const link::Report& theirs, const StoredGame& stored, Side remote)
{
    const Contest& game = stored.game;
    const auto index = static_cast<qsizetype>(game.ply());
    const QString& written = theirs.moves[index];
    const std::vector<Move> legal = game.legalMoves();
    const auto move =
        std::ranges::find(legal, written, [&game](const Move& one) { return toQString(one, game.rules()); });
    if (move == legal.end() || game.position().toMove() != remote) {
        return tl::unexpected(link::Refusal::AgainstTheRules);
    }
    Ruling ruling{.kind = Ruling::Kind::Move, .choice = {*move}};
    if (!stored.clock) {
        return ruling;
    }
    const std::chrono::milliseconds left(theirs.times.value(index));
    ruling.choice.timeLeft = left;
    return provided(left.count() > 0 &&
                        left <= stored.clock->atLastMove(game, remote) + stored.clock->control.increment,
                    ruling);
}

/// Anyone may concede, on time too. A draw needs our offer.
Ruled ruleOnEnd(const Outcome& outcome, const StoredGame& stored, const link::Terms& terms, Side remote)
{
    const Ruling ruling{.kind = Ruling::Kind::End, .outcome = outcome};
    const Side local = opponent(remote);
    switch (outcome.reason) {
    case Outcome::Reason::Resignation:
        return provided(outcome.winner == local, ruling);
    case Outcome::Reason::Agreement:
        return provided(!outcome.winner && hasOffered(terms, Offer::Kind::Draw), ruling);
    case Outcome::Reason::Time:
        return provided(stored.clock && outcome.winner == local, ruling);
    default:
        return tl::unexpected(link::Refusal::AgainstTheRules); // the board would have shown it
    }
}

} // namespace

link::Report reportOf(const StoredGame& stored, const link::Terms& terms)
{
    link::Report report{.terms = terms, .outcome = stored.outcome()};
    for (const Move& move : stored.game.moves()) {
        report.moves << toQString(move, stored.game.rules());
    }
    if (const auto& clock = stored.clock) {
        const auto fitted = [](std::chrono::milliseconds time) {
            return static_cast<int>(std::min<std::chrono::milliseconds>(time, std::chrono::days(20)).count());
        };
        std::ranges::transform(clock->times, std::back_inserter(report.times), fitted);
        report.times.resize(report.moves.size());
        report.spent = fitted(clock->spent);
    }
    if (report.outcome) {
        report.outcome->score.reset();
    }
    return report;
}

tl::expected<Ruling, link::Refusal> ruleOn(const link::Report& theirs, const StoredGame& stored,
                                           const link::Terms& terms)
{
    const Side remote = *stored.players().remoteSide();
    if (theirs.terms.game > terms.game) {
        return provided(theirs.terms.game == terms.game + 1 && hasOffered(terms, Offer::Kind::Rematch),
                        {Ruling::Kind::Rematch});
    }
    if (theirs.terms.game < terms.game) {
        return Ruling{Ruling::Kind::Behind};
    }
    if (stored.outcome()) {
        return Ruling();
    }
    if (theirs.terms.takeBacks > terms.takeBacks) {
        return provided(theirs.terms.takeBacks == terms.takeBacks + 1 &&
                            hasOffered(terms, Offer::Kind::TakeBack),
                        {Ruling::Kind::TakeBack});
    }
    if (theirs.terms.takeBacks == terms.takeBacks) {
        const QStringList own = reportOf(stored, terms).moves;
        const auto [mine, other] = std::ranges::mismatch(own, theirs.moves);
        if (other != theirs.moves.end()) {
            return mine == own.end() ? ruleOnMove(theirs, stored, remote)
                                     : tl::unexpected(link::Refusal::Diverged);
        }
    }
    if (theirs.outcome) {
        return ruleOnEnd(*theirs.outcome, stored, terms, remote);
    }
    return Ruling{theirs.terms.takeBacks == terms.takeBacks ? Ruling::Kind::InStep : Ruling::Kind::Behind};
}

bool stillStands(const Offer& offer, const StoredGame& stored)
{
    const Side remote = *stored.players().remoteSide();
    const std::span<const Move> moves = stored.game.moves();
    const auto ply = static_cast<std::size_t>(offer.ply);
    if (stored.outcome() || offer.kind == Offer::Kind::Rematch) {
        return stored.outcome() && offer.kind == Offer::Kind::Rematch;
    }
    if (offer.kind == Offer::Kind::TakeBack) {
        return ply == moves.size() && lastTurnOf(stored.game, remote, ply);
    }
    // A move is an answer.
    return ply <= moves.size() && std::ranges::count(moves.subspan(ply), opponent(remote), &Move::side) == 0;
}

std::optional<std::size_t> lastTurnOf(const Contest& game, Side side, std::size_t before)
{
    for (std::size_t ply = std::min(before, game.ply()); ply-- > 0;) {
        if (game.line()[ply].side() == side) {
            return ply;
        }
    }
    return std::nullopt;
}

std::optional<StoredGame> gameOf(const link::Welcome& welcome, const Player& guest)
{
    const auto rules = parseVariant(welcome.rules.toStdString());
    if (!rules) {
        return std::nullopt;
    }
    const auto start = parseState(welcome.start.toStdString(), *rules);
    const auto control = parseTimeControl(welcome.clock.toStdString());
    if (!start || Contest(*rules, *start).isOver() || (!control && !welcome.clock.isEmpty())) {
        return std::nullopt;
    }
    return StoredGame{.game = Contest(*rules, *start),
                      .south = {.name = welcome.name, .remote = true},
                      .north = guest,
                      .clock = control ? std::optional(ClockState{*control}) : std::nullopt};
}

} // namespace sowstone
