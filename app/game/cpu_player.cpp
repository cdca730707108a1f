#include "app/game/cpu_player.h"

#include "app/common/application.h"
#include "engine/rules/notation.h"
#include "engine/search/think.h"

#include <spdlog/spdlog.h>

namespace sowstone {
namespace {

/// "Look ahead 64 moves" would never end, so a set depth gets this long and plays what it has.
constexpr std::chrono::seconds longestThought(10);

} // namespace

void CpuPlayer::start(const Game& game, const Cpu& cpu, std::uint64_t seed)
{
    cancel();
    ThinkOptions options;
    options.seed = seed;
    options.tablesFolder = tablesFolder();
    if (cpu.kind == Cpu::Kind::Depth) {
        options.timeLimit = longestThought;
    }
    // The new thread waits for the old one, so that the window never has to.
    m_thread = std::jthread([this, game, cpu, options, request = m_request,
                             previous = std::move(m_thread)](std::stop_token stop) mutable {
        previous = {};
        options.stop = std::move(stop);
        const Thought thought = think(game, cpu, options);
        QMetaObject::invokeMethod(this, [this, thought, request] {
            if (request == m_request && thought.move) {
                spdlog::debug("The computer chose {}: score {}, depth {}, {} nodes", toLetter(*thought.move),
                              thought.score, thought.depth, thought.nodes);
                emit chose(*thought.move, thought.proven ? std::optional(thought.score / 100) : std::nullopt);
            }
        });
    });
}

void CpuPlayer::cancel()
{
    ++m_request;
    m_thread.request_stop();
}

} // namespace sowstone
