#include "engine/search/forced_win.h"

#include "engine/search/deepening.h"
#include "engine/search/machine_tree.h"

namespace sowstone::detail {

namespace {

/// Every guess falls short of a win for the attacker, so a score that reaches one is a proof.
class AttackersTree : public MachineTree {
public:
    AttackersTree(const Rules& rules, const Evaluation& evaluation, Side attacker)
        : MachineTree(rules, evaluation), m_attacker(attacker)
    {
    }

    /// The attacker follows a move one move less far unless it looks like a win.
    [[nodiscard]] static Selectivity selectivity() { return {.step = infiniteScore / squeeze}; }

    [[nodiscard]] static std::uint64_t keyOf(const Position& position) { return position.hash(); }
    [[nodiscard]] static int secured(const Position& /*position*/) { return 0; }
    [[nodiscard]] int guess(const Position& position) const
    {
        const int guessed = MachineTree::guess(position);
        const int shortfall = position.mover == m_attacker ? infiniteScore : -infiniteScore;
        return position.isOver() ? guessed : (guessed - shortfall) / squeeze;
    }

private:
    static constexpr int squeeze = 4;

    Side m_attacker;
};

std::optional<MoveValue> searchForWin(const Game& game, const Evaluation& evaluation, Horizon horizon,
                                      const SearchOptions& options, std::uint64_t& nodes)
{
    constexpr std::uint64_t tableBytes = 32 << 10U;
    const Rules& rules = game.rules();
    const int win = scorePerStone * (rules.countsStones() ? rules.end().margin : game.position().totalStones());
    WalkLimits limits{.nodes = options.nodes, .deadline = {}, .stop = options.stop};
    if (options.time) {
        limits.deadline = std::chrono::steady_clock::now() + *options.time;
    }
    SearchTable table(tableBytes);
    AlphaBeta walk(AttackersTree(rules, evaluation, game.position().mover), game.through(game.ply()), horizon,
                   table, limits);
    const std::vector<Move> moves = movesAmong(game.legalMoves(), options.moves);

    std::optional<MoveValue> found;
    bool isRefuted = false;
    for (int depth = 1; depth <= options.depth && !found && !isRefuted && !walk.isStopped(); ++depth) {
        isRefuted = true;
        for (auto move = moves.begin(); move != moves.end() && !found && !walk.isStopped(); ++move) {
            const Value value = walk.valueOf(*move, depth, {win - 1, win});
            isRefuted = isRefuted && value.proven;
            if (value.score < win || walk.isStopped()) {
                continue;
            }
            // Where no stones are counted, every win has the same margin.
            found = {.move = *move,
                     .score = value.score,
                     .proven = !rules.countsStones(),
                     .line = {*move},
                     .forcesWin = true};
            // A null window leaves no line.
            if (const Value whole = walk.valueOf(*move, depth, {win - 1, infiniteScore}); !walk.isStopped()) {
                found->score = std::max(found->score, whole.score);
                found->line.insert(found->line.end(), walk.continuation().begin(), walk.continuation().end());
            }
        }
    }
    nodes += walk.nodes();
    return found;
}

} // namespace

std::optional<MoveValue> findForcedWin(const Game& game, const SearchOptions& options, std::uint64_t& nodes)
{
    return searchForWin(game, {}, Horizon::Even, options, nodes);
}

std::optional<MoveValue> confirmWin(const Game& game, const Evaluation& evaluation,
                                    const SearchOptions& options, std::uint64_t& nodes)
{
    return searchForWin(game, evaluation, Horizon::Selective, options, nodes);
}

} // namespace sowstone::detail
