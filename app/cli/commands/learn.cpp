#include "engine/training/learn.h"
#include "app/cli/commands/commands.h"
#include "app/cli/console.h"
#include "app/cli/inputs.h"
#include "app/cli/interrupt.h"
#include "app/support/application.h"

#include <QJsonArray>
#include <QJsonObject>

namespace sowstone::cli {
namespace {

struct NetworkWords {
    const char* name;
    const char* sentence;
};

NetworkWords wordsOf(LearnReport::Network network)
{
    switch (network) {
    case LearnReport::Network::BuiltIn:
        return {"built-in", "A built-in network serves these rules, so none was trained."};
    case LearnReport::Network::Earlier:
        return {"earlier", "The network that was learned before is no weaker, and stays."};
    case LearnReport::Network::New:
        return {"new", "The new network is kept."};
    case LearnReport::Network::None:
        break;
    }
    return {"none", "No network is kept, since counting is no weaker."};
}

class Learn final : public Command {
public:
    void declare(Flags& flags) override
    {
        m_input.declare(flags);
        flags.number("--seconds", m_seconds, {1, 86'400},
                     "How long it trains; the matches take up to three quarters as long again");
        flags.number("--seed", m_seed, seedRange, "Varies the first weights and the games");
        flags.flag("--json", m_json, "Print JSON");
    }

    Completion run() override
    {
        const auto rules = m_input.rules();
        if (!rules) {
            return tl::unexpected(rules.error());
        }
        if (Game(*rules).isOver()) {
            return badInput(
                "There is nothing to learn: under these rules the game is over before its first move.");
        }
        const InterruptGuard interrupt;
        const auto progress = [last = -1](double done) mutable {
            if (const int percent = static_cast<int>(100 * done); std::exchange(last, percent) != percent) {
                showProgress(QString("Learning: %1%").arg(percent));
            }
        };
        const LearnReport learned = learn(*rules, {.time = std::chrono::seconds(*m_seconds),
                                                   .again = true,
                                                   .seed = static_cast<std::uint64_t>(*m_seed),
                                                   .stop = interrupt.token(),
                                                   .onProgress = progress});
        showProgress({});
        if (interrupt.token().stop_requested()) {
            return failed(learned.network == LearnReport::Network::New
                              ? "Stopped. The new network is kept, but the levels are not measured."
                              : "Stopped. Nothing has changed.");
        }
        m_json ? printAsJson(learned) : print(learned);
        if (learned.notSaved) {
            return failed(QString("Could not write to %1: %2.")
                              .arg(QString::fromStdU16String(learnedFolder().u16string()),
                                   QString::fromLocal8Bit(learned.notSaved.message().c_str())));
        }
        return {};
    }

private:
    static void print(const LearnReport& learned)
    {
        const Tally& pairs = learned.match.pairs;
        printLine(QString::asprintf(
            "Against a player that only counts stones: pair score %.3f (95%% interval %.3f to %.3f) over %d pairs, game score %.3f.",
            pairs.score(), pairs.interval().low, pairs.interval().high, pairs.count(),
            learned.match.games.score()));
        printLine(wordsOf(learned.network).sentence);
        for (const int level : learned.ladder.levels()) {
            const auto rating = learned.ladder.ratingOf({.strength = level});
            printLine(
                QString("Level %1: %2")
                    .arg(QString::number(level), rating ? QString("rating %1").arg(*rating) : "not rated"));
        }
    }

    static void printAsJson(const LearnReport& learned)
    {
        QJsonArray levels;
        for (const int level : learned.ladder.levels()) {
            const auto rating = learned.ladder.ratingOf({.strength = level});
            levels << QJsonObject{{"level", level}, {"rating", rating ? QJsonValue(*rating) : QJsonValue()}};
        }
        const auto [least, most] = learned.ladder.range();
        printJson(QJsonObject{{"network", wordsOf(learned.network).name},
                              {"positions", static_cast<qint64>(learned.positions)},
                              {"pairs", learned.match.pairs.count()},
                              {"pair_score", learned.match.pairs.score()},
                              {"game_score", learned.match.games.score()},
                              {"levels", levels},
                              {"rating_range", learned.ladder.isMeasured() ? QJsonValue(QJsonArray{least, most})
                                                                           : QJsonValue()}});
    }

    RulesInput m_input;
    std::optional<std::int64_t> m_seconds = 30;
    std::optional<std::int64_t> m_seed = 0;
    bool m_json = false;
};

} // namespace

CommandEntry learnCommand()
{
    return {"learn", "Train the computer in a game, and measure its levels", std::make_unique<Learn>()};
}

} // namespace sowstone::cli
