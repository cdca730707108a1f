// How soon the review of a 40-move Kalah game answers, with its endgame tables ready.

#include "engine/coach/review.h"
#include "engine/search/think.h"
#include "engine/solver/endgames.h"
#include "tests/support/suite.h"

#include <QElapsedTimer>
#include <QTemporaryDir>

#include <algorithm>
#include <cstdio>

namespace sowstone::bench::review_bench {

/// The next game between levels 3 and 4 that has exactly 40 moves.
Game fortyMoveGame(ThinkOptions& options)
{
    while (true) {
        Game game;
        while (!game.isOver()) {
            ++options.seed;
            const Cpu cpu{.strength = game.position().toMove() == Side::South ? 3 : 4};
            std::ignore = game.play(*think(game, cpu, options).move);
        }
        if (game.ply() == 40) {
            return game;
        }
    }
}

int run(int /*argc*/, char** /*argv*/)
try {
    const Rules& kalah = games().front();
    const QTemporaryDir folder;
    const std::filesystem::path tables = QDir(folder.path()).filesystemPath();
    if (!buildEndgames(tables, kalah, recommendedEndgameStones(kalah), {.threads = 2})) {
        std::puts("The endgame tables could not be built.");
        return 1;
    }
    ThinkOptions options;
    for (int round = 1; round <= 3; ++round) {
        const Game game = fortyMoveGame(options);
        QElapsedTimer clock;
        clock.start();
        qint64 allShownMs = -1;
        const auto onJudged = [&](std::size_t index, const Judgement& /*judged*/, double /*done*/) {
            allShownMs = allShownMs < 0 && index + 1 == game.ply() ? clock.elapsed() : allShownMs;
        };
        Analyst analyst(kalah, tables);
        const std::vector<Judgement> judged = review(analyst, game, {.onJudged = onJudged});
        std::printf("game %d: a first verdict on every move in %lld ms (target: 1000), complete in %lld ms "
                    "(target: 15000), %d of 40 proven\n",
                    round, allShownMs, clock.elapsed(),
                    static_cast<int>(std::ranges::count(judged, true, &Judgement::proven)));
    }
    return 0;
} catch (const std::exception& error) {
    std::puts(error.what());
    return 1;
}

const test::Suite suite("review", run);

} // namespace sowstone::bench::review_bench
