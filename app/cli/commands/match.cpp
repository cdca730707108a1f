#include "engine/search/match.h"
#include "app/cli/commands/commands.h"
#include "app/cli/console.h"
#include "app/cli/inputs.h"
#include "app/support/application.h"
#include "app/support/player.h"
#include "engine/search/think.h"

#include <QJsonArray>
#include <QJsonObject>

namespace sowstone::cli {
namespace {

Result<MoveChooser> chooserOf(const char* flag, const std::string& text, Thinker& thinker)
{
    const auto player = Player::parse(QString::fromStdString(text));
    if (!player) {
        return badInput(QString("%1: %2").arg(flag, player.error()));
    }
    if (!player->cpu) {
        return badInput(
            QString("%1: \"%2\" is not a computer player. Use cpu:1 to cpu:8, cpu:depth=N or cpu:random.")
                .arg(flag, player->name));
    }
    ThinkOptions options;
    options.tablesFolder = tablesFolder();
    return [cpu = *player->cpu, options, &thinker](const Game& game, std::uint64_t seed) mutable {
        options.seed = seed;
        return *thinker.think(game, cpu, options).move;
    };
}

QString describe(const char* name, const Tally& tally)
{
    return QString("%1 %2: %3 won, %4 drawn, %5 lost")
        .arg(name)
        .arg(tally.count())
        .arg(tally.wins)
        .arg(tally.draws)
        .arg(tally.losses);
}

class Match final : public Command {
public:
    void declare(Flags& flags) override
    {
        m_input.declare(flags);
        flags.text("--first", m_first,
                   "The player whose score is given: cpu:1 to cpu:8, cpu:depth=N or cpu:random");
        flags.text("--second", m_second, "Its opponent");
        flags.number("--pairs", m_pairs, {1, 100'000'000}, "Random openings, each played from both sides");
        flags.require("--first");
        flags.require("--second");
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
        Thinker thinker; // one for both, so that endgame tables are loaded once
        const auto first = chooserOf("--first", *m_first, thinker);
        const auto second = chooserOf("--second", *m_second, thinker);
        if (!first || !second) {
            return tl::unexpected(first ? second.error() : first.error());
        }
        const auto progress = [](const MatchResult& soFar) { showProgress(describe("pairs", soFar.pairs)); };
        const MatchResult result = playMatch(*rules, *first, *second,
                                             {.pairs = static_cast<int>(*m_pairs),
                                              .seed = static_cast<std::uint64_t>(*m_seed),
                                              .onProgress = progress});
        showProgress({});
        report(result);
        return {};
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
    std::optional<std::string> m_first;
    std::optional<std::string> m_second;
    std::optional<std::int64_t> m_pairs;
    std::optional<std::int64_t> m_seed = 0;
    bool m_json = false;
};

} // namespace

CommandEntry matchCommand()
{
    return {"match", "Play two computer players against each other", std::make_unique<Match>()};
}

} // namespace sowstone::cli
