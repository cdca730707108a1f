#include "app/cli/commands/commands.h"
#include "app/cli/console.h"
#include "app/cli/inputs.h"
#include "app/support/application.h"
#include "app/text/error_words.h"
#include "app/text/strings.h"
#include "engine/search/evaluation.h"
#include "engine/search/think.h"

#include <QJsonObject>

namespace sowstone::cli {
namespace {

QString describe(const Thought& thought)
{
    return QString("%1 score %2 %3 depth %4 nodes %5 line %6")
        .arg(toQString(*thought.move), QString::asprintf("%+.2f", inStones(thought.score)),
             thought.proven ? "proven" : "estimated", QString::number(thought.depth),
             QString::number(thought.nodes), toQString(thought.line));
}

class Best final : public Command {
public:
    void declare(Flags& flags) override
    {
        constexpr std::int64_t dayMs = std::chrono::milliseconds(std::chrono::days(1)).count();
        m_input.declare(flags);
        flags.number("--level", m_level, {1, Cpu::maxLevel}, "Play as this level; the top one by default");
        flags.number("--depth", m_depth, {1, Cpu::maxDepth}, "Look exactly this many moves ahead");
        flags.number("--time", m_timeMs, {1, dayMs}, "Play at full strength for this many milliseconds");
        flags.exclude("--level", "--depth");
        flags.exclude("--level", "--time");
        flags.exclude("--depth", "--time");
        flags.number("--seed", m_seed, seedRange, "Varies the choice among equal and near-equal moves");
        flags.number("--threads", m_threads, threadRange, "Threads to think on; levels 1 to 7 use one");
        flags.flag("--json", m_json, "Print JSON");
    }

    Completion run() override
    {
        return m_input.forEach([this](const Game& game) -> Completion {
            if (game.isOver()) {
                return badInput(ErrorWords::describe(Refusal::GameOver, {}, game.rules()));
            }
            const Thought thought = choose(game);
            showProgress({});
            report(thought);
            return {};
        });
    }

private:
    [[nodiscard]] Thought choose(const Game& game)
    {
        ThinkOptions options;
        options.seed = static_cast<std::uint64_t>(*m_seed);
        options.threads = static_cast<int>(*m_threads);
        options.tablesFolder = tablesFolder();
        options.onProgress = [](const Thought& thought) {
            showProgress(describe(thought).section(" line", 0, 0));
        };
        if (m_timeMs) {
            return m_thinker.thinkFor(game, std::chrono::milliseconds(*m_timeMs), options);
        }
        const Cpu cpu{.kind = m_depth ? Cpu::Kind::Depth : Cpu::Kind::Level,
                      .strength = static_cast<int>(m_depth.value_or(m_level.value_or(Cpu::maxLevel)))};
        return m_thinker.think(game, cpu, options);
    }

    void report(const Thought& thought) const
    {
        if (m_json) {
            printJson(QJsonObject{{"move", toQString(*thought.move)},
                                  {"score", inStones(thought.score)},
                                  {"proven", thought.proven},
                                  {"forces_win", thought.forcesWin},
                                  {"depth", thought.depth},
                                  {"nodes", static_cast<qint64>(thought.nodes)},
                                  {"line", toQString(thought.line)}});
        } else {
            printLine(describe(thought));
            if (thought.forcesWin && !thought.proven) {
                printError("the win is proven, and only its margin is an estimate");
            }
        }
    }

    PositionInput m_input;
    Thinker m_thinker;
    std::optional<std::int64_t> m_level;
    std::optional<std::int64_t> m_depth;
    std::optional<std::int64_t> m_timeMs;
    std::optional<std::int64_t> m_seed = 0;
    std::optional<std::int64_t> m_threads = 1;
    bool m_json = false;
};

} // namespace

CommandEntry bestCommand()
{
    return {"best", "Choose a move", std::make_unique<Best>()};
}

} // namespace sowstone::cli
