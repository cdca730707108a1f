#include "engine/coach/any_coach.h"
#include "engine/search/conversions.h"
#include "engine/solver/endgames.h"

namespace sowstone {
namespace {

using detail::allConverted;
using detail::converted;

template<class From>
BasicJudgement<detail::OtherMove<From>> otherJudgement(const BasicJudgement<From>& judged)
{
    return {converted(judged.played), converted(judged.best), judged.bestScore, judged.playedScore,
            judged.proven};
}

TreeNode plainNode(const any::TreeNode& node)
{
    return {converted(node.value), node.gain, node.opponentGain, node.extraTurn, node.endsGame, node.best};
}

template<class Items, class Convert>
auto eachAs(const Items& items, Convert convert)
{
    std::vector<decltype(convert(items.front()))> others(items.size());
    std::ranges::transform(items, others.begin(), convert);
    return others;
}

} // namespace

Effort Effort::persistence(const Rules& rules)
{
    // Only the games with endgame tables have a solver that a longer wait would reward.
    return {.searchNodes = 4 * study().searchNodes,
            .proofTime = std::chrono::seconds(hasEndgames(rules) && !rules.endsOnRepetition() ? 30 : 0)};
}

Analyst::Analyst(const Rules& rules, const std::filesystem::path& tablesFolder)
    : m_analyst(std::make_unique<any::Analyst>(rules, tablesFolder))
{
}

Analyst::Analyst(Analyst&& other) noexcept = default;
Analyst& Analyst::operator=(Analyst&& other) noexcept = default;
Analyst::~Analyst() = default;

std::vector<MoveValue> Analyst::valueMoves(const Game& game, Effort effort, const std::stop_token& stop)
{
    return allConverted(m_analyst->valueMoves(game, effort, stop));
}

MoveValue Analyst::bestMove(const Game& game, Effort effort, const std::stop_token& stop)
{
    return converted(m_analyst->bestMove(game, effort, stop));
}

std::optional<Solution> Analyst::prove(const Game& game, std::chrono::milliseconds time,
                                       const std::stop_token& stop)
{
    const auto proof = m_analyst->prove(game, time, stop);
    if (!proof) {
        return std::nullopt;
    }
    return Solution{.margin = proof->margin,
                    .move = proof->move ? std::optional(converted(*proof->move)) : std::nullopt,
                    .nodes = proof->nodes,
                    .fromBook = proof->fromBook};
}

Reason reasonFor(const Game& game, std::span<const Cell> line)
{
    const any::Reason reason = any::reasonFor(game, allConverted(line));
    return {static_cast<Reason::Kind>(reason.kind), reason.stones, allConverted(reason.moves)};
}

std::vector<TreeNode> treeNodes(const Game& game, std::span<const MoveValue> values)
{
    return eachAs(any::treeNodes(game, allConverted(values)), plainNode);
}

MoveValuer lookAheadValuer()
{
    return
        [](const Game& game, int levelsLeft) { return allConverted(any::lookAheadValuer()(game, levelsLeft)); };
}

void walkTree(const Game& game, int depth, const MoveValuer& valuer,
              const std::function<void(const TreeNode&, int, bool)>& visit)
{
    any::walkTree(
        game, depth,
        [&](const Contest& at, int levelsLeft) { return allConverted(valuer(at.round(), levelsLeft)); },
        [&](const any::TreeNode& node, int level, bool onBestLine) {
            visit(plainNode(node), level, onBestLine);
        });
}

std::vector<Judgement> review(Analyst& analyst, const Game& game, const ReviewOptions& options)
{
    any::ReviewOptions general{.proofTime = options.proofTime, .stop = options.stop};
    if (options.onJudged) {
        general.onJudged = [&options](std::size_t index, const any::Judgement& judged, double done) {
            options.onJudged(index, otherJudgement(judged), done);
        };
    }
    return eachAs(any::review(analyst.general(), game, general), otherJudgement<Move>);
}

std::vector<std::size_t> costliest(std::span<const Judgement> judgements, std::size_t count,
                                   std::optional<Side> side)
{
    return any::costliest(eachAs(judgements, otherJudgement<Cell>), count, side);
}

} // namespace sowstone
