#include "engine/solver/general_prover.h"

#include "engine/solver/oware_endings.h"
#include "engine/solver/position_table.h"
#include "engine/solver/threads.h"

#include <algorithm>
#include <limits>

namespace sowstone::detail {
namespace {

/// Where the search of a game with cycles stops looking, and who is given the stones that are left there.
struct PlyLimit {
    std::size_t plies = std::numeric_limits<std::size_t>::max();
    Side favoured = Side::South;
};

struct Verdict {
    int take = 0;
    Cell move{};
    bool certain = true; ///< it does not rest on a line that ends at the ply limit
};

struct Child {
    Position position;
    Cell move;
    int promise = 0;
};

class Search {
public:
    Search(const Game& game, const OwareLayers& endgames, PositionTable& table, BusyPositions& busy,
           Worker& worker, PlyLimit limit)
        : m_rules(game.rules()), m_endgames(endgames), m_table(table), m_busy(busy), m_worker(worker),
          m_limit(limit), m_line(game.earlier().begin(), game.earlier().end()), m_rootPly(m_line.size())
    {
    }

    Verdict tryMoves(const Position& position, int need, std::optional<int> firstPit = {})
    {
        std::array<Child, 2 * maxPits> queue; // with room to put each move off once
        const std::size_t moves = listChildren(position, firstPit, queue);
        std::size_t queued = moves;
        Verdict best{.take = -1};
        m_line.push_back(position);
        for (std::size_t index = 0; index < queued && best.take < need; ++index) {
            const Child& child = queue[index];
            if (index > 0 && index < moves && m_busy.contains(child.position.hash())) {
                queue[queued++] = child;
                continue;
            }
            const Verdict verdict = tryMove(position, child, need);
            const bool certain = verdict.certain && (best.certain || verdict.take >= need);
            best = verdict.take > best.take ? verdict : best;
            best.certain = certain;
        }
        m_line.pop_back();
        return best;
    }

private:
    std::size_t listChildren(const Position& position, std::optional<int> firstPit, std::span<Child> children)
    {
        // Each of these outweighs all that follow: the table's move, an extra turn, stones banked.
        constexpr int perStone = maxPits;
        constexpr int extraTurn = perStone * (maxStones + 1);
        constexpr int bestBefore = 2 * extraTurn;

        const Side mover = position.toMove();
        std::size_t count = 0;
        for (const Cell move : legalMoves(m_rules, position)) {
            const Position next = play(m_rules, position, move);
            const int promise = (firstPit == move.index() ? bestBefore : 0) +
                                (next.toMove() == mover ? extraTurn : 0) +
                                (perStone * (next.store(mover) - position.store(mover))) + move.index();
            children[count++] = {.position = next, .move = move, .promise = promise};
        }
        std::ranges::sort(children.first(count), std::greater(), &Child::promise);
        return count;
    }

    Verdict tryMove(const Position& position, const Child& child, int need)
    {
        const BusyPositions::Mark mark(m_busy, child.position.hash());
        const Position next =
            repeats(m_rules, child.position, m_line) ? endedByRepetition(child.position) : child.position;
        const Side mover = position.toMove();
        const int banked = next.store(mover) - position.store(mover);
        const int left = next.stonesInPlay();
        const bool movesAgain = next.toMove() == mover;
        const Verdict reply = search(next, movesAgain ? need - banked : left - (need - banked) + 1);
        return {.take = banked + (movesAgain ? reply.take : left - reply.take),
                .move = child.move,
                .certain = reply.certain};
    }

    Verdict search(const Position& position, int need)
    {
        const int stones = position.stonesInPlay();
        if (need <= 0 || need > stones) {
            return {.take = need <= 0 ? 0 : stones};
        }
        // The moves before a position matter to a repetition, unless the last of them banked a stone.
        const bool standsAlone = !m_rules.endsOnRepetition() || stones != m_line.back().stonesInPlay();
        const Position key = keyOf(position);
        const auto found = standsAlone ? m_table.find(key) : std::nullopt;
        TakeRange known = found ? found->take : TakeRange{0, stones};
        if (standsAlone && stones <= m_endgames.stones()) {
            const TakeRange tabled = takesOf(position, m_endgames.marginsOf(OwareBoard::of(position)));
            known = {std::max(known.least, tabled.least), std::min(known.most, tabled.most)};
        }
        if (known.least >= need || known.most < need) {
            return {.take = known.least >= need ? known.least : known.most};
        }
        if (m_line.size() - m_rootPly >= m_limit.plies) {
            return {.take = position.toMove() == m_limit.favoured ? stones : 0, .certain = false};
        }

        const std::uint64_t nodesBefore = m_worker.nodes();
        m_worker.countNode();
        const Verdict verdict = tryMoves(position, need, found ? std::optional(found->pitIndex) : std::nullopt);
        if (standsAlone && verdict.certain) {
            (verdict.take >= need ? known.least : known.most) = verdict.take;
            m_table.store(key, {.take = known, .pitIndex = verdict.move.index()},
                          m_worker.nodes() - nodesBefore);
        }
        return verdict;
    }

    [[nodiscard]] Position keyOf(const Position& position) const
    {
        if (m_rules.ending == Ending::MajorityOrNoMove) {
            return position; // the stores can end the game
        }
        const Side mover = position.toMove();
        Position seenByMover(position.pits());
        for (int index = 0; index < position.pits(); ++index) {
            seenByMover.set(Cell::pit(Side::South, index), position[Cell::pit(mover, index)]);
            seenByMover.set(Cell::pit(Side::North, index), position[Cell::pit(opponent(mover), index)]);
        }
        return seenByMover;
    }

    const Rules& m_rules;
    const OwareLayers& m_endgames;
    PositionTable& m_table;
    BusyPositions& m_busy;
    Worker& m_worker;
    PlyLimit m_limit;
    std::vector<Position> m_line;
    std::size_t m_rootPly;
};

class GeneralProver final : public Prover {
public:
    GeneralProver(const Rules& rules, const SolverOptions& options)
        : m_hasEndgames(options.useEndgames && tableGameOf(rules)), m_endgames(options.tablesFolder),
          m_endgameRoom(m_hasEndgames ? options.memory - (options.memory / 4) : 0),
          m_memory(std::clamp<std::size_t>(options.memory - m_endgameRoom, firstTableBytes,
                                           options.transpositionBytes))
    {
    }

    void prepare(const Position& position, std::uint64_t nodesEver, WorkMeter& meter) override
    {
        if (m_hasEndgames) {
            takeUpEndgames(position.stonesInPlay(), nodesEver, meter);
        }
        if (const std::uint64_t bytes = tableBytesAfter(nodesEver, m_memory);
            !m_table || m_table->memory().bytes() != bytes) {
            m_table.emplace(bytes); // which frees the old one first
        }
        m_table->memory().touch([&] { meter.checkLimits(); });
    }

    void forget() override { m_table.reset(); }

    [[nodiscard]] bool isTrustworthy() const override { return m_endgames.layers().areIntact(); }

    [[nodiscard]] std::optional<SolveProgress> lookUp(const Game& game) const override
    {
        const auto verdict = m_endgames.verdictOn(game);
        return verdict
                   ? std::optional(SolveProgress{verdict->margins.least, verdict->margins.most, verdict->move})
                   : std::nullopt;
    }

    Proof prove(const Game& game, int need, Worker& worker) override
    {
        const auto searchTo = [&](PlyLimit limit) {
            return Search(game, m_endgames.layers(), *m_table, m_busy, worker, limit)
                .tryMoves(game.position(), need);
        };
        if (!game.rules().endsOnRepetition()) {
            const Verdict verdict = searchTo({});
            return {.take = verdict.take, .move = verdict.move};
        }
        // Lines can be thousands of moves long, so look for a short proof first, for each side in turn.
        constexpr std::size_t mostPlies = 400; // what the smallest stack of a thread, 512 KiB, has room for
        for (std::size_t plies = 2; plies <= mostPlies; plies += 1 + (plies / 4)) {
            for (const Side favoured : {Side::South, Side::North}) {
                if (const Verdict verdict = searchTo({plies, favoured}); verdict.certain) {
                    return {.take = verdict.take, .move = verdict.move};
                }
            }
        }
        throw Interruption{Unsolved::Reason::EndOutOfReach};
    }

private:
    void takeUpEndgames(int stones, std::uint64_t nodesEver, WorkMeter& meter)
    {
        // Building takes up to a quarter of a minute, so a search gets its chance first.
        constexpr std::uint64_t nodesBeforeBuilding = 100'000;
        constexpr std::uint64_t roomToBuild = std::uint64_t{224} << 20U;
        const auto check = [&meter] {
            meter.checkLimits();
            meter.reportProgress();
        };
        m_endgames.read(m_endgameRoom, check);
        if (!meter.isLimited() && nodesEver >= nodesBeforeBuilding && m_endgameRoom >= roomToBuild &&
            stones <= OwareLayers::mostStonesWithLeads) {
            m_endgames.build(stones, check);
        }
    }

    bool m_hasEndgames;
    OwareEndings m_endgames;
    std::size_t m_endgameRoom;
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
