#include "app/session/cpu_seat.h"

#include "app/support/application.h"
#include "app/support/language.h"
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
    ThinkOptions limits = options();
    limits.seed = seed;
    const bool isTop = m_cpu == Cpu{.strength = Cpu::maxLevel};
    std::optional<std::chrono::milliseconds> budget;
    if (stored.clock) {
        budget = timeForMove({.left = stored.clock->left(stored.game, stored.game.position().toMove()),
                              .increment = stored.clock->control.increment});
        limits.timeLimit = std::min(*budget, limits.timeLimit.value_or(*budget));
    }
    const auto think = [this, thinker = thinker(), game = stored.game, limits, isTop,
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
    };
    m_search.start(think, [this](const QString& cause) {
        m_thinker.reset(); // another try starts afresh
        emit failed(joinSentences({tr("The computer could not choose a move."), cause}));
    });
}

void CpuSeat::considerDraw(const Game& game, Side own)
{
    m_judgement.start(
        [this, thinker = thinker(), game, own, limits = options()](const auto& stop, const auto& post) mutable {
            limits.stop = stop;
            limits.timeLimit = std::chrono::seconds(1);
            post([this, accepts = thinker->acceptsDraw(game, own, m_cpu, limits)] {
                emit answeredDraw(accepts);
            });
        },
        // The game needs no judgement to go on, and the offer can be made again.
        [this](const QString& /*cause*/) { emit answeredDraw(false); });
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

ThinkOptions CpuSeat::options() const
{
    ThinkOptions options;
    options.tablesFolder = tablesFolder();
    options.timeLimit = m_longestThought;
    options.threads =
        m_cpu.kind == Cpu::Kind::Level ? QThread::idealThreadCount() : 1; // only the top one uses them
    return options;
}

std::shared_ptr<Thinker> CpuSeat::thinker()
{
    return m_thinker = m_thinker ? m_thinker : std::make_shared<Thinker>();
}

} // namespace sowstone
