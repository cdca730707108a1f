#pragma once
// The coach of any game; the headers beside this one say what each part does. Not part of the stable interface.

#include "engine/coach/hint.h"
#include "engine/coach/move_tree.h"
#include "engine/coach/review.h"
#include "engine/search/any_engine.h"

namespace sowstone::any {

using Reason = BasicReason<Move>;
using TreeNode = BasicTreeNode<Move>;
using Judgement = BasicJudgement<Move>;
using ReviewOptions = BasicReviewOptions<Move>;
using MoveValuer = std::function<std::vector<MoveValue>(const Contest&, int levelsLeft)>;

/// A `Solution` of any game.
struct Proof {
    int margin;
    std::optional<Move> move{};
    std::uint64_t nodes = 0;
    bool fromBook = false;
};

class Analyst {
public:
    explicit Analyst(const Variant& rules, const std::filesystem::path& tablesFolder = {});

    [[nodiscard]] std::vector<MoveValue> valueMoves(const Contest& game, Effort effort,
                                                    const std::stop_token& stop = {});
    [[nodiscard]] MoveValue bestMove(const Contest& game, Effort effort, const std::stop_token& stop = {});
    [[nodiscard]] std::optional<Proof> prove(const Contest& game, std::chrono::milliseconds time,
                                             const std::stop_token& stop = {});

private:
    /// The solver gives a move alone. This adds the best play after it, to the end of the mover's next turn.
    [[nodiscard]] std::vector<Move> provenLine(Contest game, const Move& move, const std::stop_token& stop);
    [[nodiscard]] std::vector<MoveValue> analyse(const Contest& game, const Limits& limits);

    std::unique_ptr<Engine> m_engine;
};

[[nodiscard]] Reason reasonFor(const Contest& game, std::span<const Move> line);

/// The largest capture that `attacker` could make if it were their turn, as a `ThreatParried`.
[[nodiscard]] Reason largestThreat(const Variant& rules, State position, Side attacker);
[[nodiscard]] std::vector<TreeNode> treeNodes(const Contest& game, std::span<const MoveValue> values);
[[nodiscard]] MoveValuer lookAheadValuer();
void walkTree(const Contest& game, int depth, const MoveValuer& valuer,
              const std::function<void(const TreeNode&, int level, bool onBestLine)>& visit);

/// What a review gives each of the moves that it cannot prove.
[[nodiscard]] std::uint64_t nodesForCloserLook(std::size_t unprovenMoves);
[[nodiscard]] std::vector<Judgement> review(Analyst& analyst, const Contest& game,
                                            const ReviewOptions& options = {});
[[nodiscard]] std::vector<std::size_t> costliest(std::span<const Judgement> judgements, std::size_t count,
                                                 std::optional<Side> side = {});

} // namespace sowstone::any
