#include "engine/search/any_think.h"
#include "engine/search/conversions.h"

namespace sowstone {
namespace {

Thought plainThought(const any::Thought& thought)
{
    const auto move = thought.move ? std::optional(detail::converted(*thought.move)) : std::nullopt;
    return {move,          thought.score, thought.proven,
            thought.depth, thought.nodes, detail::allConverted(thought.line)};
}

any::ThinkOptions generalOptions(const ThinkOptions& options)
{
    any::ThinkOptions general{options.seed,         options.threads, options.timeLimit,
                              options.tablesFolder, options.stop,    {}};
    if (options.onProgress) {
        general.onProgress = [&options](const any::Thought& soFar) { options.onProgress(plainThought(soFar)); };
    }
    return general;
}

} // namespace

Thinker::Thinker() : m_thinker(std::make_unique<any::Thinker>()) {}
Thinker::~Thinker() = default;

Thought Thinker::think(const Game& game, const Cpu& cpu, const ThinkOptions& options)
{
    return plainThought(m_thinker->think(game, cpu, generalOptions(options)));
}

Thought Thinker::thinkFor(const Game& game, std::chrono::milliseconds time, const ThinkOptions& options)
{
    return plainThought(m_thinker->thinkFor(game, time, generalOptions(options)));
}

int Thinker::judge(const Game& game, const Cpu& cpu, const ThinkOptions& options)
{
    return m_thinker->judge(game, cpu, generalOptions(options));
}

Thought think(const Game& game, const Cpu& cpu, const ThinkOptions& options)
{
    return Thinker().think(game, cpu, options);
}

MatchResult playMatch(const Rules& rules, const MoveChooser& first, const MoveChooser& second,
                      const MatchOptions& options)
{
    const auto general = [](const MoveChooser& choose) {
        return [&choose](const Contest& game, std::uint64_t seed) { return Move(choose(game.round(), seed)); };
    };
    return any::playMatch(rules, general(first), general(second), options);
}

} // namespace sowstone
