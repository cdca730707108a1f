#include "app/session/cpu_seat.h"

#include "app/support/application.h"
#include "engine/search/evaluation.h"
#include "engine/search/time_budget.h"

#include <QThread>
#include <spdlog/spdlog.h>

namespace sowstone {

CpuSeat::CpuSeat(Cpu cpu, std::optional<std::chrono::milliseconds> longestThought)
    : m_cpu(cpu), m_longestThought(cpu.kind == Cpu::Kind::Depth ? longestThought : std::nullopt)
{
}

void CpuSeat::beginTurn(const StoredGame& stored, quint64 seed)
{
    any::ThinkOptions limits = options();
    limits.seed = seed;
    const bool isTop = m_cpu == Cpu{.strength = Cpu::maxLevel};
    std::optional<std::chrono::milliseconds> budget;
    if (stored.clock) {
        budget = timeForMove({.left = stored.clock->left(stored.game, stored.game.position().toMove()),
                              .increment = stored.clock->control.increment});
        limits.timeLimit = std::min(*budget, limits.timeLimit.value_or(*budget));
    }
    m_search.start([this, thinker = thinker(), game = stored.game, limits, isTop,
                    budget](const auto& stop, const auto& post) mutable {
        limits.stop = stop;
        post([this, isTop,
              thought = isTop && budget ? thinker->thinkFor(game, *budget, limits)
                                        : thinker->think(game, m_cpu, limits)] {
            spdlog::debug("Thought: score {}, depth {}, {} nodes", thought.score, thought.depth, thought.nodes);
            // A lower level would not follow its proof through, and the verdict would be a hint.
            const bool announced = thought.proven && isTop;
            emit chose(
                {*thought.move, announced ? std::optional(thought.score / scorePerStone) : std::nullopt});
        });
    });
}

void CpuSeat::considerDraw(const Contest& game, Side own)
{
    m_judgement.start(
        [this, thinker = thinker(), game, own, limits = options()](const auto& stop, const auto& post) mutable {
            limits.stop = stop;
            limits.timeLimit = std::chrono::seconds(1);
            const int margin = thinker->judge(game, m_cpu, limits) * (game.position().toMove() == own ? 1 : -1);
            // Less than half a stone is what the coach calls about even. A lead in sets outweighs any stones.
            const auto [south, north] = game.position().sets;
            const int setsAhead = (south - north) * (own == Side::South ? 1 : -1);
            const bool accepts = setsAhead == 0 ? 2 * margin < scorePerStone : setsAhead < 0;
            post([this, accepts] { emit answeredDraw(accepts); });
        });
}

void CpuSeat::cancel()
{
    m_search.cancel();
    m_judgement.cancel();
}

void CpuSeat::rest()
{
    cancel();
    if (m_thinker) {
        // Handing hundreds of megabytes back takes a while, so the other thread does it.
        m_search.start([last = std::move(m_thinker)](const auto& /*stop*/, const auto& /*post*/) {});
    }
}

any::ThinkOptions CpuSeat::options() const
{
    any::ThinkOptions options;
    options.tablesFolder = tablesFolder();
    options.timeLimit = m_longestThought;
    options.threads =
        m_cpu.kind == Cpu::Kind::Level ? QThread::idealThreadCount() : 1; // only the top one uses them
    return options;
}

std::shared_ptr<any::Thinker> CpuSeat::thinker()
{
    return m_thinker = m_thinker ? m_thinker : std::make_shared<any::Thinker>();
}

} // namespace sowstone
