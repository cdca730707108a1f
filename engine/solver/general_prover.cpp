#include "engine/solver/general_prover.h"

#include "engine/machine/machine.h"
#include "engine/solver/bounds_supply.h"
#include "engine/solver/position_table.h"
#include "engine/solver/threads.h"

#include <algorithm>
#include <limits>

namespace sowstone::detail {
namespace {

/// Where the search stops looking, and who is given all that is still open there.
struct PlyLimit {
    std::size_t plies;
    Side favoured;
};

/// Lines can be thousands of moves long. The smallest stack of a thread, 512 KiB, has room for this many.
constexpr std::size_t deepestProof = 400;

struct Verdict {
    int margin = 0;
    bool certain = true; ///< it does not rest on a line that ends at the ply limit
    Move move{};
};

struct Child {
    Position position;
    Move move;
};

class Search {
public:
    Search(const Game& game, const TabledMargins& tabled, PositionTable& table, BusyPositions* busy,
           Worker& worker, PlyLimit limit)
        : m_machine(game.rules().machine()), m_margins(game.rules()),
          m_sidesAreAlike(m_margins.ignoresStores() && game.rules().turn().sweep == 0), m_tabled(tabled),
          m_table(table), m_busy(busy), m_worker(worker), m_limit(limit),
          m_line(game.earlier().begin(), game.earlier().end()), m_rootPly(m_line.size()),
          m_plies(limit.plies + 1)
    {
    }

    Verdict tryMoves(const Position& position, int need, std::optional<int> firstStart = {})
    {
        Ply& ply = m_plies[m_line.size() - m_rootPly];
        listChildren(position, firstStart, ply);
        Verdict best{.margin = std::numeric_limits<int>::min()};
        m_line.push_back(position);
        for (std::size_t index = 0; index < ply.queue.size() && best.margin < need; ++index) {
            Child& child = ply.children[ply.queue[index].second];
            std::optional<BusyPositions::Mark> mark;
            if (m_busy != nullptr) {
                const std::uint64_t hash = child.position.hash();
                if (index > 0 && index < ply.children.size() && m_busy->contains(hash)) {
                    ply.queue.push_back(ply.queue[index]);
                    continue;
                }
                mark.emplace(*m_busy, hash);
            }
            const Verdict verdict = tryMove(child, need);
            const bool certain = verdict.certain && (best.certain || verdict.margin >= need);
            best = verdict.margin > best.margin ? verdict : best;
            best.certain = certain;
        }
        m_line.pop_back();
        return best;
    }

private:
    struct Ply {
        std::vector<Child> children;
        std::vector<std::pair<int, std::size_t>>
            queue; ///< the promise and index of each; it may be put off once
    };

    void listChildren(const Position& position, std::optional<int> firstStart, Ply& ply) const
    {
        // Each of these outweighs all that follow: the table's move, an extra turn, stones won.
        constexpr int perStone = maxPits;
        constexpr int extraTurn = perStone * (maxStones + 1);
        constexpr int bestBefore = 2 * extraTurn;

        const Side mover = position.toMove();
        ply.children.clear();
        ply.queue.clear();
        m_machine.forEachChild(position, [&](const Move& move, const Position& next) {
            const int promise = (firstStart == Starts::numberOf(move) ? bestBefore : 0) +
                                (next.toMove() == mover ? extraTurn : 0) + (perStone * next.tally(mover)) +
                                move.pit.index();
            ply.queue.emplace_back(promise, ply.children.size());
            ply.children.push_back({next, move});
        });
        if (ply.children.empty()) {
            ply.queue.emplace_back();
            ply.children.push_back({position, Cell::pit(mover, 0)});
            m_machine.settle(ply.children.back().position, m_line.back().mover, nullptr);
        }
        std::ranges::sort(ply.queue, std::greater());
    }

    Verdict tryMove(Child& child, int need)
    {
        Position& next = child.position;
        next.swapOpen = false;
        if (!next.isOver() && m_machine.endsByRepetition(next, m_line)) {
            m_machine.endByRepetition(next, nullptr);
        }
        const bool movesAgain = next.toMove() == child.move.mover;
        const Verdict reply = search(next, movesAgain ? need : 1 - need);
        return {movesAgain ? reply.margin : -reply.margin, reply.certain, child.move};
    }

    Verdict search(const Position& position, int need)
    {
        const MarginRange possible = m_margins.rangeOf(position);
        if (possible.least >= need || possible.most < need) {
            return {possible.least >= need ? possible.least : possible.most};
        }
        // The moves before a position matter to a repetition, unless the last of them banked a stone.
        const bool standsAlone = !m_machine.mayRecur(m_line.back(), position);
        const int turned = m_sidesAreAlike && position.mover == Side::North ? maxPits : 0;
        const PositionTable::Key key =
            standsAlone ? keyOf(turned != 0 ? position.turnedRound() : position) : PositionTable::Key();
        const int secured = m_margins.secured(position);
        const auto found = standsAlone ? m_table.find(key) : std::nullopt;
        MarginRange known =
            found ? MarginRange{secured + found->toCome.least, secured + found->toCome.most} : possible;
        if (standsAlone && m_tabled) {
            const MarginRange tabled = m_tabled(position);
            known = {std::max(known.least, tabled.least), std::min(known.most, tabled.most)};
        }
        if (known.least >= need || known.most < need) {
            return {known.least >= need ? known.least : known.most};
        }
        if (m_line.size() - m_rootPly >= m_limit.plies) {
            return {position.toMove() == m_limit.favoured ? possible.most : possible.least, false};
        }

        const std::uint64_t nodesBefore = m_worker.nodes();
        m_worker.countNode();
        const Verdict verdict =
            tryMoves(position, need, found ? std::optional(found->start ^ turned) : std::nullopt);
        if (standsAlone && verdict.certain) {
            (verdict.margin >= need ? known.least : known.most) = verdict.margin;
            m_table.store(
                key, {{known.least - secured, known.most - secured}, Starts::numberOf(verdict.move) ^ turned},
                m_worker.nodes() - nodesBefore);
        }
        return verdict;
    }

    [[nodiscard]] PositionTable::Key keyOf(const Position& position) const
    {
        return {m_margins.keyOf(position), position.hashOfBoard(1)};
    }

    const Machine& m_machine;
    Margins m_margins;
    bool m_sidesAreAlike;          // so that a position and its mirror image share an entry
    const TabledMargins& m_tabled; // may be empty
    PositionTable& m_table;
    BusyPositions* m_busy; // null on one thread
    Worker& m_worker;
    PlyLimit m_limit;
    std::vector<Position> m_line;
    std::size_t m_rootPly;
    std::vector<Ply> m_plies;
};

class GeneralProver final : public Prover {
public:
    GeneralProver(const Rules& rules, const SolverOptions& options)
        : m_shared(options.threads > 1), m_endgames(rules, options),
          m_memory(std::clamp<std::size_t>(options.memory - m_endgames.room(), firstTableBytes,
                                           options.transpositionBytes))
    {
    }

    void prepare(const Position& position, std::uint64_t nodesEver, WorkMeter& meter) override
    {
        m_endgames.prepare(position, nodesEver, meter);
        if (const std::uint64_t bytes = tableBytesAfter(nodesEver, m_memory);
            !m_table || m_table->memory().bytes() != bytes) {
            m_table.emplace(bytes); // which frees the old one first
        }
        m_table->memory().touch([&] { meter.checkLimits(); });
    }

    void forget() override { m_table.reset(); }

    [[nodiscard]] bool isTrustworthy() const override { return m_endgames.areIntact(); }

    [[nodiscard]] std::optional<SolveProgress> lookUp(const Game& game) const override
    {
        const auto verdict = m_endgames.verdictOn(game);
        return verdict
                   ? std::optional(SolveProgress{verdict->margins.least, verdict->margins.most, verdict->move})
                   : std::nullopt;
    }

    Proof prove(const Game& game, int need, Worker& worker) override
    {
        const TabledMargins tabled = m_endgames.margins();
        const auto searchTo = [&](PlyLimit limit) {
            return Search(game, tabled, *m_table, m_shared ? &m_busy : nullptr, worker, limit)
                .tryMoves(game.position(), need);
        };
        // With cycles, look for a short proof first, for each side in turn.
        for (std::size_t plies = game.rules().canRepeat() ? 2 : deepestProof; plies <= deepestProof;
             plies += 1 + (plies / 4)) {
            for (const Side favoured : {Side::South, Side::North}) {
                if (const Verdict verdict = searchTo({plies, favoured}); verdict.certain) {
                    return {verdict.margin, verdict.move};
                }
            }
        }
        throw Interruption{Unsolved::Reason::EndOutOfReach};
    }

private:
    bool m_shared;
    BoundsSupply m_endgames;
    std::size_t m_memory;
    std::optional<PositionTable> m_table;
    BusyPositions m_busy;
};

} // namespace

std::unique_ptr<Prover> makeGeneralProver(const Rules& rules, const SolverOptions& options)
{
    return std::make_unique<GeneralProver>(rules, options);
}

} // namespace sowstone::detail
