#include "app/cli/commands/commands.h"
#include "app/cli/console.h"
#include "app/cli/inputs.h"
#include "app/cli/match_player.h"
#include "engine/search/think.h"

#include <QJsonArray>
#include <QJsonObject>

namespace sowstone::cli {
namespace {

QString describe(const char* name, const Tally& tally)
{
    return QString("%1 %2: %3 won, %4 drawn, %5 lost")
        .arg(name, QString::number(tally.count()), QString::number(tally.wins), QString::number(tally.draws),
             QString::number(tally.losses));
}

class Match final : public Command {
public:
    void declare(Flags& flags) override
    {
        m_input.declare(flags);
        m_first.declare(
            flags, "The player whose score is given: cpu:1 to cpu:8, cpu:rating=N, cpu:depth=N or cpu:random");
        m_second.declare(flags, "Its opponent");
        flags.number("--time", m_timeMs, {1, 86'400'000},
                     "Milliseconds a move; an outside engine gets 1000 otherwise");
        flags.number("--pairs", m_pairs, {1, 100'000'000}, "Level openings, each played from both sides");
        flags.require("--pairs");
        flags.number("--seed", m_seed, seedRange, "Fixes the openings and the players' choices");
        flags.flag("--json", m_json, "Print JSON");
    }

    Completion run() override
    {
        const auto rules = m_input.rules();
        if (!rules) {
            return tl::unexpected(rules.error());
        }
        const auto time = m_timeMs ? std::optional(std::chrono::milliseconds(*m_timeMs)) : std::nullopt;
        const auto first = m_first.chooser(time);
        const auto second = m_second.chooser(time);
        if (!first || !second) {
            return tl::unexpected(first ? second.error() : first.error());
        }
        MatchResult result;
        const auto progress = [&result](const MatchResult& soFar) {
            result = soFar;
            showProgress(describe("pairs", soFar.pairs));
        };
        Completion done;
        try {
            result = playMatch(*rules, *first, *second,
                               {.pairs = static_cast<int>(*m_pairs),
                                .seed = static_cast<std::uint64_t>(*m_seed),
                                .onProgress = progress});
        } catch (const MatchPlayer::EngineFailure& failure) {
            done = failed(failure.what());
        }
        showProgress({});
        if (result.pairs.count() > 0) {
            report(result);
        }
        return done;
    }

private:
    void report(const MatchResult& result) const
    {
        const auto [low, high] = result.pairs.interval();
        const double meanMargin = static_cast<double>(result.margin) / result.games.count();
        if (m_json) {
            printJson(QJsonObject{{"games", result.games.count()},
                                  {"wins", result.games.wins},
                                  {"draws", result.games.draws},
                                  {"losses", result.games.losses},
                                  {"mean_margin", meanMargin},
                                  {"pairs", result.pairs.count()},
                                  {"pair_wins", result.pairs.wins},
                                  {"pair_draws", result.pairs.draws},
                                  {"pair_losses", result.pairs.losses},
                                  {"pair_score", result.pairs.score()},
                                  {"interval", QJsonArray{low, high}}});
            return;
        }
        printLine(describe("games", result.games));
        printLine(describe("pairs", result.pairs));
        printLine(QString::asprintf("mean_margin %+.2f", meanMargin));
        printLine(
            QString::asprintf("pair_score %.3f (95%% interval %.3f to %.3f)", result.pairs.score(), low, high));
    }

    RulesInput m_input;
    MatchPlayer m_first{"--first", "--first-engine"};
    MatchPlayer m_second{"--second", "--second-engine"};
    std::optional<std::int64_t> m_timeMs;
    std::optional<std::int64_t> m_pairs;
    std::optional<std::int64_t> m_seed = 0;
    bool m_json = false;
};

} // namespace

CommandEntry matchCommand()
{
    return {"match", "Play two computer players or outside engines against each other",
            std::make_unique<Match>()};
}

} // namespace sowstone::cli
