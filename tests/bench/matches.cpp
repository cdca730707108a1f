#include "tests/bench/matches.h"

#include "engine/solver/endgames.h"
#include "tests/support/fixtures.h"

#include <cstdio>

namespace sowstone::bench {

Request::Request(int argc, char** argv, const QStringList& usualRules)
{
    QStringList named;
    for (const QString word : std::span(argv, argc).subspan(1)) {
        if (word == "--full") {
            full = true;
        } else if (word.toInt() > 0) {
            numbers << word.toInt();
        } else if (word == "world") {
            named << worldRules();
        } else {
            named << word;
        }
    }
    std::ranges::transform(named.isEmpty() ? usualRules : named, std::back_inserter(rules), test::rulesOf);
}

QStringList worldRules()
{
    QStringList rules;
    for (const Rules& game : games().subspan(7)) {
        rules << toQString(game);
    }
    return rules << "congkak:rounds=3";
}

MoveChooser Stopwatch::timing(MoveChooser chooser)
{
    return [this, chooser = std::move(chooser)](const Game& game, std::uint64_t seed) {
        const auto start = std::chrono::steady_clock::now();
        const Move move = chooser(game, seed);
        const double ms =
            std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
        m_totalMs += ms;
        m_longestMs = std::max(m_longestMs, ms);
        ++m_moves;
        return move;
    };
}

std::filesystem::path workFolder(const char* name)
{
    std::filesystem::path folder = std::filesystem::path(SOWSTONE_BENCH_FOLDER) / name;
    std::filesystem::create_directories(folder);
    return folder;
}

ThinkOptions withTables(const Rules& rules)
{
    ThinkOptions options;
    options.tablesFolder = workFolder("tables");
    if (hasEndgames(rules) && !buildEndgames(options.tablesFolder, rules, recommendedEndgameStones(rules))) {
        qFatal("Could not build the endgame tables");
    }
    return options;
}

MoveChooser chooserOf(const Cpu& cpu, ThinkOptions options)
{
    return [cpu, options = std::move(options),
            thinker = std::make_shared<Thinker>()](const Game& game, std::uint64_t seed) mutable {
        options.seed = seed;
        return thinker->think(game, cpu, options).move.value();
    };
}

void printMatch(const Rules& rules, const QString& players, const MatchResult& result, const QString& remark)
{
    const auto [low, high] = result.pairs.interval();
    std::printf("%-17s %-22s %3d pairs  pair score %.3f (%.2f to %.2f)  game score %.3f  margin %+5.1f  %s\n",
                toString(rules).c_str(), qPrintable(players), result.pairs.count(), result.pairs.score(), low,
                high, result.games.score(), static_cast<double>(result.margin) / result.games.count(),
                qPrintable(remark));
    std::fflush(stdout);
}

int verdict(bool met)
{
    std::puts(met ? "Every target is met." : "A target is missed.");
    return met ? 0 : 1;
}

} // namespace sowstone::bench
