#include "engine/variants/contest.h"

#include "engine/rules/perft.h"

namespace sowstone {
namespace {

Steps beforeEnding(Steps steps)
{
    steps.erase(std::ranges::find(steps, Step::Kind::Ended, &Step::kind), steps.end());
    return steps;
}

std::uint64_t countSequences(const Variant& variant, std::vector<State>& line, int depth)
{
    const State state = line.back();
    const std::vector<Move> moves = legalMoves(variant, state);
    if (depth <= 1) {
        return depth == 1 ? moves.size() : 1;
    }
    std::uint64_t count = 0;
    for (const Move& move : moves) {
        line.push_back(play(variant, state, move, nullptr, line));
        count += countSequences(variant, line, depth - 1);
        line.pop_back();
    }
    return count;
}

} // namespace

Contest::Contest(const Variant& variant) : Contest(variant, variant.start()) {}

Contest::Contest(const Variant& variant, const State& start)
    : History(start, settled(variant, start)), m_variant(variant)
{
}

Contest::Contest(const Game& game) : Contest(game.rules(), game.start())
{
    for (std::size_t index = 0; index < game.line().size(); ++index) {
        append(game.line()[index], game.positionAt(index + 1));
    }
    goTo(game.ply());
}

tl::expected<void, Obstacle> Contest::play(const Move& move)
{
    return checked(m_variant, position(), move).map([this](const Move& legal) {
        append(legal, sowstone::play(m_variant, position(), legal, nullptr, through(ply())));
    });
}

tl::expected<void, Obstacle> Contest::playRecorded(const Move& move)
{
    if (isOver() && ply() > 0 && m_variant.base.endsOnRepetition()) {
        State unswept = positionAt(ply() - 1);
        for (const Step& step : beforeEnding(stepsOf(ply() - 1))) {
            replay(m_variant, step, unswept);
        }
        if (checked(m_variant, unswept, move)) {
            replacePosition(unswept);
        }
    }
    return play(move);
}

tl::expected<void, Obstacle> Contest::playAll(std::span<const Move> all, bool recorded)
{
    tl::expected<void, Obstacle> played;
    for (auto move = all.begin(); played && move != all.end(); ++move) {
        played = recorded ? playRecorded(*move) : play(*move);
    }
    return played;
}

tl::expected<Steps, Obstacle> Contest::preview(const Move& move) const
{
    return checked(m_variant, position(), move).map([this](const Move& legal) {
        Steps steps;
        std::ignore = sowstone::play(m_variant, position(), legal, &steps, through(ply()));
        return steps;
    });
}

Steps Contest::stepsOf(std::size_t index) const
{
    Steps steps;
    const State& next = positionAt(index + 1);
    const State usual = sowstone::play(m_variant, positionAt(index), line()[index], &steps, through(index));
    return usual == next ? steps : beforeEnding(steps);
}

std::optional<Step> Contest::ending() const
{
    Steps steps;
    if (ply() > 0) {
        steps = stepsOf(ply() - 1);
    } else {
        std::ignore = settled(m_variant, start(), &steps);
    }
    const auto ended = std::ranges::find(steps, Step::Kind::Ended, &Step::kind);
    return ended == steps.end() || !isOver() ? std::nullopt : std::optional(*ended);
}

std::optional<Outcome> Contest::outcome() const
{
    const State& last = position();
    if (!last.isOver()) {
        return std::nullopt;
    }
    Outcome ended;
    if (last.result != GameResult::Draw) {
        ended.winner = last.result == GameResult::SouthWon ? Side::South : Side::North;
    }
    if (last.carry == Carry::Sets) {
        ended.score = {last.sets[0], last.sets[1]};
    } else if (m_variant.countsStones()) {
        ended.score = {last.store(Side::South), last.store(Side::North)};
    } else if (!last.resultIsWritten) {
        ended.reason = Outcome::Reason::NoMove;
    }
    return ended;
}

Contest Contest::upTo(std::size_t ply) const
{
    Contest shortened = *this;
    shortened.cutAt(ply);
    return shortened;
}

Game Contest::round() const
{
    std::size_t first = ply();
    while (first > 0 && positionAt(first - 1).round == position().round && !line()[first - 1].isSwap()) {
        --first;
    }
    // A start may be the very end of a round, and the first position is then that of the next.
    const bool fromStart = first == 0 && start().round == position().round;
    Game game(m_variant.base, (fromStart ? start() : positionAt(first)).position());
    for (const Move& move : moves().subspan(first)) {
        std::ignore = game.playRecorded(move.pit.cell());
    }
    return game;
}

std::uint64_t perft(const Variant& variant, const State& state, int depth)
{
    if (const auto rules = variant.plain()) {
        return perft(*rules, state.position(), depth);
    }
    std::vector line{settled(variant, state)};
    return countSequences(variant, line, depth);
}

} // namespace sowstone
